"""Which columns count as dependent, and which only look it."""

import random
import unittest

from tests import exact
from tests.support import (
    QUARTIC,
    final_theta,
    last_step,
    left_out,
    reported_least_squares,
    run_main,
)

FORMULAS = {
    "hours": lambda a, b: a / 60,
    "celsius": lambda a, b: (a - 32) * 5 / 9,
    "weighted mean": lambda a, b: (a + 2 * b) / 3,
    "just over 1, where 15 digits are coarsest": lambda a, b: 1 + a / 7000,
}


def spreadsheet(value):
    return float(f"{value:.15g}")


class Dependence(unittest.TestCase):
    def assert_last_column_left_out(self, x, y):
        run = run_main(X=x, Y=y)
        self.assertEqual(run.returncode, 0)
        self.assertEqual(left_out(run), [len(x[0]) - 1])
        for *kept, last in final_theta(run), reported_least_squares(run):
            self.assertEqual(last, 0)
            self.assertTrue(exact.has_twelve_figures(kept, [r[:-1] for r in x], y))

    def test_a_column_explained_up_to_a_floats_rounding(self):
        celsius = 0.3, 21.7, 36.6, -17.1, 99.9
        fahrenheit = [(1, c, c * 9 / 5 + 32) for c in celsius]
        durations = [(1e6 + c, 1e6 + c * c, 1e6 + c * c - (1e6 + c)) for c in celsius]
        for x in fahrenheit, durations:
            self.assert_last_column_left_out(x, [1, 2, 3, 5, 8])

    def test_minutes_and_a_spreadsheets_hours(self):
        hours = 1.38333333333333, 1.66666666666667, 1.25, 1.11666666666667
        x = list(zip([1] * 4, (83, 100, 75, 67), hours))
        self.assert_last_column_left_out(x, [320, 391, 257, 311])

    def test_any_column_that_a_spreadsheet_computed(self):
        for name, formula in FORMULAS.items():
            for seed in range(25):
                rng = random.Random(seed)
                rows = rng.randint(4, 9)
                pairs = zip(*(rng.sample(range(60, 130), rows) for _ in "ab"))
                x = [(1, a, b, spreadsheet(formula(a, b))) for a, b in pairs]
                with self.subTest(name, seed=seed):
                    self.assert_last_column_left_out(x, rng.sample(range(500), rows))

    def test_two_copies_of_a_column_rounded_opposite_ways(self):
        down, up = 1.0, 1.00000000000001  # Each is 5e-15 from the value between them.
        self.assert_last_column_left_out([(down, up), (up, down), (1, 1)], [1, 2, 4])

    def test_a_column_that_varies_little_is_kept(self):
        milliseconds = [(1, 1.7e12 + t) for t in range(9)]
        last_of_15_digits = [(1, 1e14 + t) for t in range(9)]
        for x in QUARTIC, milliseconds, last_of_15_digits:
            y = [3, 1, 4, 1, 5, 9, 2, 6, 5]
            solved = reported_least_squares(run_main(X=x, Y=y))
            self.assertTrue(exact.has_twelve_figures(solved, x, y))
            self.assertTrue(exact.has_twelve_figures(last_step(x, y).theta, x, y))
