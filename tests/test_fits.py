"""The promise: the defaults are right at once, and other settings one Try away."""

import random
import unittest

from tests import exact
from tests.support import (
    CASES,
    advised,
    final_theta,
    reported_least_squares,
    run_main,
    was_whitened,
)

EDGE_CASES = {
    "all-zero column": ([(1, 0, 1), (1, 0, 2), (1, 0, 4)], [3, 5, 8]),
    "a weak column and a zero one": ([(5, 1e-4, 0), (10, 1e-4, 0)], [9.9995, 19.9995]),
    "all-zero X": ([(0, 0), (0, 0)], [1, 2]),
    "constant Y": ([(1, 10), (1, 20), (1, 30)], [5, 5, 5]),
    "all-zero Y": ([(1, 10), (1, 20)], [0, 0]),
    "single row": ([(30, 40)], [7]),
    "more columns than rows": ([(1, 20, 3, 4), (50, 6, 7, 9)], [1, 2]),
    "exclusive or": ([(1, 0, 0), (1, 0, 1), (1, 1, 0), (1, 1, 1)], [0, 1, 1, 0]),
    "Y varies in its 15th digit": ([(1, 0), (1, 1), (1, 3)], [1e14, 1e14, 1e14 + 3]),
    "largest values": ([(1e100, 1e-100), (2e99, 3e-100)], [1e100, -1e100]),
    "smallest values": ([(1e100, 1), (2e99, 3), (1, 5)], [1e-100, -1e-100, 1e-300]),
}


def random_column(rng, rows):
    scale = 10 ** rng.uniform(-4, 5)
    ones, years = [1] * rows, list(range(2000, 2000 + rows))
    dummy = [rng.randint(0, 1) for _ in ones]
    small = [rng.randint(-9, 9) for _ in ones]
    unscaled = [rng.gauss(scale, scale) for _ in ones]
    return rng.choice([ones, years, dummy, small, unscaled])


def random_columns(rng, rows):
    """A few columns, and sometimes a zero one, a duplicate or a full set of dummies."""
    columns = [random_column(rng, rows) for _ in range(rng.randint(1, 4))]
    groups = [rng.randrange(3) for _ in range(rows)]
    dummies = [[int(group == kind) for group in groups] for kind in set(groups)]
    columns += rng.choice([[], [], [], [[0] * rows], [rng.choice(columns)], dummies])
    rng.shuffle(columns)
    return columns


def random_data(rng):
    columns = random_columns(rng, rows=rng.randint(1, 12))
    strong, weak, nil = rng.uniform(-9, 9), 1e-5, 0
    theta = [rng.choice([strong, strong, weak, nil]) for _ in columns]
    x = list(zip(*columns))
    if rng.random() < 0.5:
        x.sort()
    noise, size = rng.choice([0, 0, 0.01, 3]), rng.choice([1, 1, 1e-6, 1e6])
    return x, [size * rng.gauss(exact.dot(theta, row), noise) for row in x]


def random_settings(rng):
    return {
        "ALPHA": rng.choice([None, 0.01, 10 ** rng.uniform(-9, 1)]),
        "EPSILON": rng.choice([0, 0.001, 1]),
        "MAX_ITERATIONS": rng.choice([1, 4, 30, 1000]),
        "WHITEN": rng.random() < 0.2,
    }


class Fits(unittest.TestCase):
    def assert_right(self, run, x, y):
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertNotIn("Try", run.stderr)
        self.assertTrue(exact.is_right(final_theta(run), x, y), run.stderr)

    def assert_right_at_once(self, x, y):
        run = run_main(X=x, Y=y)
        self.assert_right(run, x, y)
        self.assertNotIn("迭代次數:101\n", run.stdout)
        self.assertTrue(exact.has_twelve_figures(reported_least_squares(run), x, y))
        _, unique = exact.least_squares(x, y)
        if was_whitened(run) or not unique:
            self.assertIn("\nSettled", run.stderr)
            self.assertTrue(exact.has_twelve_figures(final_theta(run), x, y))

    def test_listed_cases(self):
        for name, case in CASES.items():
            with self.subTest(name):
                self.assert_right_at_once(case["X"], case["Y"])

    def test_edge_cases(self):
        for name, (x, y) in EDGE_CASES.items():
            with self.subTest(name):
                self.assert_right_at_once(x, y)
                self.assert_right(run_main(X=x, Y=y, WHITEN=True), x, y)

    def test_random_data(self):
        for seed in range(200):
            with self.subTest(seed=seed):
                self.assert_right_at_once(*random_data(random.Random(seed)))

    def test_random_settings_are_right_or_one_try_away(self):
        for seed in range(200):
            with self.subTest(seed=seed):
                rng = random.Random(seed)
                (x, y), settings = random_data(rng), random_settings(rng)
                run = run_main(X=x, Y=y, **settings)
                if run.returncode == 1:
                    run = run_main(X=x, Y=y, **{**settings, **advised(run)})
                self.assert_right(run, x, y)

    def test_whiten_with_other_settings_typed(self):
        x, y = CASES["portland"]["X"][:5], CASES["portland"]["Y"][:5]
        typed = {"ALPHA": 0.0009, "EPSILON": 0, "MAX_ITERATIONS": 6700, "WHITEN": True}
        self.assert_right(run_main(X=x, Y=y, **typed), x, y)
