"""Run gd.py with edited constants, as a process or within this one."""

import ast
import contextlib
import importlib
import io
import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import gd
from tests import exact

TESTS = Path(__file__).parent
SOURCE = Path(gd.__file__).read_text(encoding="utf-8")
CASES = {
    case["name"]: case
    for case in json.loads((TESTS / "cases.json").read_text(encoding="utf-8"))
}
QUARTIC = [[year**power for power in range(5)] for year in range(2000, 2009)]

# The three causes for which a number is refused.
NOT_PLAIN = r"is not a plain number, such as -?[\d.]+$"
SEVERAL = "is .*one number.* extra comma, bracket or column$"
OUT_OF_RANGE = "is outside .*-1e100 to 1e100$"


def spreadsheet(value, digits=15):
    """Round to the 15 digits that a spreadsheet keeps, or to as many as it shows."""
    return float(f"{value:.{digits}g}")


def installed(package):
    """Import NumPy or a data-frame package, or skip the test."""
    try:
        return importlib.import_module(package)
    except ImportError as missing:
        raise unittest.SkipTest(f"{missing.name} is not installed") from None


def edited(source=SOURCE, **constants):
    """Return the script with each constant set to the given source text."""
    for name, text in constants.items():
        line = re.search(rf"^{name} = .*$", source, re.MULTILINE)
        source = f"{source[: line.start()]}{name} = {text}{source[line.end() :]}"
    return source


def replaced(old, new, source=SOURCE):
    """Return the script with one piece of its code rewritten."""
    before, after = source.split(old)
    return before + new + after


def starting_at(theta):
    """Return the script with the plain descent's starting value edited."""
    return replaced("theta = [0.0] * len(x[0])", f"theta = {list(theta)}")


def error_of(residual, source=SOURCE):
    """Return the script with each row's share of the error edited."""
    return replaced("abs(prediction - target)", residual, source)


def run_script(env=(), stdout=subprocess.PIPE, stderr=subprocess.PIPE, **edits):
    """Run an edited copy as users do, with Python's default buffering."""
    env = {**os.environ, "PYTHONUNBUFFERED": "", **dict(env)}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "gd.py").write_text(edited(**edits), encoding="utf-8")
        return subprocess.run(
            [sys.executable, "gd.py"],
            cwd=folder,
            env=env,
            stdout=stdout,
            stderr=stderr,
            encoding="utf-8",
        )


def run_main(**constants):
    """Like run_script, but quicker, and it takes values instead of source text."""
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        with mock.patch.dict(vars(gd), constants):
            status = gd.main()
    return subprocess.CompletedProcess((), status, out.getvalue(), err.getvalue())


def run_case(name, **settings):
    return run_main(X=CASES[name]["X"], Y=CASES[name]["Y"], **settings)


def last_step(*data, **settings):
    *earlier, last = gd.descend(*data, **settings)
    assert not any(step.ending for step in earlier)
    return last


def final_theta(run):
    line = run.stdout.splitlines()[-2]
    return [float(value) for value in re.findall(r"theta\d+:([^,]+)", line)]


def reported_least_squares(run):
    [line] = re.findall(r"^Least squares: .*", run.stderr, re.MULTILINE)
    return [float(value) for value in re.findall(r" = ([^,]+)", line)]


def left_out(run):
    """Return the columns that the report calls dependent."""
    [line] = re.findall(r"dependent.*", run.stderr)
    return [int(j) for j in re.findall(r"theta(\d+)", line)]


def verdict(run):
    """Return which descent was judged, what was compared, and whether it matched."""
    [line] = re.findall(r".*\bmatch.*", run.stderr)
    [name] = re.findall("plain|whitened", line)
    [compared] = re.findall("theta|predictions", line)
    return name, compared, " not " not in line


def was_whitened(run):
    return verdict(run)[0] == "whitened"


def assignments(lines):
    """Read lines such as "ALPHA = 0.01" as constants."""
    pairs = (line.split(" = ") for line in lines)
    return {name: ast.literal_eval(text) for name, text in pairs}


def advised(run):
    """Return the constants on the report's last line."""
    word, edits = run.stderr.splitlines()[-1].split(" ", 1)
    assert word == "Try", run.stderr
    return assignments(edits.split("; "))


class DependenceTest(unittest.TestCase):
    def assert_last_column_left_out(self, x, y):
        run = run_main(X=x, Y=y)
        self.assertEqual(run.returncode, 0)
        self.assertEqual(left_out(run), [len(x[0]) - 1])
        for *kept, last in final_theta(run), reported_least_squares(run):
            self.assertEqual(last, 0)
            self.assertTrue(exact.has_twelve_figures(kept, [r[:-1] for r in x], y))

    def assert_all_kept(self, x, y):
        run = run_main(X=x, Y=y)
        self.assertEqual(run.returncode, 0)
        self.assertNotRegex(run.stderr, "dependent|Many")
        for theta in reported_least_squares(run), last_step(x, y).theta:
            self.assertTrue(exact.has_twelve_figures(theta, x, y))


class RefusalTest(unittest.TestCase):
    def assert_one_line(self, run, message):
        self.assertEqual((run.returncode, run.stdout), (2, ""))
        self.assertRegex(run.stderr, message)
        self.assertEqual(run.stderr.count("\n"), 1)

    def assert_refused(self, name, value, message):
        """The script gives one line, and descend raises when it is called."""
        with self.subTest(name=name, value=value):
            self.assert_one_line(run_main(**{name: value}), message)
            with self.assertRaisesRegex(ValueError, message) as raised:
                gd.descend(**{"x": gd.X, "y": gd.Y, name.lower(): value})
            self.assertNotIn("\n", str(raised.exception))
