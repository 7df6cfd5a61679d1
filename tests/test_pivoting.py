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


BUMPS_X = [[1, *bumps(u, 12, 0.1)] for u in (0.1, 0.25, 0.4, 0.6, 0.75, 0.9)]
BUMPS_Y = [0.6, 1.0, 0.5, -0.6, -1.0, -0.5]


class FitTest(unittest.TestCase):
    def theta(self, x, y):
        """Give the theta of the script and of descend, which need no more intercept."""
        run, theta = run_main(X=x, Y=y), last_step(x, y).theta
        self.assertEqual((run.returncode, final_theta(run)), (0, list(theta)))
        self.assertNotIn("no intercept", run.stderr)
        return theta

    def fitted(self, x, y):
        """Give that theta, which must fit every row."""
        theta = self.theta(x, y)
        for row, target in zip(x, y):
            self.assertAlmostEqual(predict(theta, row), target, places=6)
        return theta


class SmoothColumns(FitTest):
    def test_sigmoids(self):
        points = 0.18, 0.39, 0.44, 0.67, 0.82, 0.84, 0.89, 0.95
        x = [[1, *sigmoids(u, 11, 0.05)] for u in points]
        theta = self.fitted(x, [1.4, 0.3, 0.7, -1.2, -0.8, -0.8, -1.2, -0.2])
        self.assertLess(max(map(abs, theta)), 100)

    def test_bumps_are_tame_between_the_rows(self):
        theta = self.fitted(BUMPS_X, BUMPS_Y)
        self.assertLess(max(map(abs, theta)), 10)
        for step in range(10, 91):
            self.assertLess(abs(predict(theta, [1, *bumps(step / 100, 12, 0.1)])), 2)

    def test_repeated_rows_change_nothing(self):
        repeated = self.fitted(BUMPS_X * 3, BUMPS_Y * 3)
        self.assertEqual(repeated, self.fitted(BUMPS_X, BUMPS_Y))

    def test_a_slightly_wide_table_is_tame_between_the_rows(self):
        width = math.sqrt(0.02)
        x = [[1, *bumps(i / 9, 15, width)] for i in range(10)]
        y = [0.35, 0.83, 1.01, 0.97, 0.13, 0.17, -0.85, -0.45, -0.56, 0.26]
        theta = self.fitted(x, y)
        for step in range(101):
            self.assertLess(abs(predict(theta, [1, *bumps(step / 100, 15, width)])), 2)

    def test_saturated_columns(self):
        slopes = 14, 12, 8, 6, 4, 2, 1
        x = [[1, *(math.tanh(a * (1 + i / 19)) for a in slopes)] for i in range(20)]
        y = [round(math.sin(5 * i / 19), 2) for i in range(20)]
        theta = self.theta(x, y)
        error = sum(abs(predict(theta, row) - target) for row, target in zip(x, y))
        self.assertEqual(round(error, 2), 0.74)  # The typed order gives 3.41.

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


class HarmlessLikeness(FitTest):
    """Pivoting would fit these wide tables no better, so the typed order stays."""

    def test_a_date_stays(self):
        starts_and_steps = {
            "digits": (20240301, 1),
            "Unix seconds": (1709251200, 60),
            "Julian days": (2460370.5, 1),
        }
        for name, (start, step) in starts_and_steps.items():
            x = [(1, start, 21.5), (1, start + step, 19.0)]
            with self.subTest(name):
                theta = self.fitted(x, [100, 110])
                self.assertAlmostEqual(predict(theta, (1, start + 2 * step, 23.0)), 120)

    def test_terms_that_rightly_cancel_stay(self):
        # A car hire costs 30, and 0.25 a mile. Its length in days does not count.
        hires = (12000, 12150, 2), (45000, 45400, 3), (78000, 78220, 5)
        for age in 0, 200000:  # Only the older car has the gain for a second attempt.
            x = [(1, age + start, age + end, days) for start, end, days in hires]
            self.assertEqual(self.fitted(x, [67.5, 130, 85]), (30, -0.25, 0.25, 0))


class WhichColumnsGo(unittest.TestCase):
    """Two columns that start (1, 0) and (g, 1), or half of that, have a gain of g."""

    def assert_left_out(self, x, columns, y=DIGITS):
        run = run_main(X=x, Y=y[: len(x)])
        self.assertEqual((run.returncode, left_out(run)), (0, columns))

    def test_a_wide_table_pivots_at_a_gain_of_1e3(self):
        # The last column alone fits y, with no swing at all.
        for g, columns in (990, [2]), (1010, [1]):
            self.assert_left_out([(1, g, 1), (0, 1, 1)], columns, y=[5, 5])

    def test_gain_goes_by_the_length_of_a_column(self):
        # Turned through 45 degrees, the gain is still g. The largest value gives 0.71g.
        for g, columns in (990, [2]), (1010, [1]):
            self.assert_left_out([(1, 1 + g, 1), (-1, 1 - g, 1)], columns, y=[5, 5])

    def test_a_tie_pivots_at_1e3_times_the_swing(self):
        # Typed, theta is (3 - g, 1, 0), a swing of g - 1. Pivoted, it is (3, 0, 1).
        for g, columns in (2990, [2]), (3010, [1]):
            for unit in 1, -1, 1000:
                x = [(unit, g, 0), (0, 1, unit)]
                self.assert_left_out(x, columns, y=[3, 1])
                self.assert_left_out(x, columns, y=[-3, -1])

    def test_a_tie_of_no_swing_keeps_the_typed_order(self):
        self.assert_left_out([(1, 20240301, 21.5), (1, 20240302, 19)], [2], y=[5, 5])

    def test_wide_means_more_columns_than_distinct_rows(self):
        x = [(1, 1e7, 0), (0, 1, 1)]
        self.assert_left_out([*x, (0, 1, 1)], [1])
        self.assert_left_out([*x, (0, 2, 2)], [2])

    def test_other_tables_pivot_at_a_gain_of_1e11(self):
        # After columns 0 and 1, rounding could be 2 * 5e-15 * g, which hides 1e-4.
        for g, columns in (0.99e11, [2, 3]), (1.01e11, [1]):
            x = [(0.5, g / 2, 0, 0), (0, 0.5, 1, 1), (0, 0, 1e-4, -1e-4), (0, 0, 0, 0)]
            self.assert_left_out(x, columns)

    def test_other_tables_keep_the_typed_order_on_a_tie(self):
        self.assert_left_out([(*row, row[1] - 2004) for row in QUARTIC], [5])
        self.assert_left_out([(1, 1e12, 0), (0, 1, 1), (0, 2, 2)], [2])  # However wild.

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
