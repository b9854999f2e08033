# Keeps count of what was skipped, so that it never passes for checked. The file that RIPPLE_SKIPS
# names has a line for each skip: the reason, a tab, and what was skipped.
# shellcheck shell=bash

# record_skip WHAT REASON
record_skip() {
    echo "Skipped $1, because $2"
    printf '%s\t%s\n' "$2" "$1" >>"${RIPPLE_SKIPS:-/dev/null}"
}

# list_skips FILE prints each reason once, with all that was skipped for it.
list_skips() {
    LC_ALL=C sort -u "$1" | awk -F '\t' '
        $1 != reason { printf "%sSkipped because %s: %s", (NR > 1 ? "\n" : ""), $1, $2 }
        $1 == reason { printf ", %s", $2 }
        { reason = $1 }
        END { if (NR > 0) print "" }'
}

# test_build FOLDER CTEST_OPTION... runs the tests that were built there, and lists their skips.
test_build() {
    local skips status=0
    skips=$(mktemp)
    RIPPLE_SKIPS=$skips ctest --test-dir "$1" --output-on-failure --no-tests=error --timeout 900 \
        "${@:2}" || status=$?
    list_skips "$skips"
    cat "$skips" >>"${RIPPLE_SKIPS:-/dev/null}"
    rm "$skips"
    return "$status"
}
