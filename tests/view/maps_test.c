/* The maps that a frame is made from, read back: the surface, and the sunlight under it. */
#include "common/checks.h"
#include "common/numbers.h"
#include "sim/bodies/ball.h"
#include "sim/surface.h"
#include "sim/worlds.h"
#include "stage.h"

typedef ripple_sample surface_model(const world *sim, point at);

static ripple_sample swell_alone(const world *sim, point at) {
    return ripple_swell_sample(sim->swell, at.x, at.y, world_seconds(sim));
}

static void assert_surface_is(stage *set, const world *sim, surface_model *model) {
    stage_draw(set, sim);
    const pool_map map = map_read(UNIT_SURFACE);
    for (int32_t y = 0; y < map.size.height; y += 3) {
        for (int32_t x = y % 2; x < map.size.width; x += 2) {
            const ripple_sample expected = model(sim, map_place(&map, sim, x, y));
            const float *const texel = map_at(&map, x, y);
            const vec3s normal = glms_vec3_normalize((vec3s){{-texel[1], 1, -texel[2]}});
            assert_near(texel[0] + surface_mean_level(sim), expected.height, 2e-5);
            for (int32_t axis = 0; axis < 3; axis++) {
                assert_near(normal.raw[axis], expected.normal[axis], 2e-4);
            }
        }
    }
    test_free(map.texels);
}

static const char *const KINDS[] = {"waves=corner", "waves=centre", "waves=parallel",
                                    "waves=mixed"};

static void the_maps_swell_is_the_librarys(void **state) {
    const char *const shapes[] = {"sharpness=3 wave-height=1", "sharpness=1 wave-height=2",
                                  "sharpness=2.5 wave-height=0.3", "sharpness=8 wave-height=2"};
    const double seconds[] = {0, 1.234, 3600, 365 * 86400.0};
    world sim = world_of("mode=3d size=32x24 detail=64", 1.4);
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
        change(&sim, KINDS[kind]);
        for (size_t shape = 0; shape < COUNT_OF(shapes); shape++) {
            change(&sim, shapes[shape]);
            for (size_t i = 0; i < COUNT_OF(seconds); i++) {
                sim.water_time = ticks_of(seconds[i]); /* a year is too long to step through */
                assert_surface_is(*state, &sim, swell_alone);
            }
        }
    }
    world_close(&sim);
}

static void the_map_adds_the_ripples(void **state) {
    world sim = world_of("mode=3d size=32x24 detail=100 rain=60 speed=0.7", 0.8);
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
        change(&sim, KINDS[kind]);
        run_steps(&sim, 21); /* at this speed, to between two steps */
        assert_true(disturbance_of(&sim).energy > 1e6);
        assert_surface_is(*state, &sim, surface_at);
    }
    world_close(&sim);
}

/* The mean of the caustics, in which open sun through level water is 1. */
static double mean_light(stage *set, const world *sim) {
    stage_draw(set, sim);
    const pool_map map = map_read(UNIT_CAUSTICS);
    const int32_t count = map.size.width * map.size.height;
    double sum = 0;
    for (int32_t i = 0; i < count; i++) {
        sum += map.texels[i][0];
    }
    test_free(map.texels);
    return sum / count;
}

/* The share of the water that the rim does not shade. */
static double sunny_share(const world *sim) {
    const bearing sun = sim->settings.sun;
    const point half = sim->map.pool_half;
    const double shadow = (surface_rim_level(sim) - surface_mean_level(sim)) / tan(radians(sun.up));
    return (1 - shadow * fabs(sin(radians(sun.around))) / (2 * half.x)) *
           (1 - shadow * fabs(cos(radians(sun.around))) / (2 * half.y));
}

static void level_water_lights_the_floor_evenly(void **state) {
    const char *const suns[] = {"sun=28,46", "sun=0,90", "sun=-110,25"};
    world sim = world_of("mode=3d size=32x24 wave-height=0 ball=off", 1.2);
    for (size_t i = 0; i < COUNT_OF(suns); i++) {
        change(&sim, suns[i]);
        assert_near(mean_light(*state, &sim), sunny_share(&sim), 0.02);
        const pool_map map = map_read(UNIT_CAUSTICS);
        /* The rim's shadow is narrower than a sixth of the pool. */
        for (int32_t y = map.size.height / 6; y < map.size.height * 5 / 6; y++) {
            for (int32_t x = map.size.width / 6; x < map.size.width * 5 / 6; x++) {
                assert_near(map_at(&map, x, y)[0], 1, 1e-3);
            }
        }
        test_free(map.texels);
    }
    world_close(&sim);
}

