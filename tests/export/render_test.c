/* The render job: its steps, its progress, and what a cancel at any step leaves behind. */
#include "cli/options.h"
#include "common/scratch.h"
#include "export/render.h"

/* Cancels after this many steps, unless it has ended. */
static job_state run(const char *path, int32_t steps, int32_t *taken) {
    const char *const arguments[] = {"render",      "--size=32x32", "--detail=32",
                                     "--bed=plain", "--frames=4",   "--fps=30",
                                     "--loop=off",  "-o",           path};
    options given;
    problem why;
    assert_done(options_parse(&given, COUNT_OF(arguments), arguments, &why), &why);
    view *const drawing = view_create(NULL);
    render_job job = {&given.asked, path, given.output_kind, .view = drawing};
    job_state state = JOB_RUNNING;
    for (*taken = 0; state == JOB_RUNNING; ++*taken) {
        const double before = job.progress;
        if (*taken == steps) {
            job.is_cancelled = true;
        }
        state = render_step(&job, &why);
        assert_true(job.progress >= before && job.progress <= before + 0.25);
    }
    assert_done(state != JOB_FAILED, &why);
    assert_true(state != JOB_DONE || job.progress == 1);
    view_destroy(drawing);
    options_free(&given);
    return state;
}

static void a_cancel_at_any_step_leaves_the_old_file_and_no_other(void **state) {
    (void)state;
    static const char *const PATHS[][2] = {
        {"out/a.png", "out/a.png"}, {"out/a%d.png", "out/a0.png"}, {"out/a.gif", "out/a.gif"}};
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        int32_t taken = 0;
        /* The later steps only wait for ffmpeg, so they are tried ever more sparsely. */
        for (int32_t steps = 0;; steps += 1 + steps / 16 * steps) {
            put_text(PATHS[i][1], "old");
            if (run(PATHS[i][0], steps, &taken) == JOB_DONE) {
                break;
            }
            assert_int_equal(taken, steps + 1);
            assert_string_equal(text_in(PATHS[i][1]), "old");
            assert_int_equal(remove(PATHS[i][1]) | remove("out"), 0);
        }
        assert_true(taken > 8);
        assert_string_not_equal(text_in(PATHS[i][1]), "old");
        assert_int_equal(rename("out", PATHS[i][0] + 4), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_cancel_at_any_step_leaves_the_old_file_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
