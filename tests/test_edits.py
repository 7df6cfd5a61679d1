"""The report stays true after a student edits the rule, the start or the error."""

import unittest

from tests import exact
from tests.support import (
    CASES,
    advised,
    final_theta,
    replaced,
    run_script,
    starting_at,
    verdict,
)

WRONG_SIGN = replaced("theta[j] -= correction", "theta[j] += correction")


def error_of(residual):
    return replaced("abs(prediction - target)", residual)


class Rule(unittest.TestCase):
    def test_alpha_is_not_blamed_for_the_rule_or_the_start(self):
        for source in WRONG_SIGN, starting_at([1e8] * 3):
            run = run_script(source=source, ALPHA=0.0001)
            self.assertEqual(verdict(run), ("plain", "theta", False))
            self.assertRegex(run.stderr, "^Diverged")
            self.assertNotRegex(run.stderr, "ALPHA(?! may help)")

    def test_a_y_of_zeros_is_approached_from_any_start(self):
        # 5 * 0.9 ** 81 is the first below 0.001.
        run = run_script(source=starting_at([5.0]), X=[(1,)], Y=[0], ALPHA=0.1)
        self.assertRegex(run.stderr, r"^Converged\b.* 81\b")

    def test_a_y_of_zeros_diverges_when_the_predictions_overflow(self):
        run = run_script(source=starting_at([5.0]), X=[(1,)], Y=[0], ALPHA=99)
        self.assertRegex(run.stderr, "^Diverged")

    def test_a_huge_theta_with_good_predictions_has_not_diverged(self):
        source = starting_at([1e9, -1e9])
        run = run_script(source=source, X=[(1, 1)], Y=[8], ALPHA=0.5)
        self.assertEqual((run.returncode, final_theta(run)), (0, [1e9 + 4, -1e9 + 4]))

    def test_a_broken_rule_is_not_credited_with_the_fit(self):
        run = run_script(source=WRONG_SIGN)
        self.assertEqual(verdict(run), ("whitened", "theta", True))
        self.assertRegex(run.stderr, "plain_descent.* no part")
        run = run_script(source=WRONG_SIGN, ALPHA=0.01)
        self.assertEqual((run.returncode, verdict(run)), (1, ("plain", "theta", False)))

    def test_a_penalty_does_not_match(self):
        source = replaced("correction * row[j]", "correction * row[j] + theta[j] / 99")
        run = run_script(source=source, ALPHA=0.01)
        self.assertRegex(run.stderr, "^Settled")
        self.assertEqual(verdict(run), ("plain", "theta", False))

    def test_a_students_own_value_error_shows_its_traceback(self):
        unpacking = replaced("correction = alpha", "_, _ = row; correction = alpha")
        for source in unpacking, error_of("math.sqrt(-1)"):
            for alpha in None, 0.01:
                run = run_script(source=source, ALPHA=alpha)
                self.assertEqual(run.returncode, 1)
                self.assertRegex(run.stderr, r"(?s)^Traceback.*\nValueError: ")


class Error(unittest.TestCase):
    def test_a_squared_error_does_not_diverge_on_a_correct_run(self):
        source = error_of("(prediction - target) ** 2 / len(y)")
        x = [(1, area / 1000) for _, area, _ in CASES["portland"]["X"][:5]]
        y = [30 * price for price in CASES["portland"]["Y"][:5]]
        for alpha in None, 0.01:
            run = run_script(source=source, X=x, Y=y, ALPHA=alpha)
            self.assertNotIn("Diverged", run.stderr)
            self.assertTrue(exact.is_right(final_theta(run), x, y))

    def test_a_run_diverges_on_the_same_pass_whatever_the_error(self):
        # The residual doubles with each pass, and 2 ** 20 is the first past a million.
        for error in [
            "(prediction - target) ** 2",
            "abs(prediction - target) / target",
            "min(abs(prediction - target), 1)",
            "math.nan",
        ]:
            with self.subTest(error):
                run = run_script(source=error_of(error), X=[(1,)], Y=[1000], ALPHA=3)
                self.assertRegex(run.stderr, r"^Diverged\b.* 20\b")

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

    def test_an_error_that_goes_negative_is_still_cured(self):
        source = error_of("prediction - target")
        run = run_script(source=source, ALPHA=0.01)
        self.assertRegex(run.stderr, "^Converged")
        run = run_script(source=source, ALPHA=0.01, **advised(run))
        self.assertRegex(run.stderr, "^Settled")
        self.assertEqual(final_theta(run), [1 / 13, 53 / 13, 20 / 13])
