/* How koi swim. They are judged by the figures that the views draw, and against the shapes that the
 * land was painted from. */
#include "common/checks.h"
#include "common/numbers.h"
#include "sim/bodies/ball.h"
#include "sim/bodies/figure.h"
#include "worlds.h"

#include <stdio.h>
#include <stdlib.h>

#define POND "size=640x360 detail=72 "

static const double WIDE = 16.0 / 9;
static const point HALF = {6, 3.375};  /* of the pool, which a view of that shape shows whole */
static const double HALF_WIDTH = 0.09; /* of a koi's body, in lengths */

typedef struct bank {
    point from, to;
    double radius; /* all in the pool's units */
} bank;

/* An island, a thin pier and a headland. */
static const bank BANKS[] = {
    {{-2.4, -0.6}, {-1.8, 0.3}, 0.8}, {{1.5, -4}, {1.5, 0.6}, 0.1}, {{4.5, 3}, {6, 1.5}, 0.9}};

static void paint(world *sim, bank land) {
    char text[200];
    snprintf(text, sizeof text, "[shore]\nshore = %f,%f,%f,%f,%f", land.from.x / 12 + 0.5,
             land.from.y / 6.75 + 0.5, land.to.x / 12 + 0.5, land.to.y / 6.75 + 0.5,
             land.radius / 6.75);
    arrange(sim, text);
}

static world pond_of(const char *choices, int32_t banks, int64_t loop_steps) {
    world sim = world_of(choices, WIDE);
    world_set_loop(&sim, loop_steps);
    for (int32_t i = 0; i < banks; i++) {
        paint(&sim, BANKS[i]);
    }
    run_steps(&sim, 0);
    return sim;
}

typedef struct sighting {
    figure items[MAX_BODIES];
    int32_t count;
} sighting;

/* In the order of their seeds, so that each keeps its index. */
static sighting sight(const world *sim, body_kind kind) {
    figure all[MAX_BODIES];
    const int32_t count = bodies_figures(sim, all);
    sighting seen = {.count = 0};
    for (int32_t i = 0; i < count; i++) {
        if (all[i].kind == kind) {
            int32_t at = seen.count++;
            for (; at > 0 && seen.items[at - 1].seed > all[i].seed; at--) {
                seen.items[at] = seen.items[at - 1];
            }
            seen.items[at] = all[i];
        }
    }
    return seen;
}

static double length_of(const figure *koi) {
    return koi->width * FISH_ASPECT;
}

/* Of its shoulders, in lengths. */
static double travel(const figure *from, const figure *to) {
    return distance_between(from->spine[3], to->spine[3]) / length_of(to);
}

static void assert_off(const sighting *seen, bank land) {
    for (const figure *koi = seen->items; koi < seen->items + seen->count; koi++) {
        for (int32_t i = 0; i < koi->joints; i++) {
            const double flesh = i >= 2 && i <= 6 ? HALF_WIDTH * length_of(koi) : 0;
            assert_true(distance_to_line(koi->spine[i], land.from, land.to) > land.radius + flesh);
        }
    }
}

static void assert_apart(const figure *a, const figure *b) {
    const double lengths = length_of(a) + length_of(b);
    if (fabs(a->depth - b->depth) > 0.19 || distance_between(a->spine[6], b->spine[6]) > lengths) {
        return;
    }
    for (int32_t i = 0; i < MOST_JOINTS * MOST_JOINTS; i++) {
        const int32_t joints[2] = {i / MOST_JOINTS, i % MOST_JOINTS};
        const bool are_trunks =
            smaller(joints[0], joints[1]) > 1 && larger(joints[0], joints[1]) < 7;
        assert_true(distance_between(a->spine[joints[0]], b->spine[joints[1]]) >
                    (are_trunks ? HALF_WIDTH : 0.01) * lengths);
    }
}

