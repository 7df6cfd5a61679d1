"""ALPHA = None chooses between the two descents. A typed number is obeyed."""

import re
import unittest

import gd
from tests import exact
from tests.support import (
    CASES,
    assignments,
    final_theta,
    last_step,
    run_case,
    run_main,
    was_whitened,
)


class Choice(unittest.TestCase):
    def assert_chooses(self, whiten, x, y, **settings):
        chosen = list(gd.descend(x, y, **settings))
        self.assertEqual(
            chosen, list(gd.descend(x, y, 0.01, **settings, whiten=whiten))
        )
        typed = {name.upper(): value for name, value in settings.items()}
        run = run_main(X=x, Y=y, **typed)
        self.assertEqual(was_whitened(run), whiten)
        self.assertEqual("ALPHA = None" in run.stderr, whiten)
        same = run_main(X=x, Y=y, ALPHA=0.01, WHITEN=whiten, **typed)
        self.assertEqual(run.stdout, same.stdout)
        self.assertNotIn("ALPHA = None", same.stderr)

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
        # The error falls below 0.001 with each residual far over 1% of Y's range.
        x, y = [(3,), (3.0001,)], [3, 3.0001]
        self.assertEqual(last_step(x, y, 0.01, max_iterations=100).ending, "converged")
        self.assert_chooses(True, x, y)

    def test_the_trial_must_match_in_each_theta(self):
        # At 0.01 the predictions converge, with a small theta still over 1% off.
        y = [1.96, 6.1, 3.54]
        plain = last_step(gd.X, y, alpha=0.01, max_iterations=100)
        self.assertEqual(plain.ending, "converged")
        self.assertFalse(exact.is_right(plain.theta, gd.X, y))
        self.assertTrue(exact.has_twelve_figures(final_theta(run_main(Y=y)), gd.X, y))

    def test_the_trial_must_converge(self):
        # A pass leaves 0.19 of the error. Theta settles on pass 14, with 0.07 left.
        x, y = [(9,)], [9e8]
        plain = last_step(x, y, alpha=0.01)
        self.assertEqual((plain.iteration, plain.ending), (14, "settled"))
        self.assertTrue(exact.is_right(plain.theta, x, y))
        self.assert_chooses(True, x, y)

    def test_the_fit_must_be_unique(self):
        for extra in 0, 1:
            self.assert_chooses(True, [(extra, *row) for row in gd.X], gd.Y)

    def test_the_report_says_how_to_get_the_plain_descent_and_claims_no_more(self):
        # A pass leaves 0.91 * 0.51 of an error of 0.01: below 1e-9 after 21 passes.
        typed = {"X": [(3,), (7,)], "Y": [0.003, 0.007], "EPSILON": 1e-9}
        told = run_main(**typed).stderr
        self.assertRegex(told, "ALPHA = None.* whitened")
        self.assertRegex(told, "plain_descent.* EPSILON.* no part")
        self.assertNotRegex(told, "not fit|passes")
        edit = assignments(re.findall(r"ALPHA = [\d.]*\d", told))
        self.assertRegex(run_main(**typed, **edit).stderr, r"^Converged\b.* 21\b")

    def test_noise_is_over_a_billionth_of_y(self):
        # The residuals add up to twice the gap, and the sizes of Y add up to 100.
        x = [(10,), (-10,), (0,), (0,)]
        for unit in 1, 1000:
            for gap, whiten in (4.9e-8, False), (5.1e-8, True):
                self.assert_chooses(whiten, x, [unit * v for v in (50, -50, gap, -gap)])

    def test_the_sizes_of_y_add_up_to_1_or_more(self):
        for size, whiten in (0.5, False), (0.499, True):
            self.assert_chooses(whiten, [(10,), (-10,)], [size, -size])

    def test_ten_tenths_add_up_to_1_on_every_python(self):
        self.assert_chooses(False, [(10,)] * 10, [0.1] * 10)

    def test_small_exercises_keep_the_plain_descent(self):
        self.assert_chooses(False, [(1,), (2,), (3,)], [1, 2, 3])
        self.assert_chooses(False, [(2, 3), (4, -1)], [5, 3])

    def test_a_typed_alpha_is_obeyed_to_the_end(self):
        run = run_case("portland", ALPHA=0.01)
        self.assertRegex(run.stderr, r"^Diverged\b.* 1\b")
        self.assertFalse(was_whitened(run))

    def test_whiten_uses_only_the_limit(self):
        steps = list(gd.descend(gd.X, gd.Y, whiten=True))
        self.assertEqual(steps, list(gd.descend(gd.X, gd.Y, 9, 1e9, whiten=True)))
        self.assertEqual(steps[-1].ending, "settled")
        step = last_step(gd.X, gd.Y, max_iterations=5, whiten=True)
        self.assertEqual(step, steps[4]._replace(ending="limit"))
