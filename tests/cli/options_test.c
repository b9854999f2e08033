/* The command line, read into a command, settings, drops and file names. */
#include "cli/options.h"
#include "common/checks.h"

#define LINE(...) ((const char *const[]){__VA_ARGS__, NULL})

static bool parse(options *given, const char *const *line, problem *why) {
    int32_t count = 0;
    while (line[count]) {
        count++;
    }
    return options_parse(given, count, line, why);
}

static options latest; /* owns what `parsed` last returned */

static int free_latest(void **state) {
    (void)state;
    options_free(&latest);
    return 0;
}

static options parsed(const char *const *line) {
    problem why;
    options_free(&latest);
    assert_done(parse(&latest, line, &why), &why);
    return latest;
}

static void no_arguments_open_the_window(void **state) {
    (void)state;
    const options given = parsed((const char *const[]){NULL});
    assert_int_equal(given.run, RUN_WINDOW);
    assert_int_equal(given.asked.file_count, 0);
}

static void options_go_anywhere_and_the_last_one_wins(void **state) {
    (void)state;
    const options given = parsed(LINE("render", "--mode=3d", "--wireframe", "photo.jpg", "--mesh",
                                      "9", "-o", "a=b.PNG", "--mesh=12", "--paused=off"));
    assert_int_equal(given.run, RUN_RENDER);
    assert_string_equal(given.asked.files[0], "photo.jpg");
    assert_string_equal(given.output, "a=b.PNG");
    assert_int_equal(given.output_kind, OUTPUT_PNG);
    assert_int_equal(given.asked.flags.mode, MODE_3D);
    assert_int_equal(given.asked.flags.mesh, 12);
    assert_true(given.asked.flags.wireframe);
    assert_false(given.asked.flags.paused);
}

static void two_dashes_end_the_options(void **state) {
    (void)state;
    assert_string_equal(parsed(LINE("--", "--help")).asked.files[0], "--help");
    assert_int_equal(parsed(LINE("--", "render")).run, RUN_WINDOW);
}

static void help_needs_no_other_option(void **state) {
    (void)state;
    assert_int_equal(parsed(LINE("render", "--help")).run, RUN_HELP);
    assert_int_equal(parsed(LINE("-h", "--nonsense")).run, RUN_HELP);
    assert_int_equal(parsed(LINE("render", "--help=all", "--nonsense")).run, RUN_HELP_ALL);
    assert_int_equal(parsed(LINE("--version")).run, RUN_VERSION);
}

static void the_format_outranks_the_ending(void **state) {
    (void)state;
    assert_int_equal(parsed(LINE("render", "-o", "a.jpeg")).output_kind, OUTPUT_JPEG);
    assert_int_equal(parsed(LINE("render", "--output", "a.obj")).output_kind, OUTPUT_OBJ);
    assert_int_equal(parsed(LINE("render", "-o", "a.raw", "--format=raw")).output_kind, OUTPUT_RAW);
    assert_int_equal(parsed(LINE("render", "-o", "-", "--format=heights")).output_kind,
                     OUTPUT_HEIGHTS);
}

static void drops_repeat_and_are_taken_in_order_of_time(void **state) {
    (void)state;
    options given = parsed(LINE("--drop", "0.1,0.2,1.5", "--drop", "-0.25,0.75"));
    const event first = *timeline_take(&given.asked.drops, 0);
    assert_near(first.value.part[0], -0.25, 0);
    assert_near(first.value.part[1], 0.75, 0);
    assert_null(timeline_take(&given.asked.drops, 90 * TICKS_PER_STEP - 1));
    assert_non_null(timeline_take(&given.asked.drops, (int64_t)90 * TICKS_PER_STEP));
    assert_true(timeline_is_done(&given.asked.drops));
}

static void wrong_usage_is_explained(void **state) {
    (void)state;
    const struct {
        const char *const *line;
        const char *message;
    } cases[] = {
        {LINE("--dampnig", "3"), "did you mean --damping?"},
        {LINE("-size", "3x3"), "did you mean --size?"},
        {LINE("--zebra"), "unknown option '--zebra'; see ripple --help=all"},
        {LINE("--keep-colours"), "--keep-colours is gone; leave it out"},
        {LINE("--help=rain"), "no help on 'rain' alone; see ripple --help=all"},
        {LINE("--rain"), "--rain needs a value"},
        {LINE("--rain", "--seed", "1"), "--rain needs a value"},
        {LINE("--rain="), "needs a value"},
        {LINE("--drop=0,0", "--drop", "300,200"), "fractions"},
        {LINE("render", "a.png", "b.png"), "'b.png' is a second file"},
        {LINE("--frames=1", "--seconds=1"), "--frames and --seconds"},
        {LINE("-o", "a.png"), "-o belongs to `ripple render`"},
        {LINE("--format=raw"), "--format belongs to `ripple render`"},
        {LINE("render"), "needs -o OUT"},
        {LINE("render", "-o", "-"), "give --format"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        options given;
        problem why;
        assert_false(parse(&given, cases[i].line, &why));
        assert_contains(why.text, cases[i].message);
        options_free(&given);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_arguments_open_the_window),
        cmocka_unit_test(options_go_anywhere_and_the_last_one_wins),
        cmocka_unit_test(two_dashes_end_the_options),
        cmocka_unit_test(help_needs_no_other_option),
        cmocka_unit_test(the_format_outranks_the_ending),
        cmocka_unit_test(drops_repeat_and_are_taken_in_order_of_time),
        cmocka_unit_test(wrong_usage_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, free_latest);
}
