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

    def test_a_squared_error_diverges_at_a_million_times_its_own_baseline(self):
        # The residual doubles with each pass, and 4 ** 10 is the first past a million.
        source = error_of("(prediction - target) ** 2")
        run = run_script(source=source, X=[(1,)], Y=[1000], ALPHA=3)
        self.assertRegex(run.stderr, r"^Diverged\b.* 10\b")

    def test_an_error_that_goes_negative_is_still_cured(self):
        source = error_of("prediction - target")
        run = run_script(source=source, ALPHA=0.01)
        self.assertRegex(run.stderr, "^Converged")
        run = run_script(source=source, ALPHA=0.01, **advised(run))
        self.assertRegex(run.stderr, "^Settled")
        self.assertEqual(final_theta(run), [1 / 13, 53 / 13, 20 / 13])
