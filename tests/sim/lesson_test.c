/* The lesson as a class would do it: each figure is read from the tank's own meters. */
#include "common/checks.h"
#include "common/numbers.h"
#include "common/text.h"
#include "sim/surface.h"
#include "sim/tank/sources.h"
#include "support/random.h"
#include "worlds.h"

enum {
    SECOND = STEPS_PER_SECOND,
    COLUMNS = 512, /* of the built-in tank */
    ROWS = 288
};

static const double TRUE_SPEED = 60 * 0.70710678 * CM_PER_CELL; /* cm/s: the step's long waves */

static double height_near(const world *sim, point cell) {
    return ripple_field_sample(sim->field, (float)cell.x, (float)cell.y, 1).height;
}

/* Lays the ruler from the first crest to the last along a way, and gives its cm for each wave. */
static double measure_wavelength(world *sim, point from, point to) {
    const int32_t looks = 1000;
    const double reach = 1.5 / distance_between(from, to);
    point crests[2] = {from, to};
    int32_t waves = -1;
    double was_rising = -1;
    for (int32_t i = 0; i <= looks; i++) {
        const double share = (double)i / looks;
        const double rising = height_near(sim, point_between(from, to, share + reach)) -
                              height_near(sim, point_between(from, to, share - reach));
        if (was_rising > 0 && rising <= 0) {
            crests[++waves > 0] =
                project(&sim->map, IN_CELLS, IN_STAGE, point_between(from, to, share));
        }
        was_rising = rising;
    }
    char line[VALUE_TEXT_BYTES] = "";
    text_append(line, sizeof line, "ruler = %f,%f,%f,%f", crests[0].x, crests[0].y, crests[1].x,
                crests[1].y);
    arrange(sim, line);
    assert_true(waves >= 4);
    return meters_length(&sim->map, apparatus_newest(&sim->apparatus, EVENT_RULER)) / waves;
}

static void frequency_times_wavelength_is_the_same_over_the_range_offered(void **state) {
    (void)state;
    static const struct {
        const char *source;
        point from, to;
    } WAYS[] = {{"line = 0.12,0,0.12,1", {90, 144}, {280, 144}},
                {"point = 0.2,0.25", {130, 72}, {320, 72}},
                {"point = 0.2,0.25", {122, 92}, {252, 222}}};
    range speeds = {INFINITY, 0};
    for (int32_t i = 0; i < LENGTH_OF(WAYS) * (HIGHEST_HERTZ - LOWEST_HERTZ + 1); i++) {
        const int32_t hertz = LOWEST_HERTZ + i / LENGTH_OF(WAYS);
        const int32_t way = i % LENGTH_OF(WAYS);
        world sim = world_of_scene("tank");
        char lines[VALUE_TEXT_BYTES] = "";
        text_append(lines, sizeof lines, "%s,%g\nprobe = 0.4,0.4", WAYS[way].source,
                    wave_length(hertz, TANK_DAMPING));
        arrange(&sim, lines);
        run_steps(&sim, 14 * SECOND);
        const double frequency = meters_frequency(&sim.meters);
        const double speed = frequency * measure_wavelength(&sim, WAYS[way].from, WAYS[way].to);
        assert_near(frequency, hertz, 0.01 * hertz);
        speeds = (range){fmin(speeds.low, speed), fmax(speeds.high, speed)};
        world_close(&sim);
    }
    print_message("f times lambda: %.2f to %.2f cm/s\n", speeds.low, speeds.high);
    assert_true(speeds.high < 1.03 * speeds.low);
    assert_true(speeds.low < TRUE_SPEED && TRUE_SPEED < speeds.high);
}

/* When the tallest height passed the probe, in seconds ago; and that height. */
static point peak_at_probe(const world *sim) {
    point peak = {0};
    for (int32_t ago = 0; ago < meters_probed_steps(&sim->meters); ago++) {
        const double height = meters_probed(&sim->meters, ago);
        peak = fabs(height) > fabs(peak.y) ? (point){(double)ago / SECOND, height} : peak;
    }
    return peak;
}

