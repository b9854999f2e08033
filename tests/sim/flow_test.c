/* A photo's current, against the formulas of ideal flow and of perspective. Places are in stage
 * heights from the top left, on a stage one and a half times as wide as it is high. */
#include "common/checks.h"
#include "common/numbers.h"
#include "sim/ripples.h"
#include "support/random.h"
#include "worlds.h"

#include <stdio.h>
#include <stdlib.h>

static const double ASPECT = 1.5;
static const double USUAL_SPEED = 0.055; /* as docs/methods/flow.md gives it */
static const extent PIXELS = {600, 400};
static const point MIDDLE = {0.75, 0.5};

/* With no horizon in sight, and so no perspective. */
static world lake_of(const char *choices) {
    world sim = world_of("size=600x400 detail=40 horizon=auto found-horizon=-1", ASPECT);
    change(&sim, choices);
    return sim;
}

static point way_of(double degrees) {
    return (point){sin(radians(degrees)), -cos(radians(degrees))};
}

static point place_of_pixel(int32_t i) {
    const int32_t row = i / PIXELS.width;
    return (point){(i % PIXELS.width + 0.5) / PIXELS.height, (row + 0.5) / PIXELS.height};
}

static void lay_land(world *sim, bool (*is_water)(point)) {
    mask land;
    problem why;
    assert_done(mask_create(&land, PIXELS, &why), &why);
    for (int32_t i = 0; i < PIXELS.width * PIXELS.height; i++) {
        land.levels[i] = is_water(place_of_pixel(i)) ? UINT8_MAX : 0;
    }
    assert_done(world_load_mask(sim, EVENT_MASK, land, &why), &why);
    run_steps(sim, 0);
}

static ripple_image streaked(double degrees) {
    ripple_image picture = {0};
    problem why;
    assert_done(bitmap_resize(&picture, PIXELS, &why), &why);
    const point across = way_of(degrees + 90);
    for (int32_t i = 0; i < PIXELS.width * PIXELS.height; i++) {
        const double aside = place_of_pixel(i).x * across.x + place_of_pixel(i).y * across.y;
        memset(picture.pixels + (ptrdiff_t)i * BYTES_PER_PIXEL,
               rounded(128 + 30 * sin(aside * 170) + 30 * sin(aside * 97)), BYTES_PER_PIXEL);
    }
    return picture;
}

static void show(world *sim, const ripple_image *picture) {
    shore_set_picture(&sim->shore, picture);
    sim->pictures_set++;
    run_steps(sim, 0);
}

static point velocity_at(const world *sim, point place) {
    return current_velocity(&sim->current, (point){place.x / ASPECT, place.y});
}

/* As a share of the usual speed. */
static double pace_at(const world *sim, point place) {
    return distance_between(velocity_at(sim, place), (point){0}) / USUAL_SPEED;
}

static point step_from(point start, double degrees, double length) {
    return (point){start.x + length * way_of(degrees).x, start.y + length * way_of(degrees).y};
}

static void assert_heads(const world *sim, point place, point way, double within_degrees) {
    const point velocity = velocity_at(sim, place);
    const double off =
        atan2(way.x * velocity.y - way.y * velocity.x, way.x * velocity.x + way.y * velocity.y);
    if (!(fabs(off) <= radians(within_degrees)) || pace_at(sim, place) == 0) {
        fail_msg("at %g,%g the water is %g degrees off", place.x, place.y, off / radians(1));
    }
}

static void assert_same_current(const world *a, const world *b) {
    const extent size = a->current.size;
    assert_true(size.width > 0 && same_extent(size, b->current.size));
    assert_memory_equal(a->current.velocities, b->current.velocities,
                        (size_t)size.width * (size_t)size.height * 2 * sizeof(float));
}

