/* One body of water: its time, and its ripples through changes of view and size. */
#include "common/checks.h"
#include "support/random.h"
#include "worlds.h"

#include <math.h>

enum {
    SCENE_TICKS = 2 * TICKS_PER_SECOND
};

static event random_event(random_source *random) {
    static const struct {
        setting_id id;
        value choices[2];
    } changes[] = {
        {SETTING_MODE, {{{MODE_2D}}, {{MODE_3D}}}},
        {SETTING_LOOK, {{{LOOK_WATER}}, {{LOOK_CLASSIC}}}},
        {SETTING_SIZE, {{{300, 200}}, {{200, 330}}}},
        {SETTING_SPEED, {{{0.37}}, {{1.9}}}},
        {SETTING_PAUSED, {{{0}}, {{1}}}},
        {SETTING_RAIN, {{{0}}, {{40}}}},
        {SETTING_DAMPING, {{{4}}, {{7}}}},
    };
    event made = {.time = random_int(random, 0, SCENE_TICKS)};
    made.kind = (event_kind)random_int(random, EVENT_DROP, EVENT_SET);
    for (int32_t i = 0; i < 4; i++) {
        made.value.part[i] = random_real(random, 0, 1);
    }
    if (made.kind == EVENT_RESTART || made.kind == EVENT_CALM) {
        made.time /= 4; /* or too many scenes would end calm */
    } else if (made.kind == EVENT_SET) {
        const int32_t row = random_int(random, 0, COUNT_OF(changes) - 1);
        made.setting = changes[row].id;
        made.value = changes[row].choices[random_int(random, 0, 1)];
    }
    return made;
}

static world random_scene(uint64_t seed, int32_t longest_stride) {
    random_source random = {seed};
    world sim = world_of("detail=48", 1.5);
    timeline queue = {0};
    problem why;
    for (int32_t i = 0; i < 40; i++) {
        timeline_add(&queue, random_event(&random));
    }
    for (int64_t time = 0; longest_stride > 0 && time < SCENE_TICKS;
         time += random_int(&random, 0, longest_stride)) {
        assert_done(world_advance(&sim, &queue, time, &why), &why);
    }
    assert_done(world_advance(&sim, &queue, SCENE_TICKS, &why), &why);
    timeline_free(&queue);
    return sim;
}

static void the_times_stopped_at_change_nothing(void **state) {
    (void)state;
    int32_t stirred = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        world straight = random_scene(seed, 0);
        world halting = random_scene(seed, seed % 2 ? 300 : 9000);
        assert_same_heights(&straight, &halting);
        assert_near(world_seconds(&halting), world_seconds(&straight), 0);
        assert_near(world_blend(&halting), world_blend(&straight), 0);
        stirred += disturbance_of(&straight).energy > 0;
        world_close(&straight);
        world_close(&halting);
    }
    assert_in_range(stirred, 15, 30);
}

static void speed_and_pause_set_the_waters_clock(void **state) {
    (void)state;
    world sim = world_of("speed=2", 1);
    run_steps(&sim, 30);
    change(&sim, "paused=on");
    run_steps(&sim, 500);
    assert_int_equal(sim.step, 60);
    change(&sim, "speed=0.25 paused=off");
    run_steps(&sim, 41);
    assert_near(world_seconds(&sim), 70.25 / 60, 1e-12);
    assert_int_equal(sim.step, 71);
    assert_near(world_blend(&sim), 0.25, 1e-6);
    world_close(&sim);
}

static world with_rings(const char *choices, double picture_aspect) {
    world sim = world_of(choices, picture_aspect);
    drop_at(&sim, 0.46, 0.55);
    run_steps(&sim, 30);
    return sim;
}

/* From the picture's centre, in widths of the picture. */
static point place_on_picture(const world *sim) {
    const point centre = disturbance_of(sim).centre;
    return (point){(centre.x - sim->map.cells.width / 2.0) / sim->map.stage_cells,
                   (centre.y - sim->map.cells.height / 2.0) / sim->map.stage_cells};
}

static void assert_rings_survive(world *sim, const char *choices) {
    const point before = place_on_picture(sim);
    const point spread = disturbance_of(sim).spread;
    const double width = spread.x / sim->map.stage_cells;
    change(sim, choices);
    const disturbance after = disturbance_of(sim);
    assert_near(place_on_picture(sim).x, before.x, 0.002);
    assert_near(place_on_picture(sim).y, before.y, 0.002);
    assert_near(after.spread.x / sim->map.stage_cells / width, 1, 0.15);
    assert_near(after.spread.x / after.spread.y, spread.x / spread.y, 0.05);
}

static void rings_survive_a_visit_to_3d(void **state) {
    (void)state;
    const char *const looks[] = {"look=water", "look=classic"};
    const double aspects[] = {1, 1.6, 0.6, 2.4, 5};
    for (size_t look = 0; look < COUNT_OF(looks); look++) {
        for (size_t i = 0; i < COUNT_OF(aspects); i++) {
            world sim = with_rings(looks[look], aspects[i]);
            const double energy = disturbance_of(&sim).energy;
            assert_rings_survive(&sim, "mode=3d");
            assert_rings_survive(&sim, "mode=2d");
            assert_near(disturbance_of(&sim).energy / energy, 0.8, 0.21);
            world_close(&sim);
        }
    }
}

