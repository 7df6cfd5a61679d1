"""The README's examples are real."""

import doctest
import re
import subprocess
import unittest

import gd
from tests.manual import README, TEXT, block, table
from tests.support import assignments, final_theta, last_step, run_main, run_script

HOUSES = assignments(block("python").splitlines())
THOUSANDS = {**HOUSES, "X": [(1, area / 1000) for _, area in HOUSES["X"]]}
STEELS = [  # Made up: iron, chromium and carbon in percent, then hardness.
    (81.7, 18.2, 0.08, 229),
    (87.4, 12.5, 0.15, 234),
    (82.7, 16.9, 0.42, 325),
    (86.5, 13.2, 0.34, 294),
    (84.4, 15.0, 0.65, 388),
    (82.3, 17.5, 0.24, 276),
    (87.7, 11.8, 0.46, 322),
    (85.2, 14.6, 0.16, 241),
]


class Readme(unittest.TestCase):
    def test_walk_through(self):
        run = run_script(stderr=subprocess.STDOUT, **HOUSES)
        shown = block("text").removeprefix("...")
        self.assertEqual((run.returncode, run.stdout[-len(shown) :]), (0, shown))

    def test_prediction(self):
        intercept, slope = final_theta(run_main(**HOUSES))
        sum_shown = f"`{intercept:.2f} * 1 + {slope:.4f} * 1800`"
        self.assertIn(f"{sum_shown}, about {intercept + slope * 1800:,.0f}.", TEXT)

    def test_defaults(self):
        rows = table("Constant")
        self.assertEqual(len(rows), 5)
        for name, default, _ in rows:
            self.assertEqual(repr(getattr(gd, name)), default)

    def test_experiments(self):
        rows = table("Data")
        self.assertEqual(len(rows), 8)
        for name, edits, outcome, matches, lesson in rows:
            data = {"Built-in": {}, "Houses": HOUSES, "Thousands": THOUSANDS}[name]
            typed = assignments(edits.split("; ")) if edits else {}
            run = run_main(**{"ALPHA": 0.01, **data, **typed})
            self.assertRegex(run.stderr, f"^{outcome}:")
            self.assertEqual(run.returncode, ["yes", "no"].index(matches))
            for figure in re.findall(r"theta0 is (\d+)", lesson):
                self.assertEqual(round(final_theta(run)[0]), int(figure))

    def test_checking_a_deleted_share_by_its_error(self):
        def error_without(*deleted):
            x = [[1, *(row[j] for j in range(3) if j not in deleted)] for row in STEELS]
            return round(last_step(x, [row[-1] for row in STEELS]).error, 1)

        iron, chromium, carbon = map(error_without, range(3))
        self.assertEqual((error_without(), carbon, iron), (5.9, 86.4, 8.1))
        self.assertLess(iron, chromium)

    def test_checking_a_deleted_total_raises_no_false_alarm(self):
        setting = assignments(re.findall(r"before and after it, with `(.*?)`", TEXT))
        for x in [(*row, sum(row)) for row in gd.X], gd.X:
            last_line = run_main(X=x, **setting).stdout.splitlines()[-1]
            self.assertLess(float(last_line.split(",")[1]), 1e-13)  # Y is exact.

    def test_descend_example(self):
        result = doctest.testfile(str(README), module_relative=False, encoding="utf-8")
        self.assertGreater(result.attempted, 0)
        self.assertEqual(result.failed, 0)

    def test_where_the_post_would_stop_with_its_typo_mended(self):
        steps = list(gd.descend(gd.X, gd.Y))
        pairs = zip(steps, steps[1:])
        stop = next(b.iteration for a, b in pairs if abs(b.error - a.error) < 0.001)
        self.assertIn(f"at iteration {stop}, not {len(steps)}", TEXT)
