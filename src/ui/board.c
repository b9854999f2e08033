/* A row takes widgets until one starts another or there is no room, and shares out what is left. */
#include "board.h"

#include "common/numbers.h"

#include <stdlib.h>
#include <string.h>

static const double SIDE_MARGIN = 9;
static const double ZONE_MARGIN = 4; /* above and below its rows */
static const double WIDEST_ROW = 520;
static const double TOOLBAR_PADDING = 6; /* added to each button */
static const double TOOLBAR_CORNER = 14;
static const double SLOP = 8; /* that a tap may move */

board board_empty(void) {
    return (board){.pointed = NO_WIDGET, .focused = NO_WIDGET, .pressed = NO_WIDGET};
}

/* Lays out the row that starts with `first`, at the end of its zone. Returns the next row's first.
 */
static int32_t lay_out_row(board *self, const painter *brush, int32_t first, box room) {
    widget *const items = self->widgets.items;
    double used = 0;
    int32_t flexible = 0;
    int32_t end = first;
    for (; end < self->widgets.count; end++) {
        widget *const item = &items[end];
        item->place.width = item->columns ? room.width / item->columns
                                          : fmin(widget_least_width(brush, item), room.width);
        const bool is_full = used + item->place.width > room.width + 0.01;
        if (end > first && (item->starts_row || (is_full && item->zone != ZONE_HEAD))) {
            break;
        }
        used += item->place.width;
        flexible += item->columns == 0;
    }
    double *const height = &self->heights[items[first].zone];
    room.y = fmax(*height - ZONE_MARGIN, ZONE_MARGIN);
    for (widget *item = &items[first]; item < &items[end]; item++) {
        const double width =
            item->place.width + (item->columns ? 0 : (room.width - used) / flexible);
        item->place = (box){room.x, room.y, width, widget_height(brush, item, width)};
        room.x += width;
        *height = fmax(*height, room.y + item->place.height + ZONE_MARGIN);
    }
    return end;
}

static void lay_out(board *self, const painter *brush) {
    const widget_list *const list = &self->widgets;
    const double margin = self->is_docked ? SIDE_MARGIN : 2 * ZONE_MARGIN;
    if (!self->is_docked) {
        self->size = (point){2 * margin, TOUCH_TARGET + 2 * ZONE_MARGIN};
        for (int32_t i = 0; i < list->count; i++) {
            self->size.x += widget_least_width(brush, &list->items[i]) + TOOLBAR_PADDING;
        }
    }
    const double width = fmin(self->size.x - 2 * margin, WIDEST_ROW);
    memset(self->heights, 0, sizeof self->heights);
    for (int32_t first = 0; first < list->count;) {
        first = lay_out_row(self, brush, first, (box){(self->size.x - width) / 2, 0, width, 0});
    }
}

/* The part of the board that a zone shows in. */
static range zone_window(const board *self, widget_zone zone) {
    const double edges[] = {0, self->heights[ZONE_HEAD], self->size.y - self->heights[ZONE_FOOT],
                            self->size.y};
    return (range){edges[zone], edges[zone + 1]};
}

void board_scroll(board *self, double down) {
    const range body = zone_window(self, ZONE_BODY);
    const double furthest = fmax(self->heights[ZONE_BODY] - (body.high - body.low), 0);
    const double scroll = clamped(self->scroll + down, 0, furthest);
    self->is_stale |= scroll != self->scroll;
    self->scroll = scroll;
}

box board_place(const board *self, int32_t index) {
    const widget *const item = &self->widgets.items[index];
    box place = item->place;
    place.y += zone_window(self, item->zone).low - (item->zone == ZONE_BODY ? self->scroll : 0);
    return place;
}

bool board_shows(const board *self, int32_t index) {
    const range seen = zone_window(self, self->widgets.items[index].zone);
    const box place = board_place(self, index);
    return place.y < seen.high && place.y + place.height > seen.low;
}

static void bring_into_sight(board *self, int32_t index) {
    const range body = zone_window(self, ZONE_BODY);
    const box place = box_grown(board_place(self, index), TOUCH_TARGET / 2.0 + ZONE_MARGIN + 1);
    if (self->widgets.items[index].zone == ZONE_BODY) {
        board_scroll(self, fmin(fmax(place.y + place.height - body.high, 0), place.y - body.low));
    }
}

/* Where the control at a place of the board's list is in another, or NO_WIDGET. */
static int32_t place_in(const widget_list *other, const board *self, int32_t index) {
    for (int32_t i = 0; index != NO_WIDGET && i < other->count; i++) {
        if (same_control(&other->items[i], &self->widgets.items[index])) {
            return i;
        }
    }
    return NO_WIDGET;
}

