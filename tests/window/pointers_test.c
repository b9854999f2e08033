/* The mouse and fingers, as made-up events sent to a window on SDL's dummy driver. */
#include "driver.h"
#include "sim/worlds.h"
#include "window/input/pointers.h"

enum {
    SCREEN = 1,
    OTHER_SCREEN = 2
};

static void button(app *window, uint32_t type, uint32_t mouse, int32_t x, int32_t y) {
    window_handle(
        window,
        &(SDL_Event){
            .button = {.type = type, .which = mouse, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
}

static void motion(app *window, uint32_t mouse, int32_t x, int32_t y) {
    window_handle(
        window, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .which = mouse, .x = x, .y = y}});
}

static bool is_stirred(const app *window, double x, double y) {
    const extent cells = window->sim.grid.cells;
    return height_at(&window->sim, (int32_t)(x * cells.width), (int32_t)(y * cells.height)) != 0;
}

static void assert_wake(const app *window, point from, point to) {
    for (int32_t i = 0; i <= 500; i++) {
        assert_true(is_stirred(window, from.x + (to.x - from.x) * i / 500,
                               from.y + (to.y - from.y) * i / 500));
    }
}

static void a_click_lands_under_the_pointer_even_before_a_resize_is_drawn(void **state) {
    (void)state;
    const extent sizes[] = {{640, 400}, {400, 700}, {1000, 300}};
    app window;
    open_window(&window, "--look=water");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        ripple_field_calm(window.sim.field);
        SDL_SetWindowSize(window.screen.window, sizes[i].width, sizes[i].height);
        button(&window, SDL_MOUSEBUTTONDOWN, 0, 130, 90);
        draw(&window);
        run_steps(&window.sim, 3);
        const point centre = disturbance_of(&window.sim).centre;
        assert_near(centre.x / window.sim.grid.cells.width * sizes[i].width, 130.5, 0.25);
        assert_near(centre.y / window.sim.grid.cells.height * sizes[i].height, 90.5, 0.25);
    }
    window_close(&window);
}

static void a_wake_is_unbroken_at_any_rate_of_reports(void **state) {
    (void)state;
    const int32_t strides[] = {1, 7, 80, 560};
    for (size_t trial = 0; trial < 2 * COUNT_OF(strides); trial++) {
        const int32_t stride = strides[trial / 2];
        app window;
        open_window(&window, trial % 2 ? "--look=water" : "--look=classic");
        button(&window, SDL_MOUSEBUTTONDOWN, 0, 40, 60);
        for (int32_t gone = stride; gone <= 560; gone += stride) {
            motion(&window, 0, 40 + gone, 60 + gone / 2);
        }
        assert_wake(&window, (point){60 / 640.0, 70 / 400.0}, (point){600 / 640.0, 340 / 400.0});
        assert_false(is_stirred(&window, 0.5, 0.4));
        button(&window, SDL_MOUSEBUTTONUP, 0, 600, 340);
        motion(&window, 0, 600, 60);
        assert_false(is_stirred(&window, 600 / 640.0, 0.5));
        window_close(&window);
    }
}

static void a_slow_drag_on_a_large_screen_still_leaves_a_wake(void **state) {
    (void)state;
    app window;
    open_window(&window, "--look=classic");
    SDL_SetWindowSize(window.screen.window, 5120, 3200);
    button(&window, SDL_MOUSEBUTTONDOWN, 0, 1280, 1600);
    for (int32_t x = 1281; x <= 3840; x++) {
        motion(&window, 0, x, 1600);
    }
    assert_wake(&window, (point){0.25, 0.5}, (point){0.75, 0.5});
    window_close(&window);
}

static double lane(int32_t finger) {
    return 0.05 + 0.1 * finger;
}

