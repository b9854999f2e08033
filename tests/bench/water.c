/* The 2D water look at 1920x1080 under heavy rain, steps included, beside GStreamer's rippletv.
 * RIPPLE_RIVAL may name another build of the program, to be timed in turn with this one.
 * With the argument `life`, it times only what fish and lilies add. */
#include "picture/picture.h"
#include "play.h"
#include "timing.h"
#include "view/pond/pond.h"

#include "common/numbers.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define PAINTING_SCENE "painting.ripple" /* in the working folder, while it is timed */

enum {
    ROUNDS = 25, /* many and short, so that a busy spell falls on every row alike */
    PROGRAM_ROUNDS = 7,
    PROGRAM_FRAMES = 150,
    LIBRARY_FRAMES = 60,
    MOST_ROWS = 32,
    MOST_CHANGES = 4,
    NAME_BYTES = 48
};

typedef struct row {
    char name[NAME_BYTES];
    double (*time_frame)(struct row *self); /* seconds */
    bool paints;
    world sim;
    pond *view;
    ripple_image frame, source;
    double rounds[ROUNDS];
} row;

static double time_peer_run(const char *buffers) {
    return time_program((const char *[]){"gst-launch-1.0", "-q", "videotestsrc", "num-buffers=1",
                                         "!", "video/x-raw,format=BGRx,width=1920,height=1080", "!",
                                         "imagefreeze", buffers, "!", "rippletv", "mode=rain", "!",
                                         "fakesink", "sync=false", NULL});
}

/* A run of one frame is taken off each program's time, so that starting up counts for neither. */
static double time_peer(row *self) {
    (void)self;
    return (time_peer_run("num-buffers=150") - time_peer_run("num-buffers=1")) /
           (PROGRAM_FRAMES - 1);
}

/* A brush of the usual size, which sweeps to and fro over the lower half of the picture. */
static dab dab_at(int64_t frame) {
    const double turn = (double)frame / 40;
    const double last = (double)(frame - 1) / 40;
    return (dab){{0.5 + 0.4 * sin(last), 0.75 + 0.1 * sin(last / 7)},
                 {0.5 + 0.4 * sin(turn), 0.75 + 0.1 * sin(turn / 7)},
                 0.04,
                 .kind = frame / 200 % 2 ? EVENT_PAINT_WATER : EVENT_PAINT_SHORE};
}

static double time_library(row *self) {
    const double start = seconds_now();
    for (int32_t frame = 0; frame < LIBRARY_FRAMES; frame++) {
        problem why;
        if (self->paints) {
            shore_add(&self->sim.shore, dab_at(self->sim.step));
        }
        play_frame(&self->sim);
        insist(pond_draw(self->view, &self->sim, &self->frame, &why), &why);
    }
    return (seconds_now() - start) / LIBRARY_FRAMES;
}

static double time_copy(row *self) {
    const double start = seconds_now();
    for (int32_t frame = 0; frame < LIBRARY_FRAMES; frame++) {
        memcpy(self->frame.pixels, self->source.pixels,
               (size_t)(self->frame.pitch * self->frame.height));
        __asm__ volatile("" ::: "memory"); /* or the compiler would keep only the last copy */
    }
    return (seconds_now() - start) / LIBRARY_FRAMES;
}

static row copy_row(void) {
    row made = {.name = "a copy of the frame", .time_frame = time_copy};
    problem why;
    const extent size = {1920, 1080};
    insist(bitmap_resize(&made.frame, size, &why) && bitmap_resize(&made.source, size, &why), &why);
    memset(made.source.pixels, 1, (size_t)(made.source.pitch * size.height));
    return made;
}

/* The changes are options that override the benchmark's own. The last ones may be NULL. */
static row library_row(const ripple_image *bed, const char *const changes[MOST_CHANGES]) {
    options given =
        options_of((const char *[]){"--size=1920x1080", "--rain=200", "--threads=1", changes[0],
                                    changes[1], changes[2], changes[3], NULL});
    settings *const flags = &given.asked.flags;
    settings_apply_conditions(flags);
    if (!flags->given[SETTING_BREEZE] && !settings_have_lake(flags)) {
        flags->breeze = 0; /* a pond's rows have none unless they name one */
    }
    row made = {.time_frame = time_library};
    for (int32_t i = 0; i < MOST_CHANGES && changes[i]; i++) {
        text_append(made.name, sizeof made.name, "%s ", changes[i]);
    }
    problem why;
    insist(world_open(&made.sim, &given.asked.flags, aspect_of(bitmap_size(bed)), &why) &&
               bitmap_resize(&made.frame, given.asked.flags.size, &why),
           &why);
    made.view = pond_create(given.asked.flags.threads);
    pond_set_picture(made.view, bed);
    play_opening(&made.sim);
    insist(pond_draw(made.view, &made.sim, &made.frame, &why), &why);
    insist(!world_flows(&made.sim) || made.sim.current.velocities, &(problem){"nothing flows"});
    return made;
}

