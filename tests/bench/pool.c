/* The 3D water look at 800x600 with every effect on: each pass, and `ripple render` as a whole. */
#include "pool/pool.h"
#include "picture/picture.h"
#include "play.h"
#include "pool/context.h"
#include "timing.h"

#include <epoxy/gl.h>
#include <stdlib.h>

enum {
    RENDER_ROUNDS = 3,
    RENDER_FRAMES = 150
};

static void time_passes(void) {
    const options given =
        options_of((const char *[]){"--mode=3d", "--size=800x600", "--rain=14", NULL});
    problem why;
    offscreen hidden;
    ripple_image bed;
    world water;
    insist(offscreen_open(&hidden, &why) && picture_of_bed(given.settings.bed, &bed, &why) &&
               world_open(&water, &given.settings, aspect_of(bitmap_size(&bed)), &why),
           &why);
    pool *const view = pool_create(&why);
    insist(view, &why);
    pass_times times = {.last_mark = 0};
    pool_set_picture(view, &bed);
    pool_time_passes(view, &times);
    play_opening(&water);
    double seconds[PASS_COUNT][TIMING_ROUNDS];
    for (int32_t round = 0; round < TIMING_ROUNDS; round++) {
        play_frame(&water);
        const camera lens = camera_of(&water, orbit_of(&water));
        insist(pool_draw(view, &water, &lens, given.settings.size, &why), &why);
        for (pass each = 0; each < PASS_COUNT; each++) {
            seconds[each][round] = times.seconds[each];
        }
    }
    printf("\nThe 3D water look at 800x600 under rain, on %s\n",
           (const char *)glGetString(GL_RENDERER));
    for (pass each = 0; each < PASS_COUNT; each++) {
        printf("  %-16s %7.2f ms\n", PASS_NAMES[each], median(seconds[each], TIMING_ROUNDS) * 1e3);
    }
    pool_destroy(view);
    world_close(&water);
    bitmap_free(&bed);
    offscreen_close(&hidden);
}

static double time_render(const char *frames) {
    return time_program((const char *[]){RIPPLE_PROGRAM, "render", "--mode=3d", "--rain=14", frames,
                                         "--format=raw", "-o", "/dev/null", NULL});
}

int main(void) {
    time_passes();
    double rounds[RENDER_ROUNDS];
    for (int32_t round = 0; round < RENDER_ROUNDS; round++) {
        rounds[round] = (time_render("--frames=151") - time_render("--frames=1")) / RENDER_FRAMES;
    }
    const double frame = median(rounds, RENDER_ROUNDS);
    printf("  %-16s %7.2f ms %6.1f fps\n", "ripple render", frame * 1e3, 1 / frame);
    return EXIT_SUCCESS;
}
