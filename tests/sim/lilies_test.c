/* Lilies: where they lie, what moves them, loops, and the saved state of all the bodies. */
#include "common/checks.h"
#include "common/numbers.h"
#include "sim/bodies/bodies.h"
#include "sim/bodies/lilies.h"
#include "sim/ripples.h"
#include "support/random.h"
#include "worlds.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct sight {
    figure items[MAX_BODIES];
    int32_t count;
} sight;

static sight look_at(const world *sim) {
    sight seen;
    seen.count = bodies_figures(sim, seen.items);
    return seen;
}

static point middle_of(const figure *shown) {
    return point_between(shown->spine[0], shown->spine[1], 0.5);
}

static point place_of(const body *self) {
    return (point){self->place[0], self->place[2]};
}

/* The furthest that the end of any figure has moved. */
static double change_between(const sight *before, const sight *after) {
    double most = 0;
    assert_int_equal(before->count, after->count);
    for (int32_t i = 0; i < before->count; i++) {
        assert_int_equal(before->items[i].seed, after->items[i].seed);
        most = fmax(most, distance_between(before->items[i].spine[0], after->items[i].spine[0]));
    }
    return most;
}

static world pond_of(const char *choices) {
    world sim = world_of(choices, 1);
    run_steps(&sim, 1);
    return sim;
}

static void they_grow_in_clumps_in_view_and_leave_the_middle_open(void **state) {
    (void)state;
    for (int32_t seed = 1; seed <= 20; seed++) {
        char choices[64];
        snprintf(choices, sizeof choices, "lilies=8 detail=32 size=%s seed=%d",
                 seed % 2 ? "160x90" : "90x160", seed);
        world sim = pond_of(choices);
        const sight seen = look_at(&sim);
        int32_t counts[BODY_KIND_COUNT] = {0};
        range widths = {INFINITY, 0};
        for (const figure *pad = seen.items; pad < seen.items + seen.count; pad++) {
            double nearest = INFINITY;
            counts[pad->kind]++;
            if (pad->kind != BODY_PAD) {
                continue;
            }
            for (const figure *other = seen.items; other < seen.items + seen.count; other++) {
                const double apart = distance_between(middle_of(pad), middle_of(other));
                if (other != pad && other->kind == BODY_PAD) {
                    nearest = fmin(nearest, apart - (pad->width + other->width) / 2);
                }
            }
            assert_true(nearest > -0.42 && nearest < 1);
            assert_true(distance_between(middle_of(pad), (point){0, 0}) > 1);
            assert_true(fabs(seed % 2 ? middle_of(pad).y : middle_of(pad).x) < 3.8);
            widths = (range){fmin(widths.low, pad->width), fmax(widths.high, pad->width)};
        }
        assert_int_equal(counts[BODY_PAD], 8);
        assert_true(counts[BODY_FLOWER] > 0 && counts[BODY_PETAL] > 0);
        assert_true(widths.high > 1.5 * widths.low);
        world_close(&sim);
    }
}

static void a_gale_moves_them_but_piles_none_up(void **state) {
    (void)state;
    world sim = pond_of("lilies=8 detail=32 breeze=1 wind=90");
    const sight before = look_at(&sim);
    run_steps(&sim, 120 * STEPS_PER_SECOND);
    const sight after = look_at(&sim);
    double downwind = 0;
    double wandered = 0;
    for (int32_t i = 0; i < before.count; i++) {
        const point from = middle_of(&before.items[i]);
        const point to = middle_of(&after.items[i]);
        if (before.items[i].kind == BODY_PETAL) {
            wandered = fmax(wandered, distance_between(from, to));
        } else {
            downwind += to.x - from.x;
            assert_true(distance_between(from, to) < 0.6);
        }
    }
    assert_true(downwind > 0.5 && wandered > 0.8);
    assert_false(bodies_are_at_rest(&sim));
    change(&sim, "breeze=0");
    run_steps(&sim, 30 * STEPS_PER_SECOND);
    assert_true(world_is_still(&sim));
    world_close(&sim);
}