static int32_t list_rows(row *rows, const ripple_image *bed) {
    static const char *const changes[][MOST_CHANGES] = {{"--threads=1"},
                                                        {"--threads=2"},
                                                        {"--breeze=0.5", "--threads=1"},
                                                        {"--breeze=0.5", "--threads=2"},
                                                        {"--breeze=0.5", "--rain=0"},
                                                        {"--size=3840x2160"},
                                                        {"--breeze=0.5", "--size=3840x2160"},
                                                        {"--rain=0"},
                                                        {"--tilt=60"},
                                                        {"--horizon=0.5", "--threads=1"},
                                                        {"--horizon=0.5", "--threads=2"},
                                                        {"--horizon=0.5", "--rain=0"},
                                                        {"--horizon=0.5", "--flow=200", "--rain=0"},
                                                        {"--horizon=0.5", "--flow=200"},
                                                        {"--horizon=0.5", "--flood"}};
    int32_t count = 0;
    rows[count++] = (row){.name = "rippletv", .time_frame = time_peer};
    rows[count++] = copy_row();
    for (int32_t i = 0; i < LENGTH_OF(changes); i++) {
        rows[count++] = library_row(bed, changes[i]);
    }
    for (int32_t i = 0; i < 2; i++) {
        row *const painting = &rows[count++];
        *painting =
            library_row(bed, (const char *[MOST_CHANGES]){i ? "--horizon=0.5" : "--breeze=0.5"});
        painting->paints = true;
        text_append(painting->name, sizeof painting->name, "painting land");
    }
    for (ripple_simd simd = RIPPLE_SIMD_SSE2; simd <= RIPPLE_SIMD_SSSE3; simd++) {
        char change[NAME_BYTES] = "";
        text_append(change, sizeof change, "--simd=%s", SETTINGS[SETTING_SIMD].form.words[simd]);
        if (ripple_simd_supported(simd)) {
            rows[count++] = library_row(bed, (const char *[MOST_CHANGES]){change});
        }
    }
    return count;
}

static double time_render(const char *path, const char *const scene[2]) {
    double seconds[2];
    for (int32_t i = 0; i < 2; i++) {
        seconds[i] = time_program(
            (const char *[]){path, "render", "--size=1920x1080", "--rain=200", "--threads=1",
                             "--breeze=0", i ? "--frames=150" : "--frames=1", "--format=raw", "-o",
                             "/dev/null", scene[0], scene[1], NULL});
    }
    return (seconds[1] - seconds[0]) / (PROGRAM_FRAMES - 1);
}

static void write_painting_scene(void) {
    FILE *const file = fopen(PAINTING_SCENE, "w");
    insist(file, &(problem){"cannot write " PAINTING_SCENE});
    (void)fprintf(file, "[events]\n");
    for (int32_t frame = 0; frame < PROGRAM_FRAMES; frame++) {
        const dab at = dab_at(frame);
        (void)fprintf(file, "at = %.4f\nshore = %.4f,%.4f,%.4f,%.4f,%.4f\n",
                      (double)frame / STEPS_PER_SECOND, at.from.x, at.from.y, at.to.x, at.to.y,
                      at.radius);
    }
    insist(fclose(file) == 0, &(problem){"cannot write " PAINTING_SCENE});
}

