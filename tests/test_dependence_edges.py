"""Just inside and just outside each threshold of the rule for dependent columns."""

from itertools import permutations

from tests.support import DependenceTest


def chain(first, factor):
    """Each column is `factor` on the row before its own, and 1 is left of the last.

    Columns 0 and 1 each give the mix a term of factor ** 4, and the rest give little.
    No column brings over `factor` at once, so only the fine rounding counts.
    """
    return [
        (first, factor, 0, 0, 0),
        (0, 1, factor, 0, 0),
        (0, 0, 1, factor, 0),
        (0, 0, 0, 1, factor),
        (0, 0, 0, 0, 1),
    ]


def difference(size, left):
    """Column 2 is column 1 less column 0, but for its last value, which is left."""
    # The terms total 1.8e14, so 5e-15 of that is 0.9.
    return [(9e13, 9e13, 0), (0, size, size), (0, 0, left)]


def multiple(size, left):
    """Column 1 is a multiple of column 0, but for its last value, which is left."""
    return [(1, size), (0, left)]


class EdgeTest(DependenceTest):
    def assert_edge(self, dependent, kept):
        y = [1, 2, 4, 8, 16]
        self.assert_last_column_left_out(dependent, y[: len(dependent)])
        self.assert_all_kept(kept, y[: len(kept)])


class FineRounding(EdgeTest):
    def test_counts_are_exact_to_19_digits(self):
        # 2 * factor ** 4 is 1e19 at 47,287.
        self.assert_edge(chain(1, 48000), chain(1, 47000))

    def test_the_rounding_grows_with_the_column(self):
        # Four copies of each row double what is left, and the rounding too.
        y = [1, 2, 4, 8, 16] * 4
        self.assert_last_column_left_out(chain(1, 48000) * 4, y)
        self.assert_all_kept(chain(1, 47000) * 4, y)

    def test_other_numbers_are_rounded_at_15_digits(self):
        # 5e-15 * factor ** 4 is 1 at 3,761.
        self.assert_edge(chain(0.5, 3800), chain(0.5, 3700))

    def test_a_count_is_below_1e14(self):
        for sign in 1, -1:
            self.assert_edge(chain(sign * 1e14, 9000), chain(sign * (1e14 - 1), 9000))

    def test_two_copies_of_a_column_rounded_opposite_ways(self):
        down, up = 1.0, 1.00000000000001  # Each is 5e-15 from the value between them.
        self.assert_last_column_left_out([(down, up), (up, down), (1, 1)], [1, 2, 4])

    def test_whole_numbers_of_15_digits_may_be_rounded(self):
        counts = 310_000_000_000_001, 470_000_000_000_003, 890_000_000_000_008
        for sign in 1, -1:
            x = [(sign * v, round(sign * v / 3)) for v in counts]
            self.assert_last_column_left_out(x, [1, 2, 4])


class SignOfAFormula(EdgeTest):
    def test_six_digits_from_one_column(self):
        self.assert_edge(difference(510000, 0.5), difference(490000, 0.5))

    def test_six_digits_from_two_columns_will_not_do(self):
        # The last column's size is 2,000, but without column 0 or 1 only 2 is left.
        for sign in 1, -1:
            rows = [(0, 0, 1, 0), (1000, 1000, 1, sign * 2000), (1, -1, 0, 0)]
            self.assert_edge(*([*rows, (0, 0, 0, left)] for left in (1.9e-6, 2.1e-6)))


class CoarseRounding(EdgeTest):
    def test_counts_and_readings_are_rounded_at_15_digits(self):
        self.assert_edge(difference(1e7, 0.89), difference(1e7, 0.91))
        # What is left is gap / 3.6e14 of the total.
        self.assert_edge(*([(1, 9e13), (1, 9e13 + gap)] for gap in (1, 2)))

    def test_no_column_is_finer_than_15_digits(self):
        # What is left is gap / 2e15 of the total, and then gap / 4e9.
        self.assert_edge(*([(1, 1e15 - gap), (1, 1e15 + gap)] for gap in (9, 11)))
        self.assert_edge(*([(1, 1e9), (1, 1e9 + gap)] for gap in (1.9e-5, 2.1e-5)))

    def test_a_reading_has_three_decimal_places_at_most(self):
        self.assert_edge(multiple(1e7, 0.0011), multiple(1e7, 0.001))

    def test_a_reading_is_below_1e14(self):
        self.assert_edge(multiple(1e14, 1000.5), multiple(1e14 - 1, 1000.5))

    def test_half_the_last_decimal_place(self):
        # Half a place on each of two rows has a length of 0.707 places.
        for size in 1234567.0001, -1234567.0001:
            self.assert_edge(multiple(size, 7e-5), multiple(size, 7.2e-5))

    def test_the_last_place_goes_by_the_longest_value(self):
        # Written to 11 digits, 1e7 has three places.
        self.assert_edge(multiple(1e7, 7.0000000001e-4), multiple(1e7, 7.2000000001e-4))

    def test_trailing_zeros_are_not_digits(self):
        size = 123456789100000
        self.assert_edge(multiple(size, 70000), multiple(size, 72000))

    def test_half_the_last_bit(self):
        # Half a bit on each row has a length of 1.12 bits on five, and 0.87 on three.
        rows = multiple(1e7 + 2**-20, 2**-20)
        self.assert_edge(rows + [(0, 0)] * 3, rows + [(0, 0)])

    def test_what_scaling_may_hide(self):
        # 1e-8 on each of two rows has a length of 1.414e-8.
        for size in 1000 / 3, 333.33333333:  # A smaller step adds nothing.
            self.assert_edge(multiple(size, 1.4e-8), multiple(size, 1.43e-8))

    def test_a_scaled_column_comes_within_1e4_of_zero(self):
        for sign in 1, -1:
            columns = ((low, low + 1e-8, 1e5 / 3) for low in (9999, 10000))
            tables = ([(1, v > 2e4, sign * v) for v in column] for column in columns)
            self.assert_edge(*tables)

    def test_eight_digits_of_the_variation_in_any_order_of_rows(self):
        # The variation is sqrt(2 / 3) and gap / sqrt(2) is left: the edge is 1.15e-8.
        gaps = 1.1e-8, 1.2e-8
        tables = ([(1, 0, 1000), (1, 1, 1001), (1, 0, 1000 + gap)] for gap in gaps)
        for dependent, kept in zip(*map(permutations, tables)):
            self.assert_edge(dependent, kept)

    def test_columns_that_truly_agree_to_nine_digits_lose_one(self):
        self.assert_edge(*([(1, 1), (gap, 0), (0, gap)] for gap in (1e-9, 1e-7)))
