"""The report stays true after a student ends the loop, or changes the data in it."""

import re
import unittest

from tests.manual import inline
from tests.support import (
    SOURCE,
    error_of,
    final_theta,
    replaced,
    reported_least_squares,
    run_script,
    verdict,
)

LOOP = "    while True:  #"
PASS = "        previous = tuple(theta)\n"
YIELD = "        yield tuple(theta), settled\n"
BUILT_IN_FIT = [1 / 13, 53 / 13, 20 / 13]


def epochs(count):
    return replaced(LOOP, f"    for epoch in range({count}):  #")


def before_the_loop(code):
    return replaced(LOOP, f"    {code}\n{LOOP}")


def on_each_pass(code):
    return replaced(PASS, f"{PASS}        {code}\n")


def every_hundredth(source):
    printing = "        try:\n            print("
    return replaced(printing, f"        {inline('if step')}\n{printing}", source)


class Ending(unittest.TestCase):
    def test_a_loop_that_ends_itself_gets_its_verdict(self):
        # Theta is 8 * (1 - 2 ** -k), which is first within 1% at k = 7.
        for source, iteration, matched in [
            (epochs(6), 6, False),
            (epochs(7), 7, True),
            (replaced(YIELD, f"{YIELD}        if theta[0] == 7: break\n"), 3, False),
            (epochs(0), 0, False),
            (on_each_pass("break"), 0, False),
        ]:
            run = run_script(source=source, X=[(1,)], Y=[8], ALPHA=0.5)
            self.assertRegex(run.stderr, rf"^Stopped\b.* {iteration}\b.*loop ended")
            self.assertEqual(verdict(run), ("plain", "theta", matched))
            self.assertEqual(run.returncode, 0 if matched else 1)
            self.assertEqual(run.stdout.count("theta0"), iteration)

    def test_a_trial_that_ends_itself_leaves_the_fit(self):
        for count in 0, 50:
            run = run_script(source=epochs(count))
            self.assertEqual((run.returncode, final_theta(run)), (0, BUILT_IN_FIT))


class ReadmeEdits(unittest.TestCase):
    def test_yielding_after_each_row(self):
        # The first row fits at the start, so theta does not move on it.
        update = "theta[j] -= correction * row[j]\n"
        edit = f"{update}            {inline('yield')}\n"
        source = replaced(update, edit, replaced(YIELD, ""))
        run = run_script(source=source, X=[(0,), (1,)], Y=[0, 8], ALPHA=0.5)
        # Every second row halves the error, and 8 / 2 ** 13 is the first below 0.001.
        self.assertRegex(run.stderr, r"^Converged\b.* 26\b")

    def test_exactly_n_passes(self):
        settings = {"ALPHA": 0.01, "EPSILON": 0, "MAX_ITERATIONS": 500}
        self.assertRegex(run_script(**settings).stderr, "^Settled")
        source = replaced(YIELD, f"        {inline('yield')}\n")
        run = run_script(source=source, **settings)
        self.assertEqual(run.stdout.count("theta0"), 500)

    def test_printing_every_hundredth_iteration(self):
        source = every_hundredth(SOURCE)
        run = run_script(source=source, ALPHA=0.0001, MAX_ITERATIONS=250)
        self.assertEqual(re.findall(r"次數:(\d+)\n", run.stdout), ["100", "200", "250"])

    def test_every_hundredth_iteration_of_a_loop_that_ends_itself(self):
        for count, printed in (50, []), (250, ["100", "200"]):
            run = run_script(source=every_hundredth(epochs(count)), ALPHA=0.0001)
            self.assertEqual(re.findall(r"次數:(\d+)\n", run.stdout), printed)
            self.assertRegex(run.stderr, rf"^Stopped\b.* {count}\b")


class InPlace(unittest.TestCase):
    def test_the_report_judges_the_data_as_typed(self):
        for source in [
            on_each_pass("x.reverse()"),
            on_each_pass("y.reverse()"),
            on_each_pass("x[0].reverse()"),
            error_of("abs(prediction - target); row.reverse()"),
        ]:
            for alpha in None, 0.01:
                run = run_script(source=source, ALPHA=alpha, MAX_ITERATIONS=99)
                self.assertEqual(reported_least_squares(run), BUILT_IN_FIT)

    def test_the_trial_leaves_the_data_for_the_real_run(self):
        whitened = run_script(WHITEN=True).stdout
        for code in "x.reverse()", "y.reverse()", "x[0].reverse()":
            self.assertEqual(run_script(source=before_the_loop(code)).stdout, whitened)

    def test_the_error_sees_the_data_that_the_rule_sees(self):
        # With the row scaled to 1, the errors are 4, 2 and 1.
        edits = {"source": before_the_loop("x[0][0] /= 1000"), "X": [(1000,)], "Y": [8]}
        for cumulative, errors in (False, [4, 2, 1]), (True, [4, 6, 7]):
            run = run_script(**edits, ALPHA=0.5, EPSILON=2, CUMULATIVE_ERROR=cumulative)
            printed = re.findall("error1:(.*)", run.stdout)
            self.assertEqual(list(map(float, printed)), errors)
            self.assertEqual(reported_least_squares(run), [0.008])

    def test_a_theta_for_other_columns_does_not_match(self):
        # The slope is 2 with or without the intercept of 5.
        source = replaced(
            "    theta = [0.0]", "    for r in x: r += [1]\n    theta = [0]"
        )
        run = run_script(source=source, X=[(-1,), (0,), (1,)], Y=[3, 5, 7], ALPHA=0.1)
        self.assertEqual([round(value, 2) for value in final_theta(run)], [2, 5])
        self.assertEqual(reported_least_squares(run), [2])
        self.assertEqual(verdict(run), ("plain", "theta", False))
        self.assertIn("no intercept", run.stderr)  # X as typed has none.
