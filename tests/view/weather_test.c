/* Rain, night, the sea and what is seen under water. */
#include "common/checks.h"
#include "common/numbers.h"
#include "sim/stir.h"
#include "sim/worlds.h"
#include "stage.h"
#include "view/pool/sprites.h"

static const char SCENE[] = "mode=3d size=160x120 detail=64 ball=off";

/* The mean of red, green and blue over a part of the frame, given in sixteenths. */
static vec3s mean_of(const stage *set, int32_t left, int32_t top, int32_t right, int32_t bottom) {
    const extent size = bitmap_size(&set->frame);
    vec3s sum = {{0, 0, 0}};
    float count = 0;
    for (int32_t y = size.height * top / 16; y < size.height * bottom / 16; y++) {
        for (int32_t x = size.width * left / 16; x < size.width * right / 16; x++) {
            const colour seen = stage_pixel(set, x, y);
            sum = glms_vec3_add(sum, (vec3s){{seen.red, seen.green, seen.blue}});
            count++;
        }
    }
    return glms_vec3_divs(sum, count);
}

/* Give it to test_free. */
static sprite_list *sprites_of(const world *sim) {
    const frame_uniforms frame = uniforms_of(sim, sim->settings.size.height);
    surface_map *const surface = test_calloc(1, sizeof *surface);
    sprite_list *const list = test_calloc(1, sizeof *list);
    assert_false(sim->map.cells.width >= 192); /* so the map asks the world for its ripples */
    surface_map_fill(surface, sim, &frame, NULL);
    sprites_gather(list, sim, &frame, surface);
    test_free(surface);
    return list;
}

static int32_t count_of(const world *sim, sprite_kind kind) {
    sprite_list *const list = sprites_of(sim);
    const int32_t count = list->ends[kind] - (kind > 0 ? list->ends[kind - 1] : 0);
    test_free(list);
    return count;
}

static void more_rain_brings_more_streaks_more_cloud_and_darker_wood(void **state) {
    const char *const rains[] = {"rain=0", "rain=2", "rain=8", "rain=60"};
    world sim = world_of(SCENE, 1);
    int32_t streaks = -1;
    float blueness = INFINITY;
    float wood = INFINITY;
    run_steps(&sim, 30);
    for (size_t i = 0; i < COUNT_OF(rains); i++) {
        change(&sim, rains[i]);
        change(&sim, "camera=0,0,0");
        assert_true(count_of(&sim, SPRITE_RAIN) > streaks);
        streaks = count_of(&sim, SPRITE_RAIN);
        assert_int_equal(streaks == 0, i == 0);

        change(&sim, "camera=0,90,1,0,2,7.5");
        stage_draw(*state, &sim);
        assert_true(mean_of(*state, 6, 6, 10, 10).r < wood - 3);
        wood = mean_of(*state, 6, 6, 10, 10).r;

        change(&sim, "camera=0,-60,1,0,9,0");
        stage_draw(*state, &sim);
        const vec3s sky = mean_of(*state, 0, 0, 16, 16);
        assert_true(sky.b - sky.r < blueness - 3);
        blueness = sky.b - sky.r;
    }
    assert_true(blueness < 25);
    world_close(&sim);
}

static void a_streak_ends_where_its_ring_begins(void **state) {
    (void)state;
    world sim = world_of(SCENE, 1);
    change(&sim, "rain=1 wave-height=0");
    while (stir_rainfall(&sim, sim.step + 1).left == 0) {
        run_steps(&sim, 1);
    }
    sprite_list *const list = sprites_of(&sim);
    run_steps(&sim, 3);
    const point middle = disturbance_of(&sim).centre;
    const vec3s ring = {{(float)(12 * middle.x / sim.map.cells.width - 6),
                         (float)RIPPLE_SWELL_LEVEL,
                         (float)(12 * middle.y / sim.map.cells.height - 6)}};
    float nearest = INFINITY;
    for (int32_t i = 0; i < list->count; i++) {
        const sprite *const each = &list->items[i];
        const vec3s way = glms_vec3_sub(each->head, each->tail);
        const vec3s landing = glms_vec3_muladds(way, (ring.y - each->head.y) / way.y, each->head);
        nearest = each->head.y < ring.y + 0.4F ? fminf(nearest, glms_vec3_distance(landing, ring))
                                               : nearest;
    }
    assert_near(nearest, 0, 0.15);
    test_free(list);
    world_close(&sim);
}

