/* The tank's tools and keys, as made-up events sent to a window on SDL's dummy driver. */
#include "common/text.h"
#include "driver.h"
#include "sim/tank/sources.h"
#include "sim/tank/warnings.h"
#include "sim/worlds.h"

#include <stdlib.h>

enum {
    WIDTH = 640,
    HEIGHT = 400
};

static bool is_dry_cell(const rig *user, int32_t x, int32_t y) {
    const world *const sim = user->sim;
    const point cell =
        project(&sim->map, IN_VIEW, IN_CELLS, (point){(x + 0.5) / WIDTH, (y + 0.5) / HEIGHT});
    return sim->wet_cells &&
           !sim->wet_cells[(int32_t)cell.y * sim->map.cells.width + (int32_t)cell.x];
}

static void assert_at(point on_stage, double x, double y) {
    assert_near(on_stage.x * WIDTH, x + 0.5, 0.5);
    assert_near(on_stage.y * HEIGHT, y + 0.5, 0.5);
}

static void the_brush_paints_erases_and_undoes_stroke_by_stroke(void **state) {
    (void)state;
    rig *const user = rig_open_still("");
    for (int32_t tilt = 0; tilt <= 60; tilt += 60) {
        choose(user, SETTING_TILT, tilt);
        run_command(user, COMMAND_TOOL, TOOL_SHORE);
        drag(user, 100, 100, 500, 100);
        drag(user, 100, 250, 500, 250);
        run_command(user, COMMAND_TOOL, TOOL_WATER);
        drag(user, 300, 80, 300, 130);
        assert_true(is_dry_cell(user, 150, 100) && is_dry_cell(user, 450, 250));
        assert_false(is_dry_cell(user, 300, 100) || is_dry_cell(user, 300, 175));
        press_with(user, SDLK_z, KMOD_LCTRL);
        assert_true(is_dry_cell(user, 300, 100) && is_dry_cell(user, 450, 250));
        run_command(user, COMMAND_START_AGAIN, 0);
        assert_false(is_dry_cell(user, 300, 100) || is_dry_cell(user, 450, 250));
        press_with(user, SDLK_z, KMOD_LCTRL);
        press_with(user, SDLK_z, KMOD_LCTRL);
        assert_true(is_dry_cell(user, 300, 100) && !is_dry_cell(user, 450, 250));
        press_with(user, SDLK_z, KMOD_LCTRL);
        press_with(user, SDLK_z, KMOD_LCTRL);
        assert_null(user->sim->wet_cells);
    }
    rig_close(user);
}

static void sources_are_placed_moved_and_removed(void **state) {
    (void)state;
    rig *const user = rig_open_still("");
    const apparatus *const list = &user->sim->apparatus;
    run_command(user, COMMAND_TOOL, TOOL_POINT);
    drag(user, 100, 120, 100, 120);
    assert_at(list->items[0].from, 100, 120);
    run_command(user, COMMAND_TOOL, TOOL_LINE);
    drag(user, 300, 100, 320, 260);
    drag(user, 100, 120, 180, 200);
    drag(user, 310, 180, 410, 160);
    assert_int_equal(list->count, 2);
    assert_at(list->items[0].from, 180, 200);
    assert_at(list->items[0].to, 180, 200);
    assert_at(list->items[1].from, 400, 80);
    assert_at(list->items[1].to, 420, 240);
    drag(user, 182, 201, 182, 201);
    press(user, SDLK_DELETE);
    assert_int_equal(list->count, 1);
    assert_at(list->items[0].from, 400, 80);
    run_steps(user->sim, 8);
    assert_near(disturbance_of(user->sim).centre.x / user->sim->map.cells.width, 410.5 / WIDTH,
                0.003);
    rig_close(user);
}