static void a_splash_tips_a_pad_and_pushes_it_away(void **state) {
    (void)state;
    world sim = pond_of("lilies=1");
    const body *const pad = &sim.bodies.items[0];
    const point start = place_of(pad);
    const point at =
        project(&sim.map, IN_POOL, IN_VIEW, (point){start.x - pad->lily.radius - 0.2, start.y});
    double tipped = 0;
    double pushed = 0;
    drop_at(&sim, at.x, at.y);
    for (int32_t i = 0; i < 2 * STEPS_PER_SECOND; i++) {
        run_steps(&sim, 1);
        tipped = fmax(tipped, fabs(lily_figure(&sim, pad).tilt.x));
        pushed = fmax(pushed, pad->place[0] - start.x);
    }
    assert_true(tipped > 0.01 && pushed > 0.04 && pushed < 0.5);
    world_close(&sim);
}

static void a_dragged_pad_stays_where_it_is_put_and_shoves_others_aside(void **state) {
    (void)state;
    world sim = pond_of("lilies=2 detail=32");
    const body *const pads = sim.bodies.items;
    const point target = place_of(&pads[1]);
    point offset;
    char text[96];
    assert_int_equal(lily_at(&sim, (point){0, 0}, &offset), 0);
    snprintf(text, sizeof text, "carry = %f,0,%f,1", target.x, target.y);
    arrange(&sim, text);
    run_steps(&sim, 3 * STEPS_PER_SECOND);
    arrange(&sim, "let-go = now");
    run_steps(&sim, 20 * STEPS_PER_SECOND);
    assert_true(distance_between(place_of(&pads[0]), target) < 0.3);
    assert_true(distance_between(place_of(&pads[0]), place_of(&pads[1])) >
                0.7 * (pads[0].lily.radius + pads[1].lily.radius));
    change(&sim, "paused=on");
    arrange(&sim, "carry = 0,0,0,2");
    assert_int_equal(lily_at(&sim, (point){0.1, 0}, &offset), 2);
    assert_near(offset.x, -0.1, 1e-9);
    world_close(&sim);
}

static void a_planted_lily_outlasts_a_restart_until_the_pond_is_replanted(void **state) {
    (void)state;
    world sim = pond_of("lilies=6 detail=32");
    const point seeded = sim.bodies.items[1].lily.root;
    const point chosen = {0.5, -1};
    point offset;
    arrange(&sim, "pad = 2,0.5,-1\nflower = 1,-1,1");
    change(&sim, "look=classic");
    arrange(&sim, "restart = 0");
    change(&sim, "look=water");
    assert_int_equal(lily_at(&sim, chosen, &offset), 2);
    assert_near(distance_between(offset, (point){0, 0}), 0, 1e-9);
    assert_int_equal(lily_at(&sim, (point){-1, 1}, &offset), 7);
    arrange(&sim, "replant = now");
    assert_int_equal(lily_at(&sim, chosen, &offset), 0);
    assert_int_equal(lily_at(&sim, seeded, &offset), 2);
    assert_near(distance_between(offset, (point){0, 0}), 0, 1e-9);
    world_close(&sim);
}

static void each_is_lit_from_the_suns_side_however_it_lies(void **state) {
    (void)state;
    world sim = pond_of("lilies=6 detail=32 sun=90,40"); /* on the right */
    const sight seen = look_at(&sim);
    for (const figure *each = seen.items; each < seen.items + seen.count; each++) {
        const double lie =
            atan2(each->spine[1].y - each->spine[0].y, each->spine[1].x - each->spine[0].x);
        assert_near(cos(lie + 2 * PI * each->sun), 1, 0.01);
    }
    world_close(&sim);
}

static void a_pond_gets_each_variety_in_turn(void **state) {
    (void)state;
    world sim = pond_of("fish=16 lilies=14 detail=32 seed=7");
    uint32_t stocked[BODY_KIND_COUNT] = {0};
    for (const body *each = sim.bodies.items; each < sim.bodies.items + sim.bodies.count; each++) {
        stocked[each->kind] |= 1U << each->seed % (each->kind == BODY_FISH ? 16 : 4);
    }
    assert_int_equal(stocked[BODY_FISH], 0xFFFF);
    assert_int_equal(stocked[BODY_FLOWER], 0xF);
    world_close(&sim);
}

static point middle_of_food(const world *sim) {
    point sum = {0, 0};
    int32_t count = 0;
    for (const body *each = sim->bodies.items; each < sim->bodies.items + sim->bodies.count;
         each++) {
        if (each->kind == BODY_FOOD) {
            sum = (point){sum.x + each->morsel.at.x, sum.y + each->morsel.at.y};
            count++;
        }
    }
    assert_true(count >= 8);
    return (point){sum.x / count, sum.y / count};
}