static sighting assert_all_clear(const world *sim, int32_t banks) {
    const sighting seen = sight(sim, BODY_FISH);
    assert_int_equal(seen.count, sim->settings.fish);
    for (int32_t i = 0; i < banks; i++) {
        assert_off(&seen, BANKS[i]);
    }
    for (int32_t i = 0; i < seen.count; i++) {
        assert_true(seen.items[i].opacity == 1);
        for (int32_t j = 0; j < i; j++) {
            assert_apart(&seen.items[i], &seen.items[j]);
        }
    }
    return seen;
}

static void assert_same_fish(const sighting *a, const sighting *b, double tolerance) {
    assert_int_equal(a->count, b->count);
    for (int32_t i = 0; i < a->count; i++) {
        assert_true(fabs(a->items[i].depth - b->items[i].depth) <= tolerance);
        assert_true(fabs(a->items[i].fins - b->items[i].fins) <= tolerance);
        for (int32_t j = 0; j < MOST_JOINTS; j++) {
            assert_true(distance_between(a->items[i].spine[j], b->items[i].spine[j]) <= tolerance);
        }
    }
}

static void they_keep_off_land_and_each_other_even_when_fed_and_startled(void **state) {
    (void)state;
    const char *const ponds[] = {POND "fish=12", POND "fish=64 seed=2"};
    for (int32_t i = 0; i < LENGTH_OF(ponds); i++) {
        world sim = pond_of(ponds[i], LENGTH_OF(BANKS), 0);
        for (int32_t look = 0; look < 300; look++) {
            const sighting seen = assert_all_clear(&sim, LENGTH_OF(BANKS));
            if (look % 100 == 20) {
                arrange(&sim, "feed = 0.56,0.3");
            } else if (look % 25 == 0) {
                const point at =
                    project(&sim.map, IN_POOL, IN_VIEW, seen.items[look % 12].spine[9]);
                drop_at(&sim, at.x, at.y);
            }
            run_steps(&sim, 6);
        }
        world_close(&sim);
    }
}

static void they_stay_within_the_pools_walls(void **state) {
    (void)state;
    world sim = pond_of(POND "fish=20 mode=3d ball=off", 0, 0);
    arrange(&sim, "feed = 0.03,0.04");
    for (int32_t look = 0; look < 200; look++) {
        const sighting seen = assert_all_clear(&sim, 0);
        for (int32_t i = 0; i < seen.count * MOST_JOINTS; i++) {
            const point joint = seen.items[i / MOST_JOINTS].spine[i % MOST_JOINTS];
            assert_true(fabs(joint.x) < HALF.x && fabs(joint.y) < HALF.y);
        }
        run_steps(&sim, 10);
    }
    world_close(&sim);
}

static void none_is_lost_in_a_view_far_wider_than_its_picture(void **state) {
    (void)state;
    world sim = world_of("size=1200x200 detail=32 fit=whole fish=20", 1);
    for (int32_t look = 0; look < 20; look++) {
        run_steps(&sim, STEPS_PER_SECOND);
        assert_all_clear(&sim, 0);
    }
    world_close(&sim);
}

static void they_swim_round_the_ball(void **state) {
    (void)state;
    for (int64_t loop_steps = 0; loop_steps <= 900; loop_steps += 900) {
        world sim = pond_of(POND "fish=12 mode=3d ball=on", 0, loop_steps);
        for (int32_t look = 0; look < 100; look++) {
            const sighting seen = sight(&sim, BODY_FISH);
            const point ball = {ball_of(&sim)->place[0], ball_of(&sim)->place[2]};
            assert_off(&seen, (bank){ball, ball, 0.7 * BALL_RADIUS});
            run_steps(&sim, 20);
        }
        world_close(&sim);
    }
}

/* One that sticks for ten seconds fades away. */
static void none_sticks_in_channels_narrower_than_its_length(void **state) {
    (void)state;
    world sim = pond_of(POND "fish=12", 0, 0);
    const double piers[] = {-4.2, -2.4, -1, 2.4, 3.6};
    for (int32_t i = 0; i < LENGTH_OF(piers); i++) {
        const double side = i % 2 ? 1 : -1;
        paint(&sim, (bank){{piers[i], 4 * side}, {piers[i], -1.6 * side}, 0.27});
    }
    for (int32_t look = 0; look < 180; look++) {
        run_steps(&sim, STEPS_PER_SECOND / 2);
        assert_all_clear(&sim, 0);
    }
    world_close(&sim);
}

