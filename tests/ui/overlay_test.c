/* When layers show, when they need frames, and where they lie in windows of any shape. */
#include "common/checks.h"
#include "ui/overlay.h"

#include <math.h>
#include <stdlib.h>

static const widget_list TOOLBAR = {{{WIDGET_BUTTON, 1, .label = "Controls"}}, .count = 1};
static const widget_list PANEL = {{{WIDGET_SLIDER, 2, "Tint", .notch = 0.1}}, .count = 1};

static int create(void **state) {
    problem why;
    *state = calloc(1, sizeof(overlay));
    return *state && overlay_open(*state, &why) ? 0 : -1;
}

static int destroy(void **state) {
    overlay_close(*state);
    free(*state);
    return 0;
}

#define overlay_test(test) cmocka_unit_test_setup_teardown(test, create, destroy)

static overlay_content window_of(extent pixels) {
    return (overlay_content){.pixels = pixels, .density = 1, .toolbar = TOOLBAR};
}

/* Draws the frames that the overlay asks for, up to `end`. */
static const layer *run(overlay *ui, const overlay_content *content, double now, double end) {
    while (now < end) {
        overlay_draw(ui, content, now);
        now = fmax(overlay_next_change(ui, now), now + 1.0 / 60);
    }
    return ui->layers;
}

static void a_notice_stays_fades_and_then_needs_no_frames(void **state) {
    const overlay_content content = window_of((extent){640, 400});
    overlay_notice(*state, "Rain", 3);
    assert_near(run(*state, &content, 100, 102)[LAYER_NOTICE].opacity, 1, 0);
    assert_near(overlay_next_change(*state, 102), 103, 0);
    assert_near(run(*state, &content, 103, 103.3)[LAYER_NOTICE].opacity, 0.5, 0.2);
    assert_near(run(*state, &content, 103.3, 110)[LAYER_NOTICE].opacity, 0, 0);
    assert_true(isinf(overlay_next_change(*state, 110)));
}

static void a_toolbar_in_use_stays_without_needing_frames(void **state) {
    overlay_content content = window_of((extent){640, 400});
    const layer *const bar = &run(*state, &content, 0, 1)[LAYER_TOOLBAR];
    assert_near(bar->opacity, 0, 0);
    content.panel = PANEL;
    assert_near(run(*state, &content, 1, 20)[LAYER_TOOLBAR].opacity, 1, 0);
    assert_true(isinf(overlay_next_change(*state, 20)));
    content.panel.count = 0;
    overlay_hover(*state, bar->x + bar->sheet.width / 2.0, bar->y + bar->sheet.height / 2.0, 20);
    assert_near(run(*state, &content, 20, 40)[LAYER_TOOLBAR].opacity, 1, 0);
    assert_true(isinf(overlay_next_change(*state, 40)));
    overlay_hover(*state, 5, 5, 40);
    assert_near(run(*state, &content, 40, 50)[LAYER_TOOLBAR].opacity, 0, 0);
}

static SDL_Rect place_of(const layer *shown) {
    return (SDL_Rect){shown->x, shown->y, shown->sheet.width, shown->sheet.height};
}

static void a_notice_is_readable_and_covers_nothing_in_any_window(void **state) {
    const extent sizes[] = {{640, 400}, {200, 800}, {400, 700}, {1920, 1080}, {3840, 2160}};
    for (size_t trial = 0; trial < 2 * COUNT_OF(sizes); trial++) {
        overlay_content content = window_of(sizes[trial / 2]);
        content.panel = trial % 2 ? PANEL : content.panel;
        strcpy(content.meter, "1.0 ms   60 fps   640 × 400");
        overlay_notice(
            *state, "There is no file chooser: drop a picture on the window, or paste its path", 5);
        const layer *const layers = run(*state, &content, (double)trial, (double)trial + 1);
        const SDL_Rect notice = place_of(&layers[LAYER_NOTICE]);
        assert_true(notice.x >= 0 && notice.x + notice.w <= content.pixels.width);
        assert_true(notice.w > 2 * notice.h);
        for (layer_id id = 0; id < LAYER_NOTICE; id++) {
            const SDL_Rect other = place_of(&layers[id]);
            assert_false(layers[id].opacity > 0 && SDL_HasIntersection(&notice, &other));
        }
    }
}

static void a_dense_screen_gets_more_pixels(void **state) {
    overlay_content content = window_of((extent){800, 600});
    content.panel = PANEL;
    const int32_t width = run(*state, &content, 0, 1)[LAYER_PANEL].sheet.width;
    content.pixels = (extent){1600, 1200};
    content.density = 2;
    assert_int_equal(run(*state, &content, 1, 2)[LAYER_PANEL].sheet.width, 2 * width);
}

static void a_panel_of_any_length_fits_the_window(void **state) {
    overlay_content content = window_of((extent){1280, 720});
    for (int32_t id = 0; id < 60; id++) {
        content.panel.items[content.panel.count++] = (widget){WIDGET_SLIDER, id, .label = "Tint"};
    }
    const layer *const panel = &run(*state, &content, 0, 1)[LAYER_PANEL];
    widget_change asked;
    assert_true(panel->y + panel->sheet.height <= 720);
    assert_true(overlay_press(*state, panel->x + 60, panel->y + panel->sheet.height - 9, &asked));
    assert_int_equal(asked.id, 59);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        overlay_test(a_notice_stays_fades_and_then_needs_no_frames),
        overlay_test(a_toolbar_in_use_stays_without_needing_frames),
        overlay_test(a_notice_is_readable_and_covers_nothing_in_any_window),
        overlay_test(a_panel_of_any_length_fits_the_window),
        overlay_test(a_dense_screen_gets_more_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
