/* Places the layers, fades them, and paints one again only when what it shows has changed. */
#include "overlay.h"

#include "common/numbers.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

static const double FADE_IN = 0.12; /* seconds */
static const double FADE_OUT = 0.6;
static const double EDGE_GAP = 10; /* points, as are the next ones */
static const double WIDEST_NOTICE = 700;
static const double PANEL_WIDTH = 340;  /* when it is beside the water */
static const double PANEL_HEIGHT = 420; /* at most, when it is below the water */
static const double TALL_PANEL = 660;
/* The least windows in which the layers have their full size, and the one past which they grow. */
static const box LEAST_UPRIGHT = {0, 0, 360, 480};
static const box LEAST_WIDE = {0, 0, 640, 360};
static const box AMPLE_ROOM = {0, 0, 1600, 940};
static const double SMALLEST_SCALE = 0.32;

static double fitting(extent pixels, box room) {
    return fmin(pixels.width / room.width, pixels.height / room.height);
}

overlay_layout overlay_layout_for(extent window, double density, bool shows_panel) {
    const bool is_upright = window.height > window.width;
    const double fits = fitting(window, is_upright ? LEAST_UPRIGHT : LEAST_WIDE);
    const double wanted = fmax(density, fitting(window, AMPLE_ROOM));
    const double scale = fmax(fmin(wanted, fits), SMALLEST_SCALE);
    overlay_layout made = {window, window, density, scale,
                           is_upright || window.height < TALL_PANEL * scale};
    if (shows_panel && is_upright) {
        made.water.height -= smaller(rounded(PANEL_HEIGHT * made.scale), window.height / 2);
    } else if (shows_panel) {
        made.water.width -= smaller(rounded(PANEL_WIDTH * made.scale), window.width / 2);
    }
    return made;
}

bool overlay_open(overlay *ui, problem *why) {
    ui->controls = board_empty();
    ui->toolbar_fader.until = ui->notice_fader.until = -INFINITY;
    return painter_open(&ui->brush, why);
}

void overlay_close(overlay *ui) {
    for (layer_id id = 0; id < LAYER_COUNT; id++) {
        bitmap_free(&ui->layers[id].sheet);
    }
    free(ui->controls.widgets.items);
    painter_close(&ui->brush);
}

void overlay_notice(overlay *ui, const char *text, double seconds_shown) {
    ui->notice[0] = '\0';
    text_append(ui->notice, sizeof ui->notice, "%s", text);
    ui->notice_fader.wanted_for = seconds_shown;
    ui->stale[LAYER_NOTICE] = true;
}

void overlay_show_toolbar(overlay *ui, double seconds_shown) {
    ui->toolbar_fader.wanted_for = seconds_shown;
}

void overlay_set_controls(overlay *ui, overlay_layout layout, widget_list widgets) {
    const extent left = {layout.window.width - layout.water.width,
                         layout.window.height - layout.water.height};
    const point beside = {left.width / layout.scale, layout.window.height / layout.scale};
    const point below = {layout.window.width / layout.scale, left.height / layout.scale};
    if (font_has_grown(ui->brush.font)) { /* so all text is measured and painted again */
        ui->layout.scale = ui->controls.scale = 0;
    }
    if (layout.scale != ui->layout.scale || !same_extent(layout.window, ui->layout.window) ||
        !same_extent(layout.water, ui->layout.water)) {
        memset(ui->stale, true, sizeof ui->stale);
    }
    ui->layout = layout;
    painter_set_scale(&ui->brush, layout.scale);
    board_show(&ui->controls, &ui->brush, widgets, left.height > 0 ? below : beside);
}

static double opacity_at(const fader *times, double now) {
    return eased(fmin((now - times->from) / FADE_IN, 1 + (times->until - now) / FADE_OUT));
}

/* Starts the time that is wanted, and returns the opacity. */
static double fader_update(fader *times, double now) {
    if (times->wanted_for > 0) {
        times->from = now > times->until ? now - opacity_at(times, now) * FADE_IN : times->from;
        times->until = now + times->wanted_for;
        times->wanted_for = 0;
    }
    return opacity_at(times, now);
}

/* Controls in use stay without end, so that they need no frames and the window can sleep. */
static double controls_opacity(overlay *ui, double now) {
    fader *const times = &ui->toolbar_fader;
    if (ui->controls.is_docked || ui->controls.pointed != NO_WIDGET) {
        times->wanted_for = INFINITY;
    } else if (times->until == INFINITY) {
        times->wanted_for = TOOLBAR_SECONDS;
    }
    const double faded = fader_update(times, now);
    return ui->controls.is_docked ? 1 : faded * (ui->controls.widgets.count > 0);
}

static double next_change(const fader *times, double opacity, bool is_stale, double now) {
    if (now < times->until) {
        return opacity == 1 && !is_stale ? times->until : now;
    }
    return opacity > 0 || times->wanted_for > 0 ? now : INFINITY;
}

double overlay_next_change(const overlay *ui, double now) {
    return fmin(next_change(&ui->toolbar_fader, ui->layers[LAYER_CONTROLS].opacity,
                            ui->controls.is_stale, now),
                next_change(&ui->notice_fader, ui->layers[LAYER_NOTICE].opacity,
                            ui->stale[LAYER_NOTICE], now));
}

static bool same_help(const overlay_content *a, const overlay_content *b) {
    bool is_same = a->help_count == b->help_count;
    for (int32_t i = 0; is_same && i < a->help_count; i++) {
        is_same = same_text(a->help[i].keys, b->help[i].keys);
    }
    return is_same;
}

