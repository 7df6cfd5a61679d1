"""A column that was computed from others is left out, despite its rounding."""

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

    def test_a_mean_of_three_blood_pressures(self):
        x = [
            (1, 118, 121, 119, 119.3333333),
            (1, 135, 132, 137, 134.6666667),
            (1, 150, 148, 153, 150.3333333),
            (1, 109, 112, 110, 110.3333333),
            (1, 142, 145, 141, 142.6666667),
            (1, 127, 125, 126, 126),
        ]
        y = [41, 55, 66, 35, 58, 50]
        self.assert_fit(x, y, [-40.4967, 1.19811, -0.422401, -0.0725198, 0])

    def test_a_mean_of_sources_that_resemble_each_other(self):
        for count in 3, 6, 7:
            for seed in range(10):
                rng = random.Random(seed)
                levels = rng.sample(range(105, 160), 12)
                rows = [[v + rng.randint(-4, 4) for _ in range(count)] for v in levels]
                x = [(1, *row, spreadsheet(sum(row) / count, 10)) for row in rows]
                with self.subTest(count=count, seed=seed):
                    self.assert_last_column_left_out(x, rng.sample(range(500), 12))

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
