"""Which columns count as dependent, and which only look it."""

import random
import statistics
import unittest

from tests import exact
from tests.support import (
    QUARTIC,
    final_theta,
    last_step,
    left_out,
    reported_least_squares,
    run_main,
    spreadsheet,
)

FORMULAS = {
    "hours": lambda a, b: a / 60,
    "celsius": lambda a, b: (a - 32) * 5 / 9,
    "weighted mean": lambda a, b: (a + 2 * b) / 3,
    "just over 1, where 15 digits are coarsest": lambda a, b: 1 + a / 7000,
}
# Each subtracts nearly equal floats, so its rounding is large beside its result.
CANCELLING = {
    "scaled from 0 to 1": lambda a, b: a * (1 / 35) - 1990 * (1 / 35),
    "decades since 2000": lambda a, b: a / 10 - 200,
    "centuries apart": lambda a, b: a / 100 - b / 100,
}


def standardised(column):
    mean, deviation = statistics.fmean(column), statistics.pstdev(column)
    return [(value - mean) / deviation for value in column]


class Dependence(unittest.TestCase):
    def assert_last_column_left_out(self, x, y):
        run = run_main(X=x, Y=y)
        self.assertEqual(run.returncode, 0)
        self.assertEqual(left_out(run), [len(x[0]) - 1])
        for *kept, last in final_theta(run), reported_least_squares(run):
            self.assertEqual(last, 0)
            self.assertTrue(exact.has_twelve_figures(kept, [r[:-1] for r in x], y))

    def assert_all_kept(self, x, y):
        run = run_main(X=x, Y=y)
        self.assertEqual(run.returncode, 0)
        self.assertNotRegex(run.stderr, "dependent|Many")
        for theta in reported_least_squares(run), last_step(x, y).theta:
            self.assertTrue(exact.has_twelve_figures(theta, x, y))

    def test_a_column_explained_up_to_a_floats_rounding(self):
        celsius = 0.3, 21.7, 36.6, -17.1, 99.9
        fahrenheit = [(1, c, c * 9 / 5 + 32) for c in celsius]
        durations = [(1e6 + c, 1e6 + c * c, 1e6 + c * c - (1e6 + c)) for c in celsius]
        for x in fahrenheit, durations:
            self.assert_last_column_left_out(x, [1, 2, 3, 5, 8])

    def test_a_spreadsheets_hours_as_pasted_shifted_or_standardised(self):
        minutes = 83, 100, 75, 67
        hours = 1.38333333333333, 1.66666666666667, 1.25, 1.11666666666667
        for column in hours, [h - 1.25 for h in hours], standardised(hours):
            x = list(zip([1] * 4, minutes, column))
            self.assert_last_column_left_out(x, [320, 391, 257, 311])

    def test_a_decimal_year_less_2020(self):
        dates = (2019, 2), (2020, 7), (2021, 1), (2022, 11), (2023, 5), (2024, 4)
        x = [(1, y, m, spreadsheet(y + m / 12) - 2020) for y, m in dates]
        self.assert_last_column_left_out(x, [3, 1, 4, 1, 5, 9])

    def test_julian_dates_beside_timestamps(self):
        for seed in range(10):
            stamps = random.Random(seed).sample(range(1700000000, 1701000000), 6)
            x = [(1, t, t / 86400 + 2440587.5 - 2451545) for t in stamps]
            self.assert_last_column_left_out(x, [3, 1, 4, 1, 5, 9])

    def test_a_minute_of_timestamps_as_a_spreadsheets_hours_since_the_start(self):
        # Seven of the 15 digits outlive the shift.
        stamps = [1700000000 + second for second in (0, 7, 19, 31, 44, 58)]
        hours = [spreadsheet(t / 3600) for t in stamps]
        x = [(1, t, h - hours[0]) for t, h in zip(stamps, hours)]
        self.assert_last_column_left_out(x, [3, 1, 4, 1, 5, 9])

    def test_a_few_milliseconds_computed_from_timestamps(self):
        # Under six digits of each duration outlive the subtraction.
        for seed in range(10):
            rng = random.Random(seed)
            starts = rng.sample(range(1700000000000, 1700100000000), 6)
            spans = [(start, start + rng.randint(1, 9)) for start in starts]
            x = [(1, start, end, end / 1000 - start / 1000) for start, end in spans]
            self.assert_last_column_left_out(x, [3, 1, 4, 1, 5, 9])

    def test_any_column_that_a_spreadsheet_computed(self):
        for name, formula in FORMULAS.items():
            for seed in range(25):
                rng = random.Random(seed)
                rows = rng.randint(4, 9)
                pairs = zip(*(rng.sample(range(60, 130), rows) for _ in "ab"))
                x = [(1, a, b, spreadsheet(formula(a, b))) for a, b in pairs]
                with self.subTest(name, seed=seed):
                    self.assert_last_column_left_out(x, rng.sample(range(500), rows))

    def test_a_column_computed_in_floats_from_whole_numbers(self):
        for name, formula in CANCELLING.items():
            for seed in range(10):
                rng = random.Random(seed)
                pairs = zip(*(rng.sample(range(1990, 2026), 6) for _ in "ab"))
                x = [(1, a, b, formula(a, b)) for a, b in pairs]
                with self.subTest(name, seed=seed):
                    self.assert_last_column_left_out(x, rng.sample(range(500), 6))

    def test_whole_numbers_of_15_digits_may_be_rounded(self):
        counts = 310_000_000_000_001, 470_000_000_000_003, 890_000_000_000_008
        for sign in 1, -1:
            x = [(sign * v, round(sign * v / 3)) for v in counts]
            self.assert_last_column_left_out(x, [1, 2, 4])

    def test_whole_numbers_that_others_explain_exactly(self):
        x = [(*row, row[4] - 7 * row[3] + 1) for row in QUARTIC]
        self.assert_last_column_left_out(x, [3, 1, 4, 1, 5, 9, 2, 6, 5])

    def test_two_copies_of_a_column_rounded_opposite_ways(self):
        down, up = 1.0, 1.00000000000001  # Each is 5e-15 from the value between them.
        self.assert_last_column_left_out([(down, up), (up, down), (1, 1)], [1, 2, 4])

    def test_a_quartic_through_five_years(self):
        x = [[t**k for k in range(5)] for t in range(2020, 2025)]
        theta = [16714307245553, -198393589045 / 6, 24529889, -48527 / 6, 1]
        run = run_main(X=x, Y=[3, 1, 4, 1, 5])
        self.assertEqual(final_theta(run), theta)
        self.assert_all_kept(x, [3, 1, 4, 1, 5])

    def test_whole_numbers_are_exact_beyond_a_floats_digits(self):
        n = 10**9  # The determinant is -1, so the columns differ in the 19th digit.
        self.assert_all_kept([(n + 1, n), (n, n - 1)], [1, 2])

    def test_whole_numbers_are_kept_beside_fractions(self):
        rows = [[t**k for k in range(5)] + [0] for t in range(2020, 2025)]
        self.assert_all_kept([*rows, [0, 0, 0, 0, 0, 0.5]], [3, 1, 4, 1, 5, 9])

    def test_a_quartic_is_kept_beside_a_measurement(self):
        # The quartic all but explains each: their fifth differences are 1 and 0.1.
        small = 2.6, 7.2, 2.3, 2.5, 7.4, 2.6
        kelvins = 288.1, 288.3, 288.4, 288.4, 288.3, 288.2
        rows = [[t**k for k in range(5)] for t in range(2020, 2026)]
        for measured in small, kelvins:
            for at in 0, 5:
                x = [[*row[:at], v, *row[at:]] for row, v in zip(rows, measured)]
                self.assert_all_kept(x, [3, 1, 4, 1, 5, 9])

    def test_a_column_that_varies_little_is_kept(self):
        milliseconds = [(1, 1.7e12 + t) for t in range(9)]
        last_of_15_digits = [(1, 1e14 + t) for t in range(9)]
        for x in QUARTIC, milliseconds, last_of_15_digits:
            self.assert_all_kept(x, [3, 1, 4, 1, 5, 9, 2, 6, 5])