static void open_water_flows_as_it_is_told(void **state) {
    (void)state;
    random_source random = {1};
    world sim = lake_of("");
    for (int32_t degrees = 0; degrees <= 360; degrees += 40) {
        const double speed = 0.25 + degrees / 100.0;
        char choices[64];
        snprintf(choices, sizeof choices, "flow=%d flow-speed=%g", degrees, speed);
        change(&sim, choices);
        for (int32_t i = 0; i < 20; i++) {
            point place = {random_real(&random, 0, ASPECT), 0};
            place.y = random_real(&random, 0, 1);
            assert_heads(&sim, place, way_of(degrees), 0.01);
            assert_near(pace_at(&sim, place), speed, 1e-4);
        }
    }
    world_close(&sim);
}

static void an_arrow_four_times_as_long_is_twice_as_fast(void **state) {
    (void)state;
    world sim = lake_of("");
    arrange(&sim, "arrow = .5,.5,.6,.7\n"); /* 0.15 by 0.2 heights */
    assert_heads(&sim, (point){0.1, 0.9}, (point){3, 4}, 0.01);
    assert_near(pace_at(&sim, MIDDLE), 1, 1e-4);
    arrange(&sim, "remove-apparatus = now\narrow = .1,.1,.5,.9\n");
    assert_near(pace_at(&sim, MIDDLE), 2, 1e-4);
    world_close(&sim);
}

static void arrows_bend_the_water_and_refine_the_degrees(void **state) {
    (void)state;
    world sim = lake_of("");
    arrange(&sim, "arrow = .1,.2,.3,.2\narrow = .6,.65,.6,.95\n");
    assert_heads(&sim, (point){0.3, 0.2}, way_of(90), 1);
    assert_heads(&sim, (point){0.9, 0.8}, way_of(180), 1);
    assert_heads(&sim, (point){0.9, 0.2}, way_of(135), 2); /* as far from one as from the other */
    assert_near(pace_at(&sim, (point){0.9, 0.2}), pace_at(&sim, (point){0.3, 0.2}), 0.01);
    change(&sim, "flow=45");
    assert_heads(&sim, (point){0.3, 0.2}, way_of(90), 1);
    assert_heads(&sim, (point){1.5, 0}, way_of(45), 1);
    world_close(&sim);
}

static bool in_slanting_channel(point at) {
    return fabs((at.y - MIDDLE.y) - (at.x - MIDDLE.x) * tan(radians(25))) < 0.1;
}

static void a_channel_turns_the_water_along_its_banks_at_full_speed(void **state) {
    (void)state;
    world sim = lake_of("flow=80");
    lay_land(&sim, in_slanting_channel);
    for (int32_t along = -5; along <= 5; along++) {
        for (int32_t aside = -2; aside <= 2; aside++) {
            const point place = step_from(step_from(MIDDLE, 115, along * 0.1), 25, aside * 0.04);
            assert_heads(&sim, place, way_of(115), 3);
            assert_near(pace_at(&sim, place), 1, 0.1);
        }
    }
    world_close(&sim);
}

static const double ROCK_RADIUS = 0.1;

static bool around_rock(point at) {
    return distance_between(at, MIDDLE) > ROCK_RADIUS;
}

/* Ideal flow past a cylinder: u - iv = 1 - R^2 / z^2. Speeds are evened out on purpose. */
static void the_water_parts_around_a_rock(void **state) {
    (void)state;
    world sim = lake_of("flow=90");
    lay_land(&sim, around_rock);
    for (int32_t ring = 0; ring < 4; ring++) {
        const double away = 1.25 + 0.5 * ring;
        for (int32_t degrees = 0; degrees < 360; degrees += 15) {
            const point place = step_from(MIDDLE, degrees + 90, away * ROCK_RADIUS);
            const point ideal = {1 - cos(radians(2 * degrees)) / (away * away),
                                 -sin(radians(2 * degrees)) / (away * away)};
            assert_heads(&sim, place, ideal, 4);
            assert_near(pace_at(&sim, place) / distance_between(ideal, (point){0}), 1, 0.25);
        }
    }
    assert_true(pace_at(&sim, step_from(MIDDLE, 270, 1.15 * ROCK_RADIUS)) < 0.45);
    assert_true(pace_at(&sim, step_from(MIDDLE, 0, 1.15 * ROCK_RADIUS)) > 1.25);
    world_close(&sim);
}

