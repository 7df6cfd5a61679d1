"""The report stays true after a student edits the rule or the start."""

import unittest

from tests.support import (
    error_of,
    final_theta,
    replaced,
    run_script,
    starting_at,
    verdict,
)

WRONG_SIGN = replaced("theta[j] -= correction", "theta[j] += correction")
LOANS = {
    "X": [(1, 52000, 8000), (1, 31000, 29000), (1, 78000, 15000), (1, 24000, 35000)],
    "Y": [1, 0, 1, 0],
}


def model_of(output):
    """Return the script with a new model, in both the rule and the error."""
    rule = replaced("alpha * (prediction - target)", f"alpha * ({output} - target)")
    return error_of(f"abs({output} - target)", rule)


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

    def test_a_y_of_zeros_diverges_past_a_million_times_the_largest_y(self):
        # 5 * 2 ** 350 is the first past 1e106.
        run = run_script(source=starting_at([5.0]), X=[(1,)], Y=[0], ALPHA=3)
        self.assertRegex(run.stderr, r"^Diverged\b.* 350\b")

    def test_a_classifier_with_huge_predictions_has_not_diverged(self):
        for output in "(prediction > 0)", "(1 + math.tanh(prediction / 2)) / 2":
            run = run_script(source=model_of(output), **LOANS, ALPHA=0.01)
            self.assertRegex(run.stderr, "^Converged")
            theta = final_theta(run)
            scores = [sum(t * v for t, v in zip(theta, row)) for row in LOANS["X"]]
            self.assertEqual([score > 0 for score in scores], LOANS["Y"])
            self.assertGreater(sum(map(abs, scores)), 1e6 * sum(LOANS["Y"]))

    def test_a_model_that_scales_x_itself_has_not_diverged(self):
        source = model_of("prediction / 1e8")
        run = run_script(source=source, X=[(1e8,)], Y=[8], ALPHA=1e-8)
        self.assertRegex(run.stderr, r"^Converged\b.* 1\b")
        self.assertEqual(final_theta(run), [8])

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
