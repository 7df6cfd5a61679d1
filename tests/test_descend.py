"""The lesson: the update rule and the four endings."""

import subprocess
import sys
import unittest
from unittest import mock

import gd
from tests.support import (
    SOURCE,
    TESTS,
    final_theta,
    last_step,
    run_main,
    run_script,
    starting_at,
)


class Descend(unittest.TestCase):
    def test_one_pass_by_hand(self):
        # Row 1: residual -4, theta (1, 2). Row 2: residual 4, theta (-1, 1).
        # The residuals are then -3 and -1.
        step = next(gd.descend([(1, 2), (2, 1)], [4, 0], alpha=0.25))
        self.assertEqual(step, (1, (-1, 1), 4, None))

    def test_arguments_by_name(self):
        settings = {"alpha": 0.5, "epsilon": 3, "max_iterations": 9, "whiten": False}
        steps = list(gd.descend(x=[(1,)], y=[8], **settings))
        self.assertEqual(steps, [(1, (4,), 4, None), (2, (6,), 2, "converged")])

    def test_any_number_of_columns(self):
        for width in 1, 2, 12:
            x = [[int(i == j) for j in range(width)] for i in range(width)]
            step = last_step(x, range(width), alpha=1)
            self.assertEqual(step, (1, tuple(range(width)), 0, "converged"))

    def test_steps_are_immutable(self):
        step = next(gd.descend(gd.X, gd.Y))
        self.assertIsInstance(step.theta, tuple)
        with self.assertRaises(AttributeError):
            step.error = 0

    def test_importing_and_descending_print_nothing(self):
        command = [sys.executable, "-c", "import gd; list(gd.descend(gd.X, gd.Y))"]
        run = subprocess.run(command, cwd=TESTS.parent, capture_output=True)
        self.assertEqual((run.returncode, run.stdout, run.stderr), (0, b"", b""))

    def test_a_typed_alpha_needs_no_whitening(self):
        with mock.patch.object(gd, "localcontext", side_effect=ArithmeticError):
            self.assertEqual(last_step(gd.X, gd.Y, alpha=0.01).iteration, 89)
            self.assertRaises(ArithmeticError, gd.descend, gd.X, gd.Y)

    def test_the_starting_value_can_be_edited(self):
        # Half of the way from 6 to 8 is 7.
        source = starting_at([6.0])
        run = run_script(source=source, X=[(1,)], Y=[8], ALPHA=0.5, MAX_ITERATIONS=1)
        self.assertEqual(final_theta(run), [7])

    def test_defaults_are_the_constants(self):
        constants = gd.ALPHA, gd.EPSILON, gd.MAX_ITERATIONS, gd.WHITEN
        self.assertEqual(gd.descend.__defaults__, constants)
        self.assertEqual(constants, (None, 0.001, 1000, False))

    def test_the_lesson_runs_without_the_rest_of_the_file(self):
        lesson = {}
        exec(SOURCE[: SOURCE.index("# The lesson ends here")], lesson)
        passes = lesson["plain_descent"](gd.X, gd.Y, 0.01)
        *_, last = lesson["numbered"](passes, gd.X, gd.Y, 0.001, 1000)
        self.assertEqual((last.iteration, last.ending), (89, "converged"))


class Endings(unittest.TestCase):
    def test_converged_even_on_the_last_allowed_pass(self):
        step = last_step(gd.X, gd.Y, max_iterations=89)
        self.assertEqual((step.iteration, step.ending), (89, "converged"))

    def test_settled_even_on_the_last_allowed_pass(self):
        step = last_step(gd.X, gd.Y, max_iterations=40, whiten=True)
        self.assertEqual((step.iteration, step.ending), (40, "settled"))

    def test_an_error_equal_to_epsilon_has_not_converged(self):
        # The errors are 4, 2 and 1.
        self.assertEqual(last_step([(1,)], [8], 0.5, 2), (3, (7,), 1, "converged"))

    def test_zero_epsilon_runs_on(self):
        step = last_step(gd.X, gd.Y, epsilon=0)
        self.assertEqual(step.ending, "settled")
        self.assertAlmostEqual(step.theta[0], 1 / 13, places=8)

    def test_settled(self):
        # A pass maps t to t / 4 + 3 / 2, whose fixed point is 2.
        step = last_step([(1,), (1,)], [0, 3], alpha=0.5)
        self.assertEqual(step.ending, "settled")
        self.assertAlmostEqual(step.theta[0], 2, places=8)

    def test_a_crawl_reaches_the_limit(self):
        step = last_step(gd.X, gd.Y, alpha=1e-8)
        self.assertEqual((step.iteration, step.ending), (1000, "limit"))

    def test_diverged(self):
        # The error doubles with each pass, and 2 ** 20 is the first past a million.
        step = last_step([(1,)], [1], alpha=3)
        self.assertEqual((step.iteration, step.ending), (20, "diverged"))

    def test_mixed_signs_do_not_cancel_in_the_bound(self):
        # Theta is 1 - 4 ** k, and 4 ** 10 is the first past a million.
        step = last_step([(-1,), (1,)], [-1, 1], alpha=3)
        self.assertEqual(step, (10, (1 - 4**10,), 2 * 4**10, "diverged"))

    def test_a_theta_that_overflows_to_nan_has_diverged(self):
        step = last_step([(1e100, -1e100)] * 5, [1] * 5, alpha=0.01)
        self.assertEqual(str(step.theta), "(nan, nan)")
        self.assertEqual((str(step.error), step.ending), ("nan", "diverged"))

    def test_divergence_fails_and_prints_no_nan_inf_or_final_lines(self):
        overflow = {"X": [(1e100, -1e100)] * 5, "Y": [1] * 5, "ALPHA": 0.01}
        dependent = {"X": [(1, 1), (2, 2), (3, 3)], "ALPHA": 9}
        for settings in {"ALPHA": 0.1}, {"ALPHA": 1e100}, overflow, dependent:
            for cumulative in False, True:
                with self.subTest(settings, cumulative=cumulative):
                    run = run_main(**settings, CUMULATIVE_ERROR=cumulative)
                    self.assertEqual(run.returncode, 1)
                    self.assertNotRegex(run.stdout, r"最終參數|次數:\d+,")
                    self.assertNotRegex(run.stdout + run.stderr, r"\b(nan|inf)\b")