static void land_painted_on_a_fish_moves_it_off_and_no_water_hides_it(void **state) {
    (void)state;
    world sim = pond_of(POND "fish=6", 0, 0);
    run_steps(&sim, 30);
    const point under = sight(&sim, BODY_FISH).items[0].spine[4];
    const bank land = {under, under, 1};
    paint(&sim, land);
    for (int32_t look = 0; look < 20; look++) {
        const sighting seen = sight(&sim, BODY_FISH);
        assert_off(&seen, land);
        run_steps(&sim, 5);
    }
    assert_all_clear(&sim, 0);
    for (int32_t row = -4; row <= 4; row++) {
        paint(&sim, (bank){{-7, row}, {7, row}, 1});
    }
    run_steps(&sim, 70);
    const sighting seen = sight(&sim, BODY_FISH);
    for (int32_t i = 0; i < seen.count; i++) {
        assert_true(seen.items[i].opacity == 0);
    }
    shore_keep(&sim.shore, 0);
    run_steps(&sim, 2 * STEPS_PER_SECOND);
    assert_all_clear(&sim, 0);
    world_close(&sim);
}

static void in_three_minutes_they_visit_all_the_water_and_every_depth(void **state) {
    (void)state;
    world sim = pond_of("size=640x360 detail=32 fish=12", 2, 0);
    bool visited[5][9] = {{false}};
    range depths = {1, 0};
    int32_t unseen = 0;
    const int32_t looks = 360;
    for (int32_t look = 0; look < looks; look++) {
        run_steps(&sim, STEPS_PER_SECOND / 2);
        const sighting seen = sight(&sim, BODY_FISH);
        for (const figure *koi = seen.items; koi < seen.items + seen.count; koi++) {
            const point at = project(&sim.map, IN_POOL, IN_VIEW, koi->spine[1]);
            if (fabs(at.x - 0.5) < 0.5 && fabs(at.y - 0.5) < 0.5) {
                visited[(int32_t)(at.y * 5)][(int32_t)(at.x * 9)] = true;
            } else {
                unseen++;
            }
            depths = (range){fmin(depths.low, koi->depth), fmax(depths.high, koi->depth)};
        }
    }
    for (int32_t row = 0; row < 5; row++) {
        for (int32_t column = 0; column < 9; column++) {
            const point middle = {(column - 4) * 12 / 9.0, (row - 2) * 6.75 / 5};
            assert_true(visited[row][column] ||
                        distance_to_line(middle, BANKS[0].from, BANKS[0].to) < BANKS[0].radius ||
                        distance_to_line(middle, BANKS[1].from, BANKS[1].to) < 2 * BANKS[1].radius);
        }
    }
    assert_true(depths.low < 0.12 && depths.high > 0.8);
    assert_in_range(unseen, 0, looks * 12 / 10);
    world_close(&sim);
}

/* How far the tail's tip lies to one side of the line of the last links before it, in lengths. */
static double flick_of(const figure *koi) {
    const point middle = point_between(koi->spine[8], koi->spine[12], 0.5);
    const point chord = {koi->spine[12].x - koi->spine[8].x, koi->spine[12].y - koi->spine[8].y};
    return (chord.x * (koi->spine[10].y - middle.y) - chord.y * (koi->spine[10].x - middle.x)) /
           (length_of(koi) * length_of(koi));
}

