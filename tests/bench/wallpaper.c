/* The share of a core that the wallpaper takes on the first monitor, in about a minute. The X
 * server's or the compositor's own time is left out. RIPPLE_RIVAL may name another build of the
 * program, to be timed in turn with this one. One argument, such as --simd=avx2, goes to both. */
#include "common/numbers.h"
#include "play.h"
#include "present/display.h"
#include "timing.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>

extern char **environ;

enum {
    ROUNDS = 3,
    SETTLING_MS = 1200,
    TIMED_MS = 1500
};

typedef struct scene {
    const char *name;
    const char *options[3];
} scene;

static const scene SCENES[] = {
    {"A breeze", {"--bed=pebbles", "--breeze=0.4", "--rain=0"}},
    {"The koi scene", {"--scene=koi"}},
    {"The lake scene", {"--scene=lake"}},
    {"The stream scene", {"--scene=stream"}},
    {"Rain, with no breeze", {"--bed=pebbles", "--breeze=0", "--rain=14"}}};

static double seconds_on(clockid_t clock) {
    struct timespec now;
    return clock_gettime(clock, &now) == 0 ? (double)now.tv_sec + (double)now.tv_nsec * 1e-9 : NAN;
}

/* It starts after the opening drops have died away, and ends by itself if nothing stops it. */
static pid_t start_wallpaper(const char *path, const scene *shown, const char *extra,
                             bool is_quiet) {
    const char *arguments[16] = {path,         "--wallpaper",  "--monitor=1",
                                 "--start=15", "--seconds=10", extra};
    int32_t count = extra ? 6 : 5;
    for (int32_t i = 0; i < LENGTH_OF(shown->options); i++) {
        arguments[count++] = shown->options[i];
    }
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    if (is_quiet) {
        posix_spawn_file_actions_addopen(&files, 2, "/dev/null", O_WRONLY, 0);
    }
    pid_t child = 0;
    problem why;
    insist(posix_spawnp(&child, path, &files, NULL, (char *const *)arguments, environ) == 0 ||
               FAIL(&why, "cannot run %s", path),
           &why);
    posix_spawn_file_actions_destroy(&files);
    return child;
}

/* Of all its threads. NAN if it has ended, as a release does that lacks the scene. */
static double share_of_core(pid_t child) {
    clockid_t clock = 0;
    const bool has_clock = clock_getcpuclockid(child, &clock) == 0;
    SDL_Delay(SETTLING_MS);
    if (waitpid(child, NULL, WNOHANG) == child) {
        return NAN;
    }
    const double began = seconds_now();
    const double used = seconds_on(clock);
    SDL_Delay(TIMED_MS);
    const double share = (seconds_on(clock) - used) / (seconds_now() - began);
    if (waitpid(child, NULL, WNOHANG) == child) {
        return NAN;
    }
    kill(child, SIGTERM);
    waitpid(child, NULL, 0);
    return has_clock ? share : NAN;
}

static void time_scene(const scene *shown, const char *rival, const char *extra) {
    double own[ROUNDS];
    double other[ROUNDS];
    for (int32_t round = 0; round < ROUNDS; round++) {
        own[round] = share_of_core(start_wallpaper(RIPPLE_PROGRAM, shown, extra, false));
        if (isnan(own[round])) {
            printf("  %-22s did not run\n", shown->name);
            return;
        }
        other[round] = rival ? share_of_core(start_wallpaper(rival, shown, extra, true)) : NAN;
        rival = isnan(other[round]) ? NULL : rival;
    }
    const double share = median(own, ROUNDS);
    printf("  %-22s %7.1f", shown->name, 100 * share);
    if (rival) {
        const double rivals = median(other, ROUNDS);
        printf(" %9.1f %11.2f", 100 * rivals, share / rivals);
    }
    printf("\n");
}

int main(int argc, char **argv) {
    /* The user's preferences would change what is drawn. */
    setenv("XDG_CONFIG_HOME", RIPPLE_BENCH_HOME, 1);
    problem why;
    SDL_Rect monitor = {0};
    insist(display_start(&why), &why);
    SDL_GetDisplayBounds(0, &monitor);
    SDL_Quit();
    printf("\nThe wallpaper at %dx%d and 30 frames a second, in %% of one core. The median of %d "
           "rounds.\n  %-22s %7s %9s %11s\n",
           monitor.w, monitor.h, ROUNDS, "", "this", "rival", "x rival's");
    for (int32_t i = 0; i < LENGTH_OF(SCENES); i++) {
        time_scene(&SCENES[i], getenv("RIPPLE_RIVAL"), argc > 1 ? argv[1] : NULL);
    }
    return EXIT_SUCCESS;
}
