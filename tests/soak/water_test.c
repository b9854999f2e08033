/* Random drops, strokes, shores and settings, for a million steps in the long form. */
#include "common/checks.h"
#include "common/numbers.h"
#include "sim/worlds.h"
#include "support/random.h"

#include <stdlib.h>

enum {
    LONG_STEPS = 1000000,
    SHORT_STEPS = 20000,
    STEPS_PER_EVENT = 20,
    RESTS = 10
};

static event random_event(random_source *random) {
    static const struct {
        setting_id id;
        int32_t low, high;
    } CHANGES[] = {{SETTING_MODE, 0, 1},      {SETTING_RAIN, 0, 60},
                   {SETTING_DAMPING, 1, 12},  {SETTING_DETAIL, 32, 48},
                   {SETTING_DROP_SIZE, 1, 4}, {SETTING_EDGES, EDGES_REFLECT, EDGES_ABSORB},
                   {SETTING_TILT, 0, 80},     {SETTING_WAVES, 0, 4}};
    const int32_t roll = random_int(random, 0, 999);
    if (roll < 8) {
        const int32_t number = random_int(random, CHANGES[roll].low, CHANGES[roll].high);
        return (event){.kind = EVENT_SET, .setting = CHANGES[roll].id, .value = {{number}}};
    }
    event made = {.kind = roll % 2 ? EVENT_DROP : EVENT_STROKE};
    for (int32_t i = 0; i < 4; i++) {
        made.value.part[i] = random_real(random, -0.2, 1.2);
    }
    return made;
}

static void load_random_mask(world *sim, random_source *random) {
    const extent size = {random_int(random, 8, 24), random_int(random, 8, 24)};
    const mask made = {malloc((size_t)size.width * (size_t)size.height), size};
    problem why;
    assert_non_null(made.levels);
    for (int32_t i = 0; i < size.width * size.height; i++) {
        made.levels[i] = random_int(random, 0, 5) ? UINT8_MAX : 0;
    }
    assert_done(world_load_mask(sim, EVENT_MASK, made, &why), &why);
}

/* Land that touches water repeats its height. */
static bool is_inland(const world *sim, int32_t x, int32_t y) {
    const extent cells = sim->map.cells;
    bool is_dry = sim->wet_cells != NULL;
    /* The ring repeats the cell inside it. */
    x = smaller(larger(x, 1), cells.width - 2);
    y = smaller(larger(y, 1), cells.height - 2);
    for (int32_t i = 0; is_dry && i < 9; i++) {
        is_dry = !sim->wet_cells[(y + i / 3 - 1) * cells.width + x + i % 3 - 1];
    }
    return is_dry;
}

static void check_heights(const world *sim) {
    const int16_t *const heights = ripple_field_heights(sim->field);
    const int32_t columns = sim->map.cells.width;
    bool sound = true;
    for (int32_t i = 0; i < columns * sim->map.cells.height; i++) {
        sound = sound && abs(heights[i]) <=
                             (is_inland(sim, i % columns, i / columns) ? 0 : RIPPLE_MAX_HEIGHT);
    }
    assert_true(sound);
}

/* Still water is exactly level 0, so this is also the check against drift. */
static void come_to_rest(world *sim) {
    assert_true(disturbance_of(sim).energy > 0);
    change(sim, "rain=0 mode=2d breeze=0");
    for (int32_t second = 0; second < 3600 && !world_is_still(sim); second++) {
        run_steps(sim, STEPS_PER_SECOND);
    }
    assert_true(world_is_still(sim));
}

static void the_water_stays_in_bounds_keeps_its_level_and_comes_to_rest(void **state) {
    (void)state;
    const int32_t steps = getenv("RIPPLE_SOAK_MINUTES") ? LONG_STEPS : SHORT_STEPS;
    random_source random = {8};
    world sim = world_of("detail=32 size=160x100", 1.6);
    timeline queue = {0};
    problem why;
    for (int32_t step = STEPS_PER_EVENT; step <= steps; step += STEPS_PER_EVENT) {
        event next = random_event(&random);
        next.time = sim.time;
        if (random_int(&random, 0, 199) == 0) {
            load_random_mask(&sim, &random);
        }
        timeline_add(&queue, next);
        assert_done(
            world_advance(&sim, &queue, sim.time + (int64_t)STEPS_PER_EVENT * TICKS_PER_STEP, &why),
            &why);
        timeline_forget_past(&queue);
        check_heights(&sim);
        if (step % (steps / RESTS) == 0) {
            come_to_rest(&sim);
        }
    }
    timeline_free(&queue);
    world_close(&sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_water_stays_in_bounds_keeps_its_level_and_comes_to_rest)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
