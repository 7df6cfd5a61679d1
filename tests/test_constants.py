"""What is refused as a mistyped constant, and what is accepted."""

import unittest
from array import array
from decimal import Decimal
from fractions import Fraction

import gd
from tests.support import run_main, run_script

NOT_NUMBERS = [
    None,
    float("nan"),
    float("inf"),
    "ten",
    "1",
    1j,
    -1e101,
    10**400,
    (1, 0),
]

# The constant, its mistyped value, and what the message must say.
MISTAKES = [
    *[("X", bad, "^X must be") for bad in ([], None, 5, "1 2", {(1, 2), (3, 4)})],
    *[("Y", bad, "^Y must be") for bad in ([], 5, "123", {20, 62, 36}, {1: 2})],
    ("X", [(), (), ()], "^X row 1 must be"),
    ("X", [(1, 2), (3,), (4, 5)], "^X row 2 has length 1.* 2"),
    ("X", [1, 2, 3], r"^X row 1 .*\(2,\) for one column"),
    ("X", [(1,), "2", (3,)], r"^X row 2 .*\(2,\) for one column"),
    ("X", [(1,), b"2", (3,)], "^X row 2 must be"),
    ("X", [(1, 2), (3, 4), {5, 6}], "^X row 3 must be"),
    ("Y", [1, 2], "^X has length 3.* Y has length 2"),
    *[("X", [(1,), (bad,), (3,)], "^X row 2: ") for bad in NOT_NUMBERS],
    *[("Y", [1, 2, bad], "^Y row 3: ") for bad in NOT_NUMBERS],
    ("X", [(1, 1e-200), (2, 0), (3, 0)], "^X column 2 .*scale it up"),
    ("Y", [0, 1e-200, 0], "^Y .*scale it up"),
    *[("WHITEN", bad, "^WHITEN must be True or False") for bad in ("False", None, 2)],
    *[("ALPHA", bad, "^ALPHA") for bad in (0, -0.1, *NOT_NUMBERS)],
    *[("EPSILON", bad, "^EPSILON") for bad in (-1e-9, *NOT_NUMBERS)],
    *[("MAX_ITERATIONS", bad, "^MAX_ITERATIONS") for bad in (0, -1, 2.5, *NOT_NUMBERS)],
]


class Refused(unittest.TestCase):
    def assert_refused(self, run, message):
        self.assertEqual((run.returncode, run.stdout), (2, ""))
        self.assertRegex(run.stderr, message)
        self.assertEqual(run.stderr.count("\n"), 1)

    def test_main_names_the_mistake_in_one_line(self):
        for name, value, message in MISTAKES:
            with self.subTest(name=name, value=value):
                self.assert_refused(run_main(**{name: value}), message)

    def test_descend_raises_when_called(self):
        for name, value, message in MISTAKES:
            with self.subTest(name=name, value=value):
                with self.assertRaisesRegex(ValueError, message):
                    gd.descend(**{"x": gd.X, "y": gd.Y, name.lower(): value})

    def test_edited_script(self):
        self.assert_refused(run_script(X="[(1), (2), (3)]"), "^X row 1")
        self.assert_refused(run_script(MAX_ITERATIONS="10,000"), "^MAX_ITERATIONS")
        self.assert_refused(run_script(CUMULATIVE_ERROR="'no'"), "^CUMULATIVE_ERROR")

    def test_a_value_that_prints_as_several_lines(self):
        class Table:
            def __repr__(self):
                return "[[1],\n [2]]"

        self.assert_refused(run_main(Y=[1, Table(), 3]), "^Y row 2")


class Accepted(unittest.TestCase):
    def test_other_spellings_give_the_same_run(self):
        clean = run_main()
        for constants in [
            {"X": zip((1, 10, 4), (3, 12, 8), (5, 8, 2)), "Y": iter(gd.Y)},
            {"X": (range(1, 6, 2), [10.0, 12, 8], iter((4, 8, 2)))},
            {"X": [array("f", row) for row in gd.X]},
            {"Y": (Fraction(20), Decimal(62), 36.0)},
            {"MAX_ITERATIONS": 1e4},
        ]:
            with self.subTest(constants):
                self.assertEqual(vars(run_main(**constants)), vars(clean))

    def test_zero_epsilon_runs_on(self):
        *_, last = gd.descend(gd.X, gd.Y, epsilon=0)
        self.assertEqual(last.ending, "settled")
        self.assertAlmostEqual(last.theta[0], 1 / 13, places=8)

    def test_numpy_arrays(self):
        try:
            import numpy
        except ImportError:
            self.skipTest("NumPy is not installed")
        for kind in int, float, numpy.float32:
            run = run_main(X=numpy.array(gd.X, kind), Y=numpy.array(gd.Y, kind))
            self.assertEqual(vars(run), vars(run_main()))
        self.assertEqual(run_main(X=numpy.array(zip(gd.Y))).returncode, 2)  # No axes.
