"""After a miss: what happened, what may help, and one cure."""

import re
import unittest

from tests.support import advised, final_theta, run_case, run_main, verdict

CURE = {"WHITEN": True, "MAX_ITERATIONS": 1000}
AT_THE_LIMIT = ["larger MAX_ITERATIONS", "smaller ALPHA"]


def offered(run):
    """Return each change that is said to perhaps help."""
    [offer] = re.findall(r".* may help", run.stderr)
    return re.findall(r"(?:smaller|larger) [A-Z_]+", offer)


class Misses(unittest.TestCase):
    def test_each_ending_has_its_own_offer_and_guesses_no_cause(self):
        for name, ending, offers in [
            ("portland", "Diverged.*blew up", ["smaller ALPHA"]),
            ("tiny-targets", "Converged.*EPSILON", ["smaller EPSILON"]),
            ("nist-noint2", "Settled.*stopped", ["smaller ALPHA"]),
            ("two-points", "Hit the limit.* 1000", AT_THE_LIMIT),
        ]:
            with self.subTest(name):
                run = run_case(name, ALPHA=0.01)
                self.assertEqual(run.returncode, 1)
                self.assertEqual(verdict(run), ("plain", "theta", False))
                self.assertRegex(run.stderr, f"^{ending}")
                self.assertNotRegex(run.stderr.splitlines()[0], "ALPHA")
                self.assertEqual(offered(run), offers)

    def test_noisy_data_at_the_limit_needs_both_edits(self):
        # By hand, the slope is 6 / 10, and the line passes through the means, (3, 4).
        noisy = {"X": [(1, v) for v in range(1, 6)], "Y": [2, 4, 5, 4, 5]}
        missed = run_main(**noisy, ALPHA=0.01)
        self.assertRegex(missed.stderr, "^Hit the limit")
        self.assertEqual(offered(missed), AT_THE_LIMIT)
        for one_edit in {"MAX_ITERATIONS": 100_000}, {"ALPHA": 0.001}:
            run = run_main(**{**noisy, "ALPHA": 0.01, **one_edit})
            self.assertEqual(run.returncode, 1)
        run = run_main(**noisy, ALPHA=0.001, MAX_ITERATIONS=100_000)
        self.assertEqual((run.returncode, verdict(run)), (0, ("plain", "theta", True)))
        for value, best in zip(final_theta(run), (2.2, 0.6)):
            self.assertAlmostEqual(value, best, delta=best / 100)

    def test_a_whitened_run_at_the_limit_is_told_that_alpha_is_for_the_plain(self):
        run = run_main(WHITEN=True, MAX_ITERATIONS=2)
        self.assertEqual(offered(run)[0], "larger MAX_ITERATIONS")
        self.assertNotRegex(run.stderr, "ALPHA(?! for the plain descent)")

    def test_scaling_is_offered_after_a_divergence_alone(self):
        self.assertRegex(run_case("portland", ALPHA=0.01).stderr, "Scaling.* may help")
        self.assertNotIn("Scaling", run_case("nist-noint2", ALPHA=0.01).stderr)

    def test_the_cure_is_always_the_same_and_says_what_it_bypasses(self):
        for settings in [
            {"ALPHA": 1},
            {"ALPHA": 1e-8, "MAX_ITERATIONS": 2000},
            {"EPSILON": 9},
            {"MAX_ITERATIONS": 5},
            {"WHITEN": True, "MAX_ITERATIONS": 2},
            # The first pass ends near the fit. Later ones settle 14% above it.
            {"X": [(8,), (8,)], "Y": [8e-5, 15e-5], "ALPHA": 0.01, "EPSILON": 0},
        ]:
            with self.subTest(settings):
                run = run_main(**settings)
                self.assertEqual(advised(run), CURE)
                self.assertIn("without plain_descent", run.stderr.splitlines()[-2])
                self.assertEqual(run_main(**{**settings, **CURE}).returncode, 0)

    def test_a_match_gets_no_offer(self):
        for settings in {}, {"WHITEN": True}, {"MAX_ITERATIONS": 88}:
            run = run_main(**settings)
            self.assertEqual(run.returncode, 0)
            self.assertNotRegex(run.stderr, "may help|Try")