static double help_scale(const overlay *ui, const overlay_content *content, int32_t columns) {
    const box size = help_size(&ui->brush, content->help, content->help_count, columns);
    return fmin(fitting(ui->layout.window, box_grown(size, EDGE_GAP)), ui->brush.scale);
}

/* In two columns, unless another number lets the letters be larger. */
static void paint_fitted_help(overlay *ui, const overlay_content *content) {
    const double scale = ui->brush.scale;
    int32_t columns = 2;
    for (int32_t other = 1; other <= 3; other++) {
        columns =
            help_scale(ui, content, other) > help_scale(ui, content, columns) ? other : columns;
    }
    painter_set_scale(&ui->brush, fmax(help_scale(ui, content, columns), SMALLEST_SCALE));
    paint_help(&ui->brush, &ui->layers[LAYER_HELP].sheet, content->help, content->help_count,
               columns);
    painter_set_scale(&ui->brush, scale);
}

static void paint_layer(overlay *ui, layer_id id, const overlay_content *content) {
    ripple_image *const sheet = &ui->layers[id].sheet;
    if (id == LAYER_CONTROLS) {
        board_paint(&ui->controls, &ui->brush, sheet);
    } else if (id == LAYER_HELP) {
        paint_fitted_help(ui, content);
    } else {
        paint_message(&ui->brush, sheet, id == LAYER_METER ? content->meter : ui->notice,
                      fmin(WIDEST_NOTICE, ui->layout.water.width / ui->brush.scale - 2 * EDGE_GAP));
    }
}

static void place_layer(overlay *ui, layer_id id) {
    /* Shares of the spare width and height. */
    static const point ANCHORS[LAYER_COUNT] = {[LAYER_METER] = {0, 0},
                                               [LAYER_CONTROLS] = {0.5, 1},
                                               [LAYER_HELP] = {0.5, 0.5},
                                               [LAYER_NOTICE] = {0.5, 0}};
    layer *const placed = &ui->layers[id];
    const layer *const meter = &ui->layers[LAYER_METER];
    const bool is_panel = id == LAYER_CONTROLS && ui->controls.is_docked;
    const extent room = is_panel || id == LAYER_HELP ? ui->layout.window : ui->layout.water;
    const double gap = is_panel ? 0 : EDGE_GAP * ui->brush.scale;
    const point anchor = is_panel ? (point){1, 1} : ANCHORS[id];
    placed->x = rounded(mixed(gap, room.width - placed->sheet.width - gap, anchor.x));
    placed->y = rounded(mixed(gap, room.height - placed->sheet.height - gap, anchor.y));
    placed->is_opaque = is_panel;
    placed->y += id == LAYER_NOTICE ? ui->content.caption_bottom : 0;
    if (id == LAYER_NOTICE && meter->opacity > 0 && placed->x < meter->x + meter->sheet.width) {
        placed->y = larger(placed->y, meter->y + meter->sheet.height + rounded(gap / 2));
    }
}

void overlay_draw(overlay *ui, const overlay_content *content, double now) {
    ui->stale[LAYER_METER] |= !same_text(content->meter, ui->content.meter);
    ui->stale[LAYER_CONTROLS] = ui->controls.is_stale;
    ui->stale[LAYER_HELP] |= !same_help(content, &ui->content);
    ui->content = *content;
    const double opacities[LAYER_COUNT] = {[LAYER_METER] = content->meter[0] != '\0',
                                           [LAYER_CONTROLS] = controls_opacity(ui, now),
                                           [LAYER_HELP] = content->help_count > 0,
                                           [LAYER_NOTICE] = fader_update(&ui->notice_fader, now)};
    for (layer_id id = LAYER_METER; id < LAYER_COUNT; id++) {
        if (opacities[id] > 0 && ui->stale[id]) {
            paint_layer(ui, id, content);
            ui->layers[id].revision++;
            ui->stale[id] = false;
        }
        place_layer(ui, id);
        ui->layers[id].opacity = ui->layers[id].sheet.pixels ? opacities[id] : 0;
    }
}

/* In pixels. A panel takes input from the moment that it opens, before it has been drawn. */
static point corner_of_controls(const overlay *ui) {
    const layer *const shown = &ui->layers[LAYER_CONTROLS];
    const overlay_layout *const layout = &ui->layout;
    const point size = ui->controls.size;
    return ui->controls.is_docked ? (point){layout->window.width - size.x * layout->scale,
                                            layout->window.height - size.y * layout->scale}
                                  : (point){shown->x, shown->y};
}

box overlay_place(const overlay *ui, int32_t index) {
    const point corner = corner_of_controls(ui);
    const box place = board_place(&ui->controls, index);
    const double scale = ui->layout.scale;
    return (box){corner.x + place.x * scale, corner.y + place.y * scale, place.width * scale,
                 place.height * scale};
}

bool overlay_find(const overlay *ui, point *at) {
    const layer *const shown = &ui->layers[LAYER_CONTROLS];
    const overlay_layout *const layout = &ui->layout;
    const point size = ui->controls.size;
    const point corner = corner_of_controls(ui);
    *at = (point){(at->x * layout->window.width - corner.x) / layout->scale,
                  (at->y * layout->window.height - corner.y) / layout->scale};
    return (ui->controls.is_docked || shown->opacity > 0) &&
           box_holds((box){0, 0, size.x, size.y}, at->x, at->y);
}
