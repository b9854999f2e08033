/* The 3D water look at 800x600 with every effect on: each pass, each view, and `ripple render` as a
 * whole. Also what koi and lilies add at 1080p. RIPPLE_RIVAL may name another build of the program,
 * to be timed in turn with this one. */
#include "view/pool/pool.h"
#include "common/numbers.h"
#include "gl/context.h"
#include "os/system.h"
#include "picture/picture.h"
#include "play.h"
#include "sim/bodies/bodies.h"
#include "timing.h"
#include "view/pool/camera.h"

#include <epoxy/gl.h>
#include <stdlib.h>

enum {
    RENDER_ROUNDS = 9,
    RENDER_FRAMES = 80
};

typedef struct shot {
    pool *view;
    world *sim;
    const ripple_image *frame;
    orbit eye;
    double swing; /* degrees a frame */
} shot;

static void draw_shot(void *context) {
    shot *const self = context;
    problem why;
    self->swing = -self->swing; /* to and fro, so that it shows as much water as a still eye */
    self->eye = orbit_swung(self->eye, self->swing, 0);
    play_frame(self->sim);
    self->sim->settings.camera = self->eye;
    insist(pool_draw(self->view, self->sim, bitmap_size(self->frame), &why), &why);
    gpu_read(pool_gpu(self->view), self->frame);
}

static void time_passes(shot home) {
    pass_times times;
    double seconds[MAX_PASSES][TIMING_ROUNDS];
    pool_gpu(home.view)->times = &times;
    for (int32_t frame = 0; frame < TIMING_ROUNDS; frame++) {
        times = (pass_times){.last_end = os_seconds()};
        draw_shot(&home);
        for (int32_t pass = 0; pass < times.count; pass++) {
            seconds[pass][frame] = times.seconds[pass];
        }
    }
    pool_gpu(home.view)->times = NULL;
    for (int32_t pass = 0; pass < times.count; pass++) {
        printf("  %-18s %7.2f ms\n", times.names[pass], median(seconds[pass], TIMING_ROUNDS) * 1e3);
    }
}

static void time_views(shot home) {
    const char *const labels[] = {"home", "orbiting", "grazing", "far", "under water"};
    shot shots[] = {home, home, home, home, home};
    shots[1].swing = 2;
    shots[2].eye = (orbit){30, 7, 7, {0, 1.6, 0}, 0};
    shots[3].eye = (orbit){30, 20, 40, {0, 0, 0}, 0};
    shots[4].eye = orbit_under_water(home.sim);
    contender views[LENGTH_OF(shots)];
    for (int32_t i = 0; i < LENGTH_OF(shots); i++) {
        views[i] = (contender){.name = labels[i], .run = draw_shot, .context = &shots[i]};
    }
    time_contenders(views, LENGTH_OF(views), 2);
    for (int32_t i = 0; i < LENGTH_OF(views); i++) {
        printf("  %-18s %7.2f ms  x%.2f\n", views[i].name, views[i].seconds * 1e3,
               views[i].seconds / views[0].seconds);
    }
}

static void time_frames(void) {
    const options given = options_of(
        (const char *[]){"--mode=3d", "--size=800x600", "--rain=10", "--breeze=0", NULL});
    problem why;
    gl_context hidden = {0};
    ripple_image bed;
    ripple_image frame = {0};
    world sim;
    insist(context_use(&hidden, &why) && picture_of_bed(given.asked.flags.bed, &bed, &why) &&
               bitmap_resize(&frame, given.asked.flags.size, &why) &&
               world_open(&sim, &given.asked.flags, aspect_of(bitmap_size(&bed)), &why),
           &why);
    pool *const view = pool_create(&why);
    insist(view, &why);
    pool_set_picture(view, &bed);
    play_opening(&sim);
    printf("\nThe 3D water look at 800x600 under rain, on %s\n",
           (const char *)glGetString(GL_RENDERER));
    const shot home = {view, &sim, &frame, orbit_of(&sim), 0};
    time_passes(home);
    time_views(home);
    pool_destroy(view);
    world_close(&sim);
    bitmap_free(&frame);
    bitmap_free(&bed);
    context_close(&hidden);
}

static void time_life(void) {
    const char *const counts[2][2] = {{"--fish=0", "--lilies=0"}, {"--fish=12", "--lilies=8"}};
    problem why;
    gl_context hidden = {0};
    ripple_image bed = {0};
    ripple_image frame = {0};
    world sims[2];
    insist(context_use(&hidden, &why) && picture_of_bed(0, &bed, &why) &&
               bitmap_resize(&frame, (extent){1920, 1080}, &why),
           &why);
    pool *const view = pool_create(&why);
    insist(view, &why);
    pool_set_picture(view, &bed);
    shot shots[2];
    contender ponds[2];
    for (int32_t i = 0; i < 2; i++) {
        const options given = options_of(
            (const char *[]){"--mode=3d", "--size=1920x1080", counts[i][0], counts[i][1], NULL});
        insist(world_open(&sims[i], &given.asked.flags, aspect_of(bitmap_size(&bed)), &why), &why);
        bodies_follow_life(&sims[i]);
        play_opening(&sims[i]);
        shots[i] = (shot){view, &sims[i], &frame, orbit_of(&sims[i]), 0};
        ponds[i] = (contender){
            .name = i ? "12 fish and 8 pads" : "empty", .run = draw_shot, .context = &shots[i]};
    }
    time_contenders(ponds, 2, 1);
    printf("\nThe pool at 1920x1080 in a breeze\n");
    for (int32_t i = 0; i < 2; i++) {
        printf("  %-18s %7.2f ms  x%.2f\n", ponds[i].name, ponds[i].seconds * 1e3,
               ponds[i].seconds / ponds[0].seconds);
        world_close(&sims[i]);
    }
    pool_destroy(view);
    bitmap_free(&frame);
    bitmap_free(&bed);
    context_close(&hidden);
}

static double time_render(const char *path, const char *frames) {
    return time_program((const char *[]){path, "render", "--mode=3d", "--rain=10", "--breeze=0",
                                         frames, "--format=raw", "-o", "/dev/null", NULL});
}

int main(void) {
    time_frames();
    time_life();
    const char *const programs[] = {RIPPLE_PROGRAM, getenv("RIPPLE_RIVAL")};
    const int32_t count = programs[1] ? 2 : 1;
    double long_runs[2][RENDER_ROUNDS];
    double short_runs[2][RENDER_ROUNDS];
    for (int32_t run = 0; run < RENDER_ROUNDS * count; run++) {
        long_runs[run % count][run / count] = time_render(programs[run % count], "--frames=81");
        short_runs[run % count][run / count] = time_render(programs[run % count], "--frames=1");
    }
    for (int32_t i = 0; i < count; i++) {
        const double frame =
            (median(long_runs[i], RENDER_ROUNDS) - median(short_runs[i], RENDER_ROUNDS)) /
            RENDER_FRAMES;
        printf("  %-18s %7.2f ms  %.1f fps\n", i ? "its rival" : "ripple render", frame * 1e3,
               1 / frame);
    }
    return EXIT_SUCCESS;
}
