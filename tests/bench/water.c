/* The 2D water look at 1920x1080 under heavy rain, steps included, beside GStreamer's rippletv. */
#include "picture/picture.h"
#include "play.h"
#include "timing.h"
#include "view/pond/pond.h"

#include "common/numbers.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROUNDS = 25, /* many and short, so that a busy spell falls on every row alike */
    PROGRAM_FRAMES = 150,
    LIBRARY_FRAMES = 60,
    MOST_ROWS = 24,
    NAME_BYTES = 48
};

typedef struct row {
    char name[NAME_BYTES];
    double (*time_frame)(struct row *self); /* seconds */
    const char *threads;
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

static double time_render_run(const row *self, const char *frames) {
    return time_program((const char *[]){RIPPLE_PROGRAM, "render", "--size=1920x1080", "--rain=200",
                                         "--breeze=0", self->threads, frames, "--format=raw", "-o",
                                         "/dev/null", NULL});
}

static double time_render(row *self) {
    return (time_render_run(self, "--frames=150") - time_render_run(self, "--frames=1")) /
           (PROGRAM_FRAMES - 1);
}

static double time_library(row *self) {
    const double start = seconds_now();
    for (int32_t frame = 0; frame < LIBRARY_FRAMES; frame++) {
        problem why;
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

/* `change` and `other`, which may be NULL, are options that override the benchmark's own. */
static row library_row(const ripple_image *bed, const char *change, const char *other) {
    options given = options_of(
        (const char *[]){"--size=1920x1080", "--rain=200", "--threads=1", change, other, NULL});
    settings *const flags = &given.asked.flags;
    settings_apply_conditions(flags);
    if (!flags->given[SETTING_BREEZE] && !settings_have_lake(flags)) {
        flags->breeze = 0; /* a pond's rows have none unless they name one */
    }
    row made = {.time_frame = time_library};
    text_append(made.name, sizeof made.name, "%s %s", change, other ? other : "");
    problem why;
    insist(world_open(&made.sim, &given.asked.flags, aspect_of(bitmap_size(bed)), &why) &&
               bitmap_resize(&made.frame, given.asked.flags.size, &why),
           &why);
    made.view = pond_create(given.asked.flags.threads);
    pond_set_picture(made.view, bed);
    play_opening(&made.sim);
    insist(pond_draw(made.view, &made.sim, &made.frame, &why), &why);
    return made;
}

static int32_t list_rows(row *rows, const ripple_image *bed) {
    static const char *const changes[][2] = {{"--threads=1"},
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
                                             {"--horizon=0.5", "--flood"}};
    int32_t count = 0;
    rows[count++] = (row){.name = "rippletv", .time_frame = time_peer};
    rows[count++] = copy_row();
    for (int32_t i = 0; i < LENGTH_OF(changes); i++) {
        rows[count++] = library_row(bed, changes[i][0], changes[i][1]);
    }
    rows[count++] = (row){"ripple render --threads=1", time_render, .threads = "--threads=1"};
    rows[count++] = (row){"ripple render --threads=2", time_render, .threads = "--threads=2"};
    for (ripple_simd simd = RIPPLE_SIMD_SSE2; simd <= RIPPLE_SIMD_SSSE3; simd++) {
        char change[NAME_BYTES] = "";
        text_append(change, sizeof change, "--simd=%s", SETTINGS[SETTING_SIMD].form.words[simd]);
        if (ripple_simd_supported(simd)) {
            rows[count++] = library_row(bed, change, NULL);
        }
    }
    return count;
}

int main(void) {
    static row rows[MOST_ROWS];
    ripple_image bed;
    problem why;
    insist(picture_of_bed(settings_defaults().bed, &bed, &why), &why);
    const int32_t count = list_rows(rows, &bed);
    for (int32_t round = 0; round < ROUNDS; round++) {
        for (int32_t i = 0; i < count; i++) {
            rows[i].rounds[round] = rows[i].time_frame(&rows[i]);
        }
    }
    printf("\nThe 2D water look: --size=1920x1080 --rain=200 --threads=1 unless a row says "
           "otherwise.\n"
           "The median of %d interleaved rounds.\n  %-30s %8s %16s %10s %12s\n",
           ROUNDS, "", "ms", "x rippletv's fps", "x a copy", "x 1 thread");
    for (int32_t i = 0; i < count; i++) {
        const double seconds = median(rows[i].rounds, ROUNDS);
        printf("  %-30s %8.2f %16.2f %10.2f %12.2f\n", rows[i].name, seconds * 1e3,
               median(rows[0].rounds, ROUNDS) / seconds, seconds / median(rows[1].rounds, ROUNDS),
               seconds / median(rows[2].rounds, ROUNDS));
    }
    return EXIT_SUCCESS;
}
