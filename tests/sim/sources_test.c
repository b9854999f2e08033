/* Sources through changes of the apparatus. Each is watched by the push that it gives calm water.
 */
#include "common/checks.h"
#include "common/text.h"
#include "sim/ripples.h"
#include "sim/tank/sources.h"
#include "support/random.h"
#include "worlds.h"

#include <math.h>
#include <stdlib.h>

static const double TURN = 6.283185307179586;

/* What one step adds to the left and the right half of calm water, and where the left's push is. */
typedef struct pushes {
    double left, right, left_x;
} pushes;

static pushes next_pushes(world *sim) {
    arrange(sim, "calm = now");
    run_steps(sim, 1);
    pushes sum = {0};
    for (int32_t y = 1; y < sim->map.cells.height - 1; y++) {
        for (int32_t x = 1; x < sim->map.cells.width - 1; x++) {
            const bool is_left = x < sim->map.cells.width / 2;
            *(is_left ? &sum.left : &sum.right) += height_at(sim, x, y);
            sum.left_x += is_left * x * height_at(sim, x, y);
        }
    }
    sum.left_x /= sum.left;
    return sum;
}

/* The phases of both halves in turns, from two pushes of a sine of this wavelength. */
static point phases_of(world *sim, point wavelengths) {
    const pushes first = next_pushes(sim);
    const pushes second = next_pushes(sim);
    const point rate = {TURN / wave_period(wavelengths.x, TANK_DAMPING),
                        TURN / wave_period(wavelengths.y, TANK_DAMPING)};
    return (point){atan2(second.left * sin(rate.x), second.left * cos(rate.x) - first.left) / TURN,
                   atan2(second.right * sin(rate.y), second.right * cos(rate.y) - first.right) /
                       TURN};
}

static void assert_turns_near(double turns, double expected) {
    assert_near(remainder(turns - expected, 1), 0, 0.01);
}

static void replace_sources(world *sim, const char *left, double cells, const char *others) {
    char text[VALUE_TEXT_BYTES] = "";
    text_append(text, sizeof text, "remove-sources = now\n%s\n%s,%g%s", others, left, cells,
                left[0] == 'm' ? ",0.05" : "");
    arrange(sim, text);
}

static void every_kind_keeps_its_phase_when_retuned_moved_or_joined(void **state) {
    (void)state;
    static const char *const KINDS[][2] = {
        {"point = 0.2,0.5", "point = 0.25,0.4"},
        {"line = 0.2,0.3,0.2,0.7", "line = 0.25,0.3,0.2,0.6"},
        {"moving = 0.1,0.5,0.4,0.5", "moving = 0.1,0.4,0.3,0.5"}};
    random_source random = {1};
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
        world sim = world_of("detail=64 age=1000", 2);
        double cells = 12;
        int32_t place = 0;
        bool has_other = false;
        replace_sources(&sim, KINDS[kind][place], cells, "");
        for (int32_t round = 0; round < 40; round++) {
            run_steps(&sim, random_int(&random, 0, 20));
            const double before = phases_of(&sim, (point){cells, 9}).x;
            cells = random_int(&random, 0, 3) > 0 ? random_int(&random, 100, 220) / 10.0 : cells;
            /* One edit does not both move a source and add another. */
            const int32_t also = random_int(&random, 0, 2);
            place ^= also == 1;
            has_other ^= also == 2;
            replace_sources(&sim, KINDS[kind][place], cells, has_other ? "point = 0.8,0.5,9" : "");
            assert_turns_near(phases_of(&sim, (point){cells, 9}).x,
                              before + 2 / wave_period(cells, TANK_DAMPING));
        }
        world_close(&sim);
    }
}

/* The right one leads by a quarter turn, whether it is retuned with the left, added or brought to
 * it. */
