#!/usr/bin/env bash
# run_test.sh NAME COMMAND... runs a test program, and reads in its output which cases it skipped.
#
# The status is 1 if the program failed, whatever it skipped, 77 if it skipped every case, and else
# 0. Skips are added to the file that RIPPLE_SKIPS names, for .ci/skips.sh to list.
set -euo pipefail
name=$1
output=$(mktemp)
trap 'rm -f "$output"' EXIT

# The program's own status is not passed on: cmocka's is the number of failures, which may be 77.
"${@:2}" 2>&1 | tee "$output" || {
    echo "$name ended with status ${PIPESTATUS[0]}"
    exit 1
}

awk -v name="$name" -v skips="${RIPPLE_SKIPS:-/dev/null}" '
    { sub(/\r$/, "") }

    # A pass in cmocka, and in unittest --verbose.
    /^\[       OK \] / || /(^|\.\.\. )ok$/ { passed++ }

    # skip_because() in C, and a test that CMake could not build.
    sub(/^Skipped because /, "") { count[$0]++; skipped++; explained++ }

    # cmocka, which repeats the names at its end.
    /^\[  SKIPPED \] / && !/listed below:$/ && !seen[$0]++ { named++ }

    # unittest, which quotes the reason.
    sub(/^(.*\.\.\. )?skipped ["\047]/, "") { count[substr($0, 1, length($0) - 1)]++; skipped++ }

    /^Ran 0 tests / { empty = 1 }

    END {
        if (named > explained) {
            skipped += count["of a reason that was not given"] = named - explained
        }
        for (reason in count) {
            cases = passed ? count[reason] (count[reason] > 1 ? " cases" : " case") : "all"
            printf "%s\t%s (%s)\n", reason, name, cases >>skips
        }
        exit (passed ? 0 : skipped ? 77 : empty ? 1 : 0)
    }' "$output"
