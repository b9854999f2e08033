/* Reads the command line, runs the command, and turns its result into an exit status. */
#include "common/numbers.h"
#include "desktop/error_box.h"
#include "export/render.h"
#include "help.h"
#include "options.h"
#include "os/system.h"
#include "window/driver.h"

#include <SDL_main.h>

typedef enum exit_status {
    STATUS_DONE = 0,
    STATUS_FAILED = 1,
    STATUS_WRONG_USAGE = 2
} exit_status;

static const double REDRAW_SECONDS = 0.1;
static const char FULL_BAR[] = "##############################";

static int32_t percent_of(double share) {
    return (int32_t)(share * 100 + 1e-9); /* so that 0.29 is not 28 */
}

static void draw_bar(double share, double seconds_taken) {
    const int32_t width = LENGTH_OF(FULL_BAR) - 1;
    const int32_t left = rounded(fmin(seconds_taken * (1 - share) / share, INT32_MAX / 2));
    (void)fprintf(stderr, "\r[%-*.*s] %3d%%  %d:%02d left ", width, (int)(width * share), FULL_BAR,
                  percent_of(share), left / 60, left % 60);
}

/* `ripple render`: drives the job to its end, or until Ctrl+C. A terminal gets a progress bar once
 * that has taken a moment. */
static bool render(const options *given, problem *why) {
    render_job job = {&given->asked, given->output, given->output_kind, .view = view_create(NULL)};
    const bool has_bar = os_is_terminal(stderr);
    job_state state = JOB_RUNNING;
    const double began = os_seconds();
    double last_drawn = began;
    os_watch_for_interrupts();
    while (state == JOB_RUNNING) {
        const int32_t percent_before = percent_of(job.progress);
        job.is_cancelled = os_interrupted();
        state = render_step(&job, why);
        if (given->asked.flags.progress && percent_of(job.progress) != percent_before) {
            (void)printf("%d\n", percent_of(job.progress));
            (void)fflush(stdout);
        }
        if (has_bar && job.progress > 0 && os_seconds() - last_drawn >= REDRAW_SECONDS) {
            last_drawn = os_seconds();
            draw_bar(job.progress, last_drawn - began);
        }
    }
    if (last_drawn > began) {
        (void)fprintf(stderr, "\r%*s\r", 2 * LENGTH_OF(FULL_BAR), "");
    }
    view_destroy(job.view);
    return state == JOB_DONE ||
           (os_interrupted() && FAIL(why, "interrupted before '%s' was finished", given->output));
}

static bool run(const options *given, problem *why) {
    switch (given->run) {
    case RUN_WINDOW:
        return window_run(&given->asked, why);
    case RUN_RENDER:
        return render(given, why);
    case RUN_HELP:
        help_print_jobs(stdout);
        break;
    case RUN_HELP_ALL:
        help_print_all(stdout);
        break;
    case RUN_VERSION:
        (void)printf("ripple %s\n", ripple_version());
        break;
    }
    return (fflush(stdout) == 0 && !ferror(stdout)) || FAIL(why, "cannot write standard output");
}

int main(int argc, char *argv[]) {
    options given;
    problem why;
    exit_status status = STATUS_WRONG_USAGE;
    if (options_parse(&given, argc - 1, (const char *const *)argv + 1, &why)) {
        status = run(&given, &why) ? STATUS_DONE : STATUS_FAILED;
    }
    if (status != STATUS_DONE) {
        os_report(why.text);
        if (given.run == RUN_WINDOW) {
            error_box_offer(&why);
        }
    }
    options_free(&given);
    return (int)status;
}
