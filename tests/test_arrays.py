"""NumPy arrays and data frames. Each class skips without its package."""

import datetime
import warnings
from unittest import mock

import gd
from tests.support import NOT_PLAIN, RefusalTest, final_theta, installed, run_main

# The slope is 3 / 2, and the line goes through the means, (20, 35).
CARS = {"const": [1, 1, 1], "speed": [10, 20, 30], "dist": [21, 33, 51]}


class NumPy(RefusalTest):
    def setUp(self):
        self.numpy = installed("numpy")
        self.array = self.numpy.array

    def test_arrays_give_the_same_run(self):
        for kind in int, float, "float32", str, object:
            run = run_main(X=self.array(gd.X, kind), Y=self.array(gd.Y, kind))
            self.assertEqual(vars(run), vars(run_main()))

    def test_booleans_are_dummies(self):
        run = run_main(X=self.array([(1, 0), (1, 1)], bool), Y=[3, 5])
        self.assertEqual(final_theta(run), [3, 2])

    def test_complex_values(self):
        for kind in "complex64", "complex128", "clongdouble":
            self.assert_refused("Y", self.array([20 + 1j, 62, 36], kind), NOT_PLAIN)
            self.assert_refused("X", self.array(gd.X, kind), NOT_PLAIN)

    def test_wrong_number_of_axes(self):
        self.assert_refused("X", self.array(5), "^X must be a list, not int")
        self.assert_refused("X", self.array(gd.Y), "the 1 is the intercept")
        self.assert_refused("Y", self.array([gd.Y]), r"^Y row 1: \[20, 62, 36\]")

    def test_a_huge_array_is_refused_without_a_copy(self):
        class Uncopied(self.numpy.ndarray):
            tolist = __iter__ = mock.Mock(side_effect=AssertionError("copied"))

        huge = self.numpy.broadcast_to(1.0, (10**7, 3)).view(Uncopied)  # Of 8 bytes.
        self.assert_refused("X", huge, "^X is over a million long$")
        self.assert_refused("X", [huge], "^X row 1 is over a million long$")
        self.assert_refused("Y", huge[:, 0], "^Y is over a million long$")

    def test_a_column_is_a_y(self):
        column = self.array(gd.Y).reshape(-1, 1)
        for y in column, list(column), [[value] for value in self.array(gd.Y)]:
            self.assertEqual(vars(run_main(Y=y)), vars(run_main()))

    def test_matrices_give_the_same_run(self):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", PendingDeprecationWarning)
            x, y = self.numpy.matrix(gd.X), self.numpy.matrix(gd.Y).T
        self.assertEqual(vars(run_main(X=x, Y=y)), vars(run_main()))

    def test_a_masked_value(self):
        x = self.numpy.ma.masked_equal(gd.X, 12)
        y = self.numpy.ma.masked_equal(gd.Y, 62)
        for name, values in ("X", x), ("X", list(map(list, x))), ("Y", y), ("Y", [*y]):
            self.assert_refused(name, values, f"^{name} row 2: None ")


class Pandas(RefusalTest):
    package, row_reader = "pandas", "itertuples"

    def setUp(self):
        self.frame = installed(self.package).DataFrame

    def test_a_frame_is_read_by_its_values(self):
        cars = self.frame(CARS)
        run = run_main(X=cars[["const", "speed"]], Y=cars["dist"])
        self.assertEqual(final_theta(run), [5, 1.5])

    def test_a_square_frame_is_read_by_row(self):
        run = run_main(X=self.frame(dict(zip("abc", map(list, zip(*gd.X))))))
        self.assertEqual(vars(run), vars(run_main()))

    def test_a_frame_of_one_column_is_a_y(self):
        cars = self.frame(CARS)
        run = run_main(X=cars[["const", "speed"]], Y=cars[["dist"]])
        self.assertEqual(final_theta(run), [5, 1.5])

    def test_a_wider_frame_is_not_a_y(self):
        self.assert_refused("Y", self.frame(CARS), r"^Y row 1: \(1, 10, 21\) ")

    def test_one_column_is_a_flat_x(self):
        self.assert_refused("X", self.frame(CARS)["speed"], "the 1 is the intercept")

    @mock.patch("gd.LONGEST", 3)
    def test_a_frame_over_the_limit_is_refused_without_a_copy(self):
        self.assertEqual(run_main(X=self.frame(CARS)).returncode, 0)
        longer = self.frame({"speed": [10, 20, 30, 40]})
        with mock.patch.object(self.frame, self.row_reader) as read_rows:
            for name in "X", "Y":
                self.assert_refused(name, longer, f"^{name} is over a million long$")
        read_rows.assert_not_called()

    def test_a_missing_value(self):
        gappy = self.frame({"dist": [21, None, 51]})["dist"]
        self.assert_refused("Y", gappy, "^Y row 2: (nan|None) ")

    def test_a_date_is_shown_whole(self):
        frame = self.frame({"day": [datetime.datetime(2020, 1, 2, 3, 4, 5)] * 3})
        self.assert_refused("X", frame, rf"^X row 1: [^ ]*2020[-\d,: ']*\) {NOT_PLAIN}")

    def test_dates_with_a_gap(self):
        days = [datetime.date(2020, 1, 1), None, datetime.date(2020, 1, 3)]
        frame = self.frame({"const": [1, 1, 1], "day": days})
        self.assert_refused("X", frame, "^X row 1: .*2020")


class Polars(Pandas):
    package, row_reader = "polars", "iter_rows"
