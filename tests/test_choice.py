"""ALPHA = None chooses between the two descents. A typed number is obeyed."""

import unittest

import gd
from tests.support import CASES, last_step, run_case, run_main


class Choice(unittest.TestCase):
    def assert_chooses(self, whiten, x, y, **settings):
        chosen = list(gd.descend(x, y, **settings))
        self.assertEqual(
            chosen, list(gd.descend(x, y, 0.01, **settings, whiten=whiten))
        )
        typed = {name.upper(): value for name, value in settings.items()}
        run = run_main(X=x, Y=y, **typed)
        self.assertEqual("Whitened" in run.stderr, whiten)
        same = run_main(X=x, Y=y, ALPHA=0.01, WHITEN=whiten, **typed)
        self.assertEqual(run.stdout, same.stdout)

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

    def test_slight_noise_keeps_the_plain_descent(self):
        # Theta 5 leaves an error of 0.0009. Least squares leaves 1.8 times as much.
        x, y = [(10,)] * 10 + [(0,)], [50.0009] + [50] * 9 + [0]
        self.assert_chooses(False, x, y)

    def test_a_typed_alpha_is_obeyed_to_the_end(self):
        run = run_case("portland", ALPHA=0.01)
        self.assertRegex(run.stderr, "^Diverged at iteration 1:")
        self.assertNotIn("Whitened", run.stderr)

    def test_whiten_uses_only_the_limit(self):
        steps = list(gd.descend(gd.X, gd.Y, whiten=True))
        self.assertEqual(steps, list(gd.descend(gd.X, gd.Y, 9, 1e9, whiten=True)))
        self.assertEqual(steps[-1].ending, "settled")
        step = last_step(gd.X, gd.Y, max_iterations=5, whiten=True)
        self.assertEqual(step, steps[4]._replace(ending="limit"))
