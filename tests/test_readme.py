"""The README's examples are real."""

import doctest
import re
import subprocess
import unittest

from tests.support import TESTS, run_script

README = TESTS.parent / "README.md"


def blocks(language):
    text = README.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def assignments(block):
    return dict(line.split(" = ") for line in block.splitlines())


class Readme(unittest.TestCase):
    def assert_shows(self, shown, status, **constants):
        run = run_script(stderr=subprocess.STDOUT, **constants)
        self.assertEqual(run.returncode, status)
        pattern = r"(.*\n)+".join(map(re.escape, shown.split("...\n")))
        self.assertRegex(run.stdout, rf"\A{pattern}\Z")

    def test_first_screen(self):
        self.assert_shows(blocks("text")[0], 0)

    def test_walk_through(self):
        _, diverged, fitted = blocks("text")
        data, edits = map(assignments, blocks("python"))
        self.assert_shows(diverged, 1, **data)
        advice = diverged.split("Try ")[1].replace(", ", "\n")
        self.assertEqual(edits, assignments(advice))
        self.assert_shows(fitted, 0, **data, **edits)

    def test_descend_example(self):
        result = doctest.testfile(str(README), module_relative=False, encoding="utf-8")
        self.assertGreater(result.attempted, 0)
        self.assertEqual(result.failed, 0)
