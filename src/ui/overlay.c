/* Places the layers, fades them, and paints one again only when what it shows has changed. */
#include "overlay.h"

#include "common/numbers.h"
#include "common/text.h"

#include <string.h>

static const double FADE_IN = 0.12; /* seconds */
static const double FADE_OUT = 0.6;
static const double TOOLBAR_STAYS = 2.5;
static const double EDGE_GAP = 12; /* points */
static const double WIDEST_NOTICE = 700;
static const double NARROWEST_NOTICE = 200;
static const double PANEL_CORNER = 14;
static const double BELOW_PANEL = 70; /* the gaps, and the toolbar */
/* In points: the least room that the layers need, and the window past which they grow with it. */
static const box LEAST_ROOM = {0, 0, 620, 476};
static const box AMPLE_ROOM = {0, 0, 1600, 940};
static const double SMALLEST_SCALE = 0.32;

bool overlay_open(overlay *ui, problem *why) {
    ui->boards[LAYER_TOOLBAR].highlighted = ui->boards[LAYER_PANEL].highlighted = ui->dragged =
        NO_WIDGET;
    ui->shown_until[LAYER_TOOLBAR] = ui->shown_until[LAYER_NOTICE] = -INFINITY;
    return painter_open(&ui->brush, why);
}

void overlay_close(overlay *ui) {
    for (layer_id id = 0; id < LAYER_COUNT; id++) {
        bitmap_free(&ui->layers[id].sheet);
    }
    painter_close(&ui->brush);
}

void overlay_notice(overlay *ui, const char *text, double seconds_shown) {
    ui->notice[0] = '\0';
    text_append(ui->notice, sizeof ui->notice, "%s", text);
    ui->notice_seconds = seconds_shown;
    ui->stale[LAYER_NOTICE] = true;
}

static double opacity_at(const overlay *ui, layer_id id, double now) {
    return eased(
        fmin((now - ui->shown_from[id]) / FADE_IN, 1 + (ui->shown_until[id] - now) / FADE_OUT));
}

static void keep_shown(overlay *ui, layer_id id, double now, double seconds) {
    const double opacity = opacity_at(ui, id, now);
    if (now > ui->shown_until[id]) {
        ui->shown_from[id] = now - opacity * FADE_IN;
    }
    ui->shown_until[id] = now + seconds;
}

/* A toolbar in use stays without end, so that it needs no frames and the window can sleep. */
static void hold_toolbar(overlay *ui, double now) {
    if (ui->boards[LAYER_PANEL].widgets.count > 0 ||
        ui->boards[LAYER_TOOLBAR].highlighted != NO_WIDGET) {
        keep_shown(ui, LAYER_TOOLBAR, now, INFINITY);
    } else if (ui->shown_until[LAYER_TOOLBAR] == INFINITY) {
        keep_shown(ui, LAYER_TOOLBAR, now, TOOLBAR_STAYS);
    }
}

double overlay_next_change(const overlay *ui, double now) {
    static const layer_id fading[] = {LAYER_TOOLBAR, LAYER_NOTICE};
    double next = ui->notice_seconds > 0 ? now : INFINITY;
    for (int32_t i = 0; i < LENGTH_OF(fading); i++) {
        const layer_id id = fading[i];
        if (now < ui->shown_until[id]) {
            const bool settled = ui->layers[id].opacity == 1 && !ui->stale[id];
            next = fmin(next, settled ? ui->shown_until[id] : now);
        } else if (ui->layers[id].opacity > 0) {
            next = now;
        }
    }
    return ui->stale[LAYER_PANEL] && ui->layers[LAYER_PANEL].opacity > 0 ? now : next;
}

static double fitting(extent pixels, box room) {
    return fmin(pixels.width / room.width, pixels.height / room.height);
}

void overlay_list_panel(overlay *ui, const widget_list *widgets) {
    board *const panel = &ui->boards[LAYER_PANEL];
    ui->stale[LAYER_NOTICE] |= widgets->count != panel->widgets.count;
    ui->stale[LAYER_PANEL] |= widget_list_update(&panel->widgets, widgets);
    panel->size = lay_out_panel(&panel->widgets);
    if (panel->highlighted >= panel->widgets.count) {
        panel->highlighted = NO_WIDGET;
    }
}

static uint32_t sum_of_help(const overlay_content *content) {
    uint32_t sum = 0;
    for (int32_t i = 0; i < content->help_count; i++) {
        for (const char *at = content->help[i].keys; *at; at++) {
            sum = sum * 31 + (uint8_t)*at;
        }
    }
    return sum;
}

