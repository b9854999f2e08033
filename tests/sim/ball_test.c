/* The ball: where it floats, where it may go, the waves that it makes, and an hour of play. */
#include "common/checks.h"
#include "common/numbers.h"
#include "sim/bodies/ball.h"
#include "sim/surface.h"
#include "support/random.h"
#include "worlds.h"

static void act(world *sim, event_kind kind, value what) {
    timeline queue = {0};
    problem why;
    const event now = {.time = sim->time, .kind = kind, .value = what};
    timeline_add(&queue, now);
    assert_done(world_advance(sim, &queue, now.time, &why), &why);
    timeline_free(&queue);
}

/* Holds the ball at a place, over water that has been stilled. */
static void hold_at(world *sim, double x, double y, double z) {
    act(sim, EVENT_CARRY, (value){{x, y, z}});
    run_steps(sim, 2 * STEPS_PER_SECOND);
    ripple_field_calm(sim->field);
}

/* The share of the ball's volume under still water, summed disc by disc. */
static double share_submerged(const world *sim) {
    const int32_t discs = 10000;
    double under = 0;
    double whole = 0;
    for (int32_t i = 0; i < discs; i++) {
        const double up = (2.0 * i + 1) / discs - 1;
        whole += 1 - up * up;
        under +=
            sim->bodies.items[0].place[1] + up * BALL_RADIUS < RIPPLE_SWELL_LEVEL ? 1 - up * up : 0;
    }
    return under / whole;
}

static void it_comes_to_rest_displacing_its_own_weight(void **state) {
    (void)state;
    const double starts[] = {8, 1.9, FLOOR_LEVEL};
    world sim = world_of("mode=3d wave-height=0 detail=64", 1);
    assert_near(share_submerged(&sim), BALL_DENSITY, 1e-3);
    assert_true(world_is_still(&sim));
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        hold_at(&sim, -2, starts[i], 1);
        act(&sim, EVENT_LET_GO, (value){{0}});
        assert_false(world_is_still(&sim));
        run_steps(&sim, 30 * STEPS_PER_SECOND);
        assert_near(share_submerged(&sim), BALL_DENSITY, 1e-3);
        assert_true(world_is_still(&sim));
    }
    world_close(&sim);
}

static void it_bobs_on_the_swell_and_stays_afloat(void **state) {
    (void)state;
    world sim = world_of("mode=3d detail=32", 1);
    range heights = {INFINITY, -INFINITY};
    for (int32_t step = 0; step < 60 * STEPS_PER_SECOND; step++) {
        run_steps(&sim, 1);
        const double *const place = sim.bodies.items[0].place;
        const double level = surface_at(&sim, (point){place[0], place[2]}).height;
        assert_near(place[1] - level, BALL_RADIUS / 2, BALL_RADIUS / 2);
        heights = (range){fmin(heights.low, place[1]), fmax(heights.high, place[1])};
    }
    assert_true(heights.high - heights.low > 0.05);
    world_close(&sim);
}

static void assert_in_pool(const world *sim) {
    const point half = sim->map.pool_half;
    double place[3];
    ball_now(sim, ball_of(sim), place);
    assert_near(place[0], 0, half.x - BALL_RADIUS + 1e-9);
    assert_near(place[2], 0, half.y - BALL_RADIUS + 1e-9);
    assert_true(place[1] >= FLOOR_LEVEL + BALL_RADIUS - 1e-9);
}

static value random_hand(random_source *random, double reach) {
    value hand = {{0}};
    for (int32_t axis = 0; axis < 3; axis++) {
        hand.part[axis] = random_real(random, -reach, reach);
    }
    return hand;
}

static void it_cannot_be_carried_or_thrown_out_of_the_pool(void **state) {
    (void)state;
    const double aspects[] = {1, 3, 0.1};
    random_source random = {1};
    for (size_t i = 0; i < COUNT_OF(aspects); i++) {
        world sim = world_of("mode=3d detail=32 wave-height=2 speed=0.7", aspects[i]);
        for (int32_t step = 0; step < 4000; step++) {
            if (step % 100 == 0 || step % 100 == 30) {
                act(&sim, step % 100 ? EVENT_LET_GO : EVENT_CARRY, random_hand(&random, 100));
            }
            run_steps(&sim, 1);
            assert_in_pool(&sim);
        }
        world_close(&sim);
    }
}

