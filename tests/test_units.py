"""Measured data gets the least-squares fit, whatever the units of Y."""

import random
import unittest

from tests import exact
from tests.support import final_theta, last_step, run_main, run_script

VOLTS = [(2,), (4,), (6,), (8,), (10,)]


class Units(unittest.TestCase):
    def assert_slope(self, x, y, slope):
        run = run_script(X=x, Y=y)
        self.assertEqual(run.returncode, 0)
        for [theta] in final_theta(run), last_step(x, y).theta:
            self.assertAlmostEqual(theta / slope, 1, places=14)

    def test_ohms_law_in_amps_and_in_microamps(self):
        # The slope is the sum of x * y over the sum of x * x, which is 220.
        amps = [2.01e-5, 3.98e-5, 5.97e-5, 7.99e-5, 1.01e-4]
        self.assert_slope(VOLTS, amps, 0.0022068 / 220)
        self.assert_slope(VOLTS, [20.1, 39.8, 59.7, 79.9, 101], 2206.8 / 220)

    def test_slight_noise_on_a_voltmeters_gain(self):
        readings = [2.00003, 4.00001, 6.00008, 8.00004, 10.00012]
        self.assert_slope(VOLTS, readings, 220.0021 / 220)

    def test_an_exact_small_y(self):
        x = [(1,), (2,), (3,), (4,), (5,)]
        self.assert_slope(x, [0.01, 0.02, 0.03, 0.04, 0.05], 0.01)

    def test_a_noisy_theta_scales_with_the_units_of_y(self):
        for seed in range(20):
            rng = random.Random(seed)
            noise = 10 ** rng.uniform(-6, -2)
            y = [volts * rng.gauss(1, noise) for [volts] in VOLTS]
            [slope], _ = exact.least_squares(VOLTS, y)
            for unit in 1e-9, 1e-6, 1e-3, 1, 1e3, 1e6:
                with self.subTest(seed=seed, unit=unit):
                    [theta] = final_theta(run_main(X=VOLTS, Y=[unit * v for v in y]))
                    self.assertAlmostEqual(theta / unit / slope, 1, places=12)
