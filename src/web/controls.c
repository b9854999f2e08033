/* The list goes to the page as JSON, which src/web/app/controls.ts describes. */
#include "controls.h"

#include "common/text.h"
#include "window/commands.h"
#include "window/update.h"

#include <math.h>
#include <stdlib.h>

void browser_list_controls(const char *json);

static void print_string(text_buffer *out, const char *key, const char *text) {
    text_print(out, "\"%s\":\"", key);
    for (const char *at = text; *at;) {
        int plain = 0;
        while ((uint8_t)at[plain] >= ' ' && at[plain] != '"' && at[plain] != '\\') {
            plain++;
        }
        if (plain > 0) {
            text_print(out, "%.*s", plain, at);
            at += plain;
        } else {
            text_print(out, "\\u%04x", *at++);
        }
    }
    text_print(out, "\",");
}

static void print_control(text_buffer *out, const overlay *ui, int32_t place) {
    const widget *const item = &ui->controls.widgets.items[place];
    const box where = overlay_place(ui, place);
    text_print(out, "%s{", place > 0 ? "," : "");
    print_string(out, "label", item->label);
    print_string(out, "reading", item->reading);
    if (item->kind == WIDGET_SLIDER) {
        text_print(out, "\"slider\":[%g,%g,%g,%g],", item->span.low, item->span.high, item->step,
                   item->asks.number);
    }
    text_print(out, "\"kind\":%d,\"isOn\":%s,\"shows\":%s,\"box\":[%d,%d,%d,%d]}", item->kind,
               item->is_on ? "true" : "false", board_shows(&ui->controls, place) ? "true" : "false",
               (int)where.x, (int)where.y, (int)where.width, (int)where.height);
}

void controls_publish(const window *self) {
    static char *published;
    const overlay *const ui = &self->hud.overlay;
    text_buffer out = {0};
    text_print(&out, "{");
    print_string(&out, "notice", ui->notice);
    print_string(&out, "caption", window_world(self)->caption);
    text_print(&out, "\"isTyping\":%s,\"controls\":[",
               self->hud.panel.is_typing ? "true" : "false");
    for (int32_t i = 0; i < ui->controls.widgets.count; i++) {
        print_control(&out, ui, i);
    }
    text_print(&out, "]}");
    if (!same_text(out.text, published)) {
        browser_list_controls(out.text);
    }
    free(published);
    published = out.text;
}

static bool is_listed(const window *self, int32_t place) {
    return place >= 0 && place < self->hud.overlay.controls.widgets.count;
}

void controls_focus(window *self, int32_t place) {
    const bool has_focus = is_listed(self, place);
    board_focus(&self->hud.overlay.controls, has_focus ? place : NO_WIDGET);
    overlay_show_toolbar(&self->hud.overlay, has_focus ? INFINITY : TOOLBAR_SECONDS);
    if (!has_focus) {
        hud_run(&self->hud, (command){0}); /* which ends any typing */
    }
}

void controls_use(window *self, int32_t place, const char *text) {
    if (!is_listed(self, place)) {
        return;
    }
    const widget *const item = &self->hud.overlay.controls.widgets.items[place];
    command asked = item->asks;
    char typed[CAPTION_BYTES] = "";
    if (item->kind == WIDGET_SLIDER) {
        asked.number = strtod(text, NULL);
    } else if (item->kind == WIDGET_FIELD) {
        text_append(typed, sizeof typed, "%.*s", text_cut(text, CAPTION_BYTES - 1), text);
        asked = (command){COMMAND_CAPTION, .text = typed};
    }
    command_run_and_report(self, asked);
    window_after_change(self);
}