static void a_narrower_pool_still_holds_it_while_paused(void **state) {
    (void)state;
    world sim = world_of("mode=3d detail=32", 1);
    hold_at(&sim, 5, 1.5, 5);
    change(&sim, "paused=on");
    problem why;
    assert_done(world_set_picture(&sim, 3, 0.5, &why), &why);
    assert_in_pool(&sim);
    world_close(&sim);
}

static void a_fall_makes_waves_where_it_lands_and_not_before(void **state) {
    (void)state;
    world sim = world_of("mode=3d wave-height=0 size=400x400", 1);
    hold_at(&sim, -3, 5, 1.5);
    act(&sim, EVENT_LET_GO, (value){{0}});
    int32_t steps = 0;
    for (; sim.bodies.items[0].place[1] > RIPPLE_SWELL_LEVEL + BALL_RADIUS; steps++) {
        assert_true(ripple_field_is_still(sim.field) && steps < 2 * STEPS_PER_SECOND);
        run_steps(&sim, 1);
    }
    run_steps(&sim, 30);
    const disturbance waves = disturbance_of(&sim);
    assert_near(waves.centre.x / sim.map.cells.width, 0.25, 0.005);
    assert_near(waves.centre.y / sim.map.cells.height, 0.625, 0.005);

    world clicked = world_of("mode=3d wave-height=0 size=400x400", 1);
    drop_at(&clicked, 0.25, 0.625);
    run_steps(&clicked, 30);
    assert_true(waves.energy > disturbance_of(&clicked).energy);
    world_close(&clicked);
    world_close(&sim);
}

static disturbance wake_at_height(double y) {
    world sim = world_of("mode=3d wave-height=0 size=400x400 detail=200", 1);
    hold_at(&sim, -2, y, 3);
    for (int32_t step = 1; step <= 40; step++) {
        act(&sim, EVENT_CARRY, (value){{-2 + step * 0.1, y, 3}});
        run_steps(&sim, 1);
    }
    const disturbance wake = disturbance_of(&sim);
    world_close(&sim);
    return wake;
}

static void carried_under_water_it_makes_waves_that_fade_with_depth(void **state) {
    (void)state;
    const double just_under = RIPPLE_SWELL_LEVEL - BALL_RADIUS - 0.05;
    const disturbance shallow = wake_at_height(just_under);
    const disturbance deep = wake_at_height(FLOOR_LEVEL + BALL_RADIUS);
    assert_true(deep.energy > 1e5 && shallow.energy > 2 * deep.energy);
    assert_near(deep.centre.x, 100, 200.0 / 6);
    assert_near(deep.centre.y, 150, 1);
    assert_true(wake_at_height(RIPPLE_SWELL_LEVEL + BALL_RADIUS + 0.05).energy == 0);
}

/* Checks each cell against the rim, and returns how far ripples lift the level on average. */
static double level_gained(const world *sim) {
    const extent cells = sim->map.cells;
    const point half = sim->map.pool_half;
    double sum = 0;
    for (int32_t y = 0; y < cells.height; y++) {
        for (int32_t x = 0; x < cells.width; x++) {
            const point at = {half.x * ((2.0 * x + 1) / cells.width - 1),
                              half.y * ((2.0 * y + 1) / cells.height - 1)};
            const double height = surface_at(sim, at).height;
            assert_true(height < surface_rim_level(sim));
            sum += height - ripple_swell_sample(sim->swell, at.x, at.y, world_seconds(sim)).height;
        }
    }
    return sum / cells.width / cells.height;
}

static void an_hour_of_hard_play_leaves_the_level_where_it_was(void **state) {
    (void)state;
    const int32_t turn_steps = STEPS_PER_SECOND / 4;
    const int32_t turns_a_minute = 4 * 60;
    const int32_t turns_a_reading = 5;
    const int32_t readings_a_mean = 5 * turns_a_minute / turns_a_reading;
    double gained = 0;
    random_source random = {2};
    world sim = world_of("mode=3d size=64x64 detail=48 waves=centre wave-height=2 rain=5", 1);
    for (int32_t turn = 1; turn <= 60 * turns_a_minute; turn++) {
        act(&sim, turn % 4 ? EVENT_CARRY : EVENT_LET_GO, random_hand(&random, 5));
        value path = {{0}};
        for (int32_t i = 0; i < 4; i++) {
            path.part[i] = random_real(&random, 0, 1);
        }
        act(&sim, turn % 2 ? EVENT_STROKE : EVENT_DROP, path);
        run_steps(&sim, turn_steps);
        gained += turn % turns_a_reading == 0 ? level_gained(&sim) : 0;
        /* Each splash lifts or lowers the whole of so coarse a grid for a moment. */
        if (turn % (turns_a_reading * readings_a_mean) == 0) {
            assert_false(ripple_field_is_still(sim.field));
            assert_near(gained / readings_a_mean, 0, 0.003);
            gained = 0;
        }
    }
    change(&sim, "rain=0 wave-height=0");
    run_steps(&sim, 30 * STEPS_PER_SECOND);
    assert_true(world_is_still(&sim));
    assert_near(level_gained(&sim), 0, 0);
    assert_near(share_submerged(&sim), BALL_DENSITY, 1e-3);
    world_close(&sim);
}

