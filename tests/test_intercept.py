"""The report offers an intercept where it would help, and nowhere else."""

import random
import unittest

from tests.support import run_main, spreadsheet


def fahrenheit(*celsius):
    return [(c, c * 1.8 + 32) for c in celsius]


class Intercept(unittest.TestCase):
    def assert_offered(self, x, y, helps):
        with self.subTest(x=x, y=y):
            run = run_main(X=x, Y=y)
            self.assertEqual(run.returncode, 0)
            self.assertEqual("no intercept" in run.stderr, helps)

    def test_small_cases(self):
        for x, y, helps in [
            ([(0,), (10,), (20,)], [32, 50, 68], True),
            ([(0,), (10,), (20,)], [-32, -50, -68], True),
            ([(0, 0), (0, 10), (0, 20)], [32, 50, 68], True),
            ([(1,), (2,), (3,)], [1e-20, 2e-20, 3.000001e-20], True),
            ([(1,), (2,), (3,)], [1 + 1e-11, 2 + 1e-11, 3 + 1e-11], True),
            ([(1,), (2,), (3,)], [0.1 * 1, 0.1 * 2, 0.1 * 3], False),
            ([(1,), (2,), (3,)], [0, 0, 0], False),
            ([(-1,), (0,), (1,)], [-3, 1, 2], False),  # Both means are 0.
            ([(0,), (0,), (0,)], [0.1, 0.2, -0.3], False),
            ([(0, -2), (10, -2), (20, -2)], [32, 51, 68], False),
            ([(1, 0), (0, 1), (1, 0)], [1, 2, 3], False),
            ([(1, 0), (0, 1), (1, 0), (0, 0)], [1, 2, 3, 4], True),
            ([(v, v + 7) for v in (1, 2, 4)], [1, 2, 3], False),
            ([(v / 7, (7 - v) / 7) for v in (1, 2, 4)], [1, 2, 3], False),
            ([(v / 7, v / 7 + 0.001, 1) for v in (1, 20, 400)], [1, 2, 3], False),
            (fahrenheit(2448, 831, 2525, 2605), [235, 424, 492, 597], False),
        ]:
            self.assert_offered(x, y, helps)

    def test_timestamps(self):
        for start in 1.7e9, 1.7e12:
            for y in [1, 2, 3], [101325, 101320, 101315]:
                self.assert_offered([(start + t,) for t in range(3)], y, True)

    def test_powers_of_years(self):
        for degree in 2, 3, 4:
            x = [[t ** (k + 1) for k in range(degree)] for t in range(2015, 2021)]
            self.assert_offered(x, [10, 12, 15, 19, 26, 40], True)

    def test_ones_with_a_stray_last_digit(self):
        self.assert_offered([(1, 1), (1.0000000000000095, 2), (1, 4)], [1, 5, 2], False)
        for one in 1, -1:
            self.assert_offered([(one,), (one + 5e-14,), (one,)], [1, 5, 2], False)

    def test_rounding_is_not_an_intercept(self):
        stamps = 1700000001, 1700000002, 1700000005
        self.assert_offered([(t,) for t in stamps], [t / 7 for t in stamps], False)
        spans = [(1e6 + v, 1e6 + v * v) for v in (0.3, 2.7, 3.6, 1.1)]
        self.assert_offered(spans, [end - start for start, end in spans], False)

    def test_julian_dates_and_timestamps_make_a_constant(self):
        for seed in range(10):
            stamps = random.Random(seed).sample(range(1700000000, 1701000000), 6)
            x = [(t, t / 86400 + 2440587.5 - 2451545) for t in stamps]
            self.assert_offered(x, [3, 1, 4, 1, 5, 9], False)

    def test_celsius_and_fahrenheit_make_a_constant(self):
        for seed in range(30):
            rng = random.Random(seed)
            degrees, y = rng.sample(range(-40, 3000), 5), rng.sample(range(600), 5)
            self.assert_offered(fahrenheit(*degrees), y, False)
            pasted = [(f, spreadsheet((f - 32) / 1.8)) for f in degrees]
            self.assert_offered(pasted, y, False)