static void speed_is_gained_while_the_tail_beats_and_lost_in_a_glide(void **state) {
    (void)state;
    world sim = pond_of("size=640x360 detail=32 fish=1", 0, 0);
    figure last = sight(&sim, BODY_FISH).items[0];
    double last_speed = 0;
    double flicks[2] = {0}; /* while it slows, and while it speeds up */
    int32_t spans[2] = {0};
    double whole_way = 0;
    for (int32_t span = 0; span < 200; span++) {
        const figure first = last;
        double flick = 0;
        for (int32_t look = 0; look < 6; look++) {
            run_steps(&sim, 5);
            const figure now = sight(&sim, BODY_FISH).items[0];
            flick += fabs(flick_of(&now) - flick_of(&last));
            last = now;
        }
        const double speed = travel(&first, &last);
        flicks[speed > last_speed] += flick;
        spans[speed > last_speed]++;
        last_speed = speed;
        whole_way += speed;
    }
    assert_true(flicks[1] / spans[1] > 2 * flicks[0] / spans[0]);
    assert_true(spans[0] > spans[1]);
    assert_in_range(rounded(whole_way), 15, 45); /* lengths, in 100 seconds */
    world_close(&sim);
}

/* Returns how many fish were far off. */
static int32_t splash_on_fish(int32_t which) {
    world calm = pond_of(POND "fish=8", 0, 0);
    world splashed = pond_of(POND "fish=8", 0, 0);
    run_steps(&calm, 1); /* in which each takes its first whim, perhaps from another */
    run_steps(&splashed, 1);
    const sighting before = sight(&calm, BODY_FISH);
    const point splash = before.items[which].spine[1];
    const point in_view = project(&calm.map, IN_POOL, IN_VIEW, splash);
    drop_at(&splashed, in_view.x, in_view.y);
    run_steps(&calm, 75);
    run_steps(&splashed, 75);
    const sighting easy = sight(&calm, BODY_FISH);
    const sighting fled = sight(&splashed, BODY_FISH);
    const figure *const koi = &fled.items[which];
    assert_true(distance_between(koi->spine[3], splash) > 0.6 * length_of(koi));
    assert_true(travel(&before.items[which], koi) >
                1.5 * travel(&before.items[which], &easy.items[which]));
    int32_t far = 0;
    for (int32_t i = 0; i < before.count; i++) {
        if (distance_between(before.items[i].spine[3], splash) > 5.5) {
            assert_true(travel(&easy.items[i], &fled.items[i]) < 0.02);
            far++;
        }
    }
    world_close(&calm);
    world_close(&splashed);
    return far;
}

static void a_splash_startles_only_those_nearby(void **state) {
    (void)state;
    int32_t far = 0;
    for (int32_t which = 0; which < 8; which++) {
        far += splash_on_fish(which);
    }
    assert_true(far > 0);
}

static void they_rise_to_food_and_eat_it_all_and_uneaten_food_sinks(void **state) {
    (void)state;
    world fed = pond_of(POND "fish=8", 0, 0);
    world empty = pond_of(POND "breeze=0.4", 0, 0);
    arrange(&fed, "feed = 0.3,0.5");
    arrange(&empty, "feed = 0.3,0.5");
    const sighting thrown = sight(&empty, BODY_FOOD);
    assert_true(thrown.count >= 8);
    for (int32_t step = 0; step < 23 * STEPS_PER_SECOND; step += 2) {
        run_steps(&fed, 2);
        const sighting food = sight(&fed, BODY_FOOD);
        for (const figure *bite = food.items; bite < food.items + food.count; bite++) {
            if (bite->opacity > 0 && bite->opacity < 1) {
                const sighting seen = sight(&fed, BODY_FISH);
                bool is_at_a_mouth = false;
                for (const figure *koi = seen.items; koi < seen.items + seen.count; koi++) {
                    is_at_a_mouth |=
                        koi->depth < 0.2 &&
                        distance_between(koi->spine[0], bite->spine[0]) < 0.2 * length_of(koi);
                }
                assert_true(is_at_a_mouth);
            }
        }
    }
    assert_int_equal(sight(&fed, BODY_FOOD).count, 0);

    run_steps(&empty, 20 * STEPS_PER_SECOND);
    const sighting left = sight(&empty, BODY_FOOD);
    assert_int_equal(left.count, thrown.count);
    for (int32_t i = 0; i < left.count; i++) {
        assert_true(left.items[i].depth == 0 &&
                    left.items[i].spine[0].x > thrown.items[i].spine[0].x);
    }
    double deepest = 0;
    for (int32_t second = 0; second < 20; second++) {
        run_steps(&empty, STEPS_PER_SECOND);
        const sighting sinking = sight(&empty, BODY_FOOD);
        deepest = fmax(deepest, sinking.count > 0 ? sinking.items[0].depth : 0);
    }
    assert_true(deepest > 0.5);
    assert_int_equal(sight(&empty, BODY_FOOD).count, 0);
    world_close(&fed);
    world_close(&empty);
}

