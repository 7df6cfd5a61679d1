"""A real column is kept, even where the others all but explain it."""

import random

from tests.support import QUARTIC, DependenceTest, final_theta, run_main, spreadsheet

START, HOUR, MONTH = 1.76e9, 3600, 3e6  # In seconds.
CLOCKS = {
    "seconds, as time.time() gives them": lambda t: t,
    "seconds, to four places": lambda t: round(t, 4),
    "whole microseconds": lambda t: round(t * 1e6),
    "whole nanoseconds": lambda t: round(t * 1e9),
    "to the millisecond, from a nearby start": lambda t: round(t, 3) - START,
    "a spreadsheet's day numbers": lambda t: spreadsheet(t / 86400 + 25569),
}


def requests(seed, period):
    """Give the starts and ends of ten requests that each take 1 to 5 ms."""
    rng = random.Random(seed)
    starts = [START + rng.uniform(0, period) for _ in range(10)]
    return [(start, start + rng.uniform(0.001, 0.005)) for start in starts]


class Logs(DependenceTest):
    def test_y_is_the_duration_in_milliseconds(self):
        starts = [1760000000.1234, 1761000000.5678, 1762000000.9012, 1763000000.3456]
        ends = [1760000000.1244, 1761000000.5728, 1762000000.9032, 1763000000.3486]
        x, y = [(1, *pair) for pair in zip(starts, ends)], [1, 5, 2, 3]
        self.assert_all_kept(x, y)
        self.assertEqual(final_theta(run_main(X=x, Y=y)), [0, -1000, 1000])

    def test_a_month_of_requests_on_any_clock(self):
        for name, clock in CLOCKS.items():
            for seed in range(10):
                x = [(1, *map(clock, pair)) for pair in requests(seed, MONTH)]
                with self.subTest(name, seed=seed):
                    self.assert_all_kept(x, [3, 1, 4, 1, 5, 9, 2, 6, 5, 3])

    def test_an_hour_of_requests_with_a_row_of_zeros(self):
        for seed in range(10):
            x = [(1, *pair) for pair in [(0, 0), *requests(seed, HOUR)]]
            self.assert_all_kept(x, [0, 3, 1, 4, 1, 5, 9, 2, 6, 5, 3])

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


class PowersAndOffsets(DependenceTest):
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

    def test_the_square_of_one_nights_julian_days_is_kept(self):
        for seed in range(10):
            days = [60310 + v / 1e4 for v in random.Random(seed).sample(range(3000), 8)]
            self.assert_all_kept([(1, t, t * t) for t in days], [3, 1, 4, 1] * 2)

    def test_a_column_that_varies_little_is_kept(self):
        milliseconds = [(1, 1.7e12 + t) for t in range(9)]
        last_of_15_digits = [(1, 1e14 + t) for t in range(9)]
        for x in QUARTIC, milliseconds, last_of_15_digits:
            self.assert_all_kept(x, [3, 1, 4, 1, 5, 9, 2, 6, 5])