static int32_t chosen_tab(const widget_list *list) {
    int32_t index = 0;
    while (index < list->count && !list->items[index].is_on) {
        index++;
    }
    return index < list->count ? index : NO_WIDGET;
}

static bool looks_same(const widget_list *a, const widget_list *b) {
    bool is_same = a->count == b->count;
    for (int32_t i = 0; is_same && i < a->count; i++) {
        is_same = widget_looks_same(&a->items[i], &b->items[i]);
    }
    return is_same;
}

/* If its control has gone, the focus goes to the one before. */
static int32_t focus_in(const widget_list *other, const board *self) {
    int32_t index = place_in(other, self, self->focused);
    if (index == NO_WIDGET) {
        index = smaller(self->focused, other->count - 1);
    }
    while (index > 0 && !widget_takes_input(&other->items[index])) {
        index--;
    }
    return index;
}

void board_show(board *self, const painter *brush, widget_list widgets, point size) {
    const bool is_docked = size.x > 0;
    const bool fits =
        is_docked ? size.x == self->size.x && size.y == self->size.y : !self->is_docked;
    if (fits && brush->scale == self->scale && looks_same(&widgets, &self->widgets)) {
        free(widgets.items);
        return;
    }
    self->focused = is_docked ? focus_in(&widgets, self) : NO_WIDGET;
    self->pointed = place_in(&widgets, self, self->pointed);
    self->pressed = place_in(&widgets, self, self->pressed);
    self->scroll = chosen_tab(&widgets) == chosen_tab(&self->widgets) ? self->scroll : 0;
    free(self->widgets.items);
    self->widgets = widgets;
    self->size = size;
    self->scale = brush->scale;
    self->is_docked = is_docked;
    self->is_stale = true;
    lay_out(self, brush);
    board_scroll(self, 0);
}

/* It paints on that zone's rows of the sheet alone, which cuts off what has scrolled out. */
static void paint_zone(const board *self, painter brush, widget_zone zone) {
    const range seen = zone_window(self, zone);
    const ripple_image *const sheet = brush.target;
    const int32_t top = (int32_t)clamped(round(seen.low * brush.scale), 0, sheet->height);
    const int32_t bottom = (int32_t)clamped(round(seen.high * brush.scale), top, sheet->height);
    const ripple_image rows = {bitmap_at(sheet, 0, top), sheet->width, bottom - top, sheet->pitch};
    brush.target = &rows;
    if (zone != ZONE_HEAD && self->is_docked) {
        paint_box(&brush, (box){0, 0, self->size.x, 1}, 0, WASH);
    }
    for (int32_t i = 0; i < self->widgets.count; i++) {
        box place = board_place(self, i);
        place.y -= seen.low;
        if (self->widgets.items[i].zone == zone && board_shows(self, i)) {
            widget_paint(&brush, &self->widgets.items[i], place,
                         (attention){i == self->pointed, i == self->focused});
        }
    }
    const double share = (seen.high - seen.low) / self->heights[zone];
    if (zone == ZONE_BODY && share < 1) {
        const box thumb = {self->size.x - 6, self->scroll * share, 3,
                           (seen.high - seen.low) * share};
        paint_box(&brush, thumb, thumb.width, FAINT_INK);
    }
}

bool board_paint(board *self, painter *brush, ripple_image *sheet) {
    self->is_stale = false;
    if (self->is_docked) {
        const extent pixels = {larger(rounded(self->size.x * brush->scale), 1),
                               larger(rounded(self->size.y * brush->scale), 1)};
        if (!bitmap_resize(sheet, pixels, &(problem){""})) {
            return false;
        }
        memset(sheet->pixels, 0, (size_t)(sheet->pitch * sheet->height));
        brush->target = sheet;
        paint_box(brush, box_grown((box){0, 0, self->size.x, self->size.y}, 1), 0, PANEL_COLOUR);
    } else if (!paint_sheet(brush, sheet, self->size.x, self->size.y, TOOLBAR_CORNER)) {
        return false;
    }
    for (widget_zone zone = 0; zone < ZONE_COUNT; zone++) {
        paint_zone(self, *brush, zone);
    }
    return true;
}

static int32_t widget_at(const board *self, point at) {
    for (int32_t i = 0; i < self->widgets.count; i++) {
        const widget *const item = &self->widgets.items[i];
        const range seen = zone_window(self, item->zone);
        if (widget_takes_input(item) && at.y >= seen.low && at.y < seen.high &&
            box_holds(board_place(self, i), at.x, at.y)) {
            return i;
        }
    }
    return NO_WIDGET;
}

