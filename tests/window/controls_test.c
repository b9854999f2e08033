/* Keys, touch on the toolbar and the panel, and the screensaver. Widgets are found by label. */
#include "common/text.h"
#include "driver.h"
#include "window/input/controls.h"
#include "window/input/keys.h"
#include "window/screensaver.h"

/* Changes with anything that the overlay shows, but not with how far it has faded in. */
static uint64_t overlay_sum(app *window) {
    snapshot_tend(window, true);
    draw(window);
    const layer *const layers = overlay_layers(window->top);
    uint64_t sum = 0;
    for (layer_id id = 0; id < LAYER_COUNT; id++) {
        const ripple_image *const sheet = &layers[id].sheet;
        for (ptrdiff_t i = 0; layers[id].opacity > 0 && i < sheet->pitch * sheet->height; i++) {
            sum = sum * 31 + sheet->pixels[i];
        }
    }
    return sum;
}

static void draw_until_shown(app *window, layer_id id) {
    for (int32_t frames = 0; frames < 10 && overlay_layers(window->top)[id].opacity == 0;
         frames++) {
        draw(window);
    }
    assert_true(overlay_layers(window->top)[id].opacity > 0);
}

static void assert_key_answers(const char *name) {
    const char *const plus = strrchr(name, '+');
    const char *const last = plus && plus[1] ? plus + 1 : name;
    const SDL_Keycode key = SDL_GetKeyFromName(strcmp(last, "Esc") == 0 ? "Escape" : last);
    app window;
    open_window(&window, "--look=classic");
    draw_until_shown(&window, LAYER_NOTICE);
    const uint64_t before = overlay_sum(&window);
    press_with(&window, key,
               (uint16_t)((strstr(name, "Ctrl+") ? KMOD_LCTRL : 0) |
                          (strstr(name, "Shift+") ? KMOD_LSHIFT : 0)));
    const bool answered = window.quitting || overlay_sum(&window) != before;
    window_close(&window);
    if (!answered) {
        fail_msg("%s is in the help, but shows nothing", name);
    }
}

