/* Rain falls at the rate asked for, all over, in a sequence that the seed picks. */
#include "common/checks.h"
#include "worlds.h"

#include <math.h>

/* Classic raindrops are flat discs, and each has one cell at which its top row starts. */
static int32_t count_discs(const world *sim, int32_t quarters[4]) {
    const extent cells = sim->map.cells;
    int32_t discs = 0;
    for (int32_t y = 1; y < cells.height - 1; y++) {
        for (int32_t x = 1; x < cells.width - 1; x++) {
            if (height_at(sim, x, y) == 0 || height_at(sim, x - 1, y) != 0) {
                continue;
            }
            bool is_top = true;
            for (int32_t along = x; height_at(sim, along, y) != 0; along++) {
                is_top &= height_at(sim, along, y - 1) == 0;
            }
            discs += is_top;
            quarters[2 * x / cells.width + 2 * (2 * y / cells.height)] += is_top;
        }
    }
    return discs;
}

static void the_rate_is_drops_a_second_spread_evenly(void **state) {
    (void)state;
    const double rates[] = {0, 20, 90, 600};
    const int32_t seconds = 15;
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        world sim = world_of("look=classic", 1);
        sim.settings.rain = rates[i];
        int32_t quarters[4] = {0};
        int32_t drops = 0;
        for (int32_t step = 0; step < seconds * STEPS_PER_SECOND; step++) {
            run_steps(&sim, 1);
            drops += count_discs(&sim, quarters);
            ripple_field_calm(sim.field);
        }
        /* Three standard deviations of chance, and a little for discs that touch. */
        const double expected = rates[i] * seconds;
        assert_near(drops, expected, 3 * sqrt(expected) + 0.01 * expected);
        for (int32_t quarter = 0; quarter < 4; quarter++) {
            assert_near(quarters[quarter], drops / 4.0, 2 * sqrt(expected));
        }
        world_close(&sim);
    }
}

static world after_rain(const char *choices) {
    world sim = world_of(choices, 1);
    run_steps(&sim, 60);
    return sim;
}

static void the_seed_picks_the_sequence(void **state) {
    (void)state;
    world first = after_rain("rain=30 seed=7");
    world again = after_rain("rain=30 seed=7");
    assert_same_heights(&first, &again);
    const char *const others[] = {"rain=30 seed=8", "rain=30 seed=0", "rain=30 seed=1073741831"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        world other = after_rain(others[i]);
        assert_true(disturbance_of(&other).energy > 0);
        assert_true(disturbance_of(&other).energy != disturbance_of(&first).energy);
        world_close(&other);
    }
    world_close(&first);
    world_close(&again);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rate_is_drops_a_second_spread_evenly),
        cmocka_unit_test(the_seed_picks_the_sequence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