static void ripples_rock_it_and_push_it_away(void **state) {
    (void)state;
    world sim = world_of("mode=3d wave-height=0", 1);
    const body start = sim.bodies.items[0];
    drop_at(&sim, (start.place[0] - 1.8) / 12 + 0.5, start.place[2] / 12 + 0.5);
    run_steps(&sim, 8); /* no ring is there yet */
    assert_near(sim.bodies.items[0].place[1], start.place[1], 1e-6);
    double bob = 0;
    for (int32_t step = 0; step < 30 * STEPS_PER_SECOND; step++) {
        run_steps(&sim, 1);
        bob = fmax(bob, fabs(sim.bodies.items[0].place[1] - start.place[1]));
    }
    print_message("it bobbed %.3f and drifted %.3f\n", bob,
                  sim.bodies.items[0].place[0] - start.place[0]);
    assert_near(bob, 0.05, 0.04);
    assert_near(sim.bodies.items[0].place[0] - start.place[0], 0.8, 0.6);
    assert_near(sim.bodies.items[0].place[2], start.place[2], 0.05);
    assert_true(world_is_still(&sim));
    world_close(&sim);
}

static void it_can_be_carried_while_paused_and_falls_when_time_goes_on(void **state) {
    (void)state;
    world sim = world_of("mode=3d wave-height=0 detail=32 paused=on", 1);
    act(&sim, EVENT_CARRY, (value){{-2, 4, 99}});
    act(&sim, EVENT_LET_GO, (value){{0}});
    run_steps(&sim, 30);
    double place[3];
    ball_now(&sim, ball_of(&sim), place);
    assert_true(place[0] == -2 && place[1] == 4 && place[2] == 6 - BALL_RADIUS);
    assert_true(ripple_field_is_still(sim.field));
    change(&sim, "paused=off");
    run_steps(&sim, 20);
    assert_true(sim.bodies.items[0].place[1] < 3.6 && sim.bodies.items[0].place[0] == -2);
    world_close(&sim);
}

static int32_t bubble_count(const world *sim) {
    int32_t count = 0;
    for (int32_t i = 0; i < MAX_BUBBLES; i++) {
        count += sim->bodies.bubbles[i].radius > 0;
        assert_true(sim->bodies.bubbles[i].place[1] < RIPPLE_SWELL_LEVEL ||
                    sim->bodies.bubbles[i].radius == 0);
    }
    return count;
}

static void only_a_dunk_leaves_bubbles_and_they_burst(void **state) {
    (void)state;
    world sim = world_of("mode=3d wave-height=0 detail=32", 1);
    act(&sim, EVENT_CARRY, (value){{-3, sim.bodies.items[0].place[1], 0}});
    run_steps(&sim, 20);
    assert_int_equal(bubble_count(&sim), 0);
    act(&sim, EVENT_CARRY, (value){{1, -0.3, 0}});
    run_steps(&sim, 20);
    assert_in_range(bubble_count(&sim), 5, MAX_BUBBLES);
    run_steps(&sim, 3 * STEPS_PER_SECOND);
    assert_int_equal(bubble_count(&sim), 0);
    world_close(&sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_comes_to_rest_displacing_its_own_weight),
        cmocka_unit_test(it_bobs_on_the_swell_and_stays_afloat),
        cmocka_unit_test(it_cannot_be_carried_or_thrown_out_of_the_pool),
        cmocka_unit_test(a_narrower_pool_still_holds_it_while_paused),
        cmocka_unit_test(a_fall_makes_waves_where_it_lands_and_not_before),
        cmocka_unit_test(carried_under_water_it_makes_waves_that_fade_with_depth),
        cmocka_unit_test(ripples_rock_it_and_push_it_away),
        cmocka_unit_test(it_can_be_carried_while_paused_and_falls_when_time_goes_on),
        cmocka_unit_test(only_a_dunk_leaves_bubbles_and_they_burst),
        cmocka_unit_test(an_hour_of_hard_play_leaves_the_level_where_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
