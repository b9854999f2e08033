#include "play.h"

#include "timing.h"

#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>

extern char **environ;

void insist(bool done, const problem *why) {
    if (!done) {
        (void)fprintf(stderr, "%s\n", why->text);
        exit(EXIT_FAILURE);
    }
}

options options_of(const char *const *arguments) {
    int32_t count = 0;
    while (arguments[count]) {
        count++;
    }
    options given;
    problem why;
    insist(options_parse(&given, count, arguments, &why), &why);
    return given;
}

void play_frame(world *sim) {
    problem why;
    insist(world_advance(sim, &(timeline){0}, sim->time + TICKS_PER_STEP, &why), &why);
}

void play_opening(world *sim) {
    for (int32_t frame = 0; frame < 3 * STEPS_PER_SECOND; frame++) {
        play_frame(sim);
    }
}

double time_program(const char *const *arguments) {
    const double start = seconds_now();
    pid_t child = 0;
    int status = 0;
    problem why;
    insist(
        (posix_spawnp(&child, arguments[0], NULL, NULL, (char *const *)arguments, environ) == 0 &&
         waitpid(child, &status, 0) == child && status == 0) ||
            FAIL(&why, "cannot run %s", arguments[0]),
        &why);
    return seconds_now() - start;
}
