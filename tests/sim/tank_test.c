/* The ripple tank against the theory of waves. Each test prints what it measured. */
#include "common/checks.h"
#include "common/text.h"
#include "sim/tank/warnings.h"
#include "worlds.h"

#include <math.h>
#include <stdlib.h>

static const double TURN = 6.283185307179586;
static const double PROBE_GAP = 0.65; /* cells, along a ray */

enum {
    PROBES = 241,
    MINUTE = 60 * STEPS_PER_SECOND
};

static world tank_with(const char *choices, piece added) {
    world sim = world_of(choices, 1.6);
    sim.apparatus = (apparatus){{added}, 1};
    return sim;
}

static double height_between_cells(const world *sim, point at) {
    return ripple_field_sample(sim->field, (float)at.x, (float)at.y, 1).height;
}

/* The root mean square of the height at each probe, over some fifty waves. */
static void listen(world *sim, const point probes[PROBES], double levels[PROBES]) {
    const int32_t steps = 800;
    double sums[PROBES] = {0};
    for (int32_t step = 0; step < steps; step++) {
        run_steps(sim, 1);
        const double window = 1 - cos(TURN * step / steps);
        for (int32_t i = 0; i < PROBES; i++) {
            sums[i] += window * pow(height_between_cells(sim, probes[i]), 2);
        }
    }
    for (int32_t i = 0; i < PROBES; i++) {
        levels[i] = sqrt(sums[i] / steps);
    }
}

static double probe_angle(int32_t probe) {
    return (probe - (PROBES - 1) / 2.0) * 0.006;
}

static void the_double_slit_has_its_maxima_where_theory_puts_them(void **state) {
    (void)state;
    world sim = world_of_scene("double-slit");
    run_steps(&sim, 20 * STEPS_PER_SECOND);
    const extent cells = sim.map.cells;
    const double apart = apparatus_newest(&sim.apparatus, EVENT_WALL)->spacing / CM_PER_CELL;
    const double distance = 150;
    point probes[PROBES];
    for (int32_t i = 0; i < PROBES; i++) {
        probes[i] = (point){0.32 * cells.width + distance * cos(probe_angle(i)),
                            0.5 * cells.height + distance * sin(probe_angle(i))};
    }
    double levels[PROBES];
    listen(&sim, probes, levels);
    for (int32_t order = -2; order <= 2; order++) {
        const double share = sim.apparatus.items[0].wavelength / apart;
        int32_t best = -1;
        for (int32_t i = 0; i < PROBES; i++) {
            const bool in_beam = fabs(sin(probe_angle(i)) / share - order) < 0.5;
            best = in_beam && (best < 0 || levels[i] > levels[best]) ? i : best;
        }
        print_message("order %d: %.3f rad, theory %.3f\n", order, probe_angle(best),
                      asin(order * share));
        assert_near(probe_angle(best), asin(order * share), 0.03);
    }
    world_close(&sim);
}

/* An echo makes the level rise and fall every half wavelength. This is that swing, as a share of
 * the level's mean over a wavelength, on the way from a source to an edge. */
static double standing_ripple(const char *edges, piece placed) {
    world sim = tank_with("detail=288 damping=9 amplitude=1", placed);
    change(&sim, edges);
    run_steps(&sim, 2500);
    point probes[PROBES];
    for (int32_t i = 0; i < PROBES; i++) {
        probes[i] = (point){sim.map.cells.width - 40.5 - i % 100, 144.5};
    }
    double levels[PROBES];
    listen(&sim, probes, levels);
    const int32_t span = (int32_t)placed.wavelength;
    double swing = 0;
    for (int32_t i = 0; i + span <= 100; i++) {
        double mean = 0;
        for (int32_t j = 0; j < span; j++) {
            mean += levels[i + j] / span;
        }
        swing = fmax(swing, fabs(levels[i + span / 2] / mean - 1));
    }
    print_message("%s, wavelength %d: %.1f%%\n", edges, span, 100 * swing);
    world_close(&sim);
    return swing;
}

static void absorbing_edges_leave_a_standing_ripple_under_3_percent(void **state) {
    (void)state;
    const piece line = {EVENT_SOURCE, {0.5, 0}, {0.5, 1}, .wavelength = 11};
    assert_true(standing_ripple("edges=reflect", line) > 0.3);
    assert_true(standing_ripple("edges=absorb", line) < 0.03);
    const double wavelengths[] = {7, 11, 15, 19, 23};
    for (size_t i = 0; i < COUNT_OF(wavelengths); i++) {
        const piece dot = {EVENT_SOURCE, {0.5, 0.5}, {0.5, 0.5}, .wavelength = wavelengths[i]};
        assert_true(standing_ripple("edges=absorb", dot) < 0.03);
    }
}