static void a_wall_is_drawn_turned_moved_and_undone(void **state) {
    (void)state;
    rig *const user = rig_open_still("");
    const piece *const wall = &user->sim->apparatus.items[0];
    run_command(user, COMMAND_TOOL, TOOL_WALL);
    drag(user, 100, 300, 300, 104); /* which is near enough to 45 degrees */
    const point from = project(&user->sim->map, IN_STAGE, IN_CELLS, wall->from);
    const point to = project(&user->sim->map, IN_STAGE, IN_CELLS, wall->to);
    assert_near(to.x - from.x, from.y - to.y, 0.05);
    assert_true(is_dry_cell(user, 200, 200));
    drag(user, 200, 200, 400, 220);
    assert_true(is_dry_cell(user, 400, 220) && !is_dry_cell(user, 200, 200));
    drag(user, 300, 320, 500, 320);
    assert_true(is_dry_cell(user, 499, 220) && !is_dry_cell(user, 400, 220));
    assert_int_equal(user->sim->apparatus.count, 1);
    press_with(user, SDLK_z, KMOD_LCTRL);
    assert_true(is_dry_cell(user, 400, 220) && !is_dry_cell(user, 499, 220));
    press(user, SDLK_DELETE);
    assert_null(user->sim->wet_cells);
    rig_close(user);
}

static void a_piece_that_is_removed_during_its_drag_leaves_the_others_alone(void **state) {
    (void)state;
    rig *const user = rig_open_still("");
    run_command(user, COMMAND_TOOL, TOOL_WALL);
    drag(user, 100, 100, 100, 300);
    drag(user, 400, 100, 400, 300);
    const piece other = user->sim->apparatus.items[1];
    drag(user, 100, 200, 100, 200);
    button(user, SDL_MOUSEBUTTONDOWN, 0, 100, 300);
    press(user, SDLK_DELETE);
    motion(user, 0, 200, 350);
    button(user, SDL_MOUSEBUTTONUP, 0, 200, 350);
    assert_int_equal(user->sim->apparatus.count, 1);
    assert_true(same_piece(&user->sim->apparatus.items[0], &other));
    rig_close(user);
}

/* The wet cells of a column, and the middle of those in its upper half. */
static point gaps_in_column(const world *sim, int32_t x) {
    point found = {0};
    int32_t upper = 0;
    for (int32_t y = 0; y < sim->map.cells.height; y++) {
        const bool is_wet = sim->wet_cells[y * sim->map.cells.width + x];
        const bool is_upper = is_wet && y < sim->map.cells.height / 2;
        found = (point){found.x + is_wet, found.y + is_upper * (y + 0.5)};
        upper += is_upper;
    }
    return (point){found.x, found.y / fmax(upper, 1)};
}

static void a_barriers_gaps_are_as_wide_and_far_apart_as_its_sliders_say(void **state) {
    (void)state;
    rig *const user = rig_open_still("");
    const int32_t column = user->sim->map.cells.width / 2;
    run_command(user, COMMAND_TOOL, TOOL_BARRIER);
    drag(user, WIDTH / 2, 100, WIDTH / 2, 100);
    turn(user, KNOB_GAP, 9);
    assert_near(gaps_in_column(user->sim, column).x * CM_PER_CELL, 9, 0.5);
    turn(user, KNOB_SPACING, 31);
    const point two = gaps_in_column(user->sim, column);
    assert_near(two.x * CM_PER_CELL, 18, 1);
    assert_near((user->sim->map.cells.height - 2 * two.y) * CM_PER_CELL, 31, 0.5);
    turn(user, KNOB_GAP, 40);
    assert_false(is_dry_cell(user, WIDTH / 2, HEIGHT / 2 - 30));
    assert_true(is_dry_cell(user, WIDTH / 2, HEIGHT / 2));
    turn(user, KNOB_SPACING, 10);
    assert_true(is_dry_cell(user, WIDTH / 2, HEIGHT / 2));
    turn(user, KNOB_GAPS, 0);
    assert_near(gaps_in_column(user->sim, column).x, 0, 0);
    rig_close(user);
}