static void food_slides_off_a_pad_and_ripples_carry_it(void **state) {
    (void)state;
    world sim = pond_of("lilies=1 detail=96");
    point offset;
    arrange(&sim, "replant = now\npad = 1,0,0\nfeed = 0.5,0.5");
    run_steps(&sim, 4 * STEPS_PER_SECOND);
    const point before = middle_of_food(&sim);
    for (const body *each = sim.bodies.items; each < sim.bodies.items + sim.bodies.count; each++) {
        assert_true(each->kind != BODY_FOOD || lily_at(&sim, each->morsel.at, &offset) == 0);
    }
    drop_at(&sim, 0.35, 0.5);
    run_steps(&sim, 4 * STEPS_PER_SECOND);
    const double pushed = middle_of_food(&sim).x - before.x;
    assert_true(pushed > 0.04 && pushed < 1);
    world_close(&sim);
}

/* The land is a band down the picture, from x = 1.2 to 6. */
static void they_keep_off_land_even_when_it_is_painted_over_them(void **state) {
    (void)state;
    world sim = pond_of("lilies=12 detail=32 breeze=1 wind=90");
    const int32_t count = look_at(&sim).count;
    arrange(&sim, "shore = 0.8,-1,0.8,2,0.2");
    run_steps(&sim, 3 * STEPS_PER_SECOND);
    arrange(&sim, "carry = 5,0,0,1");
    run_steps(&sim, 5 * STEPS_PER_SECOND);
    const sight seen = look_at(&sim);
    assert_int_equal(seen.count, count);
    for (const figure *each = seen.items; each < seen.items + seen.count; each++) {
        assert_true(middle_of(each).x + 0.4 * each->width < 1.25);
    }
    assert_true(sim.bodies.items[0].place[0] > 0);
    world_close(&sim);
}

static void a_loop_ends_where_it_began(void **state) {
    (void)state;
    const int32_t steps = 3 * STEPS_PER_SECOND;
    world sim = world_of("lilies=32 detail=120 breeze=0.6 rain=5", 1);
    world_set_loop(&sim, steps);
    run_steps(&sim, 13 * steps); /* the run-up that a render takes */
    const sight first = look_at(&sim);
    const bodies began = sim.bodies;
    sight last = first;
    double furthest = 0;
    for (int32_t i = 0; i < steps; i++) {
        run_steps(&sim, 1);
        const sight now = look_at(&sim);
        assert_true(change_between(&last, &now) < 0.05);
        furthest = fmax(furthest, change_between(&first, &now));
        last = now;
    }
    /* They rock on the rain's rings, which repeat only to within their rounding. */
    assert_true(furthest > 0.03 && change_between(&first, &last) < 2e-4);
    for (int32_t i = 0; i < began.count; i++) {
        assert_true(distance_between(place_of(&began.items[i]), place_of(&sim.bodies.items[i])) <
                    1e-12);
        assert_near(began.items[i].lily.turned, sim.bodies.items[i].lily.turned, 1e-12);
    }
    world_close(&sim);
}

static void they_keep_their_places_on_the_picture_in_any_view(void **state) {
    (void)state;
    static const char *const VIEWS[] = {"size=300x700", "mode=3d", "mode=2d tilt=40", "size=90x20"};
    world sim = world_of("lilies=8 fish=3 detail=32 ball=off", 1.5);
    run_steps(&sim, 1);
    const point pad = project(&sim.map, IN_POOL, IN_PICTURE, place_of(&sim.bodies.items[0]));
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        change(&sim, VIEWS[i]);
        const point now = project(&sim.map, IN_POOL, IN_PICTURE, place_of(&sim.bodies.items[0]));
        assert_true(distance_between(pad, now) < 0.005);
    }
    world_close(&sim);
}

static void there_are_none_where_they_cannot_look_right(void **state) {
    (void)state;
    static const char *const BARS[] = {"look=classic", "horizon=0.5", "contrast=on",
                                       "probe = 0.5,0.5"};
    for (size_t i = 0; i < COUNT_OF(BARS); i++) {
        world sim = pond_of("lilies=3 fish=2 detail=32");
        problem why;
        assert_true(bodies_check_life(&sim, &why) && look_at(&sim).count > 5);
        (i < 3 ? change : arrange)(&sim, BARS[i]);
        assert_int_equal(look_at(&sim).count, 0);
        assert_false(bodies_check_life(&sim, &why));
        world_close(&sim);
    }
}