static void rings_survive_a_resize_and_stay_round(void **state) {
    (void)state;
    const char *const sizes[] = {"size=1280x800", "size=700x400", "size=500x500", "size=400x640",
                                 "size=900x400"};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        world sim = with_rings("", 1.6);
        assert_rings_survive(&sim, sizes[i]);
        run_steps(&sim, 20);
        const point spread = disturbance_of(&sim).spread;
        assert_near(spread.x / spread.y, 1, 0.05);
        world_close(&sim);
    }
}

static void cells_are_square_and_detail_counts_the_shorter_side(void **state) {
    (void)state;
    random_source random = {2};
    for (int32_t trial = 0; trial < 2000; trial++) {
        settings all = settings_defaults();
        all.size.width = random_int(&random, 600, 8192);
        all.size.height = random_int(&random, 600, 8192);
        all.detail = random_int(&random, 32, 500);
        const extent cells = projection_of(&all, random_real(&random, 0.3, 3), 1, 0).cells;
        assert_near(fmin(cells.width, cells.height), all.detail, 0);
        assert_near(aspect_of(cells) / aspect_of(all.size), 1, 0.5 / all.detail);
    }
}

static void any_sliver_gets_a_grid_that_the_library_takes(void **state) {
    (void)state;
    const extent sizes[] = {{1, 1}, {8192, 1}, {1, 8192}, {8192, 300}};
    const double aspects[] = {1e-4, 1, 1e4};
    for (int32_t trial = 0; trial < 48; trial++) {
        settings all = settings_defaults();
        all.size = sizes[trial % 4];
        all.detail = trial / 4 % 2 ? 32 : 2048;
        all.mode = trial / 8 % 2 ? MODE_2D : MODE_3D;
        const extent cells = projection_of(&all, aspects[trial / 16], 1, 0).cells;
        assert_in_range(cells.width, 1, RIPPLE_MAX_SIDE);
        assert_in_range(cells.height, 1, RIPPLE_MAX_SIDE);
    }
}

static void stillness_means_that_nothing_will_move(void **state) {
    (void)state;
    world sim = with_rings("breeze=0", 1);
    assert_false(world_is_still(&sim));
    run_steps(&sim, 1000);
    assert_true(world_is_still(&sim));
    change(&sim, "mode=3d");
    assert_false(world_is_still(&sim));
    change(&sim, "wave-height=0");
    assert_false(world_is_still(&sim)); /* the ball has just been thrown in */
    change(&sim, "ball=off");
    assert_true(world_is_still(&sim));
    sim.apparatus = (apparatus){{{EVENT_SOURCE, {0.5, 0.5}, {0.5, 0.5}, .wavelength = 11}}, 1};
    assert_false(world_is_still(&sim));
    sim.apparatus.count = 0;
    change(&sim, "rain=0.01");
    assert_false(world_is_still(&sim));
    change(&sim, "paused=on");
    assert_true(world_is_still(&sim));
    world_close(&sim);
}

static void dabs_one_at_a_time_make_the_shore_that_they_make_at_once(void **state) {
    (void)state;
    static const char *const VIEWS[] = {"detail=48", "detail=48 tilt=70", "detail=48 fit=whole"};
    for (size_t view = 0; view < COUNT_OF(VIEWS); view++) {
        world sims[2] = {world_of(VIEWS[view], 0.8), world_of(VIEWS[view], 0.8)};
        for (int32_t is_timed = 0; is_timed < 2; is_timed++) {
            random_source random = {view};
            timeline queue = {0};
            problem why;
            for (int64_t i = 0; i < 40; i++) {
                const double x = random_real(&random, -0.1, 1.1);
                const double y = random_real(&random, -0.1, 1.1);
                const event dabbed = {.time = i * is_timed,
                                      .kind = i % 3 ? EVENT_PAINT_SHORE : EVENT_PAINT_WATER,
                                      .value = {{x, y, x + 0.1, y - 0.05, 0.06}}};
                timeline_add(&queue, dabbed);
            }
            assert_done(world_advance(&sims[is_timed], &queue, TICKS_PER_STEP, &why), &why);
            timeline_free(&queue);
            change(&sims[is_timed], "rain=900");
            run_steps(&sims[is_timed], 20);
        }
        const extent cells = sims[0].map.cells;
        assert_memory_equal(sims[0].wet_cells, sims[1].wet_cells,
                            (size_t)cells.width * (size_t)cells.height);
        assert_same_heights(&sims[0], &sims[1]);
        world_close(&sims[0]);
        world_close(&sims[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_times_stopped_at_change_nothing),
        cmocka_unit_test(speed_and_pause_set_the_waters_clock),
        cmocka_unit_test(rings_survive_a_visit_to_3d),
        cmocka_unit_test(rings_survive_a_resize_and_stay_round),
        cmocka_unit_test(cells_are_square_and_detail_counts_the_shorter_side),
        cmocka_unit_test(any_sliver_gets_a_grid_that_the_library_takes),
        cmocka_unit_test(dabs_one_at_a_time_make_the_shore_that_they_make_at_once),
        cmocka_unit_test(stillness_means_that_nothing_will_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