static void shafts_need_a_diver_and_a_sun(void **state) {
    (void)state;
    world sim = world_of(SCENE, 1);
    assert_int_equal(count_of(&sim, SPRITE_SHAFT), 0);
    change(&sim, "camera=30,-12,4.5,0,0.5,0");
    assert_true(count_of(&sim, SPRITE_SHAFT) > 50);
    change(&sim, "rain=500");
    assert_int_equal(count_of(&sim, SPRITE_SHAFT) + count_of(&sim, SPRITE_RAIN), 0);
    world_close(&sim);
}

static void at_night_the_lamps_light_the_water_and_not_the_sky(void **state) {
    world sim = world_of(SCENE, 1);
    change(&sim, "camera=0,21,0 sun=180,40");
    stage_draw(*state, &sim);
    const float day_sky = mean_of(*state, 0, 0, 16, 1).g;
    const float day_water = mean_of(*state, 6, 11, 10, 12).g;
    change(&sim, "sun=180,-12");
    stage_draw(*state, &sim);
    assert_true(mean_of(*state, 0, 0, 16, 1).g < 0.3F * day_sky);
    assert_true(mean_of(*state, 6, 11, 10, 12).g > 0.5F * day_water);
    world_close(&sim);
}

static void the_sea_glitters_under_the_sun_and_lies_dark_in_the_decks_shadow(void **state) {
    world sim = world_of(SCENE, 1);
    change(&sim, "camera=0,12,1,0,6,-20 sun=20,10");
    stage_draw(*state, &sim);
    assert_true(mean_of(*state, 11, 6, 13, 9).r > 1.5F * mean_of(*state, 3, 6, 5, 9).r);
    /* From above, the sea lies on either side of the deck. */
    change(&sim, "camera=0,90,24 sun=90,25");
    stage_draw(*state, &sim);
    assert_true(mean_of(*state, 3, 6, 4, 10).g < 0.8F * mean_of(*state, 12, 6, 13, 10).g);
    world_close(&sim);
}

static bool draws_the_same_later(stage *set, world *sim, int32_t steps) {
    stage_draw(set, sim);
    ripple_image first = set->frame;
    set->frame = (ripple_image){0};
    run_steps(sim, steps);
    stage_draw(set, sim);
    int32_t furthest = 0;
    for (ptrdiff_t i = 0; i < first.pitch * first.height; i++) {
        furthest = larger(furthest, abs(first.pixels[i] - set->frame.pixels[i]));
    }
    bitmap_free(&first);
    return furthest <= 1;
}

static void the_sea_and_the_rain_repeat_in_a_loop(void **state) {
    const int32_t steps = 150;
    world sim = world_of(SCENE, 1);
    change(&sim, "camera=0,30,1,0,6,-20 rain=40");
    run_steps(&sim, 30);
    assert_false(draws_the_same_later(*state, &sim, steps));
    world_set_loop(&sim, steps);
    assert_true(draws_the_same_later(*state, &sim, steps));
    assert_false(draws_the_same_later(*state, &sim, 5));
    world_close(&sim);
}

/* A window stops drawing then. */
static void a_still_world_has_a_still_sea(void **state) {
    const char *const calms[] = {"wave-height=0", "waves=breeze breeze=0.4 lull=1"};
    for (size_t i = 0; i < COUNT_OF(calms); i++) {
        world sim = world_of(SCENE, 1);
        change(&sim, "camera=30,20,30");
        change(&sim, calms[i]);
        assert_true(world_is_still(&sim));
        assert_true(draws_the_same_later(*state, &sim, 20));
        world_close(&sim);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(more_rain_brings_more_streaks_more_cloud_and_darker_wood),
        cmocka_unit_test(a_streak_ends_where_its_ring_begins),
        cmocka_unit_test(shafts_need_a_diver_and_a_sun),
        cmocka_unit_test(at_night_the_lamps_light_the_water_and_not_the_sky),
        cmocka_unit_test(the_sea_glitters_under_the_sun_and_lies_dark_in_the_decks_shadow),
        cmocka_unit_test(the_sea_and_the_rain_repeat_in_a_loop),
        cmocka_unit_test(a_still_world_has_a_still_sea),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
