/* Labels are copied, so they may be made on the spot. */
#include "form.h"

#include "common/memory.h"
#include "common/text.h"

#include <math.h>

void form_break(form *self) {
    self->ends_row = true;
}

widget *form_add(form *self, widget_kind kind, const char *label, command asks) {
    widget_list *const list = &self->widgets;
    list->items = array_grow(list->items, (size_t)list->count, sizeof *list->items);
    widget *const made = &list->items[list->count++];
    const bool starts_zone = list->count == 1 || made[-1].zone != self->zone;
    *made = (widget){kind, self->zone, self->ends_row || starts_zone, .asks = asks};
    text_append(made->label, sizeof made->label, "%.*s", text_cut(label, sizeof made->label - 1),
                label);
    self->ends_row = false;
    return made;
}

widget *form_button(form *self, const char *label, command asks, bool is_on) {
    widget *const made = form_add(self, WIDGET_BUTTON, label, asks);
    made->is_on = is_on;
    return made;
}

widget *form_line(form *self, widget_kind kind, const char *label) {
    form_break(self);
    widget *const made = form_add(self, kind, label, (command){0});
    made->columns = 1;
    return made;
}

void form_problem(form *self, const problem *why) {
    widget *const note = form_line(self, WIDGET_NOTE, why->text);
    text_capitalise(note->label);
    text_append(note->label, sizeof note->label, ".");
}

void form_slider(form *self, setting_control look, command asks, double step) {
    widget *const made = form_line(self, WIDGET_SLIDER, look.label);
    const char *const unit = look.unit ? look.unit : "";
    made->asks = asks;
    made->span = look.span;
    made->curve = look.curve;
    made->step = step;
    if (look.reading) {
        const double reading = look.reading(asks.number);
        text_append(made->reading, READING_BYTES, "%.*g%s", reading < 99 ? 2 : 3, reading, unit);
    } else {
        const int decimals = step >= 1 || fabs(asks.number) >= 10 ? 0 : 1 + !look.unit;
        text_append(made->reading, READING_BYTES, "%.*f%s", decimals, asks.number, unit);
    }
}

void form_choice(form *self, setting_control look, command asks) {
    const double chosen = asks.number;
    if (look.label) {
        form_line(self, WIDGET_HEADING, look.label);
    }
    form_break(self);
    for (int32_t i = 0; look.names[i]; i++) {
        asks.number = look.first_word + i;
        text_capitalise(form_button(self, look.names[i], asks, asks.number == chosen)->label);
    }
    form_break(self);
}

void form_setting(form *self, setting_id id, int32_t part, double number) {
    const value_form *const kind = &SETTINGS[id].form;
    setting_control look = SETTINGS[id].controls[part];
    command asks = {COMMAND_SET, number, id, .part = part};
    if (kind->type == TYPE_SWITCH) {
        asks.number = number == 0;
        form_button(self, look.label, asks, number != 0);
    } else if (kind->type == TYPE_WORD) {
        look.names = look.names ? look.names : kind->words + look.first_word;
        form_choice(self, look, asks);
    } else {
        look.span = look.span.low != look.span.high ? look.span : kind->ranges[part];
        form_slider(self, look, asks, kind->type == TYPE_WHOLE ? 1 : 0.01);
    }
}
