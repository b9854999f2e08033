/* INI files as editors save them, and paths that come back as they were written. */
#include "common/scratch.h"
#include "common/text.h"
#include "files/ini_file.h"
#include "support/random.h"

#include <stdlib.h>
#include <uchar.h>

/* Entries as "section/key=text|". */
typedef struct transcript {
    char text[PROBLEM_BYTES];
} transcript;

/* The key `bad` is refused. */
static bool transcribe(void *context, const ini_entry *entry, problem *why) {
    transcript *const seen = context;
    text_append(seen->text, sizeof seen->text, "%s/%s=%s|", entry->section, entry->key,
                entry->text);
    return strcmp(entry->key, "bad") != 0 || FAIL(why, "refused");
}

static ini_handler into(transcript *seen) {
    return (ini_handler){transcribe, .context = seen};
}

static void assert_bytes_read_as(const uint8_t *bytes, size_t size, const char *expected) {
    transcript seen = {""};
    problem why;
    assert_done(ini_read_bytes("a.ini", bytes, size, into(&seen), &why), &why);
    assert_string_equal(seen.text, expected);
}

static void assert_reads_as(const char *text, const char *expected) {
    assert_bytes_read_as((const uint8_t *)text, strlen(text), expected);
}

static void the_editor_makes_no_difference(void **state) {
    (void)state;
    static const char *const FILES[] = {
        "[water]\ndrop-size = 2\ntint = 1\n",
        "\xEF\xBB\xBF[water]\r\ndrop-size = 2\r\ntint = 1",
        "[water]\rdrop-size=2\r\rtint:1\r",
        "\t[water]\t\n\tdrop-size\t=\t2\t\n    tint = 1  \n",
        "[ Water ]\nDROP_SIZE = 2\n--Tint = 1\n",
        "[water]\nDrop size\xC2\xA0=\xC2\xA0\"2\"\ntint = '1'\n",
        "[water]\ndrop-size = “2”\ntint = ‘1’\n",
        "# a = b\n[water] ; c\n  ; d = e\ndrop-size = 2 # f\ntint = \"1\" ; \"g\"\n",
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_reads_as(FILES[i], "water/drop-size=2|water/tint=1|");
    }
    assert_reads_as("", "");
}

static void a_value_keeps_its_case_and_its_marks(void **state) {
    (void)state;
    assert_reads_as("a = C:\\It's#1;=.PNG\nb = \" x ; y \"\nc =\nd = # none",
                    "/a=C:\\It's#1;=.PNG|/b= x ; y |/c=|/d=|");
}

static void utf16_is_read_in_either_order_by_its_mark_alone(void **state) {
    (void)state;
    static const char16_t UNITS[] = u"\uFEFFa = é水🌊\r\nb = 2";
    for (size_t trial = 0; trial < 4; trial++) {
        uint8_t bytes[sizeof UNITS];
        size_t size = 0;
        for (const char16_t *unit = UNITS + trial / 2; *unit; unit++, size += 2) {
            bytes[size + trial % 2] = (uint8_t)*unit;
            bytes[size + 1 - trial % 2] = (uint8_t)(*unit >> 8);
        }
        if (trial / 2 == 0) {
            assert_bytes_read_as(bytes, size, "/a=é水🌊|/b=2|");
        } else {
            problem why;
            assert_false(ini_read_bytes("a.ini", bytes, size, into(&(transcript){""}), &why));
            assert_contains(why.text, "save it as UTF-8");
        }
    }
}

static void lines_of_any_length_are_whole(void **state) {
    (void)state;
    for (int length = 1; length < 4200; length += length < 300 ? 1 : 97) {
        char *const text = text_printed("# %0*d = 1\na = %0*d\nb = 2\n", length, 7, length, 7);
        char *const expected = text_printed("/a=%0*d|/b=2|", length, 7);
        assert_reads_as(text, expected);
        free(expected);
        free(text);
    }
}

static void the_first_fault_is_reported_with_its_line(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"a = 1\r\n\r\nbad = 2\r\nwords", "a.ini:3: refused"},
        {"a = 1\rwords\rbad = 2", "a.ini:2: this is neither"},
        {"[water\n", "a.ini:1: this is neither"},
    };
    transcript seen = {""};
    problem why;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        put_text("a.ini", CASES[i][0]);
        assert_false(ini_read("a.ini", into(&seen), &why));
        assert_contains(why.text, CASES[i][1]);
        assert_false(ini_read("a.ini", (ini_handler){transcribe, &seen, true}, &why));
        assert_contains(why.text, CASES[i][1]);
    }
    assert_false(ini_read_bytes("a.ini", (const uint8_t *)"a = 1\0", 6, into(&seen), &why));
    assert_contains(why.text, "not a text file");
    assert_false(ini_read_bytes("a.ini", (const uint8_t *)"\xFE\xFF\0a\0", 5, into(&seen), &why));
    assert_contains(why.text, "not a text file");
}

static void a_path_comes_back_exactly_or_is_not_written(void **state) {
    (void)state;
    static const char *const PIECES[] = {"a", "/",  " ",  "\t", "\"", "'", ";", "#",        "=",
                                         ":", "%s", "\\", "[",  "水", "“", "”", "\xC2\xA0", "\n"};
    const int32_t trials = 5000;
    random_source random = {1};
    int32_t written = 0;
    for (int32_t trial = 0; trial < trials; trial++) {
        char path[64] = "";
        for (int32_t left = random_int(&random, 1, 10); left > 0; left--) {
            text_append(path, sizeof path, "%s",
                        PIECES[random_int(&random, 0, (int32_t)COUNT_OF(PIECES) - 1)]);
        }
        char expected[128] = "";
        text_buffer file = {0};
        if (ini_write_text(&file, "picture", path)) {
            text_append(expected, sizeof expected, "/picture=%s|", path);
            written++;
        } else {
            assert_true(strchr(path, '\n') || (strchr(path, '"') && strchr(path, '\'')));
        }
        assert_reads_as(file.text ? file.text : "", expected);
        free(file.text);
    }
    assert_in_range(written, trials / 2, trials - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_editor_makes_no_difference),
        cmocka_unit_test(a_value_keeps_its_case_and_its_marks),
        cmocka_unit_test(utf16_is_read_in_either_order_by_its_mark_alone),
        cmocka_unit_test(lines_of_any_length_are_whole),
        scratch_test(the_first_fault_is_reported_with_its_line),
        cmocka_unit_test(a_path_comes_back_exactly_or_is_not_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
