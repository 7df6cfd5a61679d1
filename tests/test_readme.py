"""The README's examples are real."""

import doctest
import re
import subprocess

import gd
from tests.support import (
    TESTS,
    RefusalTest,
    assignments,
    final_theta,
    installed,
    run_main,
    run_script,
)

README = TESTS.parent / "README.md"
TEXT = README.read_text(encoding="utf-8")


def block(language):
    return re.search(rf"^```{language}\n(.*?)^```", TEXT, re.MULTILINE | re.DOTALL)[1]


def table(heading):
    """Return the rows of the table whose first cell starts with this heading."""
    lines = TEXT.split(f"\n| {heading}")[1].split("\n\n")[0].splitlines()[2:]
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines]


HOUSES = assignments(block("python").splitlines())
THOUSANDS = {**HOUSES, "X": [(1, area / 1000) for _, area in HOUSES["X"]]}


def run_recipe(kind, separator=r'"\t"', **names):
    [recipe] = [recipe for have, recipe in table("You have") if kind in have]
    exec(recipe.replace(r'"\t"', separator), names)
    return run_main(X=names["X"], Y=names["Y"])


class Readme(RefusalTest):
    def test_walk_through(self):
        run = run_script(stderr=subprocess.STDOUT, **HOUSES)
        shown = block("text").removeprefix("...")
        self.assertEqual((run.returncode, run.stdout[-len(shown) :]), (0, shown))

    def test_prediction(self):
        intercept, slope = final_theta(run_main(**HOUSES))
        sum_shown = f"`{intercept:.2f} * 1 + {slope:.4f} * 1800`"
        self.assertIn(f"{sum_shown}, about {intercept + slope * 1800:,.0f}.", TEXT)

    def assert_recipe(self, kind, **names):
        self.assertEqual(final_theta(run_recipe(kind, **names)), [5, 1.5])

    def test_list_recipe(self):
        self.assert_recipe("lists", areas=[10, 20, 30], prices=[21, 33, 51])

    def test_spreadsheet_recipe(self):
        text = "\n10\t21\r\n\n 20 \t33\n \t\n30\t51\n"
        self.assert_recipe("spreadsheet", text=text)
        self.assert_recipe("spreadsheet", text="10,21\n20, 33\n30,51", separator='","')

    def test_spreadsheet_recipe_misreads_nothing(self):
        for text, message in [
            ("area\tprice\n10\t21", "^X row 1: 'area' is not"),
            ("2 104\t399 900\n1 600\t329 900", "^X row 1: '2 104' is not"),
            ("10\t21\n20\t399 900", "^Y row 2: '399 900' is not"),
            ("10\t21\n\t33", "^X row 2: '' is not"),
            ("10,21\n20,33", "^Y row 1: '10,21' is not"),
        ]:
            self.assert_one_line(run_recipe("spreadsheet", text=text), message)

    def test_frame_recipe(self):
        columns = {"const": [1] * 3, "area": [10, 20, 30], "price": [21, 33, 51]}
        for package in "pandas", "polars":
            self.assert_recipe("frame", df=installed(package).DataFrame(columns))

    def test_defaults(self):
        rows = table("Constant")
        self.assertEqual(len(rows), 5)
        for name, default, _ in rows:
            self.assertEqual(repr(getattr(gd, name)), default)

    def test_experiments(self):
        rows = table("Data")
        self.assertEqual(len(rows), 8)
        for name, edits, outcome, matches, lesson in rows:
            data = {"Built-in": {}, "Houses": HOUSES, "Thousands": THOUSANDS}[name]
            typed = assignments(edits.split("; ")) if edits else {}
            run = run_main(**{"ALPHA": 0.01, **data, **typed})
            self.assertRegex(run.stderr, f"^{outcome}:")
            self.assertEqual(run.returncode, ["yes", "no"].index(matches))
            for figure in re.findall(r"theta0 is (\d+)", lesson):
                self.assertEqual(round(final_theta(run)[0]), int(figure))

    def test_descend_example(self):
        result = doctest.testfile(str(README), module_relative=False, encoding="utf-8")
        self.assertGreater(result.attempted, 0)
        self.assertEqual(result.failed, 0)

    def test_where_the_post_would_stop_with_its_typo_mended(self):
        steps = list(gd.descend(gd.X, gd.Y))
        pairs = zip(steps, steps[1:])
        stop = next(b.iteration for a, b in pairs if abs(b.error - a.error) < 0.001)
        self.assertIn(f"at iteration {stop}, not {len(steps)}", TEXT)