static bool behind_mast(point at) {
    return fabs(at.x - MIDDLE.x) > 0.006;
}

static void the_water_passes_behind_a_mast(void **state) {
    (void)state;
    world sim = lake_of("flow=60");
    lay_land(&sim, behind_mast);
    assert_heads(&sim, step_from(MIDDLE, 270, 0.02), way_of(60), 0.01);
    assert_near(pace_at(&sim, step_from(MIDDLE, 270, 0.02)), 1, 1e-4);
    world_close(&sim);
}

static const point BEND_CENTRE = {0.75, 1};

static bool in_bend(point at) {
    return fabs(distance_between(at, BEND_CENTRE) - 0.55) < 0.1;
}

static void two_arrows_take_a_river_round_a_half_circle(void **state) {
    (void)state;
    world sim = lake_of("");
    lay_land(&sim, in_bend);
    arrange(&sim, "arrow = .14,.9,.2,.68\narrow = .8,.68,.86,.9\n");
    for (int32_t degrees = -80; degrees <= 80; degrees += 5) {
        for (int32_t lane = -1; lane <= 1; lane++) {
            const point place = step_from(BEND_CENTRE, degrees, 0.55 + lane * 0.08);
            assert_heads(&sim, place, way_of(degrees + 90), lane == 0 ? 20 : 12);
            assert_near(pace_at(&sim, place), 1, 0.5);
        }
    }
    world_close(&sim);
}

static bool off_beach(point at) {
    return at.x < 1.2;
}

static bool off_beach_with_rock(point at) {
    return off_beach(at) && around_rock(at);
}

static bool in_bay(point at) {
    return off_beach(at) && at.x > 0.2;
}

static void surf_keeps_its_way_and_dies_on_the_beach(void **state) {
    (void)state;
    world sim = lake_of("flow=50");
    lay_land(&sim, off_beach);
    double last_pace = 0.7;
    assert_near(pace_at(&sim, (point){1.1, 0.5}), last_pace, 1e-3);
    for (int32_t i = 0; i <= 20; i++) {
        const point place = {1 + i * 0.01, 0.5};
        assert_heads(&sim, place, way_of(50), 0.1);
        assert_true(pace_at(&sim, place) < last_pace + 1e-4);
        last_pace = pace_at(&sim, place);
    }
    assert_true(last_pace < 0.1);

    lay_land(&sim, off_beach_with_rock);
    assert_heads(&sim, step_from(MIDDLE, 275, 1.1 * ROCK_RADIUS), way_of(5), 15);

    lay_land(&sim, in_bay);
    assert_heads(&sim, (point){1.17, 0.5}, way_of(50), 0.1);

    /* At a glancing angle the same shore is a river's bank. */
    lay_land(&sim, off_beach);
    change(&sim, "flow=12");
    assert_heads(&sim, (point){1.19, 0.5}, way_of(0), 4);
    assert_near(pace_at(&sim, (point){1.19, 0.5}), 1, 0.1);
    world_close(&sim);
}

static void many_arrows_make_the_same_surf_as_one(void **state) {
    (void)state;
    world sim = lake_of("");
    lay_land(&sim, off_beach);
    arrange(&sim, "arrow = .6,.05,.7,.25\narrow = .6,.3,.7,.5\narrow = .6,.55,.7,.75\n"
                  "arrow = .6,.8,.7,1\n");
    for (int32_t i = 0; i <= 10; i++) {
        assert_heads(&sim, (point){1.17, i * 0.1}, (point){3, 4}, 0.1);
        assert_near(pace_at(&sim, (point){1.05, i * 0.1}), 0.7, 0.01);
    }
    world_close(&sim);
}