static void update_content(overlay *ui, const overlay_content *content) {
    overlay_list_panel(ui, &content->panel);
    box room = LEAST_ROOM;
    room.height = fmax(room.height, ui->boards[LAYER_PANEL].size.height + BELOW_PANEL);
    const double wanted = fmax(content->density, fitting(content->pixels, AMPLE_ROOM));
    const double scale = fmax(fmin(wanted, fitting(content->pixels, room)), SMALLEST_SCALE);
    const bool resized = scale != ui->brush.scale || !same_extent(content->pixels, ui->pixels);
    board *const toolbar = &ui->boards[LAYER_TOOLBAR];
    const bool changed[LAYER_COUNT] = {[LAYER_METER] = strcmp(content->meter, ui->meter) != 0,
                                       [LAYER_TOOLBAR] =
                                           widget_list_update(&toolbar->widgets, &content->toolbar),
                                       [LAYER_HELP] = sum_of_help(content) != ui->help_sum,
                                       [LAYER_NOTICE] = !content->meter[0] != !ui->meter[0]};
    for (layer_id id = 0; id < LAYER_COUNT; id++) {
        ui->stale[id] |= resized || changed[id];
    }
    painter_set_scale(&ui->brush, scale);
    if (resized || changed[LAYER_TOOLBAR]) {
        toolbar->size = lay_out_toolbar(&ui->brush, &toolbar->widgets);
    }
    ui->pixels = content->pixels;
    ui->help_sum = sum_of_help(content);
    memcpy(ui->meter, content->meter, sizeof ui->meter);
}

static void paint_board(overlay *ui, layer_id id) {
    const board *const shown = &ui->boards[id];
    const bool is_panel = id == LAYER_PANEL;
    if (paint_sheet(&ui->brush, &ui->layers[id].sheet, shown->size.width, shown->size.height,
                    is_panel ? PANEL_CORNER : shown->size.height)) {
        for (int32_t i = 0; i < shown->widgets.count; i++) {
            widget_paint(&ui->brush, &shown->widgets.items[i], i == shown->highlighted, is_panel);
        }
    }
}

/* Pixels of the window's width that a layer may use: a notice keeps clear of the panel. */
static double room_for(const overlay *ui, layer_id id) {
    const bool beside_panel = id == LAYER_NOTICE && ui->boards[LAYER_PANEL].widgets.count > 0 &&
                              ui->layers[LAYER_PANEL].x >= NARROWEST_NOTICE * ui->brush.scale;
    return beside_panel ? ui->layers[LAYER_PANEL].x : ui->pixels.width;
}

/* Moves the notice below a layer along the top that it would cover. */
static void keep_notice_off(overlay *ui, layer_id id) {
    const layer *const other = &ui->layers[id];
    layer *const notice = &ui->layers[LAYER_NOTICE];
    if (other->opacity > 0 && notice->x < other->x + other->sheet.width &&
        other->x < notice->x + notice->sheet.width) {
        const int32_t gap = rounded(EDGE_GAP / 2 * ui->brush.scale);
        notice->y = larger(notice->y, other->y + other->sheet.height + gap);
    }
}

static double help_scale(const overlay *ui, const overlay_content *content, int32_t columns) {
    const box size = help_size(&ui->brush, content->help, content->help_count, columns);
    return fmin(fitting(ui->pixels, box_grown(size, EDGE_GAP)), ui->brush.scale);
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
    const double scale = ui->brush.scale;
    if (id == LAYER_TOOLBAR || id == LAYER_PANEL) {
        paint_board(ui, id);
    } else if (id == LAYER_HELP) {
        paint_fitted_help(ui, content);
    } else {
        paint_message(&ui->brush, sheet, id == LAYER_METER ? ui->meter : ui->notice,
                      fmin(WIDEST_NOTICE, room_for(ui, id) / scale - 2 * EDGE_GAP));
    }
}

static void place_layer(overlay *ui, layer_id id) {
    /* Shares of the spare width and height. */
    static const double ANCHORS[LAYER_COUNT][2] = {[LAYER_METER] = {0, 0},
                                                   [LAYER_TOOLBAR] = {0.5, 1},
                                                   [LAYER_PANEL] = {1, 0},
                                                   [LAYER_HELP] = {0.5, 0.5},
                                                   [LAYER_NOTICE] = {0.5, 0}};
    layer *const placed = &ui->layers[id];
    const double gap = EDGE_GAP * ui->brush.scale;
    placed->x = rounded(mixed(gap, room_for(ui, id) - placed->sheet.width - gap, ANCHORS[id][0]));
    placed->y = rounded(mixed(gap, ui->pixels.height - placed->sheet.height - gap, ANCHORS[id][1]));
    if (id == LAYER_NOTICE) {
        keep_notice_off(ui, LAYER_METER);
        keep_notice_off(ui, LAYER_PANEL);
    }
}