static void ten_fingers_leave_ten_wakes(void **state) {
    (void)state;
    app window;
    open_window(&window, "--look=classic");
    for (int32_t finger = 0; finger < 10; finger++) {
        touch(&window, SDL_FINGERDOWN, SCREEN, finger, (point){lane(finger), 0.2});
        assert_true(is_stirred(&window, lane(finger), 0.2));
    }
    for (int32_t finger = 9; finger >= 0; finger--) {
        touch(&window, SDL_FINGERMOTION, SCREEN, finger, (point){lane(finger), 0.5});
    }
    touch(&window, SDL_FINGERUP, SCREEN, 4, (point){lane(4), 0.5});
    for (int32_t finger = 0; finger < 10; finger++) {
        touch(&window, SDL_FINGERMOTION, SCREEN, finger, (point){lane(finger), 0.8});
    }
    for (int32_t finger = 0; finger < 10; finger++) {
        assert_wake(&window, (point){lane(finger), 0.2},
                    (point){lane(finger), finger == 4 ? 0.5 : 0.8});
        for (int32_t row = 0; row < 100; row++) {
            assert_false(is_stirred(&window, lane(finger) - 0.05, row / 100.0));
        }
    }
    assert_false(is_stirred(&window, lane(4), 0.7));
    window_close(&window);
}

static void two_screens_may_number_their_fingers_alike(void **state) {
    (void)state;
    app window;
    open_window(&window, "--look=classic");
    touch(&window, SDL_FINGERDOWN, SCREEN, 0, (point){0.2, 0.2});
    touch(&window, SDL_FINGERDOWN, OTHER_SCREEN, 0, (point){0.8, 0.2});
    touch(&window, SDL_FINGERMOTION, SCREEN, 0, (point){0.2, 0.8});
    assert_wake(&window, (point){0.2, 0.2}, (point){0.2, 0.8});
    assert_false(is_stirred(&window, 0.5, 0.5));
    window_close(&window);
}

static void events_that_sdl_makes_from_other_events_are_ignored(void **state) {
    (void)state;
    app window;
    open_window(&window, "--look=classic");
    button(&window, SDL_MOUSEBUTTONDOWN, SDL_TOUCH_MOUSEID, 100, 100);
    touch(&window, SDL_FINGERDOWN, SDL_MOUSE_TOUCHID, 0, (point){0.5, 0.5});
    assert_true(ripple_field_is_still(window.sim.field));

    button(&window, SDL_MOUSEBUTTONDOWN, 0, 160, 200);
    motion(&window, SDL_TOUCH_MOUSEID, 160, 0);
    button(&window, SDL_MOUSEBUTTONUP, SDL_TOUCH_MOUSEID, 160, 0);
    motion(&window, 0, 480, 200);
    assert_false(is_stirred(&window, 0.25, 0.25));
    assert_wake(&window, (point){0.25, 0.5}, (point){0.75, 0.5});
    window_close(&window);
}

static void a_held_button_drips_until_it_is_let_go(void **state) {
    (void)state;
    app window;
    open_window(&window, "--look=classic");
    button(&window, SDL_MOUSEBUTTONDOWN, 0, 320, 200);
    for (int32_t second = 0; second < 4; second++) {
        if (second == 3) {
            button(&window, SDL_MOUSEBUTTONUP, 0, 320, 200);
        }
        run_steps(&window.sim, STEPS_PER_SECOND);
        ripple_field_calm(window.sim.field);
        assert_int_equal(pointers_drip(&window), second < 3);
        assert_int_equal(is_stirred(&window, 0.5, 0.5), second < 3);
    }
    window_close(&window);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        scratch_test(a_click_lands_under_the_pointer_even_before_a_resize_is_drawn),
        scratch_test(a_wake_is_unbroken_at_any_rate_of_reports),
        scratch_test(a_slow_drag_on_a_large_screen_still_leaves_a_wake),
        scratch_test(ten_fingers_leave_ten_wakes),
        scratch_test(two_screens_may_number_their_fingers_alike),
        scratch_test(events_that_sdl_makes_from_other_events_are_ignored),
        scratch_test(a_held_button_drips_until_it_is_let_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