/* A sea on the left, and a river that comes down the land on the right. */
static bool in_sea_or_river(point at) {
    return at.x < 0.6 || fabs(at.x - 1.15 - 0.2 * (at.y - 0.5)) < 0.1;
}

static void one_photo_has_both_a_river_and_surf(void **state) {
    (void)state;
    const char *const river_arrows[] = {"arrow = .77,.37,.77,.62\n", "arrow = .77,.62,.77,.37\n",
                                        "arrow = .72,.4,.82,.6\n"};
    for (size_t i = 0; i < COUNT_OF(river_arrows); i++) {
        world sim = lake_of("");
        lay_land(&sim, in_sea_or_river);
        arrange(&sim, "arrow = .2,.4,.3,.6\n");
        arrange(&sim, river_arrows[i]);
        assert_heads(&sim, (point){0.55, 0.6}, (point){3, 4}, 5);
        assert_near(pace_at(&sim, (point){0.4, 0.55}), 0.7, 0.05);
        assert_true(pace_at(&sim, (point){0.6, 0.6}) < 0.15);
        const double down = i == 1 ? -1 : 1;
        for (int32_t lane = -1; lane <= 1; lane++) {
            assert_heads(&sim, (point){1.15 + 0.08 * lane, 0.5}, (point){0.2 * down, down}, 5);
            assert_near(pace_at(&sim, (point){1.15 + 0.08 * lane, 0.5}), 1, 0.15);
        }
        world_close(&sim);
    }
}

/* One wades, and the head of the other is above the horizon. */
static bool behind_bathers(point at) {
    return off_beach(at) && hypot((at.x - 0.8) / 0.05, (at.y - 0.6) / 0.12) > 1 &&
           hypot((at.x - 0.4) / 0.08, (at.y - 0.3) / 0.3) > 1;
}

static void surf_passes_behind_people(void **state) {
    (void)state;
    world empty = lake_of("flow=70 horizon=0.2");
    world crowded = lake_of("flow=70 horizon=0.2");
    lay_land(&empty, off_beach);
    lay_land(&crowded, behind_bathers);
    for (int32_t i = 0; i < 24; i++) {
        const point place = {i * 0.05, 0.52};
        assert_heads(&crowded, place, way_of(70), 0.1);
        assert_near(pace_at(&crowded, place), pace_at(&empty, place), 0.02);
    }
    world_close(&empty);
    world_close(&crowded);
}

static bool under_lip(point at) {
    return at.y > 0.3 + 0.004 * sin(at.x * 90);
}

static void a_fall_comes_straight_over_its_lip(void **state) {
    (void)state;
    world sim = lake_of("flow=170");
    lay_land(&sim, under_lip);
    for (int32_t i = 0; i <= 15; i++) {
        assert_heads(&sim, (point){i * 0.1, 0.32}, way_of(170), 1);
        assert_near(pace_at(&sim, (point){i * 0.1, 0.32}), 1, 0.02);
    }
    world_close(&sim);
}

static bool in_fall_or_its_pool(point at) {
    return at.y > 0.1 && at.y < 0.9 && fabs(at.x - MIDDLE.x) < (at.y < 0.7 ? 0.04 : 0.6);
}

static void a_fall_is_quick_above_a_pool_and_under_a_waterline(void **state) {
    (void)state;
    world sim = lake_of("flow=180");
    ripple_image picture = streaked(0);
    lay_land(&sim, in_fall_or_its_pool);
    show(&sim, &picture);
    assert_true(pace_at(&sim, MIDDLE) > 1.2);
    change(&sim, "horizon=0.1");
    lay_land(&sim, under_lip);
    assert_near(pace_at(&sim, MIDDLE), 1.8 * sqrt(0.4 / 0.9), 0.02);
    world_close(&sim);
    bitmap_free(&picture);
}

