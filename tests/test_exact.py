"""The judge itself, against hand calculations and published figures."""

import unittest
from fractions import Fraction

from tests import exact
from tests.support import CASES

LINE = [(1, 0), (1, 1), (1, 2)]


class LeastSquares(unittest.TestCase):
    def test_a_noisy_line(self):
        # The slope is (2 - 1) / 2, and the line goes through the means, (1, 5 / 3).
        best = [Fraction(7, 6), Fraction(1, 2)]
        self.assertEqual(exact.least_squares(LINE, [1, 2, 2]), (best, True))

    def test_floats_are_read_as_written(self):
        self.assertEqual(exact.least_squares([(0.1,)], [0.3]), ([3], True))

    def test_a_dependent_column_is_left_out(self):
        self.assertEqual(exact.least_squares([(1, 2), (2, 4)], [3, 6]), ([3, 0], False))

    def test_the_listed_answers(self):
        for name, case in CASES.items():
            with self.subTest(name):
                best, unique = exact.least_squares(case["X"], case["Y"])
                self.assertEqual(list(map(float, best)), case["least_squares"])
                self.assertEqual(unique, case["unique"])


class Verdicts(unittest.TestCase):
    def assert_edge(self, x, y, inside, outside):
        self.assertTrue(exact.is_right(inside, x, y))
        self.assertFalse(exact.is_right(outside, x, y))

    def test_each_theta_is_within_one_percent(self):
        self.assert_edge(LINE, [1, 101, 201], (1.01, 100), (1.011, 100))

    def test_each_prediction_is_within_one_percent_of_the_range(self):
        self.assert_edge(LINE, [100, 101, 102], (100.02, 1), (100.021, 1))

    def test_a_nil_theta_may_move_predictions_by_a_thousandth_of_the_range(self):
        self.assert_edge(LINE, [0, 50, 100], (0.1, 50), (0.11, 50))

    def test_dependent_columns_go_by_predictions_alone(self):
        self.assert_edge([(1, 2), (2, 4)], [3, 6], (1, 1), (1, 1.01))

    def test_a_theta_is_missing(self):
        self.assert_edge(LINE, [7, 7, 7], (7, 0), (7,))

    def test_twelve_figures(self):
        self.assertTrue(exact.has_twelve_figures([0.3333333333333], [(3,)], [1]))
        self.assertFalse(exact.has_twelve_figures([0.33333333333], [(3,)], [1]))
        self.assertFalse(exact.has_twelve_figures([1e-40], [(3,)], [0]))
