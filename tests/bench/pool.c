/* The 3D water look at 800x600 with every effect on: each pass, and `ripple render` as a whole. */
#include "view/pool/pool.h"
#include "gl/context.h"
#include "picture/picture.h"
#include "play.h"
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
    world sim;
    insist(offscreen_open(&hidden, &why) && picture_of_bed(given.asked.flags.bed, &bed, &why) &&
               world_open(&sim, &given.asked.flags, aspect_of(bitmap_size(&bed)), &why),
           &why);
    pool *const view = pool_create(&why);
    insist(view, &why);
    pass_times times = {.last_mark = 0};
    pool_set_picture(view, &bed);
    pool_time_passes(view, &times);
    play_opening(&sim);
    double seconds[2][PASS_COUNT][TIMING_ROUNDS];
    orbit eye = orbit_of(&sim);
    for (int32_t frame = 0; frame < 2 * TIMING_ROUNDS; frame++) {
        const int32_t orbiting = frame % 2;
        eye = orbit_swung(eye, orbiting * 0.01, 0);
        play_frame(&sim);
        const camera lens = camera_of(&sim, eye);
        insist(pool_draw(view, &sim, &lens, given.asked.flags.size, &why), &why);
        for (pass each = 0; each < PASS_COUNT; each++) {
            seconds[orbiting][each][frame / 2] = times.seconds[each];
        }
    }
    printf("\nThe 3D water look at 800x600 under rain, on %s\n  %-18s %10s %10s\n",
           (const char *)glGetString(GL_RENDERER), "ms", "still eye", "orbiting");
    for (pass each = 0; each < PASS_COUNT; each++) {
        printf("  %-18s %10.2f %10.2f\n", PASS_NAMES[each],
               median(seconds[0][each], TIMING_ROUNDS) * 1e3,
               median(seconds[1][each], TIMING_ROUNDS) * 1e3);
    }
    pool_destroy(view);
    world_close(&sim);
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
    printf("  %-18s %10.2f   %.1f fps\n", "ripple render", frame * 1e3, 1 / frame);
    return EXIT_SUCCESS;
}
