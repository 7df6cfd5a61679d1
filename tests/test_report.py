"""The words of the closing report, and what counts as a match."""

import unittest

import gd
from tests.support import CASES, advised, run_main, run_script


def run_case(name, **settings):
    return run_main(X=CASES[name]["X"], Y=CASES[name]["Y"], **settings)


class Words(unittest.TestCase):
    def test_built_in_data(self):
        self.assertEqual(
            run_script().stderr,
            "Converged at iteration 89: the error is below EPSILON.\n"
            f"Least squares: theta0 = {1 / 13:.6g}, theta1 = {53 / 13:.6g}, "
            f"theta2 = {20 / 13:.6g}\n"
            "The descent's theta matches.\n",
        )

    def test_each_miss_names_its_ending_and_cause(self):
        for name, ending, cause in [
            ("portland", "Diverged at iteration 1:", "ALPHA is too large."),
            ("tiny-targets", "Converged at iteration 1:", "EPSILON is too loose"),
            ("nist-noint2", "Settled at", "ALPHA is too large for the noise"),
            ("two-points", "Hit the limit at iteration 1000:", "too few passes"),
        ]:
            with self.subTest(name):
                run = run_case(name)
                self.assertEqual(run.returncode, 1)
                self.assertRegex(run.stderr, f"^{ending}.*\n.*\n.*{cause}.*\nTry .*\n$")

    def test_stable_alpha_is_rounded_down(self):
        # The longest row is (10, 12, 8), and 1 / 308 is 0.00325.
        self.assertIn("ALPHA of 0.003 is stable", run_script(ALPHA=1).stderr)
        self.assertIn("ALPHA of 0.01 is", run_main(X=[(6, 8)], Y=[1], ALPHA=1).stderr)
        # Three independent rows each whiten to a squared length of 3.
        self.assertIn("ALPHA of 0.3 is", run_main(ALPHA=9, WHITEN=True).stderr)

    def test_dependent_columns_are_mentioned(self):
        self.assertIn("many thetas fit", run_case("two-ones-columns").stderr)
        self.assertNotIn("many thetas fit", run_case("nist-longley").stderr)

    def test_advice_leaves_out_what_can_stay(self):
        run = run_case("portland", EPSILON=0, MAX_ITERATIONS=1e4)
        self.assertEqual(advised(run), {"WHITEN": True, "ALPHA": 0.0002})
        run = run_case("two-points", WHITEN=True, ALPHA=0.005, MAX_ITERATIONS=9)
        self.assertEqual(advised(run), {"EPSILON": 0, "MAX_ITERATIONS": 3000})

    def test_advice_that_fails_is_not_repeated(self):
        # Y varies only in its 15th digit, which the descent cannot resolve.
        constants = {"X": [(1, t) for t in range(8)], "Y": [1e14 + t for t in range(8)]}
        constants.update(advised(run_main(**constants)))
        self.assertLess(advised(run_main(**constants))["ALPHA"], constants["ALPHA"])


class Match(unittest.TestCase):
    def assert_edge(self, y, inside, outside):
        setup = gd.checked(gd.Setup([(1, 0), (1, -50)], y, 0.01, 0, 1, False))
        for theta, status in (inside, 0), (outside, 1):
            self.assertEqual(gd.report(setup, gd.Step(1, theta, 0, "limit"))[1], status)

    def test_within_one_percent(self):
        self.assert_edge([100, 0], (100.99, 2), (101.01, 2))
        self.assert_edge([100, 0], (100, 1.981), (100, 1.979))

    def test_near_zero_goes_by_the_range_of_y(self):
        self.assert_edge([0, -100], (0.099, 2), (0.101, 2))

    def test_constant_y_goes_by_its_magnitude(self):
        self.assert_edge([-100, -100], (-100, 0.0019), (-100, 0.0021))
