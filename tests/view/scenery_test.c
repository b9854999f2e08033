/* A frame drawn over the scenery that was kept is the frame that would be drawn from nothing. */
#include "common/checks.h"
#include "sim/worlds.h"
#include "stage.h"
#include "support/random.h"
#include "view/pool/scenery.h"

static const char SCENE[] = "mode=3d size=160x120 detail=48 rain=20";

static void assert_same_as_fresh(stage *set, const world *sim, const char *name) {
    stage_draw(set, sim);
    ripple_image kept = set->frame;
    set->frame = (ripple_image){0};
    stage_draw_afresh(set, sim);
    for (int32_t y = 0; y < kept.height; y++) {
        for (int32_t x = 0; x < kept.width; x++) {
            if (memcmp(bitmap_at(&kept, x, y), bitmap_at(&set->frame, x, y), BYTES_PER_PIXEL) !=
                0) {
                fail_msg("%s: pixel %d,%d is stale", name, x, y);
            }
        }
    }
    bitmap_free(&kept);
}

static void put_ball(world *sim, double x, double y, double z) {
    const double place[3] = {x, y, z};
    memcpy(sim->ball.place, place, sizeof place);
    memcpy(sim->ball.before, place, sizeof place);
}

static void the_ball_and_its_shadow_leave_no_trail(void **state) {
    const char *const scenes[] = {"sun=28,46",
                                  "sun=100,5",
                                  "sun=200,15 camera=20,60,24",
                                  "sun=0,90 camera=70,6,14,0,2,0",
                                  "sun=-60,30 camera=0,90,22",
                                  "sun=130,60 camera=45,30,3,3,2,3"};
    const double edge = 6 - BALL_RADIUS;
    random_source random = {1};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        world sim = world_of(SCENE, 1);
        change(&sim, scenes[i]);
        for (int32_t trial = 0; trial < 12; trial++) {
            /* In turn: against each wall at the height of the rim, and anywhere up in the air. */
            const double along = random_real(&random, -edge, edge);
            const double across = trial % 2 ? random_real(&random, -edge, edge) : edge;
            const double y = random_real(&random, 1, trial % 2 ? 9 : 2.6);
            const double side = trial % 4 < 2 ? across : -across;
            run_steps(&sim, 1);
            put_ball(&sim, trial % 8 < 4 ? along : side, y, trial % 8 < 4 ? side : along);
            assert_same_as_fresh(*state, &sim, scenes[i]);
        }
        world_close(&sim);
    }
}

static void no_change_of_setting_leaves_a_trace(void **state) {
    const char *const changes[] = {"camera=30,-12,4.5,0,0.5,0",
                                   "tint=1",
                                   "camera=0,0,0",
                                   "look=classic",
                                   "look=water",
                                   "wireframe=on",
                                   "wireframe=off",
                                   "sun=-40,12",
                                   "wave-height=2",
                                   "sharpness=1",
                                   "waves=corner",
                                   "mesh=3",
                                   "highlights=2 refraction=0 tint=0",
                                   "ball=off",
                                   "ball=on",
                                   "overhead=0.3",
                                   "overhead=0",
                                   "camera=30,3,9,0,2,0",
                                   "wireframe=on",
                                   "wireframe=off",
                                   "size=120x160"};
    world sim = world_of(SCENE, 1);
    stage_draw(*state, &sim);
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        run_steps(&sim, 7);
        change(&sim, changes[i]);
        assert_same_as_fresh(*state, &sim, changes[i]);
    }
    problem why;
    assert_done(world_set_picture_aspect(&sim, 2, &why), &why);
    assert_same_as_fresh(*state, &sim, "another picture");
    world_close(&sim);
}

static int32_t area_of(patch part) {
    return (part.right - part.left) * (part.top - part.bottom);
}

static void a_still_camera_keeps_most_of_the_scenery(void **state) {
    (void)state;
    world sim = world_of(SCENE, 1);
    const extent size = sim.settings.size;
    const camera lens = camera_of(&sim, orbit_of(&sim));
    const frame_uniforms frame = uniforms_of(&sim, &lens, (extent){0}, 0);
    scenery kept = {0};
    assert_int_equal(area_of(scenery_to_draw(&kept, &frame, size)), size.width * size.height);
    assert_in_range(area_of(scenery_to_draw(&kept, &frame, size)), 1, size.width * size.height / 5);
    world_close(&sim);
}

static void wipe_texture(texture_unit unit) {
    pool_map map = map_read(unit);
    memset(map.texels, 0, (size_t)map.size.width * (size_t)map.size.height * sizeof *map.texels);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, map.size.width, map.size.height, GL_RGBA, GL_FLOAT,
                    map.texels);
    glGenerateMipmap(GL_TEXTURE_2D);
    test_free(map.texels);
}

static void what_a_suspend_loses_is_drawn_again(void **state) {
    stage *const set = *state;
    world sim = world_of(SCENE, 1);
    change(&sim, "camera=30,8,14");
    stage_draw_afresh(set, &sim);
    ripple_image before = set->frame;
    set->frame = (ripple_image){0};
    const size_t bytes = (size_t)before.pitch * (size_t)before.height;

    wipe_texture(UNIT_CLOUDS);
    stage_draw_afresh(set, &sim); /* so the sky and the scenery that are kept are wrong too */
    assert_true(memcmp(before.pixels, set->frame.pixels, bytes) != 0);
    pool_forget_drawn(set->view);
    stage_draw(set, &sim);
    assert_true(memcmp(before.pixels, set->frame.pixels, bytes) == 0);
    bitmap_free(&before);
    world_close(&sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ball_and_its_shadow_leave_no_trail),
        cmocka_unit_test(no_change_of_setting_leaves_a_trace),
        cmocka_unit_test(a_still_camera_keeps_most_of_the_scenery),
        cmocka_unit_test(what_a_suspend_loses_is_drawn_again),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
