"""The report stays true after a student edits the error."""

import unittest

from tests import exact
from tests.manual import inline
from tests.support import (
    CASES,
    SOURCE,
    advised,
    assignments,
    error_of,
    final_theta,
    replaced,
    run_script,
    starting_at,
    verdict,
)

SQUARE = "(prediction - target) ** 2"


class Error(unittest.TestCase):
    def test_a_mean_rms_or_largest_error_keeps_the_plain_descent(self):
        mean_square = error_of(f"{SQUARE} / len(y)")
        largest = "total = max(total, abs(prediction - target))"
        for source in [
            error_of("abs(prediction - target) / len(y)"),
            replaced("return total\n", "return total ** 0.5\n", mean_square),
            replaced("total += abs(prediction - target)", largest),
        ]:
            self.assertEqual(
                verdict(run_script(source=source)), ("plain", "theta", True)
            )

    def test_a_penalty_in_the_error_is_not_noise(self):
        # At the fit it adds 6e-5: below EPSILON, but over a billionth of Y.
        source = error_of("abs(prediction - target) + 1e-6 * sum(t * t for t in theta)")
        self.assertEqual(verdict(run_script(source=source)), ("plain", "theta", True))

    def test_a_squared_error_matches_with_the_readmes_lower_epsilon(self):
        lower = assignments([inline("EPSILON = 1")])
        for settings, matched in ({}, False), (lower, True):
            run = run_script(source=error_of(SQUARE), ALPHA=0.01, **settings)
            self.assertRegex(run.stderr, "^Converged")
            self.assertEqual(verdict(run), ("plain", "theta", matched))

    def test_a_squared_error_does_not_diverge_on_a_correct_run(self):
        source = error_of("(prediction - target) ** 2 / len(y)")
        x = [(1, area / 1000) for _, area, _ in CASES["portland"]["X"][:5]]
        y = [30 * price for price in CASES["portland"]["Y"][:5]]
        for alpha in None, 0.01:
            run = run_script(source=source, X=x, Y=y, ALPHA=alpha)
            self.assertNotIn("Diverged", run.stderr)
            self.assertTrue(exact.is_right(final_theta(run), x, y))

    def test_a_run_diverges_once_the_error_and_the_predictions_are_both_huge(self):
        # The bound is 1e9. The residual, 1000 * 2 ** k, passes it at k = 20, and 2 ** k
        # at 30. Pass 1014 overflows, with a step of 3000 * 2 ** 1013.
        edits = {"X": [(1,)], "Y": [1000], "ALPHA": 3, "MAX_ITERATIONS": 2000}
        for error, iteration in [
            (SQUARE, 20),
            ("math.nan", 20),
            ("-abs(prediction - target)", 20),
            ("abs(prediction - target) / target", 30),
            ("min(abs(prediction - target), 1)", 1014),
        ]:
            with self.subTest(error):
                run = run_script(source=error_of(error), **edits)
                self.assertRegex(run.stderr, rf"^Diverged\b.* {iteration}\b")

    def test_a_square_that_overflows_is_a_divergence(self):
        houses = {"X": CASES["portland"]["X"], "Y": CASES["portland"]["Y"]}
        # Each row multiplies theta by about -1e38, so one pass predicts -1e210.
        zeros = {"X": [(1e20,)] * 5, "Y": [0] * 5}
        for data, source in (houses, SOURCE), (zeros, starting_at([1.0])):
            edits = {"source": error_of(SQUARE, source), **data, "ALPHA": 0.01}
            for cumulative in False, True:
                run = run_script(**edits, CUMULATIVE_ERROR=cumulative)
                self.assertEqual((run.returncode, run.stdout), (1, ""))
                self.assertRegex(run.stderr, r"^Diverged\b.* 1\b")
                self.assertEqual(verdict(run), ("plain", "theta", False))

    def test_a_square_that_overflows_in_the_trial_leaves_the_fit(self):
        x = [(1, celsius) for celsius in range(0, 200, 2)]
        y = [(320 + 18 * celsius) / 10 for _, celsius in x]
        run = run_script(source=error_of(SQUARE), X=x, Y=y)
        self.assertEqual((run.returncode, final_theta(run)), (0, [32, 1.8]))

    def test_an_overflow_on_good_predictions_shows_its_traceback(self):
        for alpha in None, 0.01:
            run = run_script(source=error_of("math.exp(99 * target)"), ALPHA=alpha)
            self.assertRegex(run.stderr, r"(?s)^Traceback.*\nOverflowError: ")

    def test_an_error_that_is_undefined_at_a_zero_theta(self):
        source = error_of("(math.log(prediction) - math.log(target)) ** 2")
        run = run_script(source=source, ALPHA=0.01, EPSILON=0)
        self.assertRegex(run.stderr, "^Settled")
        self.assertEqual(verdict(run), ("plain", "theta", True))

    def test_an_error_that_is_zero_at_a_zero_theta(self):
        source, x = error_of("prediction - target"), [(1, 1), (1, 2), (1, 3)]
        run = run_script(source=source, X=x, Y=[-2, 0, 2], WHITEN=True)
        self.assertEqual((run.returncode, final_theta(run)), (0, [-4, 2]))

    def test_a_huge_error_does_not_stop_good_predictions(self):
        for penalty in "sum(t * t for t in theta)", "math.inf":
            source = error_of(f"(prediction - target) ** 2 + {penalty}")
            edits = {"source": source, "X": [(1e-5,), (2e-5,)], "Y": [1, 3]}
            run = run_script(**edits, ALPHA=0.01)
            run = run_script(**edits, ALPHA=0.01, **advised(run))
            self.assertEqual((run.returncode, final_theta(run)), (0, [7e5 / 5]))
            self.assertRegex(run_script(**edits, ALPHA=1e9).stderr, "^Settled")

    def test_a_negative_error_converges_by_its_size(self):
        # The errors are -4, -2 and -1.
        edits = {"source": error_of("prediction - target"), "X": [(1,)], "Y": [8]}
        run = run_script(**edits, ALPHA=0.5, EPSILON=2)
        self.assertRegex(run.stderr, r"^Converged\b.* 3\b")
        run = run_script(**edits, ALPHA=0.5, EPSILON=2, **advised(run))
        self.assertRegex(run.stderr, "^Settled")
        self.assertEqual((run.returncode, final_theta(run)), (0, [8]))

    def test_zero_epsilon_turns_the_stop_off_for_a_negative_error(self):
        run = run_script(source=error_of("prediction - target"), ALPHA=0.01, EPSILON=0)
        self.assertRegex(run.stderr, "^Settled")
        self.assertEqual(verdict(run), ("plain", "theta", True))
