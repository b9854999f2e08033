/* The tank's tools and keys, as made-up events sent to a window on SDL's dummy driver. */
#include "driver.h"
#include "sim/worlds.h"

#include <stdlib.h>

enum {
    WIDTH = 640,
    HEIGHT = 400
};

static bool is_land(const rig *user, int32_t x, int32_t y) {
    const world *const sim = user->sim;
    const point cell = grid_position(&sim->settings, sim->grid.cells,
                                     (point){(x + 0.5) / WIDTH, (y + 0.5) / HEIGHT});
    return sim->wet_cells &&
           !sim->wet_cells[(int32_t)cell.y * sim->grid.cells.width + (int32_t)cell.x];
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
        assert_true(is_land(user, 150, 100) && is_land(user, 450, 250));
        assert_false(is_land(user, 300, 100) || is_land(user, 300, 175));
        press_with(user, SDLK_z, KMOD_LCTRL);
        assert_true(is_land(user, 300, 100) && is_land(user, 450, 250));
        run_command(user, COMMAND_CLEAR, 0);
        assert_false(is_land(user, 300, 100) || is_land(user, 450, 250));
        press_with(user, SDLK_z, KMOD_LCTRL);
        press_with(user, SDLK_z, KMOD_LCTRL);
        assert_true(is_land(user, 300, 100) && !is_land(user, 450, 250));
        press_with(user, SDLK_z, KMOD_LCTRL);
        press_with(user, SDLK_z, KMOD_LCTRL);
        assert_null(user->sim->wet_cells);
    }
    rig_close(user);
}

static void sources_are_placed_moved_and_removed(void **state) {
    (void)state;
    rig *const user = rig_open_still("");
    const source_list *const list = &user->sim->sources;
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
    assert_int_equal(list->count, 1);
    assert_at(list->items[0].from, 400, 80);
    run_steps(user->sim, 8);
    assert_near(disturbance_of(user->sim).centre.x / user->sim->grid.cells.width, 410.5 / WIDTH,
                0.003);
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
    assert_near(user->sim->picture_aspect, 1001.0 / 667, 0);
    assert_true(is_land(user, 290, 190));
    rig_close(user);
    names_free(&saved);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        scratch_test(the_brush_paints_erases_and_undoes_stroke_by_stroke),
        scratch_test(sources_are_placed_moved_and_removed),
        scratch_test(the_step_key_pauses_and_takes_one_step),
        scratch_test(a_saved_shore_keeps_the_proportions_of_an_odd_photo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