static void mark(board *self, int32_t *which, int32_t index) {
    self->is_stale |= index != *which;
    *which = index;
}

void board_hover(board *self, point at) {
    mark(self, &self->pointed, widget_at(self, at));
}

static bool holds_slider(const board *self) {
    return self->pressed != NO_WIDGET && self->widgets.items[self->pressed].kind == WIDGET_SLIDER;
}

static command pressed_at(const board *self, double x) {
    return self->pressed == NO_WIDGET ? (command){0}
                                      : widget_press(&self->widgets.items[self->pressed], x);
}

command board_press(board *self, point at, bool is_finger) {
    board_hover(self, at);
    mark(self, &self->focused, NO_WIDGET);
    self->pressed = self->pointed;
    self->last = at;
    self->gesture = holds_slider(self) && !is_finger ? GESTURE_SLIDE : GESTURE_TAP;
    return board_drag(self, at);
}

command board_drag(board *self, point at) {
    const point moved = {fabs(at.x - self->last.x), fabs(at.y - self->last.y)};
    if (self->gesture == GESTURE_TAP && fmax(moved.x, moved.y) > SLOP) {
        const range body = zone_window(self, ZONE_BODY);
        const bool can_scroll = self->heights[ZONE_BODY] > body.high - body.low &&
                                self->last.y >= body.low && self->last.y < body.high;
        if (can_scroll && moved.y > moved.x) {
            self->gesture = GESTURE_SCROLL;
            mark(self, &self->pointed, NO_WIDGET);
        } else if (holds_slider(self)) {
            self->gesture = GESTURE_SLIDE;
        }
    }
    if (self->gesture == GESTURE_SCROLL) {
        board_scroll(self, self->last.y - at.y);
        self->last = at;
    }
    return self->gesture == GESTURE_SLIDE ? pressed_at(self, at.x) : (command){0};
}

command board_release(board *self, point at) {
    const bool is_tap = self->gesture == GESTURE_TAP && widget_at(self, at) == self->pressed;
    const command asked = is_tap ? pressed_at(self, at.x) : (command){0};
    self->gesture = GESTURE_NONE;
    self->pressed = NO_WIDGET;
    return asked;
}

/* The next that takes input, one way or the other along the list, and round at its ends. */
static int32_t neighbour(const board *self, int32_t index, int32_t direction) {
    const int32_t count = self->widgets.count;
    do {
        index = (index + direction + count) % count;
    } while (!widget_takes_input(&self->widgets.items[index]));
    return index;
}

static bool share_row(const widget *a, const widget *b) {
    return a->zone == b->zone && a->place.y == b->place.y;
}

/* The nearest in the row above or below. Among the tabs it is the chosen one. */
static int32_t in_next_row(const board *self, int32_t from, int32_t direction) {
    const widget *const items = self->widgets.items;
    int32_t index = from;
    do {
        index = neighbour(self, index, direction);
    } while (index != from && share_row(&items[index], &items[from]));
    int32_t best = index;
    const double x = items[from].place.x;
    for (int32_t i = 0; i < self->widgets.count; i++) {
        const bool is_nearer = fabs(items[i].place.x - x) < fabs(items[best].place.x - x);
        best = share_row(&items[i], &items[index]) && widget_takes_input(&items[i]) && is_nearer
                   ? i
                   : best;
    }
    return items[best].zone == ZONE_HEAD ? chosen_tab(&self->widgets) : best;
}

void board_focus(board *self, int32_t index) {
    mark(self, &self->focused, index);
    if (index != NO_WIDGET) {
        bring_into_sight(self, index);
    }
}

bool board_key(board *self, SDL_Keycode key, command *asked) {
    const bool enters = key_is_enter(key);
    const int32_t down = (int32_t)key_direction(key).y;
    const int32_t across = (int32_t)key_direction(key).x;
    int32_t next = self->focused;
    if (!self->is_docked || !(enters || down || (across && next != NO_WIDGET))) {
        return false;
    }
    if (next == NO_WIDGET) {
        next = chosen_tab(&self->widgets);
    } else if (down) {
        next = in_next_row(self, next, down);
    } else if (self->widgets.items[next].kind == WIDGET_SLIDER) {
        *asked = across ? widget_nudge(&self->widgets.items[next], across) : *asked;
    } else if (enters) {
        *asked = self->widgets.items[next].asks;
    } else {
        next = neighbour(self, next, across);
    }
    board_focus(self, next);
    return true;
}
