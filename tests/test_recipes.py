"""The README's recipes for data in other shapes, pasted over X and Y."""

from tests.manual import block, inline
from tests.support import (
    RefusalTest,
    final_theta,
    installed,
    replaced,
    run_main,
    run_script,
)

SPREADSHEET = block("python", containing="csv")
# A plain split leaves spaces around the cells, which gd.py itself must accept.
ONE_LINE = (
    r'rows = [line.split("\t") for line in text.splitlines() if line.strip()]; '
    "X, Y = [(1, *r[:-1]) for r in rows], [r[-1] for r in rows]"
)


def run_inline(containing, **names):
    exec(inline("X, Y = ", containing), names)
    return run_main(X=names["X"], Y=names["Y"])


def run_pasted(code):
    return run_script(source=replaced("\nALPHA = None", f"\n{code}\nALPHA = None"))


def run_table(cells, separator=r'"\t"'):
    before, _, after = SPREADSHEET.replace(r'"\t"', separator).split('"""')
    return run_pasted(f'{before}"""\n{cells}\n"""{after}')


class Recipes(RefusalTest):
    def assert_fit(self, run):
        """The slope is 3 / 2, and the line goes through the means."""
        self.assertEqual((run.returncode, final_theta(run)), (0, [5, 1.5]))

    def test_lists(self):
        self.assert_fit(run_inline("areas", areas=[10, 20, 30], prices=[21, 33, 51]))

    def test_frames(self):
        columns = {"const": [1] * 3, "area": [10, 20, 30], "price": [21, 33, 51]}
        for package in "pandas", "polars":
            self.assert_fit(run_inline("df", df=installed(package).DataFrame(columns)))

    def test_the_spreadsheet_block_as_it_stands(self):
        self.assertEqual(final_theta(run_pasted(SPREADSHEET)), [32, 1.8])

    def test_blank_rows_and_spaces(self):
        self.assert_fit(run_table("10\t21\n\n 20 \t33\n \t\n30\t51"))
        self.assert_fit(run_table("10,21\n20, 33\n,\n30,51", '","'))

    def test_columns_separated_by_spaces(self):
        self.assert_fit(run_table("10  21\n\n  20    33 \n   \n30 51  ", '" "'))

    def test_quoted_cells(self):
        self.assert_fit(run_table('"10"\t"21"\n20\t33\n"30"\t"51"'))
        self.assert_fit(run_table('"10","21"\n"20", "33"\n"30","51"', '","'))

    def test_a_typeset_minus(self):
        self.assert_fit(run_table('−10\t−9\n0\t3\n"10"\t2100e−2'))

    def test_an_en_dash_is_a_minus(self):
        self.assert_fit(run_table("\u201310\t\u20139\n0\t3\n10\t21"))

    def test_nothing_is_misread(self):
        for cells, message in [
            ("area\tprice\n10\t21", "^X row 1: 'area' is not a plain number"),
            ("2 104\t399 900\n1 600\t329 900", "^X row 1: '2 104' "),
            ("10\t21\n20\t399 900", "^Y row 2: '399 900' "),
            ("10\t21\n\t33", "^X row 2: '' "),
            ("10\u201319\t21", "^X row 1: '10-19' "),
            ("\u2013\t21", "^X row 1: '-' "),
            ("10,21\n20,33", "^Y row 1: '10,21' "),
            ('10\t"21\n20"', r"^Y row 1: '21\\n20' "),
        ]:
            self.assert_one_line(run_table(cells), message)
        self.assert_one_line(run_table('"2,104",21', '","'), "^X row 1: '2,104' ")

    def test_the_one_line_recipe(self):
        text = "\n10\t21\r\n\n 20 \t33\n \t\n30\t51\n"
        self.assert_fit(run_pasted(f"text = {text!r}\n{ONE_LINE}"))