static const struct {
    point centre;
    double radius;
} POOLS[] = {{{0.4, 0.5}, 0.3}, {{1, 0.3}, 0.12}, {{1, 0.7}, 0.04}, {{1.3, 0.5}, 0.004}};

static bool in_pools(point at) {
    bool inside = false;
    for (size_t i = 0; i < COUNT_OF(POOLS); i++) {
        inside |= distance_between(at, POOLS[i].centre) < POOLS[i].radius;
    }
    return inside;
}

static void pools_with_no_way_out_all_flow(void **state) {
    (void)state;
    world sim = lake_of("flow=200");
    lay_land(&sim, in_pools);
    for (size_t i = 0; i < COUNT_OF(POOLS); i++) {
        assert_heads(&sim, POOLS[i].centre, way_of(200), 5);
        assert_near(pace_at(&sim, POOLS[i].centre), 1, 0.35);
    }
    world_close(&sim);
}

static bool beyond_wide_beach(point at) {
    return at.y < 0.7;
}

/* A point that moves sideways on a plane crosses the picture at a speed in step with its height
 * under the horizon. */
static void far_water_is_slower(void **state) {
    (void)state;
    world sim = lake_of("flow=270 horizon=0.4");
    for (int32_t i = 0; i <= 20; i++) {
        const point place = {0.3, i / 20.0};
        assert_near(pace_at(&sim, place), fmax(place.y - 0.4, 0) / 0.6, 0.005);
    }
    const double sideways = pace_at(&sim, MIDDLE);
    change(&sim, "flow=200");
    assert_heads(&sim, MIDDLE, way_of(200), 0.01);
    assert_true(pace_at(&sim, MIDDLE) < 0.7 * sideways);

    change(&sim, "flow=270");
    lay_land(&sim, beyond_wide_beach);
    assert_near(pace_at(&sim, (point){0.3, 0.55}), 0.5, 0.02);
    assert_near(pace_at(&sim, (point){0.3, 0.68}), 0.28 / 0.3, 0.04);
    world_close(&sim);
}

static void streaks_steer_the_water_and_crests_do_not(void **state) {
    (void)state;
    const struct {
        const char *choices;
        double streaks, heading, pace;
    } cases[] = {{"flow=90", 110, 110, 1}, {"flow=90", 70, 70, 1},     {"flow=270", 70, 250, 1},
                 {"flow=90", 140, 90, 1},  {"flow=90", 0, 90, 1},      {"flow=180", 90, 180, 1},
                 {"flow=20", 0, 0, 1},     {"flow=195", 175, 175, 1.8}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        world sim = lake_of(cases[i].choices);
        ripple_image picture = streaked(cases[i].streaks);
        show(&sim, &picture);
        assert_heads(&sim, MIDDLE, way_of(cases[i].heading), 2);
        assert_near(pace_at(&sim, MIDDLE), cases[i].pace, 0.02);
        world_close(&sim);
        bitmap_free(&picture);
    }
}

static void the_current_forgets_its_past_and_ignores_the_view(void **state) {
    (void)state;
    ripple_image pictures[] = {streaked(100), streaked(120)};
    world fresh = lake_of("flow=110 horizon=0.2");
    world used = lake_of("flow=10 flow-speed=3");
    show(&used, &pictures[0]);
    lay_land(&used, in_bend);
    arrange(&used, "arrow = .1,.1,.9,.9\n");
    arrange(&used, "remove-apparatus = now\n");
    change(&used, "horizon=0.2 flow=110 flow-speed=1");
    world *const both[] = {&fresh, &used};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        lay_land(both[i], around_rock);
        arrange(both[i], "arrow = .2,.5,.3,.7\n");
        show(both[i], &pictures[1]);
    }
    assert_same_current(&fresh, &used);
    const char *const views[] = {"size=97x301",    "focus=.1,.9",      "fit=whole",
                                 "detail=33",      "close-up=3,.1,.2", "water-shape=1x1",
                                 "mode=3d mode=2d"};
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        change(&used, views[i]);
        assert_same_current(&fresh, &used);
    }
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        world_close(both[i]);
        bitmap_free(&pictures[i]);
    }
}