/* The peak of the spectrum between 4 and 40 cells, for heights that lie PROBE_GAP apart. */
static double strongest_wavelength(const double heights[PROBES]) {
    double best = 0;
    double strongest = 0;
    for (int32_t hundredths = 400; hundredths < 4000; hundredths++) {
        const double wavelength = hundredths / 100.0;
        point sum = {0, 0};
        for (int32_t i = 0; i < PROBES; i++) {
            const double windowed = heights[i] * (1 - cos(TURN * i / (PROBES - 1)));
            const double phase = TURN * i * PROBE_GAP / wavelength;
            sum = (point){sum.x + windowed * cos(phase), sum.y + windowed * sin(phase)};
        }
        best = hypot(sum.x, sum.y) > strongest ? wavelength : best;
        strongest = fmax(strongest, hypot(sum.x, sum.y));
    }
    return best;
}

/* Nothing is named but the source, so this is what the defaults give. */
static void the_wavelength_is_the_one_asked_for(void **state) {
    (void)state;
    double worst = 0;
    for (int32_t asked = 8; asked <= 22; asked++) {
        char text[VALUE_TEXT_BYTES] = "";
        text_append(text, sizeof text, "%spoint = 0.3,0.25,%d", asked % 2 ? "version = 2\n" : "",
                    asked);
        world sim = world_of_scene(text);
        run_steps(&sim, 900);
        for (int32_t way = 0; way < 3; way++) {
            const double angle = way * TURN / 16;
            double heights[PROBES];
            for (int32_t i = 0; i < PROBES; i++) {
                const double out = 15 + i * PROBE_GAP;
                heights[i] = height_between_cells(
                    &sim, (point){0.3 * sim.map.cells.width + out * cos(angle),
                                  0.25 * sim.map.cells.height + out * sin(angle)});
            }
            worst = fmax(worst, fabs(strongest_wavelength(heights) / asked - 1));
        }
        assert_true(tank_check(&sim, &(problem){""}));
        world_close(&sim);
    }
    print_message("wavelengths are off by up to %.1f%%\n", 100 * worst);
    assert_true(worst < 0.025);
}

typedef struct reading {
    double mean, level; /* the level is the root mean square */
    int32_t peak;
} reading;

static reading watch(world *sim, int32_t looks, int32_t steps_apart) {
    const int32_t cells = sim->map.cells.width * sim->map.cells.height;
    int64_t sum = 0;
    int64_t squares = 0;
    int32_t peak = 0;
    for (int32_t look = 0; look < looks; look++) {
        run_steps(sim, steps_apart);
        const int16_t *const heights = ripple_field_heights(sim->field);
        for (int32_t i = 0; i < cells; i++) {
            sum += heights[i];
            squares += (int64_t)heights[i] * heights[i];
            peak = abs(heights[i]) > peak ? abs(heights[i]) : peak;
        }
    }
    const double count = (double)cells * looks;
    return (reading){(double)sum / count, sqrt((double)squares / count), peak};
}

static void an_hour_of_oscillation_neither_drifts_nor_clips(void **state) {
    (void)state;
    const char *const tanks[] = {"detail=96 damping=9 amplitude=1 edges=reflect",
                                 "detail=96 damping=9 amplitude=1 edges=absorb"};
    for (size_t i = 0; i < COUNT_OF(tanks); i++) {
        world sim =
            tank_with(tanks[i], (piece){EVENT_SOURCE, {0.3, 0.3}, {0.3, 0.7}, .wavelength = 11});
        sim.apparatus.items[sim.apparatus.count++] =
            (piece){EVENT_SOURCE, {0.6, 0.4}, {0.6, 0.4}, .wavelength = 11};
        const reading start = watch(&sim, 3 * MINUTE / 7, 7);
        const reading early = watch(&sim, MINUTE / 3, 3);
        const reading between = watch(&sim, 55 * MINUTE / 101, 101);
        const reading late = watch(&sim, MINUTE / 3, 3);
        const double peak = fmax(fmax(start.peak, early.peak), fmax(between.peak, late.peak));
        print_message("%s: peak %g, mean %.2f to %.2f, level %.1f to %.1f\n", tanks[i], peak,
                      early.mean, late.mean, early.level, late.level);
        assert_true(peak < RIPPLE_MAX_HEIGHT && early.level > 100);
        assert_near(late.mean, early.mean, 1);
        assert_near(late.level, early.level, 0.01 * early.level);
        world_close(&sim);
    }
}

static void no_wavelength_rings_a_reflecting_tank_up_to_the_limit(void **state) {
    (void)state;
    int32_t peak = 0;
    for (int32_t wavelength = 7; wavelength <= 24; wavelength++) {
        world sim = tank_with("damping=10 amplitude=1 edges=reflect",
                              (piece){EVENT_SOURCE, {0.3, 0}, {0.3, 1}, .wavelength = wavelength});
        run_steps(&sim, 3000);
        const int32_t own = watch(&sim, 40, 1).peak;
        peak = own > peak ? own : peak;
        world_close(&sim);
    }
    print_message("peak %d\n", peak);
    assert_in_range(peak, 1000, RIPPLE_MAX_HEIGHT - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_double_slit_has_its_maxima_where_theory_puts_them),
        cmocka_unit_test(absorbing_edges_leave_a_standing_ripple_under_3_percent),
        cmocka_unit_test(the_wavelength_is_the_one_asked_for),
        cmocka_unit_test(an_hour_of_oscillation_neither_drifts_nor_clips),
        cmocka_unit_test(no_wavelength_rings_a_reflecting_tank_up_to_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
