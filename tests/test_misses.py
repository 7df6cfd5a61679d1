"""After a miss: what happened, what may help, and one cure."""

import re
import unittest

from tests.support import advised, run_case, run_main, verdict

CURE = {"WHITEN": True, "MAX_ITERATIONS": 1000}


def offered(run):
    """Return each change that is said to perhaps help."""
    return re.findall(r"(smaller|larger) ([A-Z_]+) may", run.stderr)


class Misses(unittest.TestCase):
    def test_each_ending_has_its_own_offer_and_guesses_no_cause(self):
        for name, ending, offer in [
            ("portland", "Diverged.*blew up", ("smaller", "ALPHA")),
            ("tiny-targets", "Converged.*EPSILON", ("smaller", "EPSILON")),
            ("nist-noint2", "Settled.*stopped", ("smaller", "ALPHA")),
            ("two-points", "Hit the limit.* 1000", ("larger", "MAX_ITERATIONS")),
        ]:
            with self.subTest(name):
                run = run_case(name, ALPHA=0.01)
                self.assertEqual(run.returncode, 1)
                self.assertEqual(verdict(run), ("plain", "theta", False))
                self.assertRegex(run.stderr, f"^{ending}")
                self.assertNotRegex(run.stderr.splitlines()[0], "ALPHA")
                self.assertEqual(offered(run), [offer])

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
