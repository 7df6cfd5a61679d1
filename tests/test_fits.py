"""The promise: a run ends with the right theta, or with the edit that gets it."""

import random
import unittest

from tests import exact
from tests.support import CASES, advised, final_theta, run_main

EDGE_CASES = {
    "all-zero column": ([(1, 0, 1), (1, 0, 2), (1, 0, 4)], [3, 5, 8]),
    "all-zero X": ([(0, 0), (0, 0)], [1, 2]),
    "constant Y": ([(1, 10), (1, 20), (1, 30)], [5, 5, 5]),
    "all-zero Y": ([(1, 10), (1, 20)], [0, 0]),
    "single row": ([(30, 40)], [7]),
    "more columns than rows": ([(1, 20, 3, 4), (50, 6, 7, 9)], [1, 2]),
    "exclusive or": ([(1, 0, 0), (1, 0, 1), (1, 1, 0), (1, 1, 1)], [0, 1, 1, 0]),
    "timestamps": ([(1, 1.7e9 + t) for t in range(5)], [3, 4, 6, 6, 8]),
    "largest values": ([(1e100, 1e-100), (2e99, 3e-100)], [1e100, -1e100]),
    "smallest values": ([(1e100, 1), (2e99, 3), (1, 5)], [1e-100, -1e-100, 1e-300]),
}


def random_constants(rng):
    def power(low, high):
        return 10 ** rng.uniform(low, high)

    rows, columns = rng.randint(1, 10), []
    for _ in range(rng.randint(1, 3)):
        scale = power(-4, 5)
        offset = rng.choice([0, scale * power(0, 3)])
        columns.append([rng.gauss(offset, scale) for _ in range(rows)])
    columns += rng.choice([[], [[1] * rows], [[1] * rows], [columns[0]]])
    rng.shuffle(columns)
    x = list(zip(*columns))
    theta = [rng.gauss(0, 1) / max(map(abs, column)) for column in columns]
    noise, size = rng.choice([0, 0.01, 0.3]), power(-6, 6)
    return {
        "X": x,
        "Y": [size * rng.gauss(exact.dot(theta, row), noise) for row in x],
        "ALPHA": power(-12, 1),
        "EPSILON": rng.choice([0, 0.001, 1]),
        "MAX_ITERATIONS": rng.choice([1, 30, 1000]),
        "WHITEN": rng.random() < 0.5,
    }


class Fits(unittest.TestCase):
    def assert_fits(self, edits, **constants):
        run = run_main(**constants)
        if run.returncode == 1 and edits:
            return self.assert_fits(edits - 1, **{**constants, **advised(run)})
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertNotIn("Try", run.stderr)
        theta = final_theta(run)
        self.assertTrue(exact.is_right(theta, constants["X"], constants["Y"]), theta)

    def test_the_judge_agrees_with_the_listed_answers(self):
        for name, case in CASES.items():
            with self.subTest(name):
                x, y, best = case["X"], case["Y"], case["least_squares"]
                self.assertTrue(exact.is_right(best, x, y))
                self.assertFalse(exact.is_right([1.05 * value for value in best], x, y))

    def test_real_cases_need_at_most_one_edit(self):
        for name, case in CASES.items():
            with self.subTest(name):
                self.assert_fits(1, X=case["X"], Y=case["Y"])

    def test_edge_cases_need_at_most_one_edit(self):
        for name, (x, y) in EDGE_CASES.items():
            for whiten in False, True:
                with self.subTest(name, whiten=whiten):
                    self.assert_fits(1, X=x, Y=y, WHITEN=whiten)

    def test_noise_that_needs_a_much_smaller_alpha_takes_one_edit(self):
        years = [(1, year) for year in range(20, 25)]
        self.assert_fits(1, X=years, Y=[1, 2, 3, 2, 1.5])

    def test_random_data_and_settings_need_at_most_two_edits(self):
        for seed in range(100):
            with self.subTest(seed=seed):
                self.assert_fits(2, **random_constants(random.Random(seed)))
