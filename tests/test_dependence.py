"""Which columns count as dependent, and which only look it."""

import math
import random
import statistics

from tests.support import QUARTIC, DependenceTest, final_theta, run_main, spreadsheet

HOUR = range(1700000000, 1700003600)  # In seconds since 1970.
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


def growth_rates(totals, people):
    """Give the growth of a total, of a population, and of the total per head."""
    series = totals, people, [total / count for total, count in zip(totals, people)]
    return [changes([math.log(value) for value in values]) for values in series]


def changes(values):
    return [after - before for before, after in zip(values, values[1:])]


def with_intercept(*columns):
    return [(1, *row) for row in zip(*columns)]


class Dependence(DependenceTest):
    def assert_fit(self, x, y, expected):
        self.assert_last_column_left_out(x, y)
        for value, figure in zip(final_theta(run_main(X=x, Y=y)), expected):
            self.assertAlmostEqual(value, figure, places=4)

    def test_growth_rates_that_add_up(self):
        gdp = [2710, 2779, 2775, 2785, 2848, 2834, 2839]
        people = [177.1, 177.8, 178.7, 179.4, 180.0, 180.7, 181.5]
        x = with_intercept(*growth_rates(gdp, people))
        y = [5.1, 5.3, 5.6, 5.2, 5.2, 5.6]
        self.assert_fit(x, y, [5.4088, -8.3132, -2.6985, 0])

    def test_growth_rates_as_they_are_in_percent_or_standardised(self):
        for seed in range(10):
            rng = random.Random(seed)
            totals, people = (rng.sample(range(n, n + 90), 7) for n in (2700, 18000))
            rates = growth_rates(totals, people)
            percent = [[100 * rate for rate in column] for column in rates]
            for columns in rates, percent, map(standardised, rates):
                x = with_intercept(*columns)
                self.assert_last_column_left_out(x, [3, 1, 4, 1, 5, 9])

    def test_one_difference_in_two_units(self):
        odometer, clock = (range(84000, 84400), 1.609344), (HOUR, 1 / 3600)
        for readings, factor in odometer, clock:
            for seed in range(10):
                values = sorted(random.Random(seed).sample(readings, 7))
                converted = [value * factor for value in values]
                x = with_intercept(changes(values), changes(converted))
                self.assert_last_column_left_out(x, [3, 1, 4, 1, 5, 9])

    def test_hours_as_a_spreadsheet_shows_them(self):
        hours = 1.383333333, 1.666666667, 1.25, 1.116666667
        x = with_intercept((83, 100, 75, 67), hours)
        self.assert_fit(x, [320, 391, 257, 311], [67.4223, 3.10557, 0])

    def test_a_column_shown_to_ten_digits_before_or_after_its_sources(self):
        for name in "hours", "celsius", "weighted mean":
            for seed in range(10):
                rng = random.Random(seed)
                a, b = (rng.sample(range(60, 130), 6) for _ in "ab")
                shown = [spreadsheet(v, 10) for v in map(FORMULAS[name], a, b)]
                for columns in (b, a, shown), (shown, b, a):
                    x = with_intercept(*columns)
                    self.assert_last_column_left_out(x, [3, 1, 4, 1, 5, 9])

    def test_hundreds_of_billions_converted_to_the_cent(self):
        dollars = 545982375701.13, 912114380226.58, 377402918843.91, 801550274119.07
        x = with_intercept(dollars, [round(v * 0.91234567, 2) for v in dollars])
        self.assert_last_column_left_out(x, [3, 1, 4, 1])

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
            x = with_intercept(minutes, column)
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

    def test_whole_numbers_that_others_explain_exactly(self):
        x = [(*row, row[4] - 7 * row[3] + 1) for row in QUARTIC]
        self.assert_last_column_left_out(x, [3, 1, 4, 1, 5, 9, 2, 6, 5])

    def test_a_quartic_through_five_years(self):
        x = [[t**k for k in range(5)] for t in range(2020, 2025)]
        theta = [16714307245553, -198393589045 / 6, 24529889, -48527 / 6, 1]
        run = run_main(X=x, Y=[3, 1, 4, 1, 5])
        self.assertEqual(final_theta(run), theta)
        self.assert_all_kept(x, [3, 1, 4, 1, 5])

    def test_whole_numbers_are_kept_beside_fractions(self):
        rows = [[t**k for k in range(5)] + [0] for t in range(2020, 2025)]
        self.assert_all_kept([*rows, [0, 0, 0, 0, 0, 0.5]], [3, 1, 4, 1, 5, 9])

    def test_a_quartic_is_kept_beside_a_measurement(self):
        # The quartic all but explains each: their fifth differences are 1 and 0.1.
        small = 2.6, 7.2, 2.3, 2.5, 7.4, 2.6
        kelvins = 288.1, 288.3, 288.4, 288.4, 288.3, 288.2
        rows = [[t**k for k in range(5)] for t in range(2020, 2026)]
        celsius = 15.0, 15.2, 15.3, 15.3, 15.2, 15.1
        for measured in small, kelvins, [c + 273.15 for c in celsius]:
            for at in 0, 5:
                x = [[*row[:at], v, *row[at:]] for row, v in zip(rows, measured)]
                self.assert_all_kept(x, [3, 1, 4, 1, 5, 9])

    def test_high_powers_of_a_measurement_are_kept(self):
        values = [v / 1e4 for v in random.Random(0).sample(range(31000, 88000), 30)]
        self.assert_all_kept([[v**k for k in range(11)] for v in values], [3, 1] * 15)

    def test_readings_that_agree_to_ten_digits_are_kept(self):
        rng = random.Random(0)
        starts = rng.sample(range(1700000000000, 1730000000000), 6)
        spans = [(start, start + rng.randint(1, 9)) for start in starts]
        for unit in 1, 100, 1000:  # Counts, cents and milliseconds.
            x = [(1, start / unit, end / unit) for start, end in spans]
            self.assert_all_kept(x, [3, 1, 4, 1, 5, 9])

    def test_microseconds_are_kept_beside_two_groups(self):
        fractions = 0.120417, 0.734902, 0.385561, 0.902238, 0.051176, 0.668043
        x = [(i % 2, 1 - i % 2, 1.7e9 + part) for i, part in enumerate(fractions)]
        self.assert_all_kept(x, [3, 1, 4, 1, 5, 9])

    def test_a_column_that_varies_little_is_kept(self):
        milliseconds = [(1, 1.7e12 + t) for t in range(9)]
        last_of_15_digits = [(1, 1e14 + t) for t in range(9)]
        for x in QUARTIC, milliseconds, last_of_15_digits:
            self.assert_all_kept(x, [3, 1, 4, 1, 5, 9, 2, 6, 5])
