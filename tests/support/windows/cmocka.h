/* A stand-in for the part of cmocka that the library's tests use. A failure ends the program. */
#ifndef WINDOWS_CMOCKA_H
#define WINDOWS_CMOCKA_H

#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct CMUnitTest {
    const char *name;
    void (*test_func)(void **state);
    int (*setup_func)(void **state);
    int (*teardown_func)(void **state);
    void *initial_state;
};

#define cmocka_unit_test_setup_teardown(test, setup, teardown)                                     \
    { #test, test, setup, teardown, NULL }
#define cmocka_unit_test(test) cmocka_unit_test_setup_teardown(test, NULL, NULL)
#define cmocka_run_group_tests(tests, setup, teardown)                                             \
    run_group(tests, sizeof(tests) / sizeof *(tests), setup, teardown)

#define test_malloc malloc
#define test_calloc calloc
#define test_free free

#define print_message(...) ((void)printf(__VA_ARGS__))
#define print_error(...) ((void)fprintf(stderr, __VA_ARGS__))
#define _fail(file, line) (print_error("\n%s:%d: failed\n", file, line), exit(EXIT_FAILURE))
#define fail_msg(...) (print_error(__VA_ARGS__), _fail(__FILE__, __LINE__))

#define assert_true(claim) require(!!(claim), #claim, __FILE__, __LINE__)
#define assert_false(claim) assert_true(!(claim))
#define assert_null(pointer) assert_true((pointer) == NULL)
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_int_equal(a, b) assert_true((uintmax_t)(a) == (uintmax_t)(b))
#define assert_int_not_equal(a, b) assert_true((uintmax_t)(a) != (uintmax_t)(b))
#define assert_in_range(value, low, high)                                                          \
    assert_true((uintmax_t)(value) - (uintmax_t)(low) <= (uintmax_t)(high) - (uintmax_t)(low))
#define assert_float_equal(a, b, tolerance)                                                        \
    assert_true(__builtin_fabsf((float)(a) - (float)(b)) <= (float)(tolerance))
#define assert_memory_equal(a, b, size) assert_true(memcmp(a, b, size) == 0)
#define assert_string_equal(a, b) assert_true(strcmp(a, b) == 0)
#define assert_string_not_equal(a, b) assert_true(strcmp(a, b) != 0)

static inline void require(int holds, const char *claim, const char *file, int line) {
    if (!holds) {
        print_error("%s", claim);
        _fail(file, line);
    }
}

/* Each file has its own, so only the file with main may skip. */
static jmp_buf skipping;
#define skip() longjmp(skipping, 1)

static inline void run_test(const struct CMUnitTest *test, void **state) {
    if (setjmp(skipping) == 0) {
        test->test_func(state);
        printf("[       OK ] %s\n", test->name);
    } else {
        printf("[  SKIPPED ] %s\n", test->name);
    }
}

static inline int run_group(const struct CMUnitTest *tests, size_t count, int (*setup)(void **),
                            int (*teardown)(void **)) {
    void *shared = NULL;
    assert_true(!setup || setup(&shared) == 0);
    for (const struct CMUnitTest *test = tests; test < tests + count; test++) {
        void *state = shared ? shared : test->initial_state;
        assert_true(!test->setup_func || test->setup_func(&state) == 0);
        run_test(test, &state);
        assert_true(!test->teardown_func || test->teardown_func(&state) == 0);
    }
    return teardown ? teardown(&shared) : 0;
}

#endif
