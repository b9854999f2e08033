/* Reads the command line, runs the command, and turns its result into an exit status. */
#include "help.h"
#include "os/system.h"
#include "render.h"
#include "window/driver.h"
#include "window/error_box.h"

#include <SDL_main.h>

typedef enum exit_status {
    STATUS_DONE = 0,
    STATUS_FAILED = 1,
    STATUS_WRONG_USAGE = 2
} exit_status;

static bool run(const options *given, problem *why) {
    switch (given->run) {
    case RUN_WINDOW:
        return window_run(&given->asked, why);
    case RUN_RENDER:
        return render_run(given, why);
    case RUN_HELP:
        help_print(stdout);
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
