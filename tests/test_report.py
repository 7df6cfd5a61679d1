"""The words of the closing report."""

import unittest

from tests.support import CASES, run_case, run_main, run_script


class Report(unittest.TestCase):
    def test_built_in_data(self):
        self.assertEqual(
            run_script().stderr,
            "Converged at iteration 89: the error is below EPSILON.\n"
            f"Least squares: theta0 = {1 / 13}, theta1 = {53 / 13}, "
            f"theta2 = {20 / 13}\n"
            "The descent's theta matches.\n",
        )

    def test_least_squares_is_in_full_whatever_the_settings(self):
        for name in "epoch-seconds", "two-ones-columns":
            best = enumerate(CASES[name]["least_squares"])
            line = "Least squares: " + ", ".join(f"theta{j} = {v}" for j, v in best)
            for settings in {}, {"ALPHA": 0.01}, {"ALPHA": 9}, {"MAX_ITERATIONS": 1}:
                self.assertIn(line, run_case(name, **settings).stderr.splitlines())

    def test_only_the_default_says_that_it_whitened(self):
        line = "Whitened for this data; ALPHA = 0.01 shows the plain descent.\n"
        self.assertIn(line, run_case("portland").stderr)
        self.assertNotIn(line, run_case("portland", WHITEN=True).stderr)

    def test_dependent_columns_are_named(self):
        run = run_main(X=[(1, 2, 5, 0), (1, 2, 6, 0), (1, 2, 8, 0)])
        self.assertRegex(run.stderr, "Left out theta1's .*\nLeft out theta3's .*\nThe")
        self.assertNotIn("Left out", run_case("nist-longley").stderr)

    def test_a_missing_intercept_is_pointed_out(self):
        for x, y, missing in [
            ([(0,), (10,), (20,)], [32, 50, 68], True),
            ([(0, 0), (0, 10), (0, 20)], [32, 50, 68], True),
            ([(1,), (2,), (3,)], [1e-20, 2e-20, 3.000001e-20], True),
            ([(1,), (2,), (3,)], [0.1 * 1, 0.1 * 2, 0.1 * 3], False),
            ([(1,), (2,), (3,)], [0, 0, 0], False),
            ([(0, -2), (10, -2), (20, -2)], [32, 51, 68], False),
        ]:
            with self.subTest(x=x, y=y):
                run = run_main(X=x, Y=y)
                self.assertEqual(run.returncode, 0)
                self.assertEqual("no intercept. To add one" in run.stderr, missing)


class Misses(unittest.TestCase):
    def test_each_names_its_ending_and_cause(self):
        for name, ending, cause in [
            ("portland", "Diverged at iteration 1:", "ALPHA is too large"),
            ("tiny-targets", "Converged at iteration 1:", "EPSILON is too high"),
            ("nist-noint2", "Settled at", "noise or unscaled columns"),
            ("two-points", "Hit the limit at iteration 1000:", "cut short"),
        ]:
            with self.subTest(name):
                run = run_case(name, ALPHA=0.01)
                self.assertEqual(run.returncode, 1)
                self.assertRegex(run.stderr, f"(?s)^{ending}.*does not match.*{cause}")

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
