"""The README's examples are real."""

import doctest
import re
import subprocess
import unittest

import gd
from tests.support import TESTS, final_theta, installed, run_main, run_script

README = TESTS.parent / "README.md"
TEXT = README.read_text(encoding="utf-8")


def block(language):
    return re.search(rf"^```{language}\n(.*?)^```", TEXT, re.MULTILINE | re.DOTALL)[1]


def table(heading):
    """Return the rows of the table whose first cell starts with this heading."""
    lines = TEXT.split(f"\n| {heading}")[1].split("\n\n")[0].splitlines()[2:]
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines]


def assignments(source):
    return dict(line.split(" = ") for line in source.splitlines())


class Readme(unittest.TestCase):
    def test_walk_through(self):
        run = run_script(stderr=subprocess.STDOUT, **assignments(block("python")))
        shown = block("text").removeprefix("...")
        self.assertEqual((run.returncode, run.stdout[-len(shown) :]), (0, shown))

    def assert_recipe(self, kind, **names):
        [recipe] = [recipe for have, recipe in table("You have") if kind in have]
        exec(recipe, names)
        self.assertEqual(final_theta(run_main(X=names["X"], Y=names["Y"])), [5, 1.5])

    def test_list_and_spreadsheet_recipes(self):
        self.assert_recipe("lists", areas=[10, 20, 30], prices=[21, 33, 51])
        self.assert_recipe("spreadsheet", text="\n10\t21\n20\t33\n30\t51\n")

    def test_frame_recipe(self):
        columns = {"const": [1] * 3, "area": [10, 20, 30], "price": [21, 33, 51]}
        for package in "pandas", "polars":
            self.assert_recipe("frame", df=installed(package).DataFrame(columns))

    def test_defaults(self):
        rows = table("Constant")
        self.assertEqual(len(rows), 5)
        for name, default, _ in rows:
            self.assertEqual(repr(getattr(gd, name)), default)

    def test_experiments(self):
        rows = table("Edit")
        self.assertEqual(len(rows), 4)
        for edit, outcome, matches in rows:
            run = run_script(**assignments(edit))
            self.assertRegex(run.stderr, f"^{outcome}:")
            self.assertEqual(run.returncode, ["yes", "no"].index(matches))

    def test_descend_example(self):
        result = doctest.testfile(str(README), module_relative=False, encoding="utf-8")
        self.assertGreater(result.attempted, 0)
        self.assertEqual(result.failed, 0)

    def test_where_the_post_would_stop_with_its_typo_mended(self):
        steps = list(gd.descend(gd.X, gd.Y))
        pairs = zip(steps, steps[1:])
        stop = next(b.iteration for a, b in pairs if abs(b.error - a.error) < 0.001)
        self.assertIn(f"at iteration {stop}, not {len(steps)}", TEXT)