static void the_frequency_turns_all_sources_or_the_selected_one(void **state) {
    (void)state;
    rig *const user = rig_open_still("");
    const piece *const sources = user->sim->apparatus.items;
    run_command(user, COMMAND_TOOL, TOOL_POINT);
    drag(user, 200, 200, 200, 200);
    drag(user, 400, 200, 400, 200);
    turn(user, KNOB_FREQUENCY, 3);
    drag(user, 400, 200, 400, 200);
    turn(user, KNOB_PHASE, 180);
    assert_near(sources[0].wavelength * CM_PER_CELL * 3, 21.2, 0.2);
    assert_near(sources[1].wavelength, sources[0].wavelength, 0);
    assert_true(sources[0].phase == 0 && sources[1].phase == 180);
    drag(user, 200, 200, 200, 200);
    turn(user, KNOB_FREQUENCY, 4.5);
    assert_near(sources[1].wavelength / sources[0].wavelength, 1.5, 0.02);
    rig_close(user);
}

static void the_first_source_makes_a_tank_in_one_step_that_is_no_preference(void **state) {
    (void)state;
    rig *user = rig_open("--size=640x400");
    problem message;
    run_command(user, COMMAND_TOOL, TOOL_POINT);
    drag(user, 200, 200, 200, 200);
    assert_true(user->all->breeze == 0 && world_edges(user->sim) == EDGES_ABSORB);
    assert_true(user->all->damping == DAMPING_AUTO && user->all->amplitude == AMPLITUDE_AUTO &&
                user->all->edges == EDGES_AUTO);
    run_command(user, COMMAND_TOOL, TOOL_PROBE);
    drag(user, 300, 200, 300, 200);
    for (int32_t hertz = LOWEST_HERTZ; hertz <= HIGHEST_HERTZ; hertz++) {
        turn(user, KNOB_FREQUENCY, hertz);
        assert_true(tank_check(user->sim, &message));
    }
    choose(user, SETTING_DAMPING, 3);
    assert_contains(user->under_test.advice, "too fast");
    while (user->sim->apparatus.count > 0) {
        press_with(user, SDLK_z, KMOD_LCTRL);
    }
    assert_true(world_full_wind(user->sim) > 0 && world_edges(user->sim) == EDGES_REFLECT);
    press_with(user, SDLK_y, KMOD_LCTRL);
    assert_int_equal(world_damping(user->sim), TANK_DAMPING);
    rig_close(user);
    user = rig_open("--size=640x400 --bed=tiles");
    assert_true(world_full_wind(user->sim) > 0 &&
                world_damping(user->sim) == RIPPLE_DEFAULT_DAMPING);
    rig_close(user);
}

static void the_first_meter_fixes_lengths_and_keeps_the_chosen_edges(void **state) {
    (void)state;
    put_picture("photo.bmp", (extent){300, 300}, 1);
    rig *const user = rig_open_still("photo.bmp --tilt=30");
    run_command(user, COMMAND_TOOL, TOOL_POINT);
    drag(user, 200, 200, 200, 200);
    assert_true(user->all->fit == FIT_COVER && user->all->tilt == 30);
    choose(user, SETTING_EDGES, EDGES_REFLECT);
    run_command(user, COMMAND_TOOL, TOOL_RULER);
    drag(user, 300, 200, 400, 200);
    assert_true(user->all->edges == EDGES_REFLECT && user->all->tilt == 0);
    const piece *const ruler = apparatus_newest(&user->sim->apparatus, EVENT_RULER);
    const double length = meters_length(&user->sim->map, ruler);
    change(user->sim, "size=300x900");
    assert_near(meters_length(&user->sim->map, ruler), length, 1e-9);
    rig_close(user);
}

static void a_saved_experiment_of_pulses_begins_with_one(void **state) {
    (void)state;
    rig *const user = rig_open_still("");
    run_command(user, COMMAND_TOOL, TOOL_POINT);
    drag(user, 200, 200, 200, 200);
    press(user, SDLK_p);
    press_with(user, SDLK_s, KMOD_LCTRL);
    char *const saved = text_printed("%s", user->editor->origin.saved->path);
    rig_close(user);
    rig *const pupil = rig_open(saved);
    finish_jobs(pupil);
    pass(pupil, 0.1);
    assert_false(ripple_field_is_still(pupil->sim->field));
    rig_close(pupil);
    free(saved);
}