static world tank_after_pulse(const char *lines, int32_t steps) {
    world sim = world_of_scene("tank");
    change(&sim, "sources=pulsed stopwatch=running");
    arrange(&sim, "line = 0.125,0,0.125,1,11");
    arrange(&sim, lines);
    assert_true(ripple_field_is_still(sim.field));
    arrange(&sim, "pulse = now");
    run_steps(&sim, steps);
    return sim;
}

static void a_pulse_passes_once_at_the_waves_speed(void **state) {
    (void)state;
    world sim = tank_after_pulse("probe = 0.375,0.5\nruler = 0.125,0.5,0.375,0.5", 6 * SECOND);
    const point crest = peak_at_probe(&sim);
    const double length = meters_length(&sim.map, apparatus_newest(&sim.apparatus, EVENT_RULER));
    const double speed = length / (meters_stopwatch(&sim.meters, sim.loop_steps) - crest.x);
    print_message("a pulse: %.2f cm/s\n", speed);
    assert_near(speed, TRUE_SPEED, 0.02 * TRUE_SPEED);
    for (int32_t ago = 0; ago < 6 * SECOND; ago++) {
        const double after = crest.x - (double)ago / SECOND;
        const double height = meters_probed(&sim.meters, ago);
        assert_true(fabs(after) < 0.3 || height < 0.25 * crest.y);
        assert_true((after > -0.3 && after < 0.7) || fabs(height) < 0.05 * crest.y);
    }
    assert_near(meters_frequency(&sim.meters), 0, 0);
    world_close(&sim);
}

static void a_wall_sends_a_pulse_back_as_a_crest(void **state) {
    (void)state;
    world sim = tank_after_pulse("probe = 0.1875,0.5\nwall = 0.25,0,0.25,1", 3 * SECOND / 2);
    const point crest = peak_at_probe(&sim);
    meters_clear(&sim.meters);
    run_steps(&sim, 3 * SECOND);
    const point echo = peak_at_probe(&sim);
    const double there_and_back = 2 * 32 * CM_PER_CELL / TRUE_SPEED; /* to the wall's middle */
    assert_near(crest.x + 3 - echo.x, there_and_back, 0.15);
    assert_true(crest.y > 0 && echo.y > 0.8 * crest.y);
    world_close(&sim);
}

/* In cm along the line, between these two. `sign` is -1 for the weakest. */
static double strongest_place(const world *sim, range within, double sign) {
    const double per_point = meters_length(&sim->map, &sim->meters.line) / (INTENSITY_POINTS - 1);
    int32_t best = rounded(within.low / per_point);
    for (int32_t i = best; i <= within.high / per_point; i++) {
        const double gain =
            meters_intensity(&sim->meters, i) - meters_intensity(&sim->meters, best);
        best = sign * gain > 0 ? i : best;
    }
    return best * per_point;
}

static void the_intensity_line_finds_fringes_that_a_phase_shifts(void **state) {
    (void)state;
    const double apart = 36 * CM_PER_CELL;
    const double distance = 128 * CM_PER_CELL;
    const double middle = 108 * CM_PER_CELL;
    const double wavelength = 12 * CM_PER_CELL;
    /* On a hyperbola whose foci are the sources, where the paths differ by a wavelength. */
    const double aside =
        wavelength / 2 *
        sqrt(1 + 4 * distance * distance / (apart * apart - wavelength * wavelength));
    for (int32_t is_opposed = 0; is_opposed < 2; is_opposed++) {
        world sim = world_of_scene("tank");
        arrange(&sim, "point = 0.25,0.4375,12\nintensity = 0.5,0.125,0.5,0.875");
        arrange(&sim, is_opposed ? "point = 0.25,0.5625,12,180" : "point = 0.25,0.5625,12");
        run_steps(&sim, 15 * SECOND);
        for (int32_t order = -1; order <= 1; order++) {
            const double place = middle + order * aside;
            assert_near(strongest_place(&sim, (range){place - 8, place + 8}, is_opposed ? -1 : 1),
                        place, 1);
        }
        world_close(&sim);
    }
}

