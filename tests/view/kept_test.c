/* A frame drawn with the maps that were kept is the frame that would be drawn from nothing. */
#include "common/checks.h"
#include "sim/worlds.h"
#include "stage.h"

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

static void no_change_of_setting_leaves_a_trace(void **state) {
    const char *const changes[] = {"camera=30,-12,4.5,0,0.5,0",
                                   "tint=1",
                                   "camera=0,0,0",
                                   "look=classic",
                                   "look=water",
                                   "wireframe=on",
                                   "wireframe=off",
                                   "sun=-40,12",
                                   "rain=3",
                                   "sun=-40,-9",
                                   "rain=0",
                                   "sun=-40,3",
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
    assert_done(world_set_picture(&sim, 2, 0.5, &why), &why);
    assert_same_as_fresh(*state, &sim, "another picture");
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
    stage_draw_afresh(set, &sim); /* so the maps that are kept are wrong too */
    assert_true(memcmp(before.pixels, set->frame.pixels, bytes) != 0);
    pool_forget_drawn(set->view);
    stage_draw(set, &sim);
    assert_true(memcmp(before.pixels, set->frame.pixels, bytes) == 0);
    bitmap_free(&before);
    world_close(&sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_change_of_setting_leaves_a_trace),
        cmocka_unit_test(what_a_suspend_loses_is_drawn_again),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