/* Whole programs, since another release can only be run as one. */
static void time_programs(const char *rival) {
    static const char *const scenes[][2] = {{"--breeze=0.5"},
                                            {"--breeze=0.5", "--threads=2"},
                                            {"--breeze=0.5", "--rain=0"},
                                            {"--breeze=0.5", "--size=1280x720"},
                                            {"--breeze=0.5", "--tilt=60"},
                                            {"--breeze=0"},
                                            {"--size=1280x720"},
                                            {"--rain=0"},
                                            {"--look=classic", "--size=320x200"},
                                            {"--breeze=0.4", "--horizon=0.5"},
                                            {"--scene=double-slit", "--rain=0"},
                                            {"--breeze=0.5", PAINTING_SCENE},
                                            {"--horizon=0.5", PAINTING_SCENE}};
    double peer[PROGRAM_ROUNDS];
    double times[LENGTH_OF(scenes)][2][PROGRAM_ROUNDS] = {0};
    write_painting_scene();
    for (int32_t round = 0; round < PROGRAM_ROUNDS; round++) {
        peer[round] = time_peer(NULL);
        for (int32_t i = 0; i < LENGTH_OF(scenes); i++) {
            times[i][0][round] = time_render(RIPPLE_PROGRAM, scenes[i]);
            times[i][1][round] = rival ? time_render(rival, scenes[i]) : NAN;
        }
    }
    (void)remove(PAINTING_SCENE);
    const double peer_seconds = median(peer, PROGRAM_ROUNDS);
    printf("\nripple render, with the same options and --breeze=0. The median of %d rounds; "
           "rippletv took %.2f ms.\n  %-38s %8s %16s %10s %14s\n",
           PROGRAM_ROUNDS, peer_seconds * 1e3, "", "ms", "x rippletv's fps", "rival's ms",
           "x rival's fps");
    for (int32_t i = 0; i < LENGTH_OF(scenes); i++) {
        const double own = median(times[i][0], PROGRAM_ROUNDS);
        const double other = median(times[i][1], PROGRAM_ROUNDS);
        printf("  %-14s %-23s %8.2f %16.2f", scenes[i][0], scenes[i][1] ? scenes[i][1] : "",
               own * 1e3, peer_seconds / own);
        if (rival) {
            printf(" %10.2f %14.2f", other * 1e3, other / own);
        }
        printf("\n");
    }
}

/* In processor time, since they run on one thread. */
static void time_life(const ripple_image *bed) {
    static const char *const changes[][MOST_CHANGES] = {
        {"--breeze=0.5"},
        {"--breeze=0.5", "--fish=12", "--lilies=8"},
        {"--breeze=0.5", "--rain=0"},
        {"--breeze=0.5", "--rain=0", "--fish=12", "--lilies=8"}};
    static row rows[LENGTH_OF(changes)];
    for (int32_t i = 0; i < LENGTH_OF(rows); i++) {
        rows[i] = library_row(bed, changes[i]);
    }
    double ratios[LENGTH_OF(rows)][ROUNDS];
    for (int32_t round = 0; round < ROUNDS; round++) {
        for (int32_t i = 0; i < LENGTH_OF(rows); i++) {
            const clock_t start = clock();
            (void)time_library(&rows[i]);
            rows[i].rounds[round] = (double)(clock() - start) / CLOCKS_PER_SEC / LIBRARY_FRAMES;
            ratios[i][round] = rows[i].rounds[round] / rows[i - i % 2].rounds[round];
        }
    }
    printf("\nLife in the pond: --size=1920x1080 --rain=200 --threads=1 unless a row says "
           "otherwise.\nThe median of %d interleaved rounds.\n  %-46s %8s %10s\n",
           ROUNDS, "", "ms", "x empty");
    for (int32_t i = 0; i < LENGTH_OF(rows); i++) {
        printf("  %-46s %8.2f %10.2f\n", rows[i].name, median(rows[i].rounds, ROUNDS) * 1e3,
               median(ratios[i], ROUNDS));
    }
}

int main(int argc, char **argv) {
    static row rows[MOST_ROWS];
    ripple_image bed;
    problem why;
    insist(picture_of_bed(settings_defaults().bed, &bed, &why), &why);
    time_life(&bed);
    if (argc > 1 && strcmp(argv[1], "life") == 0) {
        return EXIT_SUCCESS;
    }
    const int32_t count = list_rows(rows, &bed);
    for (int32_t round = 0; round < ROUNDS; round++) {
        for (int32_t i = 0; i < count; i++) {
            rows[i].rounds[round] = rows[i].time_frame(&rows[i]);
        }
    }
    printf("\nThe 2D water look: --size=1920x1080 --rain=200 --threads=1 unless a row says "
           "otherwise.\n"
           "The median of %d interleaved rounds.\n  %-36s %8s %16s %10s %12s\n",
           ROUNDS, "", "ms", "x rippletv's fps", "x a copy", "x 1 thread");
    for (int32_t i = 0; i < count; i++) {
        const double seconds = median(rows[i].rounds, ROUNDS);
        printf("  %-36s %8.2f %16.2f %10.2f %12.2f\n", rows[i].name, seconds * 1e3,
               median(rows[0].rounds, ROUNDS) / seconds, seconds / median(rows[1].rounds, ROUNDS),
               seconds / median(rows[2].rounds, ROUNDS));
    }
    time_programs(getenv("RIPPLE_RIVAL"));
    return EXIT_SUCCESS;
}
