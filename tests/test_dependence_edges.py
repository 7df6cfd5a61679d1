"""Just inside and just outside each threshold of the rule for dependent columns."""

from tests.support import DependenceTest


def difference(size, left):
    """Column 2 is column 1 less column 0, but for its last value, which is left."""
    # The terms total 1.8e14, so 5e-15 of that is 0.9.
    return [(9e13, 9e13, 0), (0, size, size), (0, 0, left)]


class Edges(DependenceTest):
    def assert_edge(self, dependent, kept):
        self.assert_last_column_left_out(dependent, [1, 2, 4, 8][: len(dependent)])
        self.assert_all_kept(kept, [1, 2, 4, 8][: len(kept)])

    def test_whole_numbers_are_exact_to_19_digits(self):
        # The determinant is -1, so what is left is 1 / (4 * n * n) of the total.
        tables = ([(n + 1, n), (n, n - 1)] for n in (17 * 10**8, 15 * 10**8))
        self.assert_edge(*tables)
        self.assert_all_kept([(10**9 + 1, 10**9), (10**9, 10**9 - 1)], [1, 2])

    def test_other_numbers_are_rounded_at_15_digits(self):
        # What is left is gap / 2e15 of the total.
        self.assert_edge(*([(1, 1e15 - gap), (1, 1e15 + gap)] for gap in (9, 11)))

    def test_two_copies_of_a_column_rounded_opposite_ways(self):
        down, up = 1.0, 1.00000000000001  # Each is 5e-15 from the value between them.
        self.assert_last_column_left_out([(down, up), (up, down), (1, 1)], [1, 2, 4])

    def test_whole_numbers_are_exact_below_1e14(self):
        self.assert_edge(*([(1, top - 1), (1, top)] for top in (1e14, 1e14 - 1)))

    def test_whole_numbers_of_15_digits_may_be_rounded(self):
        counts = 310_000_000_000_001, 470_000_000_000_003, 890_000_000_000_008
        for sign in 1, -1:
            x = [(sign * v, round(sign * v / 3)) for v in counts]
            self.assert_last_column_left_out(x, [1, 2, 4])

    def test_six_digits_of_a_columns_size(self):
        self.assert_edge(difference(510000, 0.5), difference(490000, 0.5))

    def test_three_digits_of_a_columns_variation(self):
        self.assert_edge(difference(65, 0.0625), difference(60, 0.0625))

    def test_a_reading_has_three_decimal_places_at_most(self):
        self.assert_edge(difference(10000, 0.1251), difference(10000, 0.125))

    def test_a_reading_is_below_1e14(self):
        tables = ([(0, 0), (1, top), (0, 1000.5)] for top in (1e14, 1e14 - 1))
        self.assert_edge(*tables)

    def test_eight_digits_of_a_columns_variation(self):
        # The variation is 1, and gap / sqrt(2) is left: 0.92e-8, then 1.06e-8.
        rows = [(1, 0, 1000), (1, 1, 1001)]
        self.assert_edge(*([*rows, (1, 0, 1000 + gap)] for gap in (1.3e-8, 1.5e-8)))

    def test_eight_digits_from_one_column(self):
        # The variation is 200, but without column 0 or 1 only 2 is left.
        for sign in 1, -1:
            rows = [(0, 0, 1, 0), (100, 100, 0, sign * 200), (1, -1, 0, 0)]
            self.assert_edge(*([*rows, (0, 0, 0, left)] for left in (1.9e-8, 2.1e-8)))

    def test_columns_that_truly_agree_to_nine_digits_lose_one(self):
        self.assert_edge(*([(1, 1), (gap, 0), (0, gap)] for gap in (1e-9, 1e-7)))