static void shallows_are_painted_and_erased(void **state) {
    (void)state;
    rig *const user = rig_open_still("");
    const extent cells = user->sim->map.cells;
    const int32_t middle = cells.height / 2 * cells.width + cells.width / 2;
    run_command(user, COMMAND_TOOL, TOOL_SHALLOWS);
    turn(user, KNOB_SHALLOWS, 80);
    drag(user, 100, 200, 500, 200);
    assert_int_equal(user->sim->depth_cells[middle], 204);
    assert_false(is_dry_cell(user, 320, 200));
    run_command(user, COMMAND_TOOL, TOOL_WATER);
    drag(user, 320, 100, 320, 300);
    assert_int_equal(user->sim->depth_cells[middle], 255);
    assert_int_equal(user->sim->depth_cells[middle - 60], 204);
    run_command(user, COMMAND_START_AGAIN, 0);
    assert_null(user->sim->depth_cells);
    rig_close(user);
}

static void a_lake_refuses_the_tanks_tools(void **state) {
    (void)state;
    rig *const user = rig_open_still("--horizon=0.5");
    run_command(user, COMMAND_TOOL, TOOL_RULER);
    assert_int_equal(user->under_test.pointers.tools.chosen, TOOL_RIPPLE);
    choose(user, SETTING_CONTRAST, true);
    assert_contains(user->under_test.advice, "A lake has no");
    rig_close(user);
}

static void the_step_key_pauses_and_takes_one_step(void **state) {
    (void)state;
    rig *const user = rig_open_still("");
    world running = world_of("", 1.6);
    drop_at(user->sim, 0.4, 0.5);
    drop_at(&running, 0.4, 0.5);
    run_steps(&running, 1); /* which the window begins as the key comes */
    for (int32_t i = 0; i < 5; i++) {
        press_with(user, SDLK_PERIOD, KMOD_NONE);
        run_steps(user->sim, 10);
        run_steps(&running, 1);
        assert_same_heights(user->sim, &running);
    }
    world_close(&running);
    rig_close(user);
}

static void a_saved_shore_keeps_the_proportions_of_an_odd_photo(void **state) {
    (void)state;
    put_picture("odd.bmp", (extent){1001, 667}, 1);
    rig *user = rig_open_still("odd.bmp");
    run_command(user, COMMAND_TOOL, TOOL_SHORE);
    drag(user, 250, 100, 330, 280);
    press_with(user, SDLK_s, KMOD_LCTRL);
    rig_close(user);
    names saved = scenes_in("Pictures");
    user = rig_open(saved.items[0]);
    assert_near(user->sim->map.stage_aspect, 1001.0 / 667, 0);
    assert_true(is_dry_cell(user, 290, 190));
    rig_close(user);
    names_free(&saved);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        scratch_test(the_brush_paints_erases_and_undoes_stroke_by_stroke),
        scratch_test(sources_are_placed_moved_and_removed),
        scratch_test(a_wall_is_drawn_turned_moved_and_undone),
        scratch_test(a_piece_that_is_removed_during_its_drag_leaves_the_others_alone),
        scratch_test(a_barriers_gaps_are_as_wide_and_far_apart_as_its_sliders_say),
        scratch_test(the_frequency_turns_all_sources_or_the_selected_one),
        scratch_test(the_first_source_makes_a_tank_in_one_step_that_is_no_preference),
        scratch_test(the_first_meter_fixes_lengths_and_keeps_the_chosen_edges),
        scratch_test(a_saved_experiment_of_pulses_begins_with_one),
        scratch_test(shallows_are_painted_and_erased),
        scratch_test(a_lake_refuses_the_tanks_tools),
        scratch_test(the_step_key_pauses_and_takes_one_step),
        scratch_test(a_saved_shore_keeps_the_proportions_of_an_odd_photo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