static void sources_of_one_frequency_differ_by_their_own_phases(void **state) {
    (void)state;
    static const struct {
        const char *first;
        int32_t steps_to_agree;
    } WAYS[] = {{"point = 0.8,0.5,11,90", 0}, {"", 0}, {"point = 0.8,0.5,17,90", 300}};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        world sim = world_of("detail=64 age=1000", 2);
        replace_sources(&sim, "point = 0.2,0.5", 11, WAYS[i].first);
        run_steps(&sim, 100);
        replace_sources(&sim, "point = 0.2,0.5", 14, "point = 0.8,0.5,14,90");
        point phases = phases_of(&sim, (point){14, 14});
        for (int32_t step = 0; step < WAYS[i].steps_to_agree; step += 2) {
            const point next = phases_of(&sim, (point){14, 14});
            assert_near(remainder(next.x - phases.x, 1), 2 / wave_period(14, TANK_DAMPING), 0.02);
            phases = next;
        }
        assert_turns_near(phases.y - phases.x, 0.25);
        world_close(&sim);
    }
}

static void a_moving_source_keeps_its_place_when_its_speed_changes(void **state) {
    (void)state;
    world sim = world_of("detail=64 age=1000", 2);
    random_source random = {2};
    double last = 0;
    double reach = 0; /* cells that it may have gone since it was last seen */
    int32_t sightings = 0;
    for (int32_t step = 0; step < 400; step++) {
        const double speed = random_int(&random, 1, 9) / 10.0;
        char text[VALUE_TEXT_BYTES] = "";
        text_append(text, sizeof text, "remove-sources = now\nmoving = 0.1,0.5,0.4,0.5,12,%g",
                    speed);
        arrange(&sim, text);
        const pushes now = next_pushes(&sim);
        reach += speed * WAVE_SPEED;
        if (fabs(now.left) > 2000) {
            assert_true(sightings == 0 || fabs(now.left_x - last) < reach + 0.1);
            last = now.left_x;
            reach = 0;
            sightings++;
        }
    }
    assert_true(sightings > 200);
    world_close(&sim);
}

static void a_recording_carries_the_phases_and_a_restart_forgets_them(void **state) {
    (void)state;
    const char *const last = "remove-sources = now\nmoving = 0.1,0.5,0.4,0.5,14,0.3";
    world live = world_of("detail=64", 2);
    world replay = world_of("detail=64", 2);
    arrange(&live, "moving = 0.1,0.5,0.4,0.5,11,0.5");
    run_steps(&live, 100);
    arrange(&live, last);
    arrange(&replay, last);
    arrange(&replay, "restart = 100");
    ripples saved;
    problem why;
    assert_done(ripples_of(&live, &saved, &why) && ripples_restore(&replay, saved, &why), &why);
    free(saved.bytes);
    run_steps(&live, 50);
    run_steps(&replay, 50);
    assert_same_heights(&live, &replay);
    world_close(&replay);

    replay = world_of("detail=64", 2);
    arrange(&replay, last);
    arrange(&live, "restart = 0");
    run_steps(&live, 50);
    run_steps(&replay, 50);
    assert_same_heights(&live, &replay);
    world_close(&replay);
    world_close(&live);
}

static void the_ripples_of_release_1_1_have_no_phases_and_open_whole(void **state) {
    (void)state;
    const char *const sources = "point = 0.3,0.5,11\nmoving = 0.1,0.5,0.4,0.5,14,0.3";
    world live = world_of("detail=64", 2);
    world replay = world_of("detail=64", 2);
    arrange(&live, sources);
    run_steps(&live, 100);
    arrange(&replay, sources);
    arrange(&replay, "restart = 100");
    ripples saved;
    problem why;
    assert_done(ripples_of(&live, &saved, &why), &why);
    saved.size -= 4 * sizeof(double); /* two numbers for each source */
    assert_done(ripples_restore(&replay, saved, &why), &why);
    free(saved.bytes);
    run_steps(&live, 50);
    run_steps(&replay, 50);
    assert_same_heights(&live, &replay);
    world_close(&replay);
    world_close(&live);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_keeps_its_phase_when_retuned_moved_or_joined),
        cmocka_unit_test(sources_of_one_frequency_differ_by_their_own_phases),
        cmocka_unit_test(a_moving_source_keeps_its_place_when_its_speed_changes),
        cmocka_unit_test(a_recording_carries_the_phases_and_a_restart_forgets_them),
        cmocka_unit_test(the_ripples_of_release_1_1_have_no_phases_and_open_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
