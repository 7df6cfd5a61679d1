"""After a miss: what happened, what may help, and one cure."""

import re
import unittest

from tests.support import advised, final_theta, run_case, run_main, verdict

CURE = {"WHITEN": True, "MAX_ITERATIONS": 1000}


def offered(run):
    """Return each change that is said to perhaps help."""
    [offer] = re.findall(r".* may help", run.stderr)
    return re.findall(r"(?:smaller|larger) [A-Z_]+", offer)


def after_obeying(constants, edits):
    """Make each offered change tenfold and run again, until a match or out of edits."""
    run = run_main(**constants)
    if run.returncode == 0 or edits == 0:
        return run
    changed = {
        name: constants[name] * {"larger": 10, "smaller": 0.1}[direction]
        for direction, name in map(str.split, offered(run))
    }
    return after_obeying({**constants, **changed}, edits - 1)


class Misses(unittest.TestCase):
    def test_each_ending_has_its_own_offer_and_guesses_no_cause(self):
        for name, ending, offers in [
            ("portland", "Diverged.*blew up", ["smaller ALPHA"]),
            ("tiny-targets", "Converged.*EPSILON", ["smaller EPSILON"]),
            ("nist-noint2", "Settled.*stopped", ["smaller ALPHA"]),
            ("two-points", "Hit the limit.* 1000", ["larger MAX_ITERATIONS"]),
        ]:
            with self.subTest(name):
                run = run_case(name, ALPHA=0.01)
                self.assertEqual(run.returncode, 1)
                self.assertEqual(verdict(run), ("plain", "theta", False))
                self.assertRegex(run.stderr, f"^{ending}")
                self.assertNotRegex(run.stderr.splitlines()[0], "ALPHA")
                self.assertEqual(offered(run), offers)

    def test_obeying_each_offer_in_turn_leads_to_the_fit(self):
        # By hand, each slope is Sxy / Sxx, and each line passes through the means.
        for values, y, fit in [
            ([1, 1.5, 2, 2.5, 3], [120, 101, 85, 62, 48], (156.4, -36.6)),
            # From 0.01 this settles beside the fit, so it needs a smaller ALPHA too.
            ([1, 2, 3, 4, 5], [2, 4, 5, 4, 5], (2.2, 0.6)),
        ]:
            noisy = {"X": [(1, v) for v in values], "Y": y, "MAX_ITERATIONS": 1000}
            for alpha in 0.01, 0.001:
                with self.subTest(y=y, alpha=alpha):
                    start = {**noisy, "ALPHA": alpha}
                    self.assertRegex(run_main(**start).stderr, "^Hit the limit")
                    run = after_obeying(start, edits=2)
                    self.assertEqual(verdict(run), ("plain", "theta", True))
                    for value, best in zip(final_theta(run), fit):
                        self.assertAlmostEqual(value, best, delta=abs(best) / 100)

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