static void it_is_worked_out_only_for_a_change_to_a_lake_that_flows(void **state) {
    (void)state;
    world sim = lake_of("rain=5");
    assert_null(sim.current.velocities);
    arrange(&sim, "arrow = .5,.5,.5,.5\n");
    assert_null(sim.current.velocities);
    change(&sim, "flow=90");
    const int64_t changes = sim.current.changes;
    change(&sim, "breeze=0.5 tint=0.2 speed=2");
    drop_at(&sim, 0.5, 0.5);
    run_steps(&sim, 3);
    assert_int_equal(sim.current.changes, changes);
    const char *const stops[][2] = {
        {"flood=on", "flood=off"}, {"horizon=off", "horizon=0.5"}, {"flow=off", "flow=0"}};
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        change(&sim, stops[i][0]);
        assert_null(sim.current.velocities);
        change(&sim, stops[i][1]);
        assert_non_null(sim.current.velocities);
    }
    change(&sim, "mode=3d"); /* in which a lake flows on */
    assert_non_null(sim.current.velocities);
    world_close(&sim);
}

static void any_stage_land_and_arrows_give_a_bounded_current(void **state) {
    (void)state;
    random_source random = {2};
    const double aspects[] = {1e-4, 0.03, 0.56, 1, 2.4, 70, 1e4};
    const char *const lines[] = {"horizon=auto found-horizon=-0.3", "horizon=0.3", "horizon=1"};
    for (size_t round = 0; round < COUNT_OF(aspects) * COUNT_OF(lines); round++) {
        const double aspect = aspects[round % COUNT_OF(aspects)];
        world sim = world_of("size=60x40 detail=32", aspect);
        mask land;
        problem why;
        const int32_t side = random_int(&random, 1, 200);
        assert_done(mask_create(&land, (extent){side, side}, &why), &why);
        for (size_t i = 0; i < mask_bytes(&land); i++) {
            land.levels[i] = mask_snapped(random_int(&random, -200, (int32_t)round * 30));
        }
        shore_load(&sim.shore, EVENT_MASK, land);
        for (int32_t left = random_int(&random, 1, MAX_ARROWS); left > 0; left--) {
            event arrow = {.kind = EVENT_ARROW};
            for (int32_t i = 0; i < 4; i++) {
                arrow.value.part[i] = random_real(&random, -0.5, 1.5);
            }
            assert_done(apparatus_apply(&sim.apparatus, &arrow, &why), &why);
        }
        change(&sim, lines[round % COUNT_OF(lines)]);
        run_steps(&sim, 2);
        assert_non_null(sim.current.velocities);
        for (int32_t i = 0; i < 2 * sim.current.size.width * sim.current.size.height; i++) {
            assert_true(fabsf(sim.current.velocities[i]) < 8 * USUAL_SPEED);
        }
        world_close(&sim);
    }
}

/* Where the middle of a ring shows in the view, a while after its drop. */
static point ring_after(const char *choices, point start, int32_t steps) {
    world sim = lake_of("detail=120");
    change(&sim, choices);
    drop_at(&sim, start.x, start.y);
    run_steps(&sim, steps);
    const point centre = project(&sim.map, IN_CELLS, IN_VIEW, disturbance_of(&sim).centre);
    world_close(&sim);
    return centre;
}

