/* The tank's tools and keys, as made-up events sent to a window on SDL's dummy driver. */
#include "common/scratch.h"
#include "sim/worlds.h"
#include "window/input/tools.h"
#include "window/setup.h"
#include "window/window.h"

#include <stdlib.h>

enum {
    WIDTH = 640,
    HEIGHT = 400
};

static void *folder;

/* Still water, whose time moves only when a test moves it. */
static int open_window(void **state) {
    const char *const line[] = {"--size=640x400", "--drop=-1,-1", "--threads=1"};
    options given;
    problem why;
    assert_int_equal(scratch_enter(&folder), 0);
    *state = malloc(sizeof(app));
    assert_non_null(*state);
    assert_done(options_parse(&given, COUNT_OF(line), line, &why), &why);
    assert_done(window_open(*state, &given, &why), &why);
    options_free(&given);
    return 0;
}

static int close_window(void **state) {
    window_close(*state);
    free(*state);
    return scratch_leave(&folder);
}

static void drag(app *window, int32_t x, int32_t y, int32_t to_x, int32_t to_y) {
    SDL_Event input = {
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = x, .y = y}};
    window_handle(window, &input);
    for (int32_t i = 1; i <= 4; i++) {
        window_handle(window, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                                      .x = x + (to_x - x) * i / 4,
                                                      .y = y + (to_y - y) * i / 4}});
    }
    input.type = SDL_MOUSEBUTTONUP;
    window_handle(window, &input);
}

static void press(app *window, SDL_Keycode key, uint16_t modifiers) {
    window_handle(window, &(SDL_Event){.key = {.type = SDL_KEYDOWN,
                                               .keysym = {.sym = key, .mod = modifiers}}});
}

static bool is_land(const app *window, int32_t x, int32_t y) {
    const world *const sim = &window->sim;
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
    app *const window = *state;
    for (int32_t tilt = 0; tilt <= 60; tilt += 60) {
        app_set(window, SETTING_TILT, (value){{tilt}});
        tools_choose(window, TOOL_SHORE);
        drag(window, 100, 100, 500, 100);
        drag(window, 100, 250, 500, 250);
        tools_choose(window, TOOL_WATER);
        drag(window, 300, 80, 300, 130);
        assert_true(is_land(window, 150, 100) && is_land(window, 450, 250));
        assert_false(is_land(window, 300, 100) || is_land(window, 300, 175));
        press(window, SDLK_z, KMOD_LCTRL);
        assert_true(is_land(window, 300, 100) && is_land(window, 450, 250));
        clear_tank(window);
        assert_false(is_land(window, 300, 100) || is_land(window, 450, 250));
        press(window, SDLK_z, KMOD_LCTRL);
        press(window, SDLK_z, KMOD_LCTRL);
        assert_true(is_land(window, 300, 100) && !is_land(window, 450, 250));
        press(window, SDLK_z, KMOD_LCTRL);
        press(window, SDLK_z, KMOD_LCTRL);
        assert_null(window->sim.wet_cells);
    }
}

static void sources_are_placed_moved_and_removed(void **state) {
    app *const window = *state;
    const source_list *const list = &window->sim.sources;
    tools_choose(window, TOOL_POINT);
    drag(window, 100, 120, 100, 120);
    assert_at(list->items[0].from, 100, 120);
    tools_choose(window, TOOL_LINE);
    drag(window, 300, 100, 320, 260);
    drag(window, 100, 120, 180, 200);
    drag(window, 310, 180, 410, 160);
    assert_int_equal(list->count, 2);
    assert_at(list->items[0].from, 180, 200);
    assert_at(list->items[0].to, 180, 200);
    assert_at(list->items[1].from, 400, 80);
    assert_at(list->items[1].to, 420, 240);
    drag(window, 182, 201, 182, 201);
    assert_int_equal(list->count, 1);
    assert_at(list->items[0].from, 400, 80);
    run_steps(&window->sim, 8);
    assert_near(disturbance_of(&window->sim).centre.x / window->sim.grid.cells.width, 410.5 / WIDTH,
                0.003);
}

static void the_step_key_pauses_and_takes_one_step(void **state) {
    app *const window = *state;
    world running = world_of("", 1.6);
    drop_at(&window->sim, 0.4, 0.5);
    drop_at(&running, 0.4, 0.5);
    for (int32_t i = 0; i < 5; i++) {
        press(window, SDLK_PERIOD, KMOD_NONE);
        run_steps(&window->sim, 10);
        run_steps(&running, 1);
        assert_same_heights(&window->sim, &running);
    }
    world_close(&running);
}

static void a_saved_scene_opens_to_the_same_water(void **state) {
    app *const window = *state;
    app_set(window, SETTING_TILT, (value){{35}});
    app_set(window, SETTING_RAIN, (value){{20}});
    tools_choose(window, TOOL_SHORE);
    drag(window, 250, 100, 330, 280);
    press(window, SDLK_s, KMOD_LCTRL);
    tools_choose(window, TOOL_LINE);
    drag(window, 100, 100, 120, 260);
    press(window, SDLK_s, KMOD_LCTRL);
    assert_non_null(window->saves.saved);
    assert_non_null(window->saves.mask);

    app other;
    const char *const line[] = {window->saves.saved, "--size=640x400", "--threads=1"};
    options given;
    problem why;
    assert_done(options_parse(&given, COUNT_OF(line), line, &why), &why);
    assert_done(window_open(&other, &given, &why), &why);
    options_free(&given);
    assert_done(world_advance(&other.sim, &other.queue, ticks_of(3), &why), &why);
    run_steps(&window->sim, 3 * STEPS_PER_SECOND);
    assert_true(is_land(&other, 290, 190) && disturbance_of(&other.sim).energy > 0);
    assert_same_heights(&other.sim, &window->sim);
    window_close(&other);
}

static void a_saved_shore_keeps_the_proportions_of_an_odd_photo(void **state) {
    app *const window = *state;
    problem why;
    assert_done(bitmap_resize(&window->pictures.picture, (extent){1001, 667}, &why), &why);
    app_take_picture(window);
    app_emit(window, EVENT_PAINT_SHORE, (value){{0.2, 0.2, 0.4, 0.7, 0.05}});
    press(window, SDLK_s, KMOD_LCTRL);
    scene work = scene_empty();
    world reopened;
    assert_done(scene_read_file(&work, window->saves.saved, &why), &why);
    assert_done(setup_world(&reopened, &work, &work.settings, 1001.0 / 667, &why), &why);
    assert_near(reopened.picture_aspect, 1001.0 / 667, 0);
    world_close(&reopened);
    scene_free(&work);
}

#define IN_A_WINDOW(test) cmocka_unit_test_setup_teardown(test, open_window, close_window)

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        IN_A_WINDOW(the_brush_paints_erases_and_undoes_stroke_by_stroke),
        IN_A_WINDOW(sources_are_placed_moved_and_removed),
        IN_A_WINDOW(the_step_key_pauses_and_takes_one_step),
        IN_A_WINDOW(a_saved_scene_opens_to_the_same_water),
        IN_A_WINDOW(a_saved_shore_keeps_the_proportions_of_an_odd_photo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