#define BUSY_POND "lilies=6 fish=4 detail=32 size=64x40 breeze=0.4"

static ripples state_after_feeding(world *sim) {
    ripples saved;
    problem why;
    arrange(sim, "feed = 0.5,0.5\ncarry = 0,0,0,1");
    run_steps(sim, 40);
    assert_done(ripples_of(sim, &saved, &why), &why);
    return saved;
}

static void a_saved_state_goes_on_exactly(void **state) {
    (void)state;
    world sim = pond_of(BUSY_POND);
    world again = pond_of(BUSY_POND);
    const ripples saved = state_after_feeding(&sim);
    problem why;
    run_steps(&again, 40);
    assert_done(ripples_restore(&again, saved, &why), &why);
    run_steps(&sim, 200);
    run_steps(&again, 200);
    const sight seen[] = {look_at(&sim), look_at(&again)};
    assert_near(change_between(&seen[0], &seen[1]), 0, 0);
    assert_same_heights(&sim, &again);
    free(saved.bytes);
    world_close(&sim);
    world_close(&again);
}

/* The sanitizers judge the steps. */
static void a_damaged_state_is_refused_or_is_harmless(void **state) {
    (void)state;
    static const double NUMBERS[] = {0, -1, 0.5, 70, 1e6, -1e6, 1e-300};
    world sim = pond_of(BUSY_POND);
    const ripples saved = state_after_feeding(&sim);
    random_source random = {1};
    int32_t opened = 0;
    for (int32_t i = 0; i < 400; i++) {
        const bool is_cut = i % 4 == 0;
        const size_t size = is_cut ? 1 + random_bits(&random) % (saved.size - 1) : saved.size;
        const ripples damaged = {malloc(size), size};
        problem why;
        memcpy(damaged.bytes, saved.bytes, size);
        if (i % 4 == 1) {
            damaged.bytes[8 + i / 4 % 2] = (uint8_t)random_bits(&random); /* the count, or a kind */
        }
        for (int32_t j = 0; i % 4 > 1 && j < 60; j++) {
            body *const each = &sim.bodies.items[random_int(&random, 0, sim.bodies.count - 1)];
            double *const parts[] = {each->place, each->before, each->velocity, each->goal};
            const double number = NUMBERS[random_bits(&random) % COUNT_OF(NUMBERS)];
            const size_t numbers = (sizeof(body) - offsetof(body, fish)) / sizeof number;
            parts[j % 4][random_int(&random, 0, 2)] = j < 4 ? number : parts[j % 4][0];
            memcpy((uint8_t *)each + offsetof(body, fish) +
                       random_bits(&random) % numbers * sizeof number,
                   &number, sizeof number);
        }
        if (i % 4 < 2) {
            const bool opens = ripples_restore(&sim, damaged, &why);
            assert_false(opens && is_cut);
            opened += opens;
        }
        run_steps(&sim, 3);
        const sight seen = look_at(&sim);
        for (const figure *each = seen.items; each < seen.items + seen.count; each++) {
            assert_true(fabs(each->spine[0].x) < 20 && each->width > 0 && each->width < 10);
        }
        assert_done(ripples_restore(&sim, saved, &why), &why);
        free(damaged.bytes);
    }
    assert_true(opened < 20);
    free(saved.bytes);
    world_close(&sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_grow_in_clumps_in_view_and_leave_the_middle_open),
        cmocka_unit_test(a_gale_moves_them_but_piles_none_up),
        cmocka_unit_test(a_splash_tips_a_pad_and_pushes_it_away),
        cmocka_unit_test(a_dragged_pad_stays_where_it_is_put_and_shoves_others_aside),
        cmocka_unit_test(they_keep_off_land_even_when_it_is_painted_over_them),
        cmocka_unit_test(a_planted_lily_outlasts_a_restart_until_the_pond_is_replanted),
        cmocka_unit_test(each_is_lit_from_the_suns_side_however_it_lies),
        cmocka_unit_test(a_pond_gets_each_variety_in_turn),
        cmocka_unit_test(food_slides_off_a_pad_and_ripples_carry_it),
        cmocka_unit_test(a_loop_ends_where_it_began),
        cmocka_unit_test(they_keep_their_places_on_the_picture_in_any_view),
        cmocka_unit_test(there_are_none_where_they_cannot_look_right),
        cmocka_unit_test(a_saved_state_goes_on_exactly),
        cmocka_unit_test(a_damaged_state_is_refused_or_is_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
