"""A skipped test or stage is reported as skipped, and a failure never is."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
PASSED, FAILED, SKIPPED = 0, 1, 77

C_CASES = """
#include "support/testing.h"
void passes(void **state) {}
void fails(void **state) { fail(); }
void skips(void **state) { skip_because("it rains"); }
void skips_silently(void **state) { skip(); }
int main(void) {
    const struct CMUnitTest tests[] = {%s};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
"""
PYTHON_CASES = """
import unittest
class Cases(unittest.TestCase):
    def passes(self): pass
    def fails(self): self.fail()
    def skips(self): self.skipTest("it rains")
    def skips_a_part(self):
        "With a docstring, which unittest prints."
        with self.subTest("part"): self.skipTest("it's dark")
"""


class InFolder(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.skips = self.folder / "skips"

    def run_here(self, *command: str | Path) -> tuple[int, str]:
        self.skips.write_text("")
        done = subprocess.run(
            command,
            cwd=self.folder,
            env={"PATH": os.environ["PATH"], "RIPPLE_SKIPS": str(self.skips)},
            capture_output=True,
            text=True,
            check=False,
        )
        return done.returncode, done.stdout


class Tests(InFolder):
    def outcome(self, *command: str | Path) -> tuple[int, str]:
        status, _ = self.run_here(TOP / "tests/support/run_test.sh", "a.b", *command)
        return status, self.skips.read_text()

    def in_c(self, *cases: str) -> tuple[int, str]:
        listed = ", ".join(f"cmocka_unit_test({case})" for case in cases)
        (self.folder / "cases.c").write_text(C_CASES % listed)
        build = ["cc", "-I", TOP / "tests", "cases.c", "-lcmocka", "-o", "cases"]
        subprocess.run(build, cwd=self.folder, check=True)
        return self.outcome("./cases")

    def in_python(self, *cases: str) -> tuple[int, str]:
        (self.folder / "cases.py").write_text(PYTHON_CASES)
        names = [f"cases.Cases.{case}" for case in cases]
        return self.outcome(sys.executable, "-B", "-m", "unittest", "--verbose", *names)

    def test_both_languages_report_alike(self) -> None:
        for outcome in self.in_c, self.in_python:
            with self.subTest(outcome.__name__):
                self.assertEqual(outcome("passes"), (PASSED, ""))
                self.assertEqual(outcome("skips"), (SKIPPED, "it rains\ta.b (all)\n"))
                self.assertEqual(outcome("skips", "passes"), (PASSED, "it rains\ta.b (1 case)\n"))
                self.assertEqual(outcome("skips", "fails")[0], FAILED)

    def test_a_skip_without_a_reason_is_still_seen(self) -> None:
        status, skips = self.in_c("skips_silently")
        self.assertEqual(status, SKIPPED)
        self.assertIn("not given\ta.b (all)", skips)

    def test_a_skipped_subtest_is_seen(self) -> None:
        self.assertEqual(
            self.in_python("passes", "skips_a_part"), (PASSED, "it's dark\ta.b (1 case)\n")
        )

    def test_failures_that_number_77_are_no_skip(self) -> None:
        self.assertEqual(self.in_c(*["fails"] * SKIPPED)[0], FAILED)

    def test_a_module_without_tests_fails(self) -> None:
        self.assertEqual(self.in_python()[0], FAILED)


class Stages(InFolder):
    def results(self, **stages: str) -> tuple[int, list[str]]:
        """The status and the closing lines of .ci/run with these stages, less their times."""
        shutil.copytree(TOP / ".ci", self.folder / ".ci")
        for name, script in stages.items():
            (self.folder / f".ci/stages/{name}.sh").write_text(f"source .ci/stage.sh\n{script}\n")
        status, printed = self.run_here(".ci/run", *stages)
        lines = [line.split() for line in printed.split("== Results")[1].splitlines()[1:]]
        return status, [" ".join(w[:1] + w[3:] if w[1].isdigit() else w) for w in lines]

    def test_skips_are_listed_and_fail_nothing(self) -> None:
        self.assertEqual(
            self.results(
                good="true",
                absent="skip_stage 'it rains'; false",
                partial="record_skip one 'it rains'; record_skip two 'it rains'",
            ),
            (
                PASSED,
                [
                    "good passed",
                    "absent skipped",
                    "Skipped because it rains: the whole stage",
                    "partial passed in part",
                    "Skipped because it rains: one, two",
                ],
            ),
        )

    def test_a_failure_is_no_skip(self) -> None:
        status, lines = self.results(fuzzer="exit 77", late="record_skip one 'it rains'; false")
        self.assertEqual((status, lines[:2]), (FAILED, ["fuzzer FAILED", "late FAILED"]))

    def test_a_stage_in_the_background_can_fail_the_run(self) -> None:
        # lint ends only once `slow` has begun, so they must run side by side.
        waits = "timeout 60 sh -c 'until [ -e begun ]; do sleep 0.1; done'"
        stages = {"first": "true", "lint": f"{waits} || exit 0; false", "slow": "touch begun"}
        self.assertEqual(
            self.results(**stages), (FAILED, ["first passed", "lint FAILED", "slow passed"])
        )