static void the_probe_and_the_line_read_the_height_of_the_waves(void **state) {
    (void)state;
    for (int32_t hertz = LOWEST_HERTZ; hertz <= HIGHEST_HERTZ; hertz += 3) {
        world sim = world_of_scene("tank");
        char lines[VALUE_TEXT_BYTES] = "probe = 0.4014,0.5\nintensity = 0.4014,0.4,0.4014,0.6\n";
        text_append(lines, sizeof lines, "line = 0.2,0,0.2,1,%g", wave_length(hertz, TANK_DAMPING));
        arrange(&sim, lines);
        run_steps(&sim, 17 * SECOND);
        point sum = {0}; /* Fourier's, of that cell */
        range probed = {0};
        for (int32_t step = 0; step < RECENT_STEPS; step++) {
            run_steps(&sim, 1);
            const double height = height_at(&sim, 205, ROWS / 2);
            const double phase = 2 * PI * hertz * step / SECOND;
            sum = (point){sum.x + height * cos(phase), sum.y + height * sin(phase)};
            probed = (range){fmin(probed.low, meters_probed(&sim.meters, 0)),
                             fmax(probed.high, meters_probed(&sim.meters, 0))};
        }
        const double amplitude =
            2 * hypot(sum.x, sum.y) / RECENT_STEPS * surface_cells_per_height(&sim) * CM_PER_CELL;
        const double mean_square = amplitude * amplitude / 2;
        assert_near(probed.high, amplitude, 0.06 * amplitude);
        assert_near(probed.low, -amplitude, 0.06 * amplitude);
        assert_near(meters_intensity(&sim.meters, INTENSITY_POINTS / 2), mean_square,
                    0.06 * mean_square);
        world_close(&sim);
    }
}

/* The way that the strongest wave of about this length runs, around a cell. */
static double heading_at(const world *sim, point centre, double wavelength) {
    const int32_t reach = 30;
    point best = {0};
    for (int32_t i = 0; i < 300 * 9; i++) {
        const int32_t stretch = i / 300 - 4;
        const double angle = (i % 300 - 150) * 0.005;
        const double rate = 2 * PI / wavelength * (1 + 0.015 * stretch);
        point sum = {0};
        for (int32_t y = -reach; y <= reach; y += 2) {
            for (int32_t x = -reach; x <= reach; x += 2) {
                const double weight = fmax(1 - (double)(x * x + y * y) / (reach * reach), 0);
                const double height =
                    weight * height_at(sim, (int32_t)centre.x + x, (int32_t)centre.y + y);
                const double phase = rate * (x * cos(angle) + y * sin(angle));
                sum = (point){sum.x + height * cos(phase), sum.y + height * sin(phase)};
            }
        }
        best = hypot(sum.x, sum.y) > best.y ? (point){angle, hypot(sum.x, sum.y)} : best;
    }
    return best.x;
}

static void the_refraction_scene_keeps_snells_law(void **state) {
    (void)state;
    world sim = world_of_scene("refraction");
    const piece *const shallows = apparatus_newest(&sim.apparatus, EVENT_SLAB);
    const double incidence = atan2((shallows->from.x - shallows->to.x) * COLUMNS,
                                   (shallows->to.y - shallows->from.y) * ROWS);
    run_steps(&sim, 15 * SECOND);
    const double cells = sim.apparatus.items[0].wavelength * shallows->speed;
    const double bent = incidence - heading_at(&sim, (point){290, 160}, cells);
    const double expected = asin(shallows->speed * sin(incidence));
    print_message("%.3f rad is bent to %.3f, theory %.3f\n", incidence, bent, expected);
    assert_near(bent, expected, 0.03);
    world_close(&sim);
}