static void every_listed_key_answers(void **state) {
    SDL_setenv("PATH", *state, 1); /* so that no real file chooser opens */
    help_line lines[MAX_HELP_LINES];
    const int32_t count = keys_list(lines);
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

static widget widget_labelled(const app *window, layer_id where, const char *label) {
    widget_list lists[LAYER_COUNT];
    controls_list(window, &lists[LAYER_TOOLBAR], &lists[LAYER_PANEL]);
    for (int32_t i = 0; i < lists[where].count; i++) {
        const widget *const item = &lists[where].items[i];
        if (item->label && strcmp(item->label, label) == 0) {
            return *item;
        }
    }
    fail_msg("nothing is labelled %s", label);
    return (widget){0};
}

/* The middle of a widget, as fractions of the window. */
static point find(app *window, layer_id where, const char *label) {
    const int32_t id = widget_labelled(window, where, label).id;
    const extent size = display_pixels(&window->screen);
    draw_until_shown(window, where);
    point sum = {0, 0};
    int32_t hits = 0;
    for (int32_t y = 0; y < size.height; y += 6) {
        for (int32_t x = 0; x < size.width; x += 12) {
            request asked;
            if (overlay_press(window->top, x, y, &asked) && asked.id == id) {
                sum = (point){sum.x + x, sum.y + y};
                hits++;
            }
        }
    }
    assert_true(hits > 0);
    return (point){sum.x / hits / size.width, sum.y / hits / size.height};
}

static void tap(app *window, point at) {
    touch(window, SDL_FINGERDOWN, 1, 0, at);
    touch(window, SDL_FINGERUP, 1, 0, at);
}

static void touch_alone_reaches_the_panel_and_stirs_nothing_there(void **state) {
    (void)state;
    app window;
    open_window(&window, "--look=water");
    const settings *const all = &window.sim.settings;
    tap(&window, (point){0.2, 0.5});
    assert_false(ripple_field_is_still(window.sim.field));
    ripple_field_calm(window.sim.field);
    tap(&window, find(&window, LAYER_TOOLBAR, "Controls"));
    const point tint = find(&window, LAYER_PANEL, "Tint");
    touch(&window, SDL_FINGERDOWN, 1, 0, tint);
    touch(&window, SDL_FINGERMOTION, 1, 0, (point){0.1, 0.5});
    assert_near(all->tint, 0, 0);
    touch(&window, SDL_FINGERMOTION, 1, 0, (point){1, tint.y});
    touch(&window, SDL_FINGERUP, 1, 0, (point){1, tint.y});
    assert_near(all->tint, 1, 0);
    tap(&window, find(&window, LAYER_PANEL, "Reset"));
    assert_near(all->tint, settings_defaults().tint, 0);
    tap(&window, find(&window, LAYER_TOOLBAR, "Controls"));
    assert_false(window.shows_panel);
    assert_true(ripple_field_is_still(window.sim.field));
    window_close(&window);
}

static void every_key_counts_when_several_come_within_one_frame(void **state) {
    (void)state;
    app window;
    open_window(&window, "--tint=0");
    press(&window, SDLK_c);
    widget_list toolbar;
    widget_list panel;
    controls_list(&window, &toolbar, &panel);
    const widget tint = widget_labelled(&window, LAYER_PANEL, "Tint");
    press(&window, SDLK_DOWN);
    for (int32_t i = 0; panel.items[i].id != tint.id; i++) {
        press(&window, SDLK_DOWN);
    }
    for (int32_t i = 0; i < 4; i++) {
        press(&window, SDLK_RIGHT);
    }
    assert_near(window.sim.settings.tint, 4 * tint.notch, 1e-9);
    window_close(&window);
}

static void every_layer_can_be_drawn_in_one_pixel(void **state) {
    (void)state;
    app window;
    open_window(&window, "--size=1x1");
    press(&window, SDLK_t);
    draw_until_shown(&window, LAYER_METER);
    press(&window, SDLK_h);
    draw_until_shown(&window, LAYER_HELP);
    press(&window, SDLK_c);
    draw_until_shown(&window, LAYER_PANEL);
    draw_until_shown(&window, LAYER_TOOLBAR);
    window_close(&window);
}

static void the_layers_fit_in_small_and_narrow_windows(void **state) {
    (void)state;
    static const char *const SIZES[] = {"--size=640x400", "--size=200x800"};
    for (size_t trial = 0; trial < 2 * COUNT_OF(SIZES); trial++) {
        app window;
        open_window(&window, SIZES[trial / 2]);
        press(&window, SDLK_c);
        draw_until_shown(&window, LAYER_TOOLBAR);
        press(&window, trial % 2 ? SDLK_h : SDLK_t);
        draw(&window);
        const extent size = display_pixels(&window.screen);
        for (layer_id id = 0; id < LAYER_COUNT; id++) {
            const layer *const shown = &overlay_layers(window.top)[id];
            assert_in_range(shown->x, 0, size.width);
            assert_in_range(shown->y, 0, size.height);
            assert_true(shown->x + shown->sheet.width <= size.width &&
                        shown->y + shown->sheet.height <= size.height);
        }
        window_close(&window);
    }
}

static void the_screensaver_hides_the_pointer_and_any_input_ends_it(void **state) {
    (void)state;
    const uint32_t types[] = {SDL_KEYDOWN, SDL_MOUSEBUTTONDOWN, SDL_MOUSEWHEEL, SDL_FINGERDOWN};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        app window;
        open_window(&window, "--screensaver");
        assert_int_equal(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
        assert_near(window.sim.settings.fps, 30, 0);
        window_handle(&window, &(SDL_Event){.type = SDL_KEYUP}); /* of the key that started it */
        assert_false(window.quitting);
        window_handle(&window, &(SDL_Event){.type = types[i]});
        assert_true(window.quitting);
        window_close(&window);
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
        scratch_test(touch_alone_reaches_the_panel_and_stirs_nothing_there),
        scratch_test(every_key_counts_when_several_come_within_one_frame),
        scratch_test(every_layer_can_be_drawn_in_one_pixel),
        scratch_test(the_layers_fit_in_small_and_narrow_windows),
        scratch_test(the_screensaver_hides_the_pointer_and_any_input_ends_it),
        cmocka_unit_test(a_shower_builds_and_fades),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