static void only_a_fish_near_the_surface_leaves_a_wake(void **state) {
    (void)state;
    world sim = pond_of(POND "fish=1", 0, 0);
    bool was_deep = false;
    bool was_shallow = false;
    for (int32_t look = 0; look < 2000 && !(was_deep && was_shallow); look++) {
        ripple_field_calm(sim.field);
        const figure before = sight(&sim, BODY_FISH).items[0];
        run_steps(&sim, 10);
        const figure koi = sight(&sim, BODY_FISH).items[0];
        const disturbance wake = disturbance_of(&sim);
        if (koi.depth > 0.35) {
            was_deep = true;
            assert_true(wake.energy == 0);
        } else if (koi.depth < 0.15 && travel(&before, &koi) > 0.03 && fabs(koi.spine[3].y) < 2 &&
                   fabs(koi.spine[3].x) < 5) {
            was_shallow = true;
            assert_true(distance_between(project(&sim.map, IN_CELLS, IN_POOL, wake.centre),
                                         koi.spine[6]) < 0.5 * length_of(&koi));
        }
    }
    assert_true(was_deep && was_shallow);
    world_close(&sim);
}

/* Four seconds with food, a splash and new land, in frames of this many ticks. */
static world played(const char *choices, int64_t frame) {
    world sim = pond_of(choices, 1, 0);
    timeline queue = {0};
    timeline_add(&queue, (event){.time = 20500, .kind = EVENT_FEED, .value = {{0.5, 0.5}}});
    timeline_add(&queue, (event){.time = 150100, .kind = EVENT_DROP, .value = {{0.5, 0.5}}});
    timeline_add(
        &queue,
        (event){.time = 170000, .kind = EVENT_PAINT_SHORE, .value = {{0.6, 0.4, 0.7, 0.5, 0.05}}});
    const int64_t end = 240300;
    problem why;
    while (sim.time < end) {
        const int64_t next = sim.time + frame;
        assert_done(world_advance(&sim, &queue, next < end ? next : end, &why), &why);
    }
    timeline_free(&queue);
    return sim;
}

static void they_are_the_same_at_any_frame_rate(void **state) {
    (void)state;
    world usual = played(POND "fish=12", 1000);
    const sighting expected = sight(&usual, BODY_FISH);
    const int64_t frames[] = {417, 4000, 240000};
    for (int32_t i = 0; i < LENGTH_OF(frames); i++) {
        world other = played(POND "fish=12", frames[i]);
        const sighting seen = sight(&other, BODY_FISH);
        assert_same_fish(&expected, &seen, 0);
        assert_same_heights(&usual, &other);
        world_close(&other);
    }
    world_close(&usual);
}

static void a_closer_look_shows_the_same_fish(void **state) {
    (void)state;
    world whole = pond_of(POND "fish=12", LENGTH_OF(BANKS), 0);
    run_steps(&whole, 200);
    const sighting expected = sight(&whole, BODY_FISH);
    const char *const views[] = {"close-up=4,0.2,0.1", "water-shape=640x360 size=200x360"};
    for (int32_t i = 0; i < LENGTH_OF(views); i++) {
        world part = pond_of(POND "fish=12", LENGTH_OF(BANKS), 0);
        change(&part, views[i]);
        run_steps(&part, 200);
        const sighting seen = sight(&part, BODY_FISH);
        assert_same_fish(&expected, &seen, 1e-6);
        world_close(&part);
    }
    world_close(&whole);
}

