/* Every way through the passes: no OpenGL error, no hole, no black pixel, and nothing leaked. */
#include "common/checks.h"
#include "sim/worlds.h"
#include "stage.h"
#include "support/random.h"

static const char *const VIEWS[] = {"camera=0,0,0",              /* home */
                                    "camera=0,90,9",             /* straight down */
                                    "camera=30,3,9,0,1.8,0",     /* grazing */
                                    "camera=200,0,1,0,1.3,0",    /* at the waterline */
                                    "camera=30,-12,1.5,0,0.5,0", /* under water */
                                    "camera=0,-90,1,0,0.5,0",    /* straight up from there */
                                    "camera=90,8,100",           /* far away */
                                    "camera=0,0,0 overhead=0.4", /* gliding */
                                    "camera=0,0,0 overhead=1",   /* at the end of the glide */
                                    "camera=0,0,0 wireframe=on"};

/* Over a grey floor nothing is black, but a colour that is not a number comes out so. */
static void assert_draws_whole(stage *set, const world *sim, const char *name) {
    stage_draw_afresh(set, sim);
    for (int32_t y = 0; y < set->frame.height; y++) {
        for (int32_t x = 0; x < set->frame.width; x++) {
            const uint8_t *const pixel = bitmap_at(&set->frame, x, y);
            if (pixel[3] != UINT8_MAX || pixel[0] + pixel[1] + pixel[2] == 0) {
                fail_msg("%s: pixel %d,%d is %s", name, x, y,
                         pixel[3] == UINT8_MAX ? "black" : "not painted");
            }
        }
    }
}

static void draw_every_view(stage *set, const char *scene, double picture_aspect) {
    world sim = world_of("mode=3d size=120x90 detail=64 rain=30", picture_aspect);
    change(&sim, scene);
    run_steps(&sim, 20);
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        char name[VALUE_TEXT_BYTES];
        (void)snprintf(name, sizeof name, "%s %s", scene, VIEWS[i]);
        change(&sim, "overhead=0 wireframe=off");
        change(&sim, VIEWS[i]);
        assert_draws_whole(set, &sim, name);
    }
    world_close(&sim);
}

static void every_kind_of_waves_draws_in_both_looks(void **state) {
    const char *const scenes[] = {"waves=mixed",
                                  "waves=corner",
                                  "waves=centre",
                                  "waves=parallel",
                                  "look=classic waves=mixed",
                                  "look=classic waves=corner",
                                  "look=classic waves=centre",
                                  "look=classic waves=parallel"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        draw_every_view(*state, scenes[i], 1);
    }
}

static void the_ends_of_each_range_draw(void **state) {
    const char *const scenes[] = {"mesh=2 wave-height=2",
                                  "size=1x1",
                                  "size=1x1 look=classic mesh=2",
                                  "size=300x2",
                                  "size=2x300",
                                  "wave-height=2 sharpness=1 refraction=2 highlights=2 tint=1",
                                  "wave-height=2 sharpness=8 waves=centre rain=10000 detail=32",
                                  "wave-height=0 rain=0 refraction=0 highlights=0 tint=0 ball=off",
                                  "sun=0,90",
                                  "sun=180,5",
                                  "sun=0,-2 rain=0",
                                  "sun=20,-12 rain=10000",
                                  "sun=20,-12 rain=0 tint=1"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        draw_every_view(*state, scenes[i], 1);
    }
}

static void long_pools_draw(void **state) {
    draw_every_view(*state, "size=120x90", 50);
    draw_every_view(*state, "size=60x120", 0.02);
}

static void the_finest_mesh_draws(void **state) {
    const char *const scenes[] = {"look=water", "camera=30,-12,4.5,0,0.5,0", "look=classic"};
    world sim = world_of("mode=3d size=120x90 mesh=512 rain=30", 1);
    run_steps(&sim, 20);
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        change(&sim, scenes[i]);
        assert_draws_whole(*state, &sim, scenes[i]);
    }
    world_close(&sim);
}

static void no_camera_finds_a_hole(void **state) {
    random_source random = {1};
    world sim = world_of("mode=3d size=96x72 detail=48 rain=30", 1.5);
    for (int32_t trial = 0; trial < 100; trial++) {
        const double yaw = random_real(&random, -180, 180);
        const double pitch = random_real(&random, -40, 40);
        const double distance = random_real(&random, 0.5, 12);
        const double height = random_real(&random, 0, 3);
        char view[VALUE_TEXT_BYTES];
        (void)snprintf(view, sizeof view, "camera=%.1f,%.1f,%.2f,0,%.2f,0", yaw, pitch, distance,
                       height);
        change(&sim, view);
        run_steps(&sim, 1);
        assert_draws_whole(*state, &sim, view);
    }
    world_close(&sim);
}

/* Drivers give out names from 1 upward. */
static int32_t live_objects(void) {
    const GLuint last_name = 20000;
    int32_t count = 0;
    glUseProgram(0); /* a deleted program lives on while it is in use */
    for (GLuint name = 1; name <= last_name; name++) {
        count += glIsTexture(name) + glIsBuffer(name) + glIsFramebuffer(name) +
                 glIsRenderbuffer(name) + glIsVertexArray(name) + glIsProgram(name) +
                 glIsShader(name);
    }
    return count;
}

static void switches_and_resizes_leak_nothing(void **state) {
    stage *const set = *state;
    const char *const switches[] = {"look=classic", "mesh=9",       "look=water", "detail=48",
                                    "waves=corner", "wireframe=on", "mesh=30",    "detail=32",
                                    "waves=mixed",  "wireframe=off"};
    world sim = world_of("mode=3d size=64x48 detail=32", 1);
    /* Programs are built as they are first needed. */
    for (size_t i = 0; i < 2 * COUNT_OF(switches); i++) {
        change(&sim, switches[i % COUNT_OF(switches)]);
        stage_draw(set, &sim);
    }
    const int32_t at_first = live_objects();
    assert_true(at_first > 0);
    problem why;
    for (size_t i = 0; i < 200; i++) {
        char size[VALUE_TEXT_BYTES];
        (void)snprintf(size, sizeof size, "size=%zux%zu", 20 + i % 61, 20 + i % 37);
        change(&sim, size);
        change(&sim, switches[i % COUNT_OF(switches)]);
        assert_done(world_set_picture(&sim, i % 3 ? 1.5 : 0.7, 0.5, &why), &why);
        stage_draw(set, &sim);
    }
    assert_int_equal(live_objects(), at_first);
    pool_destroy(set->view);
    set->view = NULL;
    assert_int_equal(live_objects(), 0);
    world_close(&sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_waves_draws_in_both_looks),
        cmocka_unit_test(the_ends_of_each_range_draw),
        cmocka_unit_test(long_pools_draw),
        cmocka_unit_test(the_finest_mesh_draws),
        cmocka_unit_test(no_camera_finds_a_hole),
        cmocka_unit_test(switches_and_resizes_leak_nothing), /* last: it destroys the view */
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
