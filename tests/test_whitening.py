"""Whitened columns, and the least-squares solver that is built on them."""

import math
import unittest

import gd
from tests import exact
from tests.support import CASES


def solve(x, y):
    return gd.least_squares([0] * len(x[0]), x, y, *gd.whitened(x))


class Whitening(unittest.TestCase):
    def test_columns_are_uncorrelated_with_unit_mean_square(self):
        # These columns are so alike that one round of Gram-Schmidt is not enough.
        rows, _ = gd.whitened([(1, t, t**2, t**3) for t in range(2000, 2017)])
        columns = list(zip(*rows))
        self.assertEqual(len(columns), 4)
        for a in columns:
            for b in columns:
                self.assertAlmostEqual(exact.dot(a, b) / len(rows), a is b, places=14)

    def test_steps_are_in_the_users_units(self):
        # The column whitens to (1, 1). Its weight goes 0, 4, 6, and theta is 6 / 4.
        step = next(gd.descend([(4,), (4,)], [8, 8], alpha=0.5, whiten=True))
        self.assertAlmostEqual(step.theta[0], 1.5)
        self.assertAlmostEqual(step.error, 4)

    def test_the_intercept_column_can_stand_anywhere(self):
        x, y = CASES["portland"]["X"], CASES["portland"]["Y"]
        first = next(gd.descend(x, y, whiten=True))
        last = next(gd.descend([row[::-1] for row in x], y, whiten=True))
        for a, b in zip(first.theta, reversed(last.theta)):
            self.assertAlmostEqual(a / b, 1, places=9)

    def test_a_column_explained_up_to_rounding_is_dropped(self):
        fahrenheit = [(1, 0.3, 32.54), (1, 21.7, 71.06), (1, 36.6, 97.88)]
        duration = [(1e6 + 0.1, 1e6 + 0.4, 0.3), (2e6, 2e6 + 0.7, 0.7), (3, 3.1, 0.1)]
        for x in fahrenheit, duration:
            self.assertEqual(len(gd.whitened(x)[0][0]), 2)

    def test_a_column_that_varies_little_is_kept(self):
        milliseconds = [(1, 1.7e12 + t) for t in range(20)]
        self.assertAlmostEqual(solve(milliseconds, range(20))[1], 1, places=3)

    def test_solver_has_nine_significant_figures(self):
        for name in "nist-longley", "nist-norris":
            case = CASES[name]
            for got, want in zip(solve(case["X"], case["Y"]), case["least_squares"]):
                self.assertTrue(math.isclose(got, want, rel_tol=1e-10), (got, want))
