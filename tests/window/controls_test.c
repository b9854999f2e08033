/* Keys, the help, and the screensaver. */
#include "common/text.h"
#include "desktop/screensaver.h"
#include "driver.h"
#include "window/input/keys.h"

#include <stdlib.h>

/* Changes with anything that the overlay shows, but not with how far it has faded in. */
static uint64_t overlay_sum(rig *user) {
    finish_jobs(user);
    draw(user);
    const layer *const layers = user->under_test.hud.overlay.layers;
    uint64_t sum = 0;
    for (layer_id id = 0; id < LAYER_COUNT; id++) {
        const ripple_image *const sheet = &layers[id].sheet;
        for (ptrdiff_t i = 0; layers[id].opacity > 0 && i < sheet->pitch * sheet->height; i++) {
            sum = sum * 31 + sheet->pixels[i];
        }
    }
    return sum;
}

static void draw_until_shown(rig *user, layer_id id) {
    for (int32_t frames = 0; frames < 10 && user->under_test.hud.overlay.layers[id].opacity == 0;
         frames++) {
        pass(user, 1.0 / 60);
        draw(user);
    }
    assert_true(user->under_test.hud.overlay.layers[id].opacity > 0);
}

static void assert_key_answers(const char *name) {
    const char *const plus = strrchr(name, '+');
    const char *const last = plus && plus[1] ? plus + 1 : name;
    const SDL_Keycode key = SDL_GetKeyFromName(strcmp(last, "Esc") == 0 ? "Escape" : last);
    rig *const user = rig_open_still("--look=classic");
    draw_until_shown(user, LAYER_NOTICE);
    const uint64_t before = overlay_sum(user);
    press_with(user, key,
               (uint16_t)((strstr(name, "Ctrl+") ? KMOD_LCTRL : 0) |
                          (strstr(name, "Shift+") ? KMOD_LSHIFT : 0)));
    const bool answered = user->under_test.status == WINDOW_DONE || overlay_sum(user) != before;
    rig_close(user);
    if (!answered) {
        fail_msg("%s is in the help, but shows nothing", name);
    }
}

static void every_listed_key_answers(void **state) {
    SDL_setenv("PATH", *state, 1); /* so that no real file chooser opens */
    help_line lines[MAX_HELP_LINES];
    const int32_t count = keys_list(lines, MODE_3D, false);
    int32_t tried = 0;
    for (int32_t i = 0; i < count; i++) {
        const char *const keys = lines[i].keys;
        /* Gestures and held keys are tried in the real window. */
        const bool gesture = strstr(keys, "drag") || strstr(keys, "lick") ||
                             strstr(keys, "Wheel") || strstr(keys, "W A S D");
        for (const char *at = keys; !gesture && *at; at += strspn(at, ", ")) {
            char name[VALUE_TEXT_BYTES] = "";
            text_append(name, sizeof name, "%.*s", (int)strcspn(at, ","), at);
            assert_key_answers(name);
            at += strlen(name);
            tried++;
        }
    }
    assert_true(tried > count / 2);
}

static void help_has_the_pools_keys_only_in_the_pool(void **state) {
    (void)state;
    for (int32_t trial = 0; trial < 4; trial++) {
        const view_mode mode = trial % 2 ? MODE_3D : MODE_2D;
        const bool is_lake = trial >= 2;
        help_line lines[MAX_HELP_LINES];
        bool has_wireframe = false;
        for (int32_t i = keys_list(lines, mode, is_lake); i-- > 0;) {
            has_wireframe |= strcmp(lines[i].meaning, "Wireframe") == 0;
        }
        assert_string_equal(lines[0].keys, "");
        assert_int_equal(has_wireframe, mode == MODE_3D && !is_lake);
    }
}

static void every_layer_can_be_drawn_in_one_pixel(void **state) {
    (void)state;
    rig *const user = rig_open_still("--size=1x1");
    press(user, SDLK_t);
    draw_until_shown(user, LAYER_METER);
    press(user, SDLK_h);
    draw_until_shown(user, LAYER_HELP);
    press(user, SDLK_c);
    draw_until_shown(user, LAYER_CONTROLS);
    rig_close(user);
}

static void the_layers_fit_in_small_and_narrow_windows(void **state) {
    (void)state;
    static const char *const SIZES[] = {"--size=640x400", "--size=200x800"};
    for (size_t trial = 0; trial < 2 * COUNT_OF(SIZES); trial++) {
        rig *const user = rig_open_still(SIZES[trial / 2]);
        press(user, SDLK_c);
        draw_until_shown(user, LAYER_CONTROLS);
        press(user, trial % 2 ? SDLK_h : SDLK_t);
        draw(user);
        const extent size = display_pixels(&user->under_test.display);
        for (layer_id id = 0; id < LAYER_COUNT; id++) {
            const layer *const shown = &user->under_test.hud.overlay.layers[id];
            assert_in_range(shown->x, 0, size.width);
            assert_in_range(shown->y, 0, size.height);
            assert_true(shown->x + shown->sheet.width <= size.width &&
                        shown->y + shown->sheet.height <= size.height);
        }
        rig_close(user);
    }
}

static void the_screensaver_hides_the_pointer_and_any_input_ends_it(void **state) {
    (void)state;
    const uint32_t types[] = {SDL_KEYDOWN, SDL_MOUSEBUTTONDOWN, SDL_MOUSEWHEEL, SDL_FINGERDOWN};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        rig *const user = rig_open_still("--screensaver");
        assert_int_equal(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
        assert_near(user->sim->settings.fps, 30, 0);
        /* The key that started it is reported as the window opens, and again with the focus. */
        const SDL_Event held = {.key = {SDL_KEYDOWN, .keysym.sym = SDLK_LGUI}};
        send(user, held);
        tick(user);
        send(user, (SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
        send(user, held);
        send(user, (SDL_Event){.type = SDL_KEYUP});
        pass(user, 0.2);
        assert_int_equal(user->under_test.status, WINDOW_RUNNING);
        send(user, (SDL_Event){.type = types[i]});
        assert_int_equal(user->under_test.status, WINDOW_DONE);
        rig_close(user);
    }
}

static void a_shower_builds_and_fades(void **state) {
    (void)state;
    int32_t second = 0;
    while (shower_at(second + 1, 30) > shower_at(second, 30)) {
        second++;
    }
    assert_near(shower_at(0, 30), 0.5, 0.5);
    assert_near(shower_at(second, 30), 30, 0.1);
    assert_near(shower_at(2 * second, 30), 0.5, 0.5);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        scratch_test(every_listed_key_answers),
        cmocka_unit_test(help_has_the_pools_keys_only_in_the_pool),
        scratch_test(every_layer_can_be_drawn_in_one_pixel),
        scratch_test(the_layers_fit_in_small_and_narrow_windows),
        scratch_test(the_screensaver_hides_the_pointer_and_any_input_ends_it),
        cmocka_unit_test(a_shower_builds_and_fades),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