static void the_lens_scene_gathers_waves_behind_it(void **state) {
    (void)state;
    world sim = world_of_scene("lens");
    arrange(&sim, "intensity = 0.16,0.5,0.9,0.5");
    run_steps(&sim, 20 * SECOND);
    const double length = meters_length(&sim.map, &sim.meters.line);
    const double focus = strongest_place(&sim, (range){0, length - 1}, 1);
    const int32_t there = rounded(focus / length * (INTENSITY_POINTS - 1));
    /* The lensmaker's formula puts it 150 cm along the line for rays near the axis. Those through
     * the rim cross the axis sooner. */
    print_message("the focus is %.0f cm along\n", focus);
    assert_in_range(focus, 115, 150);
    assert_true(meters_intensity(&sim.meters, there) > 4 * meters_intensity(&sim.meters, 10));
    world_close(&sim);
}

static void the_prism_scene_turns_its_beam_as_two_refractions_do(void **state) {
    (void)state;
    world sim = world_of_scene("prism");
    const piece *const prism = apparatus_newest(&sim.apparatus, EVENT_PRISM);
    const double tip = 2 * atan(0.5 / prism->breadth);
    const double inside = tip - asin(prism->speed * sin(tip / 2));
    const double expected = asin(sin(inside) / prism->speed) - tip / 2;
    run_steps(&sim, 15 * SECOND);
    const double turned = heading_at(&sim, (point){290, 165}, sim.apparatus.items[0].wavelength);
    print_message("the prism turns waves by %.3f rad, theory %.3f\n", turned, expected);
    assert_near(turned, expected, 0.04);
    world_close(&sim);
}

/* Each row's lost speed gives where the edge crosses it. */
static void a_slabs_edge_is_straight_and_each_shape_has_its_area(void **state) {
    (void)state;
    const double loss = 0.4 * UINT8_MAX;
    world sim = world_of_scene("refraction");
    double worst = 0;
    for (int32_t y = 0; y < ROWS; y++) {
        double covered = 0;
        for (int32_t x = 0; x < COLUMNS; x++) {
            covered += (UINT8_MAX - sim.depth_cells[y * COLUMNS + x]) / loss;
        }
        const double edge = COLUMNS * mixed(0.8439, 0.0561, ((y + 0.5) / ROWS + 0.5) / 2);
        worst = fmax(worst, fabs(COLUMNS - covered - edge));
    }
    print_message("the edge strays by up to %.3f cells\n", worst);
    assert_true(worst < 0.05);
    const double side = ROWS / 2.0;
    const struct {
        const char *line;
        double area;
    } shapes[] = {{"slab = 0.5,0.25,0.5,0.75,0.5,0.6", side * side / 2},
                  {"prism = 0.5,0.25,0.5,0.75,0.5,0.6", side * side / 4},
                  {"lens = 0.5,0.25,0.5,0.75,1,0.6", side * side * PI / 4}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        double area = 0;
        arrange(&sim, "remove-apparatus = now");
        assert_null(sim.depth_cells);
        arrange(&sim, shapes[i].line);
        for (int32_t cell = 0; cell < COLUMNS * ROWS; cell++) {
            area += (UINT8_MAX - sim.depth_cells[cell]) / loss;
        }
        assert_near(area, shapes[i].area, 0.003 * area);
    }
    world_close(&sim);
}

static void the_stopwatch_keeps_the_waters_time(void **state) {
    (void)state;
    world sim = world_of("detail=32 stopwatch=running speed=0.25", 1.6);
    run_steps(&sim, 4 * SECOND);
    change(&sim, "paused=on");
    run_steps(&sim, SECOND);
    arrange(&sim, "step = now");
    change(&sim, "paused=off stopwatch=stopped");
    run_steps(&sim, SECOND);
    assert_near(meters_stopwatch(&sim.meters, sim.loop_steps), 1 + 1.0 / SECOND, 1e-9);
    change(&sim, "stopwatch=zero");
    assert_near(meters_stopwatch(&sim.meters, sim.loop_steps), 0, 0);
    world_close(&sim);
}

