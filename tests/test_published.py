"""The built-in run, against the post's output in published-run.txt."""

import re
import unittest

from tests.support import TESTS, run_main, run_script

PUBLISHED = (TESTS / "published-run.txt").read_text(encoding="utf-8")
ERROR = re.compile(r"(?:,error1:|,(?=\d))(.*)")


def hide(match):
    return match[0].removesuffix(match[1])


def errors(output):
    return [float(figure) for figure in ERROR.findall(output)]


class Published(unittest.TestCase):
    def test_cumulative_run_is_the_published_one(self):
        run = run_script(CUMULATIVE_ERROR=True)
        self.assertEqual((run.returncode, run.stdout), (0, PUBLISHED))

    def test_default_run_differs_only_in_its_errors(self):
        run = run_script()
        self.assertEqual(run.returncode, 0)
        self.assertEqual(ERROR.sub(hide, run.stdout), ERROR.sub(hide, PUBLISHED))

    def test_default_errors_add_up_to_the_published_column(self):
        *own, last = errors(run_main().stdout)
        *totals, published_last = errors(PUBLISHED)
        self.assertEqual(len(own), 89)
        for count, total in enumerate(totals, 1):
            self.assertAlmostEqual(sum(own[:count]), total, places=10)
        self.assertEqual(last, own[-1])
        self.assertAlmostEqual(last, published_last, places=12)

    def test_cumulative_error_changes_neither_fit_nor_report(self):
        for settings in {"MAX_ITERATIONS": 5}, {"EPSILON": 0}, {"ALPHA": 0.1}:
            with self.subTest(settings):
                own = run_main(**settings)
                total = run_main(**settings, CUMULATIVE_ERROR=True)
                self.assertEqual(total.stderr, own.stderr)
                self.assertEqual(
                    ERROR.sub(hide, total.stdout), ERROR.sub(hide, own.stdout)
                )