static void caustics_keep_the_total_light(void **state) {
    const char *const scenes[] = {"waves=mixed",
                                  "waves=mixed size=160x120",
                                  "waves=corner",
                                  "waves=centre",
                                  "waves=parallel",
                                  "wave-height=2",
                                  "wave-height=2 sharpness=8",
                                  "sun=200,15",
                                  "sun=90,22",
                                  "wave-height=1.2",
                                  "rain=18",
                                  "rain=23",
                                  "rain=14",
                                  "rain=14 wave-height=0",
                                  "rain=14 size=160x120",
                                  "rain=30",
                                  "rain=14 damping=8",
                                  "sharpness=8",
                                  "wave-height=1.3",
                                  "waves=centre wave-height=2 sharpness=8",
                                  "rain=100",
                                  "rain=1000",
                                  "rain=100 size=160x120"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        /* The frame's size sets the number of rays. The camera is at the sky, which is quick. */
        world sim = world_of("mode=3d size=800x600 ball=off camera=0,-80,1,0,50,0", 1);
        change(&sim, scenes[i]);
        run_steps(&sim, 100);
        const double kept = mean_light(*state, &sim) / sunny_share(&sim);
        print_message("%s: %.3f of the light\n", scenes[i], kept);
        assert_near(kept, 1, 0.1);
        world_close(&sim);
    }
}

static void the_ball_shades_as_much_as_it_covers(void **state) {
    world sim = world_of("mode=3d size=32x24 wave-height=0 sun=0,90 ball=off", 1);
    const double open = mean_light(*state, &sim);
    change(&sim, "ball=on");
    const double shaded_area = (open - mean_light(*state, &sim)) * 12 * 12;
    assert_near(shaded_area, PI * BALL_RADIUS * BALL_RADIUS, 0.1);
    world_close(&sim);
}

static range light_on_circle(const pool_map *map, point centre, double radius) {
    range light = {INFINITY, 0};
    for (int32_t degrees = 0; degrees < 360; degrees += 10) {
        const double x = (centre.x + radius * cos(radians(degrees))) * map->size.width;
        const double y = (centre.y + radius * sin(radians(degrees))) * map->size.height;
        const double here = map_at(map, (int32_t)x, (int32_t)y)[0];
        light = (range){fmin(light.low, here), fmax(light.high, here)};
    }
    return light;
}

static void a_click_throws_rings_of_light(void **state) {
    const point click = {0.4, 0.6};
    const int32_t steps = 50;
    world sim = world_of("mode=3d size=800x600 wave-height=0 ball=off camera=0,-80,1,0,50,0", 1);
    drop_at(&sim, click.x, click.y);
    run_steps(&sim, steps);
    stage_draw(*state, &sim);
    const pool_map map = map_read(UNIT_CAUSTICS);
    /* A ring is bright all the way round, and follows a circle that is dim all the way round. */
    const double front = 0.71 * steps / sim.map.cells.width;
    int32_t rings = 0;
    bool dim = false;
    for (int32_t i = 0; i < 200; i++) {
        const range light = light_on_circle(&map, click, front * i / 200);
        rings += dim && light.low > 1;
        dim = light.high < 0.9 || (dim && light.low <= 1);
    }
    assert_true(rings >= 3);
    const range ahead = light_on_circle(&map, click, 1.5 * front);
    assert_near(ahead.low, 1, 0.01);
    assert_near(ahead.high, 1, 0.01);
    test_free(map.texels);
    world_close(&sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_maps_swell_is_the_librarys),
        cmocka_unit_test(the_map_adds_the_ripples),
        cmocka_unit_test(level_water_lights_the_floor_evenly),
        cmocka_unit_test(caustics_keep_the_total_light),
        cmocka_unit_test(the_ball_shades_as_much_as_it_covers),
        cmocka_unit_test(a_click_throws_rings_of_light),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
