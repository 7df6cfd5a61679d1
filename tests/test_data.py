"""Which X and Y are accepted, and the message for those that are not."""

import datetime
import itertools
import re
import unittest
from array import array
from collections import UserDict, namedtuple
from decimal import Decimal
from fractions import Fraction
from types import MappingProxyType

import gd
from tests.support import (
    NOT_PLAIN,
    OUT_OF_RANGE,
    SEVERAL,
    RefusalTest,
    final_theta,
    run_main,
    run_script,
)


class Refused(RefusalTest):
    def assert_value_refused(self, value, shown, cause):
        """The message gives the row, the value, and the cause."""
        told = f"{shown} {cause}"
        self.assert_refused("X", [(1,), (value,), (3,)], f"^X row 2: {told}")
        self.assert_refused("Y", [1, 2, value], f"^Y row 3: {told}")

    def test_what_is_not_a_list(self):
        table = {20: 1, 62: 2, 36: 3}
        mappings = table, UserDict(table), MappingProxyType(table)
        sets = set(table), frozenset(table), table.keys()
        for bad in None, 5, "123", b"123", *mappings, *sets:
            cause = f"must be a list, not {type(bad).__name__}"
            self.assert_refused("X", bad, f"^X {cause}$")
            self.assert_refused("Y", bad, f"^Y {cause}$")
            self.assert_refused("X", [(1, 2, 3), bad, (4, 5, 6)], f"^X row 2 {cause}")

    def test_a_flat_x_is_shown_the_intercept(self):
        for flat in [0, 10, 20], range(3), ["0", "10", "20"]:
            hint = r"\[\(1, v\) for v in \.\.\.\]: the 1 is the intercept"
            self.assert_refused("X", flat, f"^X row 1 .*{hint}")
        run = run_script(X="[(1, v) for v in [0, 10, 20]]", Y=[32, 50, 68])
        self.assertEqual(final_theta(run), [32, 1.8])

    def test_lengths(self):
        self.assert_refused("X", [], "^X is empty")
        self.assert_refused("Y", [], "^Y is empty")
        self.assert_refused("X", [(1,), (), (2,)], "^X row 2 is empty")
        self.assert_refused("X", [(1, 2), (3,), (4, 5)], "^X row 2 has length 1, not 2")
        self.assert_refused("X", [(1,), (2,), (3, 4)], "^X row 3 has length 2, not 1")
        self.assert_refused("Y", [1, 2], "^X has length 3 but Y has length 2")
        self.assert_refused("Y", [1, 2, 3, 4], "^X has length 3 but Y has length 4")

    def test_endless_input(self):
        for endless in itertools.count(), range(10**10), range(10**20):
            self.assert_refused("Y", endless, "^Y is over a million long")
            self.assert_refused("X", [endless], "^X row 1 is over a million long")
        self.assert_refused("X", itertools.repeat((1, 2)), "^X is over a million long")

    def test_a_huge_array_is_refused_without_a_copy(self):
        class Huge:
            def __len__(self):
                return 10**6 + 1

            def tolist(self):
                raise AssertionError("copied")

        for name in "X", "Y":
            self.assert_refused(name, Huge(), f"^{name} is over a million long$")

    def test_the_limit_is_exactly_a_million(self):
        self.assert_refused("Y", range(10**6), "but Y has length 1000000")
        self.assert_refused("Y", range(10**6 + 1), "^Y is over a million long")

    def test_what_is_not_a_real_number(self):
        texts = "ten", "nan", "6,2", "2,104", "$5", "5%", "", "1 + 1", b"ten"
        for bad in None, float("nan"), Decimal("sNaN"), 1j, 2 + 0j, *texts:
            self.assert_value_refused(bad, re.escape(repr(bad)), NOT_PLAIN)

    def test_a_date_is_shown_whole(self):
        date = datetime.datetime(2020, 1, 2, 3, 4, 5, tzinfo=datetime.timezone.utc)
        for bad in date, date.isoformat(timespec="microseconds"):
            self.assert_value_refused(bad, re.escape(repr(bad)), NOT_PLAIN)

    def test_what_is_not_one_number(self):
        for bad in [], (6, 2), {6}, range(2):
            self.assert_value_refused(bad, re.escape(repr(bad)), SEVERAL)
        self.assert_value_refused([[8.04]], r"\[+8\.04\]+", SEVERAL)

    def test_a_comma_after_the_last_bracket(self):
        for name, values in ("X", gd.X), ("Y", gd.Y):
            run = run_script(**{name: f"{values},"})
            self.assert_one_line(run, f"^{name} row 1: .* {SEVERAL}")

    def test_a_long_value_is_shown_to_be_cut_short(self):
        self.assert_value_refused(10**400, r"10{,40}\.\.\.0{,40}", OUT_OF_RANGE)
        self.assert_value_refused(list(range(999)), r"\[0, 1, .{,40}\.\.\.\]", SEVERAL)

    def test_a_number_out_of_range(self):
        for bad in float("inf"), -1e101, "1e101", "-inf", Decimal("1e400"):
            self.assert_value_refused(bad, re.escape(repr(bad)), OUT_OF_RANGE)
        self.assert_refused("X", [(1, 1e-101), (2, 0), (3, 0)], "scale it up")
        self.assert_refused("Y", [0, -1e-101, 0], "scale it up")

    def test_exit_status_of_the_script(self):
        self.assert_one_line(run_script(X="[(1), (2), (3)]"), "^X row 1")

    def test_a_value_that_prints_as_several_lines(self):
        class Table:
            def __repr__(self):
                return "[[1],\n [2]]"

        self.assert_value_refused(Table(), re.escape("[[1], [2]]"), NOT_PLAIN)


class Accepted(unittest.TestCase):
    def test_other_spellings_give_the_same_run(self):
        clean, block = run_main(), "1\t3\t5\r\n10 12.0 8\n 4  8  0.2e1 \n"
        for constants in [
            {"X": zip((1, 10, 4), (3, 12, 8), (5, 8, 2)), "Y": iter(gd.Y)},
            {"X": (range(1, 6, 2), [10.0, 12, 8], iter((4, 8, 2)))},
            {"X": [array("f", row) for row in gd.X]},
            {"X": map(namedtuple("Gem", "carat shape cut")._make, gd.X)},
            {"X": [line.split() for line in block.splitlines()]},
            {"Y": (Fraction(20), Decimal(62), 36.0)},
            {"Y": [[20], (62,), ["36"]]},
            {"X": [(1, [3], 5), (10, [12], 8), (4, [8], 2)]},
            {"Y": ["20", " 62.0", "+36"]},
            {"Y": dict(zip("abc", gd.Y)).values()},
        ]:
            with self.subTest(constants):
                self.assertEqual(vars(run_main(**constants)), vars(clean))
