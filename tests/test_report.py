"""What the closing report tells the user about the fit."""

import unittest

import gd
from tests.support import (
    CASES,
    left_out,
    reported_least_squares,
    run_case,
    run_main,
    run_script,
    verdict,
)


class Report(unittest.TestCase):
    def test_built_in_data(self):
        run = run_script()
        ending, _, _ = run.stderr.splitlines()
        self.assertRegex(ending, r"^Converged\b.* 89\b.*plain.*EPSILON")
        self.assertEqual(reported_least_squares(run), [1 / 13, 53 / 13, 20 / 13])
        self.assertEqual(verdict(run), ("plain", "theta", True))

    def test_least_squares_is_in_full_whatever_the_settings(self):
        for name in "epoch-seconds", "two-ones-columns":
            for settings in {}, {"ALPHA": 0.01}, {"ALPHA": 9}, {"MAX_ITERATIONS": 1}:
                best = reported_least_squares(run_case(name, **settings))
                self.assertEqual(best, CASES[name]["least_squares"])

    def test_dependent_columns_are_named(self):
        run = run_main(X=[(1, 2, 5, 0), (1, 2, 6, 0), (1, 2, 8, 0)])
        self.assertEqual(left_out(run), [1, 3])
        self.assertRegex(run.stderr, "Many thetas fit")
        self.assertNotIn("dependent", run_case("nist-longley").stderr)

    def test_many_thetas_fit_only_to_within_rounding(self):
        # As typed, (0, -1, 1) alone fits, but the durations are in the 16th digit.
        starts = [1_760_000_000_000_000_000 + day * 864 * 10**11 for day in range(4)]
        y = [1000, 5000, 2000, 3000]
        run = run_main(X=[(1, t, t + gap) for t, gap in zip(starts, y)], Y=y)
        self.assertEqual(left_out(run), [2])
        self.assertRegex(run.stderr, "Many thetas fit.* rounding that X may have")

    def test_the_verdict_on_dependent_columns(self):
        x = [(1, *row) for row in gd.X]
        for settings, status, expected in [
            ({}, 0, ("whitened", "theta", True)),
            ({"ALPHA": 0.01}, 0, ("plain", "predictions", True)),
            ({"ALPHA": 1e-6}, 1, ("plain", "predictions", False)),
        ]:
            run = run_main(X=x, **settings)
            self.assertEqual((run.returncode, verdict(run)), (status, expected))

    def test_a_whitened_run_is_named_throughout(self):
        run = run_main(WHITEN=True, MAX_ITERATIONS=2)
        self.assertRegex(run.stderr, r"^Hit the limit\b.* 2\b.*whitened")
        self.assertEqual(verdict(run), ("whitened", "theta", False))
