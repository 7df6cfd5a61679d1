"""Code pages, pipes, full disks and notebooks."""

import contextlib
import io
import os
import subprocess
import sys
import unittest

from tests.support import TESTS, edited, error_of, replaced, run_main, run_script

WINDOWS_PIPE = """
import errno, io, runpy, sys

class ClosedPipe(io.RawIOBase):
    def writable(self):
        return True

    def write(self, data):
        raise OSError(errno.EINVAL, "Invalid argument")

sys.stdout = sys.__stdout__ = io.TextIOWrapper(io.BufferedWriter(ClosedPipe()))
runpy.run_path("gd.py", run_name="__main__")
"""


def run_cell(**constants):
    """Run the script as a notebook does, and return the report."""
    with contextlib.redirect_stdout(io.StringIO()):
        with contextlib.redirect_stderr(io.StringIO()) as report:
            exec(edited(**constants), {"__name__": "__main__"})
    return report.getvalue()


class Terminals(unittest.TestCase):
    def test_labels_are_utf8_under_a_western_code_page(self):
        run = run_script(env={"PYTHONIOENCODING": "cp1252"})
        self.assertEqual((run.returncode, run.stdout[:7]), (0, "迭代次數:1\n"))

    def test_stdout_without_reconfigure(self):
        self.assertEqual(run_main().stdout, run_script().stdout)  # A StringIO has none.

    def test_report_comes_last_in_a_shared_pipe(self):
        apart, shared = run_script(), run_script(stderr=subprocess.STDOUT)
        self.assertTrue(apart.stderr)
        self.assertEqual(shared.stdout, apart.stdout + apart.stderr)

    @unittest.skipUnless(os.name == "posix", "needs POSIX pipes")
    def test_closed_pipe_ends_quietly(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for passes in 1, 1000:  # Less and more than a buffer of output.
            run = run_script(stdout=writer, MAX_ITERATIONS=passes)
            self.assertEqual((run.returncode, run.stderr), (1, ""))

    def test_simulated_windows_closed_pipe_ends_quietly(self):
        command = [sys.executable, "-c", WINDOWS_PIPE]
        run = subprocess.run(command, cwd=TESTS.parent, capture_output=True)
        self.assertEqual((run.returncode, run.stderr), (1, b""))

    def test_a_notebook_cell_exits_only_on_failure(self):
        try:
            self.assertIn("matches", run_cell())
        except SystemExit:
            self.fail("A run that fits must not exit")
        with self.assertRaisesRegex(SystemExit, "^1$"):
            run_cell(ALPHA=1)

    def test_a_students_own_os_error_is_not_an_output_failure(self):
        log = f"open({str(TESTS / 'no such folder' / 'log')!r}, 'a')"
        for source in [
            replaced("yield tuple(theta)", f"{log}; yield tuple(theta)"),
            error_of(log),
            error_of(f"1 if total < 3 else {log}"),  # Only a running total fails.
        ]:
            edits = {"source": source, "ALPHA": 0.01, "CUMULATIVE_ERROR": True}
            run = run_script(**edits)
            self.assertRegex(run.stderr, r"(?s)^Traceback.*\nFileNotFoundError: ")
            with self.assertRaises(FileNotFoundError):
                run_cell(**edits)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_full_disk_gives_one_line(self):
        for passes in 1, 1000:
            with open("/dev/full", "w") as full:
                run = run_script(stdout=full, MAX_ITERATIONS=passes)
            self.assertEqual(run.returncode, 1)
            self.assertRegex(run.stderr, r"\ACannot write the output: .*\n\Z")
