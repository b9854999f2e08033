/* Names sort as in a file manager, whatever order they came in. */
#include "checks.h"
#include "common/names.h"
#include "common/text.h"
#include "support/random.h"

static void every_shuffle_sorts_to_the_same_natural_order(void **state) {
    (void)state;
    static const char *const SORTED[] = {"",
                                         "0",
                                         "00",
                                         "2",
                                         "10",
                                         "a",
                                         "A1",
                                         "a01",
                                         "a1",
                                         "a1b2",
                                         "a1b10",
                                         "a2",
                                         "a010",
                                         "a99999999999999999999",
                                         "a100000000000000000000",
                                         "B",
                                         "c",
                                         "水"};
    const int32_t count = (int32_t)COUNT_OF(SORTED);
    random_source random = {1};
    for (int32_t trial = 0; trial < 100; trial++) {
        names list = {0};
        for (int32_t i = 0; i < count; i++) {
            assert_true(names_add(&list, text_printed("%s", SORTED[i])));
            const int32_t other = random_int(&random, 0, i);
            char *const newest = list.items[i];
            list.items[i] = list.items[other];
            list.items[other] = newest;
        }
        names_sort(&list);
        for (int32_t i = 0; i < count; i++) {
            assert_string_equal(list.items[i], SORTED[i]);
        }
        names_free(&list);
    }
}

static void a_name_that_could_not_be_made_is_not_added(void **state) {
    (void)state;
    names list = {0};
    assert_false(names_add(&list, NULL));
    names_sort(&list);
    assert_int_equal(list.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shuffle_sorts_to_the_same_natural_order),
        cmocka_unit_test(a_name_that_could_not_be_made_is_not_added),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
