/* The mouse and fingers, as made-up events sent to a window on SDL's dummy driver. */
#include "driver.h"
#include "sim/worlds.h"

enum {
    SCREEN = 1,
    OTHER_SCREEN = 2
};

static bool is_stirred(const rig *user, double x, double y) {
    const extent cells = user->sim->map.cells;
    return height_at(user->sim, (int32_t)(x * cells.width), (int32_t)(y * cells.height)) != 0;
}

static void assert_wake(const rig *user, point from, point to) {
    for (int32_t i = 0; i <= 500; i++) {
        assert_true(is_stirred(user, from.x + (to.x - from.x) * i / 500,
                               from.y + (to.y - from.y) * i / 500));
    }
}

static void a_click_lands_under_the_pointer_even_before_a_resize_is_drawn(void **state) {
    (void)state;
    const extent sizes[] = {{640, 400}, {400, 700}, {1000, 300}};
    rig *const user = rig_open_still("--look=water");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        ripple_field_calm(user->sim->field);
        SDL_SetWindowSize(user->under_test.display.window, sizes[i].width, sizes[i].height);
        button(user, SDL_MOUSEBUTTONDOWN, 0, 130, 90);
        draw(user);
        run_steps(user->sim, 3);
        const point centre = disturbance_of(user->sim).centre;
        assert_near(centre.x / user->sim->map.cells.width * sizes[i].width, 130.5, 0.25);
        assert_near(centre.y / user->sim->map.cells.height * sizes[i].height, 90.5, 0.25);
    }
    rig_close(user);
}

static void a_wake_is_unbroken_at_any_rate_of_reports(void **state) {
    (void)state;
    const int32_t strides[] = {1, 7, 80, 560};
    for (size_t trial = 0; trial < 2 * COUNT_OF(strides); trial++) {
        const int32_t stride = strides[trial / 2];
        rig *const user = rig_open_still(trial % 2 ? "--look=water" : "--look=classic");
        button(user, SDL_MOUSEBUTTONDOWN, 0, 40, 60);
        for (int32_t gone = stride; gone <= 560; gone += stride) {
            motion(user, 0, 40 + gone, 60 + gone / 2);
        }
        assert_wake(user, (point){60 / 640.0, 70 / 400.0}, (point){600 / 640.0, 340 / 400.0});
        assert_false(is_stirred(user, 0.5, 0.4));
        button(user, SDL_MOUSEBUTTONUP, 0, 600, 340);
        motion(user, 0, 600, 60);
        assert_false(is_stirred(user, 600 / 640.0, 0.5));
        rig_close(user);
    }
}

static void a_slow_drag_on_a_large_screen_still_leaves_a_wake(void **state) {
    (void)state;
    rig *const user = rig_open_still("--look=classic");
    SDL_SetWindowSize(user->under_test.display.window, 5120, 3200);
    button(user, SDL_MOUSEBUTTONDOWN, 0, 1280, 1600);
    for (int32_t x = 1281; x <= 3840; x++) {
        motion(user, 0, x, 1600);
    }
    assert_wake(user, (point){0.25, 0.5}, (point){0.75, 0.5});
    rig_close(user);
}

static double lane(int32_t each) {
    return 0.05 + 0.1 * each;
}

static void ten_fingers_leave_ten_wakes(void **state) {
    (void)state;
    rig *const user = rig_open_still("--look=classic");
    for (int32_t each = 0; each < 10; each++) {
        finger(user, SDL_FINGERDOWN, SCREEN, each, (point){lane(each), 0.2});
        assert_true(is_stirred(user, lane(each), 0.2));
    }
    for (int32_t each = 9; each >= 0; each--) {
        finger(user, SDL_FINGERMOTION, SCREEN, each, (point){lane(each), 0.5});
    }
    finger(user, SDL_FINGERUP, SCREEN, 4, (point){lane(4), 0.5});
    for (int32_t each = 0; each < 10; each++) {
        finger(user, SDL_FINGERMOTION, SCREEN, each, (point){lane(each), 0.8});
    }
    for (int32_t each = 0; each < 10; each++) {
        assert_wake(user, (point){lane(each), 0.2}, (point){lane(each), each == 4 ? 0.5 : 0.8});
        for (int32_t row = 0; row < 100; row++) {
            assert_false(is_stirred(user, lane(each) - 0.05, row / 100.0));
        }
    }
    assert_false(is_stirred(user, lane(4), 0.7));
    rig_close(user);
}

static void two_screens_may_number_their_fingers_alike(void **state) {
    (void)state;
    rig *const user = rig_open_still("--look=classic");
    finger(user, SDL_FINGERDOWN, SCREEN, 0, (point){0.2, 0.2});
    finger(user, SDL_FINGERDOWN, OTHER_SCREEN, 0, (point){0.8, 0.2});
    finger(user, SDL_FINGERMOTION, SCREEN, 0, (point){0.2, 0.8});
    assert_wake(user, (point){0.2, 0.2}, (point){0.2, 0.8});
    assert_false(is_stirred(user, 0.5, 0.5));
    rig_close(user);
}

static void events_that_sdl_makes_from_other_events_are_ignored(void **state) {
    (void)state;
    rig *const user = rig_open_still("--look=classic");
    button(user, SDL_MOUSEBUTTONDOWN, SDL_TOUCH_MOUSEID, 100, 100);
    finger(user, SDL_FINGERDOWN, SDL_MOUSE_TOUCHID, 0, (point){0.5, 0.5});
    assert_true(ripple_field_is_still(user->sim->field));

    button(user, SDL_MOUSEBUTTONDOWN, 0, 160, 200);
    motion(user, SDL_TOUCH_MOUSEID, 160, 0);
    button(user, SDL_MOUSEBUTTONUP, SDL_TOUCH_MOUSEID, 160, 0);
    motion(user, 0, 480, 200);
    assert_false(is_stirred(user, 0.25, 0.25));
    assert_wake(user, (point){0.25, 0.5}, (point){0.75, 0.5});
    rig_close(user);
}

static void a_held_button_drips_until_it_is_let_go(void **state) {
    (void)state;
    rig *const user = rig_open_still("--look=classic");
    button(user, SDL_MOUSEBUTTONDOWN, 0, 320, 200);
    for (int32_t second = 0; second < 4; second++) {
        if (second == 3) {
            button(user, SDL_MOUSEBUTTONUP, 0, 320, 200);
        }
        run_steps(user->sim, STEPS_PER_SECOND);
        ripple_field_calm(user->sim->field);
        draw(user);
        assert_int_equal(is_stirred(user, 0.5, 0.5), second < 3);
    }
    rig_close(user);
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