static void a_loop_brings_each_back_with_no_jump(void **state) {
    (void)state;
    const struct {
        const char *pond;
        int32_t steps, least_roaming;
    } loops[] = {{POND "fish=12", 900, 7}, {POND "fish=64", 480, 40}, {POND "fish=12", 120, 0}};
    for (int32_t i = 0; i < LENGTH_OF(loops); i++) {
        world sim = pond_of(loops[i].pond, LENGTH_OF(BANKS), loops[i].steps);
        run_steps(&sim, 100); /* so that the loop's own seam falls within the round */
        const sighting first = assert_all_clear(&sim, LENGTH_OF(BANKS));
        sighting last = first;
        double ways[MAX_BODIES] = {0};
        for (int32_t step = 0; step < loops[i].steps; step += 4) {
            run_steps(&sim, 4);
            const sighting seen = assert_all_clear(&sim, LENGTH_OF(BANKS));
            for (int32_t j = 0; j < seen.count; j++) {
                assert_true(travel(&last.items[j], &seen.items[j]) < 0.08);
                ways[j] += travel(&last.items[j], &seen.items[j]);
            }
            last = seen;
        }
        assert_same_fish(&first, &last, 0);
        int32_t roaming = 0;
        for (int32_t j = 0; j < first.count; j++) {
            roaming += ways[j] > 3;
        }
        assert_in_range(roaming, loops[i].least_roaming, first.count);
        world_close(&sim);
    }
}

static void their_wakes_repeat_with_a_loop(void **state) {
    (void)state;
    const int32_t steps = 600;
    world early = pond_of(POND "fish=12", 0, steps);
    world late = pond_of(POND "fish=12", 0, steps);
    run_steps(&early, 2 * steps);
    run_steps(&late, 3 * steps);
    int32_t tallest = 0;
    int32_t furthest = 0;
    const extent cells = early.map.cells;
    for (int32_t look = 0; look < 10; look++) {
        run_steps(&early, steps / 10);
        run_steps(&late, steps / 10);
        for (int32_t i = 0; i < cells.width * cells.height; i++) {
            const int32_t x = i % cells.width;
            const int32_t y = i / cells.width;
            tallest = larger(tallest, abs(height_at(&early, x, y)));
            furthest = larger(furthest, abs(height_at(&early, x, y) - height_at(&late, x, y)));
        }
    }
    assert_true(tallest > 50 && furthest * 20 < tallest);
    world_close(&early);
    world_close(&late);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_keep_off_land_and_each_other_even_when_fed_and_startled),
        cmocka_unit_test(they_stay_within_the_pools_walls),
        cmocka_unit_test(none_is_lost_in_a_view_far_wider_than_its_picture),
        cmocka_unit_test(they_swim_round_the_ball),
        cmocka_unit_test(none_sticks_in_channels_narrower_than_its_length),
        cmocka_unit_test(land_painted_on_a_fish_moves_it_off_and_no_water_hides_it),
        cmocka_unit_test(in_three_minutes_they_visit_all_the_water_and_every_depth),
        cmocka_unit_test(speed_is_gained_while_the_tail_beats_and_lost_in_a_glide),
        cmocka_unit_test(a_splash_startles_only_those_nearby),
        cmocka_unit_test(they_rise_to_food_and_eat_it_all_and_uneaten_food_sinks),
        cmocka_unit_test(only_a_fish_near_the_surface_leaves_a_wake),
        cmocka_unit_test(they_are_the_same_at_any_frame_rate),
        cmocka_unit_test(a_closer_look_shows_the_same_fish),
        cmocka_unit_test(a_loop_brings_each_back_with_no_jump),
        cmocka_unit_test(their_wakes_repeat_with_a_loop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
