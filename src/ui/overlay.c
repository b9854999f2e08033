/* Places the cards, fades them, and paints one again only when what it shows has changed. */
#include "overlay.h"

#include "common/numbers.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

static const double FADE_IN = 0.12; /* seconds */
static const double FADE_OUT = 0.6;
static const double TOOLBAR_STAYS = 2.5;
static const double EDGE_GAP = 12; /* points */
static const double WIDEST_NOTICE = 700;
static const double NARROWEST_NOTICE = 200;
static const double PANEL_CORNER = 14;
/* In points: the least room that the cards need, and the window past which they grow with it. */
static const box LEAST_ROOM = {0, 0, 620, 476};
static const box AMPLE_ROOM = {0, 0, 1600, 940};
static const double SMALLEST_SCALE = 0.32;

/* The toolbar or the panel. */
typedef struct board {
    widget_list widgets;
    layout layout;
    int32_t marked;
} board;

struct overlay {
    painter brush;
    card cards[CARD_COUNT];
    bool stale[CARD_COUNT];
    board boards[CARD_COUNT];
    extent pixels;
    int32_t help_count;
    char meter[METER_BYTES];
    char notice[PROBLEM_BYTES];
    double notice_seconds;
    double shown_from[CARD_COUNT], shown_until[CARD_COUNT]; /* for the cards that fade */
    int32_t dragged;                                        /* a slider of the panel */
};

overlay *overlay_create(problem *why) {
    overlay *const top = calloc(1, sizeof *top);
    if (!top || !painter_open(&top->brush, why)) {
        (void)(top || FAIL_NO_MEMORY(why));
        overlay_destroy(top);
        return NULL;
    }
    top->boards[CARD_TOOLBAR].marked = top->boards[CARD_PANEL].marked = top->dragged = NO_WIDGET;
    top->shown_until[CARD_TOOLBAR] = top->shown_until[CARD_NOTICE] = -INFINITY;
    return top;
}

void overlay_destroy(overlay *top) {
    if (top) {
        for (card_id id = 0; id < CARD_COUNT; id++) {
            bitmap_free(&top->cards[id].sheet);
        }
        painter_close(&top->brush);
        free(top);
    }
}

void overlay_notice(overlay *top, const char *text, double seconds_shown) {
    top->notice[0] = '\0';
    text_append(top->notice, sizeof top->notice, "%s", text);
    top->notice_seconds = seconds_shown;
    top->stale[CARD_NOTICE] = true;
}

static double opacity_at(const overlay *top, card_id id, double now) {
    return eased(
        fmin((now - top->shown_from[id]) / FADE_IN, 1 + (top->shown_until[id] - now) / FADE_OUT));
}

static void keep_shown(overlay *top, card_id id, double now, double seconds) {
    const double opacity = opacity_at(top, id, now);
    if (now > top->shown_until[id]) {
        top->shown_from[id] = now - opacity * FADE_IN;
    }
    top->shown_until[id] = now + seconds;
}

/* A toolbar in use stays without end, so that it needs no frames and the window can sleep. */
static void hold_toolbar(overlay *top, double now) {
    if (top->boards[CARD_PANEL].widgets.count > 0 ||
        top->boards[CARD_TOOLBAR].marked != NO_WIDGET) {
        keep_shown(top, CARD_TOOLBAR, now, INFINITY);
    } else if (top->shown_until[CARD_TOOLBAR] == INFINITY) {
        keep_shown(top, CARD_TOOLBAR, now, TOOLBAR_STAYS);
    }
}

double overlay_next_change(const overlay *top, double now) {
    static const card_id fading[] = {CARD_TOOLBAR, CARD_NOTICE};
    double next = top->notice_seconds > 0 ? now : INFINITY;
    for (int32_t i = 0; i < LENGTH_OF(fading); i++) {
        const card_id id = fading[i];
        if (now < top->shown_until[id]) {
            const bool settled = top->cards[id].opacity == 1 && !top->stale[id];
            next = fmin(next, settled ? top->shown_until[id] : now);
        } else if (top->cards[id].opacity > 0) {
            next = now;
        }
    }
    return top->stale[CARD_PANEL] && top->cards[CARD_PANEL].opacity > 0 ? now : next;
}

static double fitting(extent pixels, box room) {
    return fmin(pixels.width / room.width, pixels.height / room.height);
}

void overlay_list_panel(overlay *top, const widget_list *widgets) {
    board *const panel = &top->boards[CARD_PANEL];
    top->stale[CARD_PANEL] |= !widget_lists_match(widgets, &panel->widgets);
    top->stale[CARD_NOTICE] |= widgets->count != panel->widgets.count;
    panel->widgets = *widgets;
    if (panel->marked >= widgets->count) {
        panel->marked = NO_WIDGET;
    }
}