void overlay_draw(overlay *ui, const overlay_content *content, double now) {
    update_content(ui, content);
    if (ui->notice_seconds > 0) {
        keep_shown(ui, LAYER_NOTICE, now, ui->notice_seconds);
        ui->notice_seconds = 0;
    }
    hold_toolbar(ui, now);
    const double opacities[LAYER_COUNT] = {
        [LAYER_METER] = content->meter[0] != '\0',
        [LAYER_TOOLBAR] = content->toolbar.count > 0 ? opacity_at(ui, LAYER_TOOLBAR, now) : 0,
        [LAYER_PANEL] = content->panel.count > 0,
        [LAYER_HELP] = content->help_count > 0,
        [LAYER_NOTICE] = opacity_at(ui, LAYER_NOTICE, now)};
    for (layer_id id = 0; id < LAYER_COUNT; id++) {
        if (opacities[id] > 0 && ui->stale[id]) {
            paint_layer(ui, id, content);
            place_layer(ui, id);
            ui->layers[id].revision++;
            ui->stale[id] = false;
        }
        ui->layers[id].opacity = ui->layers[id].sheet.pixels ? opacities[id] : 0;
    }
}

static bool layer_holds(const layer *shown, double x, double y) {
    return shown->opacity > 0 &&
           box_holds((box){shown->x, shown->y, shown->sheet.width, shown->sheet.height}, x, y);
}

static double across_layer(const overlay *ui, layer_id id, double x) {
    return (x - ui->layers[id].x) / ui->brush.scale;
}

static void highlight(overlay *ui, layer_id id, int32_t index) {
    ui->stale[id] |= index != ui->boards[id].highlighted;
    ui->boards[id].highlighted = index;
}

static void highlight_at(overlay *ui, layer_id id, double x, double y) {
    const board *const shown = &ui->boards[id];
    int32_t found = NO_WIDGET;
    for (int32_t i = 0; i < shown->widgets.count && layer_holds(&ui->layers[id], x, y); i++) {
        const double down = (y - ui->layers[id].y) / ui->brush.scale;
        found =
            box_holds(box_grown(shown->widgets.items[i].place, 2), across_layer(ui, id, x), down)
                ? i
                : found;
    }
    highlight(ui, id, found);
}

void overlay_hover(overlay *ui, double x, double y, double now) {
    keep_shown(ui, LAYER_TOOLBAR, now, TOOLBAR_STAYS);
    highlight_at(ui, LAYER_TOOLBAR, x, y);
    highlight_at(ui, LAYER_PANEL, x, y);
    hold_toolbar(ui, now);
}

static widget_change request_at(const overlay *ui, layer_id id, int32_t index, double x) {
    const board *const shown = &ui->boards[id];
    if (index == NO_WIDGET || index >= shown->widgets.count) {
        return (widget_change){NO_WIDGET, 0};
    }
    const widget *const item = &shown->widgets.items[index];
    return (widget_change){item->id, widget_amount_at(&ui->brush, item, across_layer(ui, id, x))};
}

bool overlay_press(overlay *ui, double x, double y, widget_change *asked) {
    ui->dragged = NO_WIDGET;
    for (layer_id id = LAYER_PANEL; id >= LAYER_TOOLBAR; id--) {
        if (layer_holds(&ui->layers[id], x, y)) {
            highlight_at(ui, id, x, y);
            const int32_t index = ui->boards[id].highlighted;
            *asked = request_at(ui, id, index, x);
            if (index != NO_WIDGET && ui->boards[id].widgets.items[index].kind == WIDGET_SLIDER) {
                ui->dragged = index;
            }
            return true;
        }
    }
    return false;
}

widget_change overlay_drag(overlay *ui, double x) {
    return request_at(ui, LAYER_PANEL, ui->dragged, x);
}

bool overlay_key(overlay *ui, SDL_Keycode key, widget_change *asked) {
    const board *const panel = &ui->boards[LAYER_PANEL];
    const int32_t count = panel->widgets.count;
    const bool enters = key == SDLK_RETURN || key == SDLK_KP_ENTER;
    const int32_t down = (key == SDLK_DOWN) - (key == SDLK_UP);
    const int32_t across = (key == SDLK_RIGHT || enters) - (key == SDLK_LEFT);
    *asked = (widget_change){NO_WIDGET, 0};
    if (count == 0 || (down == 0 && across == 0)) {
        return false;
    }
    if (panel->highlighted == NO_WIDGET) {
        highlight(ui, LAYER_PANEL, down < 0 ? count - 1 : 0);
        return true;
    }
    const widget *const item = &panel->widgets.items[panel->highlighted];
    if (down != 0 || (widget_is_pressed(item) && !enters)) {
        highlight(ui, LAYER_PANEL, (panel->highlighted + down + across + count) % count);
    } else {
        *asked = (widget_change){item->id, widget_amount_nudged(item, across)};
    }
    return true;
}
