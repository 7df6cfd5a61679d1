"""NumPy arrays and data frames. Each class skips without its package."""

import gd
from tests.support import RefusalTest, final_theta, installed, run_main

# The slope is 3 / 2, and the line goes through the means, (20, 35).
CARS = {"const": [1, 1, 1], "speed": [10, 20, 30], "dist": [21, 33, 51]}


class NumPy(RefusalTest):
    def setUp(self):
        self.array = installed("numpy").array

    def test_arrays_give_the_same_run(self):
        for kind in int, float, "float32", str, object:
            run = run_main(X=self.array(gd.X, kind), Y=self.array(gd.Y, kind))
            self.assertEqual(vars(run), vars(run_main()))

    def test_booleans_are_dummies(self):
        run = run_main(X=self.array([(1, 0), (1, 1)], bool), Y=[3, 5])
        self.assertEqual(final_theta(run), [3, 2])

    def test_complex_values(self):
        for kind in "complex64", "complex128", "clongdouble":
            self.assert_refused("Y", self.array([20 + 1j, 62, 36], kind), "not a real")
            self.assert_refused("X", self.array(gd.X, kind), "not a real")

    def test_wrong_number_of_axes(self):
        self.assert_refused("X", self.array(zip(gd.Y)), "^X must be a list")
        self.assert_refused("X", self.array(gd.Y), "the 1 is the intercept")
        self.assert_refused("Y", self.array([[20], [62], [36]]), "^Y row 1.*brackets")


class Pandas(RefusalTest):
    package = "pandas"

    def setUp(self):
        self.frame = installed(self.package).DataFrame

    def test_a_frame_is_read_by_its_values(self):
        cars = self.frame(CARS)
        run = run_main(X=cars[["const", "speed"]], Y=cars["dist"])
        self.assertEqual(final_theta(run), [5, 1.5])

    def test_a_square_frame_is_read_by_row(self):
        run = run_main(X=self.frame(dict(zip("abc", map(list, zip(*gd.X))))))
        self.assertEqual(vars(run), vars(run_main()))

    def test_a_frame_is_not_a_y(self):
        self.assert_refused("Y", self.frame([[20, 62, 36]]), "^Y row 1.*brackets")

    def test_one_column_is_a_flat_x(self):
        self.assert_refused("X", self.frame(CARS)["speed"], "the 1 is the intercept")

    def test_a_missing_value(self):
        gappy = self.frame({"dist": [21, None, 51]})["dist"]
        self.assert_refused("Y", gappy, "^Y row 2: .*nan.* is not a real number")


class Polars(Pandas):
    package = "polars"