static void take_content(overlay *top, const overlay_content *content) {
    const double wanted = fmax(content->density, fitting(content->pixels, AMPLE_ROOM));
    const double scale = fmax(fmin(wanted, fitting(content->pixels, LEAST_ROOM)), SMALLEST_SCALE);
    const bool resized = scale != top->brush.scale || !same_extent(content->pixels, top->pixels);
    const bool changed[CARD_COUNT] = {
        [CARD_METER] = strcmp(content->meter, top->meter) != 0,
        [CARD_TOOLBAR] = !widget_lists_match(&content->toolbar, &top->boards[CARD_TOOLBAR].widgets),
        [CARD_HELP] = content->help_count != top->help_count,
        [CARD_NOTICE] = !content->meter[0] != !top->meter[0]};
    for (card_id id = 0; id < CARD_COUNT; id++) {
        top->stale[id] |= resized || changed[id];
    }
    painter_set_scale(&top->brush, scale);
    top->pixels = content->pixels;
    top->help_count = content->help_count;
    top->boards[CARD_TOOLBAR].widgets = content->toolbar;
    overlay_list_panel(top, &content->panel);
    memcpy(top->meter, content->meter, sizeof top->meter);
}

static void paint_board(overlay *top, card_id id) {
    board *const shown = &top->boards[id];
    const bool is_panel = id == CARD_PANEL;
    shown->layout =
        is_panel ? lay_out_panel(&shown->widgets) : lay_out_toolbar(&top->brush, &shown->widgets);
    const layout *const made = &shown->layout;
    if (paint_sheet(&top->brush, &top->cards[id].sheet, made->width, made->height,
                    is_panel ? PANEL_CORNER : made->height)) {
        for (int32_t i = 0; i < shown->widgets.count; i++) {
            widget_paint(&top->brush, &shown->widgets.items[i], made->places[i], i == shown->marked,
                         is_panel);
        }
    }
}

/* Pixels of the window's width that a card may use: a notice keeps clear of the panel. */
static double room_for(const overlay *top, card_id id) {
    const bool beside_panel = id == CARD_NOTICE && top->boards[CARD_PANEL].widgets.count > 0 &&
                              top->cards[CARD_PANEL].x >= NARROWEST_NOTICE * top->brush.scale;
    return beside_panel ? top->cards[CARD_PANEL].x : top->pixels.width;
}

/* Moves the notice below a card along the top that it would cover. */
static void keep_notice_off(overlay *top, card_id id) {
    const card *const other = &top->cards[id];
    card *const notice = &top->cards[CARD_NOTICE];
    if (other->opacity > 0 && notice->x < other->x + other->sheet.width &&
        other->x < notice->x + notice->sheet.width) {
        const int32_t gap = rounded(EDGE_GAP / 2 * top->brush.scale);
        notice->y = larger(notice->y, other->y + other->sheet.height + gap);
    }
}

static double help_scale(const overlay *top, const overlay_content *content, int32_t columns) {
    const box size = help_size(&top->brush, content->help, content->help_count, columns);
    return fmin(fitting(top->pixels, box_grown(size, EDGE_GAP)), top->brush.scale);
}

/* In two columns, unless one lets the letters be larger. */
static void paint_fitted_help(overlay *top, const overlay_content *content) {
    const double scale = top->brush.scale;
    const int32_t columns = help_scale(top, content, 1) > help_scale(top, content, 2) ? 1 : 2;
    painter_set_scale(&top->brush, fmax(help_scale(top, content, columns), SMALLEST_SCALE));
    paint_help(&top->brush, &top->cards[CARD_HELP].sheet, content->help, content->help_count,
               columns);
    painter_set_scale(&top->brush, scale);
}

static void paint_card(overlay *top, card_id id, const overlay_content *content) {
    ripple_image *const sheet = &top->cards[id].sheet;
    const double scale = top->brush.scale;
    if (id == CARD_TOOLBAR || id == CARD_PANEL) {
        paint_board(top, id);
    } else if (id == CARD_HELP) {
        paint_fitted_help(top, content);
    } else {
        paint_message(&top->brush, sheet, id == CARD_METER ? top->meter : top->notice,
                      fmin(WIDEST_NOTICE, room_for(top, id) / scale - 2 * EDGE_GAP));
    }
}

static void place_card(overlay *top, card_id id) {
    /* Shares of the spare width and height. */
    static const double ANCHORS[CARD_COUNT][2] = {[CARD_METER] = {0, 0},
                                                  [CARD_TOOLBAR] = {0.5, 1},
                                                  [CARD_PANEL] = {1, 0},
                                                  [CARD_HELP] = {0.5, 0.5},
                                                  [CARD_NOTICE] = {0.5, 0}};
    card *const placed = &top->cards[id];
    const double gap = EDGE_GAP * top->brush.scale;
    placed->x = rounded(mixed(gap, room_for(top, id) - placed->sheet.width - gap, ANCHORS[id][0]));
    placed->y =
        rounded(mixed(gap, top->pixels.height - placed->sheet.height - gap, ANCHORS[id][1]));
    if (id == CARD_NOTICE) {
        keep_notice_off(top, CARD_METER);
        keep_notice_off(top, CARD_PANEL);
    }
}

