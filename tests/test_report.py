"""The words of the closing report."""

import unittest

import gd
from tests.support import CASES, run_case, run_main, run_script


class Report(unittest.TestCase):
    def test_built_in_data(self):
        self.assertEqual(
            run_script().stderr,
            "Converged at iteration 89: the plain descent's error is below EPSILON.\n"
            f"Least squares: theta0 = {1 / 13}, theta1 = {53 / 13}, "
            f"theta2 = {20 / 13}\n"
            "The plain descent's theta matches.\n",
        )

    def test_least_squares_is_in_full_whatever_the_settings(self):
        for name in "epoch-seconds", "two-ones-columns":
            best = enumerate(CASES[name]["least_squares"])
            line = "Least squares: " + ", ".join(f"theta{j} = {v}" for j, v in best)
            for settings in {}, {"ALPHA": 0.01}, {"ALPHA": 9}, {"MAX_ITERATIONS": 1}:
                self.assertIn(line, run_case(name, **settings).stderr.splitlines())

    def test_dependent_columns_are_named(self):
        run = run_main(X=[(1, 2, 5, 0), (1, 2, 6, 0), (1, 2, 8, 0)])
        line = "Least squares leaves out each dependent column: theta1, theta3."
        self.assertIn(line, run.stderr.splitlines())
        self.assertNotIn("dependent", run_case("nist-longley").stderr)

    def test_the_verdict_on_dependent_columns(self):
        x = [(1, *row) for row in gd.X]
        for settings, status, verdict in [
            ({}, 0, "The whitened descent's theta matches."),
            ({"ALPHA": 0.01}, 0, "The plain descent's predictions match."),
            ({"ALPHA": 1e-6}, 1, "The plain descent's predictions do not match."),
        ]:
            run = run_main(X=x, **settings)
            self.assertEqual(run.returncode, status)
            self.assertIn(verdict, run.stderr.splitlines())

    def test_a_missing_intercept_is_pointed_out(self):
        for x, y, missing in [
            ([(0,), (10,), (20,)], [32, 50, 68], True),
            ([(0, 0), (0, 10), (0, 20)], [32, 50, 68], True),
            ([(1,), (2,), (3,)], [1e-20, 2e-20, 3.000001e-20], True),
            ([(1,), (2,), (3,)], [0.1 * 1, 0.1 * 2, 0.1 * 3], False),
            ([(1,), (2,), (3,)], [0, 0, 0], False),
            ([(0, -2), (10, -2), (20, -2)], [32, 51, 68], False),
            ([(1, 0), (0, 1), (1, 0)], [1, 2, 3], False),
            ([(1, 0), (0, 1), (1, 0), (0, 0)], [1, 2, 3, 4], True),
            ([(v, v + 7) for v in (1, 2, 4)], [1, 2, 3], False),
            ([(v / 7, (7 - v) / 7) for v in (1, 2, 4)], [1, 2, 3], False),
            ([(v / 7, v / 7 + 0.001, 1) for v in (1, 20, 400)], [1, 2, 3], False),
            ([(1.7e12 + t,) for t in range(3)], [1, 2, 3], True),
        ]:
            with self.subTest(x=x, y=y):
                run = run_main(X=x, Y=y)
                self.assertEqual(run.returncode, 0)
                self.assertEqual("no intercept. To add one" in run.stderr, missing)


class Misses(unittest.TestCase):
    def test_each_gives_its_ending_and_guesses_no_cause(self):
        for name, ending, event in [
            ("portland", "Diverged", "error blew up, so ALPHA is too large"),
            ("tiny-targets", "Converged", "error is below EPSILON"),
            ("nist-noint2", "Settled", "theta has all but stopped"),
            ("two-points", "Hit the limit", "passes have reached MAX_ITERATIONS"),
        ]:
            with self.subTest(name):
                run = run_case(name, ALPHA=0.01)
                first, *_, verdict, _ = run.stderr.splitlines()
                line = rf"^{ending} at iteration \d+: the plain descent's {event}\.$"
                self.assertRegex(first, line)
                self.assertEqual(verdict, "The plain descent's theta does not match.")
                self.assertEqual(run.returncode, 1)

    def test_a_whitened_run_is_named_throughout(self):
        run = run_main(WHITEN=True, MAX_ITERATIONS=2)
        first, _, verdict, _ = run.stderr.splitlines()
        self.assertRegex(first, "^Hit the limit at iteration 2: the whitened descent's")
        self.assertEqual(verdict, "The whitened descent's theta does not match.")

    def assert_advice(self, run, edits):
        self.assertEqual(run.stderr.splitlines()[-1], f"Try {edits}")

    def test_advice_puts_back_each_edit(self):
        self.assert_advice(run_main(ALPHA=1), "ALPHA = None")
        self.assert_advice(run_main(EPSILON=9), "EPSILON = 0.001")
        self.assert_advice(run_main(MAX_ITERATIONS=5), "MAX_ITERATIONS = 1000")
        self.assert_advice(
            run_main(ALPHA=1, EPSILON=9, MAX_ITERATIONS=999),
            "ALPHA = None; EPSILON = 0.001; MAX_ITERATIONS = 1000",
        )

    def test_advice_leaves_edits_that_cannot_cause_a_miss(self):
        self.assert_advice(run_main(ALPHA=1, MAX_ITERATIONS=1e4), "ALPHA = None")
        for unused in {"EPSILON": 9}, {"WHITEN": True, "ALPHA": 1, "EPSILON": 9}:
            run = run_case("portland", MAX_ITERATIONS=2, **unused)
            self.assert_advice(run, "MAX_ITERATIONS = 1000")

    def test_a_smaller_epsilon_can_cause_a_miss(self):
        # The first pass happens to end near the fit. Later ones settle 14% above it.
        data = {"X": [(8,), (8,)], "Y": [8e-5, 15e-5]}
        self.assert_advice(run_main(**data, EPSILON=0), "EPSILON = 0.001")
