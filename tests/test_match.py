"""What counts as a match, just inside and just outside each edge."""

import unittest

from tests import exact
from tests.support import (
    final_theta,
    run_case,
    run_main,
    run_script,
    starting_at,
    verdict,
    was_whitened,
)

LINE = (1, 0), (1, -50)


class Match(unittest.TestCase):
    def matches(self, theta, x, y):
        """Start the script at theta, with a step too small to move it."""
        source = starting_at(theta)
        run = run_script(source=source, X=x, Y=y, ALPHA=1e-99, MAX_ITERATIONS=1)
        for ended, started in zip(final_theta(run), theta):
            self.assertAlmostEqual(ended, started, places=20)
        self.assertFalse(was_whitened(run))  # A crash exits 1 too, but has no verdict.
        return {0: True, 1: False}[run.returncode]

    def assert_edge(self, x, y, inside, outside):
        self.assertTrue(self.matches(inside, x, y))
        self.assertFalse(self.matches(outside, x, y))

    def test_each_theta_is_within_one_percent(self):
        self.assert_edge(LINE, (1, -99), (1.0099, 2), (1.0101, 2))
        self.assert_edge(LINE, (1, -99), (0.9901, 2), (0.9899, 2))

    def test_each_prediction_is_within_one_percent_of_the_range(self):
        self.assert_edge(LINE, (1000, 900), (1000.99, 2), (1001.01, 2))
        self.assert_edge(LINE, (1000, 900), (999.5, 2.0099), (999.5, 2.0101))

    def test_a_nil_theta_goes_by_the_range_of_y(self):
        self.assert_edge(LINE, (0, -100), (0.099, 2), (0.101, 2))

    def test_a_weak_theta_is_not_nil(self):
        self.assertTrue(self.matches((0, 2), LINE, (0.9e-7, -100)))
        self.assertFalse(self.matches((0, 2), LINE, (1.1e-7, -100)))

    def test_a_constant_y_goes_by_its_magnitude(self):
        self.assert_edge(LINE, (-100, -100), (-100, 0.0019), (-100, 0.0021))

    def test_dependent_columns_go_by_predictions_alone(self):
        self.assert_edge(((1, 2), (2, 4)), (3, 6), (1, 1.007), (1, 1.008))

    def test_the_last_digit_of_a_float_is_forgiven(self):
        # The mean lies halfway between two floats that are Y's whole range apart.
        for big in 2.0**53, -(2.0**53) - 2:
            x, y = ((1,), (1,)), (big, big + 2)
            self.assertTrue(all(self.matches((theta,), x, y) for theta in y))
            self.assertFalse(self.matches((big + 32,), x, y))
            self.assertEqual(run_main(X=x, Y=y).returncode, 0)

    def test_plain_descent_is_not_passed_off_as_a_fit(self):
        for name in "weak-column", "narrow-targets":
            self.assertEqual(run_case(name, ALPHA=0.01).returncode, 1)

    def test_a_dependent_column_excuses_no_whitened_theta(self):
        # After 9 passes the predictions are within 1%, and theta1 is still far from -5.
        x, y = [(5, 0.0001, 0), (10, 0.0001, 0)], [9.9995, 19.9995]
        run = run_main(X=x, Y=y, MAX_ITERATIONS=9)
        self.assertTrue(exact.is_right(final_theta(run), x, y))
        self.assertGreater(abs(final_theta(run)[1] + 5), 1)
        self.assertEqual(verdict(run), ("whitened", "theta", False))