const card *overlay_draw(overlay *top, const overlay_content *content, double now) {
    take_content(top, content);
    if (top->notice_seconds > 0) {
        keep_shown(top, CARD_NOTICE, now, top->notice_seconds);
        top->notice_seconds = 0;
    }
    hold_toolbar(top, now);
    const double opacities[CARD_COUNT] = {
        [CARD_METER] = content->meter[0] != '\0',
        [CARD_TOOLBAR] = content->toolbar.count > 0 ? opacity_at(top, CARD_TOOLBAR, now) : 0,
        [CARD_PANEL] = content->panel.count > 0,
        [CARD_HELP] = content->help != NULL,
        [CARD_NOTICE] = opacity_at(top, CARD_NOTICE, now)};
    for (card_id id = 0; id < CARD_COUNT; id++) {
        if (opacities[id] > 0 && top->stale[id]) {
            paint_card(top, id, content);
            place_card(top, id);
            top->stale[id] = false;
        }
        top->cards[id].opacity = top->cards[id].sheet.pixels ? opacities[id] : 0;
    }
    return top->cards;
}

const card *overlay_cards(const overlay *top) {
    return top->cards;
}

static bool card_holds(const card *shown, double x, double y) {
    return shown->opacity > 0 &&
           box_holds((box){shown->x, shown->y, shown->sheet.width, shown->sheet.height}, x, y);
}

static double across_card(const overlay *top, card_id id, double x) {
    return (x - top->cards[id].x) / top->brush.scale;
}

static void mark(overlay *top, card_id id, int32_t index) {
    top->stale[id] |= index != top->boards[id].marked;
    top->boards[id].marked = index;
}

static void mark_at(overlay *top, card_id id, double x, double y) {
    const board *const shown = &top->boards[id];
    int32_t found = NO_WIDGET;
    for (int32_t i = 0; i < shown->widgets.count && card_holds(&top->cards[id], x, y); i++) {
        const double down = (y - top->cards[id].y) / top->brush.scale;
        found = box_holds(box_grown(shown->layout.places[i], 2), across_card(top, id, x), down)
                    ? i
                    : found;
    }
    mark(top, id, found);
}

void overlay_hover(overlay *top, double x, double y, double now) {
    keep_shown(top, CARD_TOOLBAR, now, TOOLBAR_STAYS);
    mark_at(top, CARD_TOOLBAR, x, y);
    mark_at(top, CARD_PANEL, x, y);
    hold_toolbar(top, now);
}

static request request_at(const overlay *top, card_id id, int32_t index, double x) {
    const board *const shown = &top->boards[id];
    if (index == NO_WIDGET || index >= shown->widgets.count) {
        return (request){NO_WIDGET, 0};
    }
    const widget *const item = &shown->widgets.items[index];
    return (request){item->id, widget_amount_at(&top->brush, item, shown->layout.places[index],
                                                across_card(top, id, x))};
}

bool overlay_press(overlay *top, double x, double y, request *asked) {
    top->dragged = NO_WIDGET;
    for (card_id id = CARD_PANEL; id >= CARD_TOOLBAR; id--) {
        if (card_holds(&top->cards[id], x, y)) {
            mark_at(top, id, x, y);
            const int32_t index = top->boards[id].marked;
            *asked = request_at(top, id, index, x);
            if (index != NO_WIDGET && top->boards[id].widgets.items[index].kind == WIDGET_SLIDER) {
                top->dragged = index;
            }
            return true;
        }
    }
    return false;
}

request overlay_drag(overlay *top, double x) {
    return request_at(top, CARD_PANEL, top->dragged, x);
}

bool overlay_key(overlay *top, SDL_Keycode key, request *asked) {
    const board *const panel = &top->boards[CARD_PANEL];
    const int32_t count = panel->widgets.count;
    const bool enters = key == SDLK_RETURN || key == SDLK_KP_ENTER;
    const int32_t down = (key == SDLK_DOWN) - (key == SDLK_UP);
    const int32_t across = (key == SDLK_RIGHT || enters) - (key == SDLK_LEFT);
    *asked = (request){NO_WIDGET, 0};
    if (count == 0 || (down == 0 && across == 0)) {
        return false;
    }
    if (panel->marked == NO_WIDGET) {
        mark(top, CARD_PANEL, down < 0 ? count - 1 : 0);
        return true;
    }
    const widget *const item = &panel->widgets.items[panel->marked];
    if (down != 0 || (item->kind == WIDGET_BUTTON && !enters)) {
        mark(top, CARD_PANEL, (panel->marked + down + across + count) % count);
    } else {
        *asked = (request){item->id, widget_amount_nudged(item, across)};
    }
    return true;
}