static void calming_stills_the_water_and_the_plots_but_not_the_clock(void **state) {
    (void)state;
    world sim = world_of_scene("stopwatch = running\nprobe = 0.5,0.5\ndrop = 0.5,0.5");
    run_steps(&sim, SECOND);
    assert_true(fabs(peak_at_probe(&sim).y) > 0.1);
    arrange(&sim, "calm = now");
    run_steps(&sim, SECOND);
    assert_true(ripple_field_is_still(sim.field));
    assert_near(peak_at_probe(&sim).y, 0, 0);
    assert_near(meters_stopwatch(&sim.meters, sim.loop_steps), 2, 1e-9);
    world_close(&sim);
}

static void add_random_line(char text[VALUE_TEXT_BYTES], const char *key, const char *rest,
                            random_source *random) {
    text_append(text, VALUE_TEXT_BYTES, "%s = ", key);
    for (int32_t i = 0; i < 4; i++) {
        text_append(text, VALUE_TEXT_BYTES, "%s%.3f", i ? "," : "", random_real(random, -0.1, 1.1));
    }
    text_append(text, VALUE_TEXT_BYTES, "%s\n", rest);
}

/* Only what has changed is painted and sampled again. */
static void pieces_and_dabs_laid_one_by_one_are_as_those_laid_at_once(void **state) {
    (void)state;
    static const char *const DABS[][2] = {
        {"shore", ",0.03"}, {"water", ",0.1"}, {"shallows", ",0.1,0.6"}};
    static const char *const SHAPES[] = {"slab", "prism", "lens"};
    random_source random = {7};
    world bit_by_bit = world_of_scene("detail = 90\ntilt = 20");
    char dabs[PROBLEM_BYTES] = "detail = 90\ntilt = 20\nshallows = 0.5,0.5,0.5,0.5,0.1,0.7\n";
    arrange(&bit_by_bit, dabs);
    for (int32_t round = 0; round < 12; round++) {
        char dabbed[VALUE_TEXT_BYTES] = "";
        char walls[VALUE_TEXT_BYTES] = "remove-apparatus = now\n";
        add_random_line(dabbed, DABS[round % 3][0], DABS[round % 3][1], &random);
        for (int32_t count = random_int(&random, 0, 2); count > 0; count--) {
            add_random_line(walls, "wall", count > 1 ? ",3,10" : "", &random);
        }
        for (int32_t count = random_int(&random, 0, 2); count > 0; count--) {
            add_random_line(walls, SHAPES[random_int(&random, 0, 2)], ",0.4,0.8", &random);
        }
        arrange(&bit_by_bit, dabbed);
        arrange(&bit_by_bit, walls);
        text_append(dabs, sizeof dabs, "%s", dabbed);
        char whole[2 * PROBLEM_BYTES] = "";
        text_append(whole, sizeof whole, "%s%s", dabs, walls);
        world at_once = world_of_scene(whole);
        const size_t cells = (size_t)at_once.map.cells.width * (size_t)at_once.map.cells.height;
        assert_memory_equal(bit_by_bit.wet_cells, at_once.wet_cells, cells);
        assert_memory_equal(bit_by_bit.depth_cells, at_once.depth_cells, cells);
        world_close(&at_once);
    }
    world_close(&bit_by_bit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frequency_times_wavelength_is_the_same_over_the_range_offered),
        cmocka_unit_test(a_pulse_passes_once_at_the_waves_speed),
        cmocka_unit_test(a_wall_sends_a_pulse_back_as_a_crest),
        cmocka_unit_test(the_intensity_line_finds_fringes_that_a_phase_shifts),
        cmocka_unit_test(the_probe_and_the_line_read_the_height_of_the_waves),
        cmocka_unit_test(the_refraction_scene_keeps_snells_law),
        cmocka_unit_test(the_lens_scene_gathers_waves_behind_it),
        cmocka_unit_test(the_prism_scene_turns_its_beam_as_two_refractions_do),
        cmocka_unit_test(a_slabs_edge_is_straight_and_each_shape_has_its_area),
        cmocka_unit_test(the_stopwatch_keeps_the_waters_time),
        cmocka_unit_test(calming_stills_the_water_and_the_plots_but_not_the_clock),
        cmocka_unit_test(pieces_and_dabs_laid_one_by_one_are_as_those_laid_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
