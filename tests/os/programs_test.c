/* Starting other programs, talking to them and ending them. */
#include "common/scratch.h"
#include "os/system.h"

#include <errno.h>
#include <pthread.h>

#define COMMAND(...) ((const char *const[]){__VA_ARGS__, NULL})

static void arguments_arrive_as_they_are(void **state) {
    (void)state;
    static const char ODD[] = "it's \"$HOME\" * 100% 水";
    program child;
    problem said;
    char line[sizeof ODD + 1] = "";
    assert_true(os_start(&child, COMMAND("printf", "%s", ODD), PIPE_FROM_PROGRAM));
    assert_non_null(fgets(line, sizeof line, child.pipe));
    assert_string_equal(line, ODD);
    assert_true(os_finish(&child, &said));
}

static void a_pipe_ends_even_while_a_later_program_runs(void **state) {
    (void)state;
    program first;
    program second;
    problem said;
    assert_true(os_start(&first, COMMAND("tee", "out"), PIPE_TO_PROGRAM));
    assert_true(os_start(&second, COMMAND("cat"), PIPE_TO_PROGRAM));
    fputs("frames", first.pipe);
    assert_true(os_finish(&first, &said));
    assert_string_equal(text_in("out"), "frames");
    os_kill(&second);
    assert_false(os_finish(&second, &said));
}

static void a_failure_comes_with_what_the_program_said(void **state) {
    (void)state;
    program child;
    problem said;
    assert_true(
        os_start(&child, COMMAND("sh", "-c", "echo no codec >&2; exit 3"), PIPE_TO_PROGRAM));
    assert_false(os_finish(&child, &said));
    assert_string_equal(said.text, "no codec\n");
}

static void a_missing_program_does_not_start(void **state) {
    (void)state;
    program child;
    assert_false(os_start(&child, COMMAND("./missing"), PIPE_FROM_PROGRAM));
    assert_int_equal(errno, ENOENT);
    assert_null(child.pipe);
    assert_int_equal(child.id, 0);
}

static void ending_a_script_ends_the_program_inside_it(void **state) {
    (void)state;
    program child;
    problem said;
    assert_true(os_start(&child, COMMAND("sh", "-c", "(printf a; sleep 20; printf b); exit"),
                         PIPE_FROM_PROGRAM));
    assert_int_equal(fgetc(child.pipe), 'a');
    os_kill(&child);
    assert_int_equal(fgetc(child.pipe), EOF);
    assert_false(os_finish(&child, &said));
}

static void *start_slow_echo(void *child) {
    return os_start(child, COMMAND("sh", "-c", "sleep 0.2; printf a"), PIPE_FROM_PROGRAM) ? child
                                                                                          : NULL;
}

static void a_tied_program_outlives_the_thread_that_started_it(void **state) {
    (void)state;
    program child;
    problem said;
    pthread_t starter;
    void *started = NULL;
    assert_int_equal(pthread_create(&starter, NULL, start_slow_echo, &child), 0);
    assert_int_equal(pthread_join(starter, &started), 0);
    assert_non_null(started);
    assert_int_equal(fgetc(child.pipe), 'a');
    assert_true(os_finish(&child, &said));
}

static void a_program_without_a_pipe_starts_or_says_why_not(void **state) {
    (void)state;
    program child;
    assert_true(os_start(&child, COMMAND("sh", "-c", "echo unseen; echo a > out"), PIPE_NONE));
    assert_null(child.pipe);
    assert_true(os_finish(&child, &(problem){""}));
    assert_string_equal(text_in("out"), "a\n");
    assert_false(os_start(&child, COMMAND("./out"), PIPE_NONE));
    assert_int_equal(errno, EACCES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(arguments_arrive_as_they_are),
        scratch_test(a_pipe_ends_even_while_a_later_program_runs),
        scratch_test(a_failure_comes_with_what_the_program_said),
        scratch_test(a_missing_program_does_not_start),
        scratch_test(a_program_without_a_pipe_starts_or_says_why_not),
        scratch_test(ending_a_script_ends_the_program_inside_it),
        scratch_test(a_tied_program_outlives_the_thread_that_started_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
