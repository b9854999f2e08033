/* Building text within a buffer, comparing it, and guessing what a slip meant. */
#include "checks.h"
#include "common/text.h"
#include "support/random.h"

#include <stdlib.h>

static void appending_keeps_what_fits(void **state) {
    (void)state;
    const char whole[] = "ring 12 of 345";
    for (size_t size = 1; size <= sizeof whole; size++) {
        char *const buffer = test_calloc(size, 1);
        text_append(buffer, size, "ring %d", 12);
        text_append(buffer, size, " of %s", "345");
        assert_int_equal(strlen(buffer), size - 1);
        assert_memory_equal(buffer, whole, size - 1);
        test_free(buffer);
    }
}

static void printed_text_has_any_length(void **state) {
    (void)state;
    char *const text = text_printed("%9000d!", 7);
    assert_int_equal(strlen(text), 9001);
    assert_string_equal(text + 8998, " 7!");
    free(text);
}

static void comparisons_ignore_ascii_case(void **state) {
    (void)state;
    assert_true(same_text_any_case("AZaz", "azAZ"));
    assert_false(same_text_any_case("rain", "rains"));
    assert_false(same_text_any_case("rains", "rain"));
    assert_false(same_text_any_case("@[", "`{"));
    assert_true(text_ends_with("Pond.PNG", ".png"));
    assert_false(text_ends_with("png", ".png"));
    assert_false(text_ends_with("a.png.txt", ".png"));
}

static const char *guess_for(const char *typed) {
    static const char *const known[] = {"damping", "detail", "wireframe", "threads"};
    suggestion guess = {.typed = typed};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        suggestion_consider(&guess, known[i]);
    }
    return guess.best ? guess.best : "nothing";
}

static void any_one_slip_is_understood(void **state) {
    (void)state;
    random_source random = {1};
    const char word[] = "wireframe";
    for (int32_t at = 0; at < 8; at++) {
        const int letter = random_int(&random, 'a', 'z');
        char *const slips[] = {
            text_printed("%.*s%s", at, word, word + at + 1),
            text_printed("%.*s%c%s", at, word, letter, word + at),
            text_printed("%.*s%c%s", at, word, letter, word + at + 1),
            text_printed("%.*s%c%c%s", at, word, word[at + 1], word[at], word + at + 2)};
        for (size_t i = 0; i < COUNT_OF(slips); i++) {
            assert_string_equal(guess_for(slips[i]), word);
            free(slips[i]);
        }
    }
}

static void a_distant_word_gets_no_guess(void **state) {
    (void)state;
    assert_string_equal(guess_for("colour"), "nothing");
    assert_string_equal(guess_for(""), "nothing");
    assert_string_equal(guess_for("dampingdampingdampingdampingdampingdamping"), "nothing");
}

static void a_problem_can_quote_itself(void **state) {
    (void)state;
    problem why;
    problem_describe(&why, "%d is too many", 13);
    problem_describe(&why, "--damping: %s; give fewer", why.text);
    assert_string_equal(why.text, "--damping: 13 is too many; give fewer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(appending_keeps_what_fits),
        cmocka_unit_test(printed_text_has_any_length),
        cmocka_unit_test(comparisons_ignore_ascii_case),
        cmocka_unit_test(any_one_slip_is_understood),
        cmocka_unit_test(a_distant_word_gets_no_guess),
        cmocka_unit_test(a_problem_can_quote_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