static void a_ring_drifts_with_the_water_around_it(void **state) {
    (void)state;
    const char *const cases[] = {"flow=120 flow-speed=3", "flow=300 flow-speed=3 horizon=0.2",
                                 "flow=200 flow-speed=2 size=300x400 focus=.2,.5"};
    const point start = {0.4, 0.7};
    const int32_t steps = 30;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        world sim = lake_of(cases[i]);
        point carried = project(&sim.map, IN_VIEW, IN_STAGE, start);
        for (int32_t step = 0; step < steps; step++) {
            const point velocity = current_velocity(&sim.current, carried);
            carried.x += velocity.x / ASPECT / STEPS_PER_SECOND;
            carried.y += velocity.y / STEPS_PER_SECOND;
        }
        carried = project(&sim.map, IN_STAGE, IN_VIEW, carried);
        const double travel = distance_between(start, carried);
        assert_true(travel > 0.03);
        assert_near(distance_between(ring_after(cases[i], start, steps), carried), 0, 0.1 * travel);
        world_close(&sim);
    }
}

static void ripples_drift_alike_at_any_frame_rate(void **state) {
    (void)state;
    world stepped = lake_of("flow=200 rain=40");
    world jumped = lake_of("flow=200 rain=40");
    for (int32_t i = 0; i < 40; i++) {
        run_steps(&stepped, 1);
        change(&stepped, i % 2 ? "soft-edge=1" : "soft-edge=2"); /* which lays the shore again */
    }
    run_steps(&jumped, 40);
    assert_true(disturbance_of(&jumped).energy > 0);
    assert_same_heights(&stepped, &jumped);
    world_close(&stepped);
    world_close(&jumped);
}

static void saved_ripples_go_on_drifting_as_they_would_have(void **state) {
    (void)state;
    world live = lake_of("flow=200 rain=40");
    world replayed = lake_of("flow=200 rain=40");
    run_steps(&live, 15);
    ripples saved;
    problem why;
    assert_done(ripples_of(&live, &saved, &why), &why);
    timeline queue = {0};
    timeline_add(&queue, (event){.kind = EVENT_RESTART, .value = {{(double)live.step}}});
    assert_done(world_advance(&replayed, &queue, 0, &why), &why);
    assert_done(ripples_restore(&replayed, saved, &why), &why);
    run_steps(&live, 20);
    run_steps(&replayed, 20);
    assert_same_heights(&live, &replayed);
    free(saved.bytes);
    timeline_free(&queue);
    world_close(&live);
    world_close(&replayed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_water_flows_as_it_is_told),
        cmocka_unit_test(an_arrow_four_times_as_long_is_twice_as_fast),
        cmocka_unit_test(arrows_bend_the_water_and_refine_the_degrees),
        cmocka_unit_test(a_channel_turns_the_water_along_its_banks_at_full_speed),
        cmocka_unit_test(the_water_parts_around_a_rock),
        cmocka_unit_test(the_water_passes_behind_a_mast),
        cmocka_unit_test(two_arrows_take_a_river_round_a_half_circle),
        cmocka_unit_test(surf_keeps_its_way_and_dies_on_the_beach),
        cmocka_unit_test(many_arrows_make_the_same_surf_as_one),
        cmocka_unit_test(one_photo_has_both_a_river_and_surf),
        cmocka_unit_test(surf_passes_behind_people),
        cmocka_unit_test(a_fall_comes_straight_over_its_lip),
        cmocka_unit_test(a_fall_is_quick_above_a_pool_and_under_a_waterline),
        cmocka_unit_test(pools_with_no_way_out_all_flow),
        cmocka_unit_test(far_water_is_slower),
        cmocka_unit_test(streaks_steer_the_water_and_crests_do_not),
        cmocka_unit_test(the_current_forgets_its_past_and_ignores_the_view),
        cmocka_unit_test(it_is_worked_out_only_for_a_change_to_a_lake_that_flows),
        cmocka_unit_test(any_stage_land_and_arrows_give_a_bounded_current),
        cmocka_unit_test(a_ring_drifts_with_the_water_around_it),
        cmocka_unit_test(ripples_drift_alike_at_any_frame_rate),
        cmocka_unit_test(saved_ripples_go_on_drifting_as_they_would_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
