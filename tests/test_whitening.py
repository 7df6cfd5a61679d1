"""The whitened descent, and the least-squares solver that shares its columns."""

import decimal
import tracemalloc
import unittest

import gd
from tests.support import (
    CASES,
    QUARTIC,
    SOURCE,
    last_step,
    reported_least_squares,
    run_main,
    run_script,
)


def solve(x, y):
    return reported_least_squares(run_main(X=x, Y=y))


def fit(name):
    return last_step(CASES[name]["X"], CASES[name]["Y"]).theta


class Descent(unittest.TestCase):
    def test_two_passes_by_hand(self):
        # The column whitens to (0.6, 0.8), theta is the weight / 5, the rate is 0.35.
        # Residual -10:      step -2.1,        weight 2.1.
        # Residual -3.32:    step -3.0296,     weight 5.1296.
        # Residual -6.92224: step -2.3832704,  weight 7.5128704.
        # Residual 1.0102..: step -1.1707874.., weight 8.6836578304.
        first, second = gd.descend([(3,), (4,)], [10, 5], None, 0, 2, True)
        self.assertEqual((first.theta, second.theta), ((1.02592,), (1.73673156608,)))
        self.assertAlmostEqual(first.error, 6.92224 + 0.89632)

    def test_known_answers_to_the_last_digit(self):
        theta = last_step(gd.X, gd.Y, whiten=True).theta
        self.assertEqual(theta, (1 / 13, 53 / 13, 20 / 13))
        self.assertEqual(fit("two-clocks"), (5, 1))
        self.assertEqual(fit("nist-wampler5"), (1,) * 6)  # NIST's certified values.

    def test_what_is_only_rounding_is_zero(self):
        x, y = [(1, 0.1), (1, 0.2), (1, 0.7)], [-0.3, -0.6, -2.1]
        self.assertEqual(str(last_step(x, y).theta), "(0.0, -3.0)")
        self.assertEqual(str(solve(x, y)), "[0.0, -3.0]")

    def test_rounding_goes_by_the_size_of_y_when_none_is_above_zero(self):
        step = last_step([(1, 0), (1, 1), (1, 3)], [0, -3, -9], whiten=True)
        self.assertEqual((str(step.theta), step.ending), ("(0.0, -3.0)", "settled"))

    def test_nil_thetas_are_zero_on_nearly_parallel_columns(self):
        line = [-3 * row[1] for row in QUARTIC]
        self.assertEqual(last_step(QUARTIC, line).theta, (0, -3, 0, 0, 0))
        self.assertEqual(solve(QUARTIC, line), [0, -3, 0, 0, 0])

    def test_a_tiny_theta_is_not_rounding(self):
        self.assertEqual(last_step([(1, 0), (0, 1)], [1, 1e-20]).theta, (1, 1e-20))

    def test_a_theta_too_faint_to_hold_still_does_not_delay_the_end(self):
        x = [(1, 0, 1), (1, 0.6, 0), (1, -0.6, 0), (1, 0.1, 0), (1, -0.1, 0)]
        step = last_step(x, [1, 1e-24, -1e-24, 2e-24, 9e-24], None, 0, 100, True)
        self.assertEqual(step.ending, "settled")

    def test_a_repeated_theta_has_not_settled(self):
        # These targets make the second pass end where the first did, off their mean.
        first, second, *_, last = gd.descend([(1,), (1,)], [14903, -8717.975])
        self.assertEqual(first.theta, second.theta)
        self.assertEqual(last.theta, (3092.5125,))

    def test_the_callers_decimal_context(self):
        x, y = CASES["nist-longley"]["X"], CASES["nist-longley"]["Y"]
        expected = list(gd.descend(x, y))
        every_trap = list(decimal.getcontext().traps)
        strict = decimal.Context(2, decimal.ROUND_UP, -2, 2, traps=every_trap)
        with decimal.localcontext(strict) as context:
            for step in gd.descend(x, y):
                self.assertEqual(step, expected.pop(0))
                self.assertIs(decimal.getcontext(), context)
                self.assertEqual(repr(context), repr(strict))
        self.assertEqual(expected, [])

    def test_the_callers_default_context(self):
        houses = {"X": [(1, 2104), (1, 1600), (1, 240000)], "Y": [1, 2, 1e-25]}
        expected = vars(run_script(**houses))
        for edit in "Emax = 9", "Emin = -1", "rounding = decimal.ROUND_UP":
            source = f"import decimal\ndecimal.DefaultContext.{edit}\n{SOURCE}"
            self.assertEqual(vars(run_script(source=source, **houses)), expected)

    def test_data_edited_between_calls_is_read_afresh(self):
        x, y = [[2], [4]], [6, 12]
        self.assertEqual(last_step(x, y, whiten=True).theta, (3,))
        y[:] = 8, 16
        self.assertEqual(last_step(x, y, whiten=True).theta, (4,))

    def test_wide_data_takes_memory_in_step_with_its_size(self):
        x = [[j**power for j in range(2000)] for power in range(3)]
        tracemalloc.start()
        self.addCleanup(tracemalloc.stop)
        step = next(gd.descend(x, [1, 2, 4]))
        _, peak = tracemalloc.get_traced_memory()
        self.assertLess(peak, 1000 * 3 * 2000)  # Bytes. A square table needs 400 MB.
        self.assertFalse(any(step.theta[3:]))
