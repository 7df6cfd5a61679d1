"""ALPHA = None chooses between the two descents. A typed number is obeyed."""

import unittest

import gd
from tests.support import (
    CASES,
    SOURCE,
    last_step,
    run_case,
    run_main,
    run_script,
    was_whitened,
)

TOOK_OVER = """\
The plain descent at 0.01 did not fit this data exactly and uniquely in 100 passes.
A different one ran: the whitened descent, which does not use EPSILON.
ALPHA = 0.01 shows the plain one.
"""


class Choice(unittest.TestCase):
    def assert_chooses(self, whiten, x, y, **settings):
        chosen = list(gd.descend(x, y, **settings))
        self.assertEqual(
            chosen, list(gd.descend(x, y, 0.01, **settings, whiten=whiten))
        )
        typed = {name.upper(): value for name, value in settings.items()}
        run = run_main(X=x, Y=y, **typed)
        self.assertEqual(was_whitened(run), whiten)
        self.assertEqual(run.stderr.startswith(TOOK_OVER), whiten)
        same = run_main(X=x, Y=y, ALPHA=0.01, WHITEN=whiten, **typed)
        self.assertEqual(run.stdout, same.stdout)
        self.assertNotIn("did not fit", same.stderr)

    def test_the_choice_depends_on_the_data_alone(self):
        houses = CASES["portland"]
        for settings in {}, {"epsilon": 0}, {"epsilon": 1e9}, {"max_iterations": 5}:
            with self.subTest(settings):
                self.assert_chooses(False, gd.X, gd.Y, **settings)
                self.assert_chooses(True, houses["X"], houses["Y"], **settings)

    def test_the_trial_is_cut_at_100_passes(self):
        # A pass leaves 0.91 of the error, and 0.001 / 0.91 ** 100 is 12.47.
        self.assert_chooses(False, [(3,)], [12])
        self.assert_chooses(True, [(3,)], [13])

    def test_the_trial_must_match(self):
        # The error is below 0.001 at once, with theta a hundredth of the way there.
        self.assert_chooses(True, [(1,)], [0.0001])

    def test_the_trial_must_converge(self):
        # This settles within 1% of the fit, but its error stays above 0.001.
        self.assert_chooses(True, [(10,), (0,)], [50, 0.0012])

    def test_the_fit_must_be_unique(self):
        for extra in 0, 1:
            self.assert_chooses(True, [(extra, *row) for row in gd.X], gd.Y)

    def test_a_broken_rule_is_not_credited_with_the_fit(self):
        broken = SOURCE.replace("theta[j] -= correction", "theta[j] += correction")
        run = run_script(source=broken)
        self.assertTrue(run.stderr.startswith(TOOK_OVER) and was_whitened(run))
        run = run_script(source=broken, ALPHA=0.01)
        self.assertEqual((run.returncode, was_whitened(run)), (1, False))

    def test_slight_noise_keeps_the_plain_descent(self):
        # Theta 5 leaves an error of 0.0009. Least squares leaves 1.8 times as much.
        x, y = [(10,)] * 10 + [(0,)], [50.0009] + [50] * 9 + [0]
        self.assert_chooses(False, x, y)

    def test_a_typed_alpha_is_obeyed_to_the_end(self):
        run = run_case("portland", ALPHA=0.01)
        self.assertRegex(run.stderr, "^Diverged at iteration 1:")
        self.assertFalse(was_whitened(run))

    def test_whiten_uses_only_the_limit(self):
        steps = list(gd.descend(gd.X, gd.Y, whiten=True))
        self.assertEqual(steps, list(gd.descend(gd.X, gd.Y, 9, 1e9, whiten=True)))
        self.assertEqual(steps[-1].ending, "settled")
        step = last_step(gd.X, gd.Y, max_iterations=5, whiten=True)
        self.assertEqual(step, steps[4]._replace(ending="limit"))
