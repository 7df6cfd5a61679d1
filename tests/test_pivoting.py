"""Where the first columns are very alike, a second attempt chooses better ones."""

import math
import random
import unittest

from tests.support import QUARTIC, final_theta, last_step, left_out, run_main

DIGITS = [3, 1, 4, 1, 5, 9, 2, 6, 5, 3]


def bumps(u, count, width):
    return [math.exp(-(((u - j / (count - 1)) / width) ** 2)) for j in range(count)]


def sigmoids(u, count, width):
    return [1 / (1 + math.exp(-(u - j / (count - 1)) / width)) for j in range(count)]


def predict(theta, row):
    return math.fsum(t * value for t, value in zip(theta, row))


class SmoothColumns(unittest.TestCase):
    def fitted(self, x, y):
        """Give the theta of the script and of descend, which must fit every row."""
        run, theta = run_main(X=x, Y=y), last_step(x, y).theta
        self.assertEqual((run.returncode, final_theta(run)), (0, list(theta)))
        self.assertNotIn("no intercept", run.stderr)  # These span any column at all.
        for row, target in zip(x, y):
            self.assertAlmostEqual(predict(theta, row), target, places=6)
        return theta

    def test_sigmoids(self):
        points = 0.18, 0.39, 0.44, 0.67, 0.82, 0.84, 0.89, 0.95
        x = [[1, *sigmoids(u, 11, 0.05)] for u in points]
        theta = self.fitted(x, [1.4, 0.3, 0.7, -1.2, -0.8, -0.8, -1.2, -0.2])
        self.assertLess(max(map(abs, theta)), 100)

    def test_bumps_are_tame_between_the_rows(self):
        x = [[1, *bumps(u, 12, 0.1)] for u in (0.1, 0.25, 0.4, 0.6, 0.75, 0.9)]
        theta = self.fitted(x, [0.6, 1.0, 0.5, -0.6, -1.0, -0.5])
        self.assertLess(max(map(abs, theta)), 10)
        for step in range(10, 91):
            self.assertLess(abs(predict(theta, [1, *bumps(step / 100, 12, 0.1)])), 2)

    def test_any_wide_table(self):
        for curves, width in (bumps, 0.1), (sigmoids, 0.05):
            for seed in range(10):
                points = random.Random(seed).sample(range(0, 101, 5), 10)
                x = [[1, *curves(u / 100, 24, width)] for u in points]
                with self.subTest(curves.__name__, seed=seed):
                    self.fitted(x, DIGITS)

    def test_the_typed_order_stays_if_pivoting_would_lose_a_column(self):
        x = [bumps(u, 7, 0.05) for u in (0.49, 0.58, 0.61, 0.74, 0.76, 0.85)]
        self.fitted(x, DIGITS[:6])

    def test_no_intercept_is_offered_for_columns_that_the_typed_order_loses(self):
        points = 0.09, 0.17, 0.63, 0.66, 0.81, 0.88, 0.93, 0.97
        self.fitted([bumps(u, 14, 0.1) for u in points], DIGITS[:8])


class WhichColumnsGo(unittest.TestCase):
    """Two columns that start (1, 0) and (g, 1), or half of that, have a gain of g."""

    def assert_left_out(self, x, columns):
        run = run_main(X=x, Y=DIGITS[: len(x)])
        self.assertEqual((run.returncode, left_out(run)), (0, columns))

    def test_a_wide_table_pivots_at_a_gain_of_1e6(self):
        for g, columns in (0.99e6, [2]), (1.01e6, [1]):
            self.assert_left_out([(1, g, 0), (0, 1, 1)], columns)

    def test_other_tables_pivot_at_a_gain_of_1e11(self):
        # After columns 0 and 1, rounding could be 2 * 5e-15 * g, which hides 1e-4.
        for g, columns in (0.99e11, [2, 3]), (1.01e11, [1]):
            x = [(0.5, g / 2, 0, 0), (0, 0.5, 1, 1), (0, 0, 1e-4, -1e-4), (0, 0, 0, 0)]
            self.assert_left_out(x, columns)

    def test_other_tables_keep_the_typed_order_on_a_tie(self):
        self.assert_left_out([(*row, row[1] - 2004) for row in QUARTIC], [5])

    def test_a_column_is_judged_by_the_part_of_its_own_length_left(self):
        # Column 2 has 4,000 left, which is 0.8 of it. Column 3 has all of its 0.001.
        self.assert_left_out([(1, 1e7, 3000, 0), (0, 1, 4000, 0.001)], [1, 2])

    def test_the_first_of_several_multiples_stays(self):
        x = [(2, 2e7, *range(1, 10)), (3, 3e7 + 1, *range(7, 70, 7))]
        self.assert_left_out(x, [1, *range(3, 11)])

    def test_the_first_among_equals_stays_though_it_was_behind(self):
        # Column 4 is ahead of column 3 until column 2 is taken out.
        x = [(1, 1e7, 0, 1, 0), (0, 1, 1, 0, 1), (0, 0, 0, 1, 1)]
        self.assert_left_out(x, [1, 4])

    def test_columns_of_zeros(self):
        self.assert_left_out([(0, 1, 1e7, 0, 0), (0, 0, 1, 0, 1)], [0, 2, 3])
