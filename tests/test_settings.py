"""Which settings are accepted, and the message for those that are not."""

from decimal import Decimal
from fractions import Fraction

from tests.support import (
    NOT_PLAIN,
    OUT_OF_RANGE,
    SEVERAL,
    RefusalTest,
    run_main,
    run_script,
)


class Settings(RefusalTest):
    def test_what_is_not_a_number(self):
        for name in "ALPHA", "EPSILON", "MAX_ITERATIONS":
            for bad in float("nan"), "ten", 1j:
                self.assert_refused(name, bad, f"^{name}: .* {NOT_PLAIN}")
            for bad in float("inf"), 10**400:
                self.assert_refused(name, bad, f"^{name}: .* {OUT_OF_RANGE}")
            self.assert_refused(name, (0, 1), f"^{name}: .* {SEVERAL}")
        self.assert_refused("EPSILON", None, "^EPSILON: None is not")
        self.assert_refused("MAX_ITERATIONS", None, "^MAX_ITERATIONS: None is not")

    def test_a_number_out_of_range(self):
        for bad in 0, -0.1:
            self.assert_refused("ALPHA", bad, "^ALPHA must be above 0")
        self.assert_refused("EPSILON", -1e-9, "^EPSILON must be 0 or more")
        for bad in 0, -1, 2.5:
            self.assert_refused(
                "MAX_ITERATIONS", bad, "^MAX_ITERATIONS must be a whole"
            )

    def test_a_thousands_separator(self):
        run = run_script(MAX_ITERATIONS="10,000")
        self.assert_one_line(run, rf"^MAX_ITERATIONS: \(10, 0\) {SEVERAL}")

    def test_switches(self):
        for bad in "False", None, 2:
            self.assert_refused("WHITEN", bad, "^WHITEN must be True or False")
            self.assert_one_line(run_main(CUMULATIVE_ERROR=bad), "^CUMULATIVE_ERROR")

    def test_other_spellings_give_the_same_run(self):
        clean = run_main(ALPHA=0.002, EPSILON=0.001, MAX_ITERATIONS=10)
        for kind in float, Decimal, Fraction, str:
            alpha, epsilon, limit = map(kind, ("0.002", "0.001", "1e1"))
            run = run_main(ALPHA=alpha, EPSILON=epsilon, MAX_ITERATIONS=limit)
            self.assertEqual(vars(run), vars(clean))
