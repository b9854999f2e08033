/* Each gets our own arguments and its number. Its pipe closes when it ends. */
#include "monitors.h"

#include "media/job.h"
#include "native.h"
#include "os/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char OUR_NAME[] = "ripple: ";

static bool start_one(const launch *asked, const char *ripple, int32_t monitor, program *child,
                      problem *why) {
    char flag[sizeof "--monitor=-2147483648"];
    (void)snprintf(flag, sizeof flag, "--monitor=%d", monitor);
    const char **const words = calloc((size_t)asked->argument_count + 3, sizeof *words);
    if (!words) {
        return FAIL_NO_MEMORY(why);
    }
    /* The last one counts, so it goes after all the other options. */
    int32_t options = 0;
    while (options < asked->argument_count && strcmp(asked->arguments[options], "--") != 0) {
        options++;
    }
    words[0] = ripple;
    words[options + 1] = flag;
    for (int32_t i = 0; i < asked->argument_count; i++) {
        words[i + 1 + (i >= options)] = asked->arguments[i];
    }
    const bool started = os_start_tied(child, words, PIPE_FROM_PROGRAM) ||
                         FAIL(why, "cannot start '%s': %s", ripple, strerror(errno));
    free(words);
    return started;
}

static void wait_for_end(void *context) {
    const program *const child = context;
    while (fgetc(child->pipe) != EOF) {
    }
}

/* Returns which has ended, or -1 if we are to quit. With no window, SDL's own wait would wake a
 * thousand times a second. */
static int32_t wait_for_one(job *waits, int32_t count) {
    const uint32_t pause = 100; /* milliseconds */
    for (; !SDL_QuitRequested(); SDL_Delay(pause)) {
        SDL_FlushEvents(SDL_QUIT + 1, SDL_LASTEVENT);
        for (int32_t i = 0; i < count; i++) {
            if (job_collect(&waits[i])) {
                return i;
            }
        }
    }
    return -1;
}

bool monitors_run(const launch *asked, const char *ripple, int32_t count, problem *why) {
    program children[MOST_MONITORS] = {{0}};
    job waits[MOST_MONITORS] = {{0}};
    bool done = true;
    for (int32_t i = 0; done && i < count; i++) {
        if ((done = start_one(asked, ripple, i + 1, &children[i], why))) {
            job_start(&waits[i], wait_for_end, &children[i]);
        }
    }
    const int32_t first = done ? wait_for_one(waits, count) : -1;
    for (int32_t i = 0; i < count; i++) {
        if (i != first) {
            os_interrupt(&children[i]);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        problem said;
        job_await(&waits[i]);
        if (!os_finish(&children[i], &said) && i == first) {
            const char *const message = strstr(said.text, OUR_NAME);
            const char *const cause = message ? message + strlen(OUR_NAME) : "it was killed";
            done = FAIL(why, "monitor %d: %.*s", i + 1, (int)strcspn(cause, "\r\n"), cause);
        }
    }
    return done;
}
