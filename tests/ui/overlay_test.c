/* When layers show, when they need frames, and where they lie in windows of any shape. */
#include "common/checks.h"
#include "ui/form.h"
#include "ui/overlay.h"

#include <SDL_rect.h>
#include <math.h>
#include <stdlib.h>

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

static const overlay_content NO_TEXT = {.help_count = 0};

static void show(overlay *ui, extent pixels, double density, bool has_panel) {
    form out = {.zone = ZONE_HEAD};
    form_button(&out, "Pond", (command){.kind = COMMAND_PAGE}, has_panel);
    overlay_set_controls(ui, overlay_layout_for(pixels, density, has_panel), out.widgets);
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
    const overlay_content content = NO_TEXT;
    show(*state, (extent){640, 400}, 1, false);
    overlay_notice(*state, "Rain", 3);
    assert_near(run(*state, &content, 100, 102)[LAYER_NOTICE].opacity, 1, 0);
    assert_near(overlay_next_change(*state, 102), 103, 0);
    assert_near(run(*state, &content, 103, 103.3)[LAYER_NOTICE].opacity, 0.5, 0.2);
    assert_near(run(*state, &content, 103.3, 110)[LAYER_NOTICE].opacity, 0, 0);
    assert_true(isinf(overlay_next_change(*state, 110)));
}

static void controls_in_use_stay_without_needing_frames(void **state) {
    overlay *const ui = *state;
    const layer *const controls = &ui->layers[LAYER_CONTROLS];
    show(ui, (extent){640, 400}, 1, false);
    run(ui, &NO_TEXT, 0, 1);
    assert_near(controls->opacity, 0, 0);
    show(ui, (extent){640, 400}, 1, true);
    run(ui, &NO_TEXT, 1, 20);
    assert_near(controls->opacity, 1, 0);
    assert_true(isinf(overlay_next_change(ui, 20)));
    show(ui, (extent){640, 400}, 1, false);
    board_hover(&ui->controls, (point){ui->controls.size.x / 2, ui->controls.size.y / 2});
    run(ui, &NO_TEXT, 20, 40);
    assert_near(controls->opacity, 1, 0);
    assert_true(isinf(overlay_next_change(ui, 40)));
    board_hover(&ui->controls, (point){-1, -1});
    run(ui, &NO_TEXT, 40, 50);
    assert_near(controls->opacity, 0, 0);
}

static SDL_Rect place_of(const layer *shown) {
    return (SDL_Rect){shown->x, shown->y, shown->sheet.width, shown->sheet.height};
}

static void a_notice_is_readable_and_covers_nothing_in_any_window(void **state) {
    const extent sizes[] = {{640, 400}, {200, 800}, {400, 700}, {1920, 1080}, {3840, 2160}};
    for (size_t trial = 0; trial < 2 * COUNT_OF(sizes); trial++) {
        overlay_content content = NO_TEXT;
        show(*state, sizes[trial / 2], 1, trial % 2);
        strcpy(content.meter, "1.0 ms   60 fps   640 × 400");
        overlay_notice(
            *state, "There is no file chooser: drop a picture on the window, or paste its path", 5);
        const layer *const layers = run(*state, &content, (double)trial, (double)trial + 1);
        const SDL_Rect notice = place_of(&layers[LAYER_NOTICE]);
        assert_true(notice.x >= 0 && notice.x + notice.w <= sizes[trial / 2].width);
        assert_true(notice.w > 2 * notice.h);
        for (layer_id id = 0; id < LAYER_NOTICE; id++) {
            const SDL_Rect other = place_of(&layers[id]);
            assert_false(layers[id].opacity > 0 && SDL_HasIntersection(&notice, &other));
        }
    }
}

static void the_panel_docks_beside_or_below_at_the_desktops_scale(void **state) {
    static const struct {
        extent window;
        double density;
        extent water;
    } CASES[] = {{{1280, 720}, 1, {940, 720}},
                 {{2560, 1440}, 2, {1880, 1440}},
                 {{1400, 800}, 2, {720, 800}},
                 {{360, 640}, 1, {360, 320}},
                 {{1080, 1920}, 3, {1080, 960}}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const extent window = CASES[i].window;
        const extent water = CASES[i].water;
        show(*state, window, CASES[i].density, true);
        const SDL_Rect panel =
            place_of(&run(*state, &NO_TEXT, (double)i, (double)i + 1)[LAYER_CONTROLS]);
        assert_true(same_extent(((overlay *)*state)->layout.water, water));
        assert_int_equal(panel.x, water.width % window.width);
        assert_int_equal(panel.y, water.height % window.height);
        assert_int_equal(panel.x + panel.w, window.width);
        assert_int_equal(panel.y + panel.h, window.height);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        overlay_test(a_notice_stays_fades_and_then_needs_no_frames),
        overlay_test(controls_in_use_stay_without_needing_frames),
        overlay_test(a_notice_is_readable_and_covers_nothing_in_any_window),
        overlay_test(the_panel_docks_beside_or_below_at_the_desktops_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
