/* Reading and writing any setting through its row of the table. */
#include "settings.h"

#include "common/text.h"

#include <stdlib.h>

_Static_assert(sizeof(view_mode) == sizeof(int32_t), "a word is stored as a whole number");

static settings defaults_for(bool window) {
    settings all = {0};
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        problem why;
        const char *const text =
            window && SETTINGS[id].in_window ? SETTINGS[id].in_window : SETTINGS[id].initial;
        if (text && !settings_parse(&all, id, text, &why)) {
            abort();
        }
        all.given[id] = false;
    }
    return all;
}

settings settings_defaults(void) {
    return defaults_for(false);
}

settings settings_for_window(void) {
    return defaults_for(true);
}

setting_id setting_named(const char *name) {
    setting_id id = 0;
    while (id < SETTING_COUNT && !text_matches(name, SETTINGS[id].name)) {
        id++;
    }
    return id;
}

value settings_get(const settings *all, setting_id id) {
    const value_form *const form = &SETTINGS[id].form;
    const uint8_t *const member = (const uint8_t *)all + SETTINGS[id].offset;
    value held = {{0}};
    for (int32_t i = 0; i < form_parts(form); i++) {
        if (form->type == TYPE_SWITCH) {
            held.part[i] = ((const bool *)member)[i];
        } else if (form->type == TYPE_REAL) {
            held.part[i] = ((const double *)member)[i];
        } else {
            held.part[i] = ((const int32_t *)member)[i];
        }
    }
    return held;
}

void settings_put(settings *all, setting_id id, value chosen) {
    const value_form *const form = &SETTINGS[id].form;
    uint8_t *const member = (uint8_t *)all + SETTINGS[id].offset;
    for (int32_t i = 0; i < form_parts(form); i++) {
        if (form->type == TYPE_SWITCH) {
            ((bool *)member)[i] = chosen.part[i] != 0;
        } else if (form->type == TYPE_REAL) {
            ((double *)member)[i] = chosen.part[i];
        } else {
            ((int32_t *)member)[i] = (int32_t)chosen.part[i];
        }
    }
    all->given[id] = true;
}

bool settings_parse(settings *all, setting_id id, const char *text, problem *why) {
    value parsed;
    if (!value_parse(&SETTINGS[id].form, text, &parsed, why)) {
        return false;
    }
    settings_put(all, id, parsed);
    return true;
}

void settings_override(settings *all, const settings *winner) {
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (winner->given[id]) {
            settings_put(all, id, settings_get(winner, id));
        }
    }
}

static void imply(settings *all, setting_id id, double number) {
    if (!all->given[id]) {
        settings_put(all, id, (value){{number}});
    }
}

void settings_imply(settings *all) {
    const double flood_below = 0.6;
    if (all->flood) {
        imply(all, SETTING_HORIZON, 1);
    }
    if (all->flood && all->horizon == 1) {
        imply(all, SETTING_EXTEND, flood_below);
    }
    if (all->flood && all->extend > 0) {
        imply(all, SETTING_FIT, FIT_WHOLE);
    }
    if (all->horizon != HORIZON_OFF) {
        imply(all, SETTING_BREEZE, settings_for_window().breeze);
        imply(all, SETTING_TINT, 0);
        imply(all, SETTING_LOOK, LOOK_WATER);
    }
}

bool settings_have_lake(const settings *all) {
    return all->horizon != HORIZON_OFF && all->look == LOOK_WATER;
}

bool settings_show_lake(const settings *all) {
    return settings_have_lake(all) && all->mode == MODE_2D;
}

bool settings_have_bars(const settings *all) {
    const close_up near = all->close_up;
    return all->fit == FIT_BARS && all->look == LOOK_WATER && !settings_have_lake(all) &&
           near.zoom <= 1 && near.offset.x == 0 && near.offset.y == 0;
}

bool settings_show_heights(const settings *all) {
    return all->contrast && !settings_have_lake(all);
}

double settings_extension(const settings *all) {
    return settings_have_lake(all) && all->flood ? all->extend : 0;
}

bool settings_have_length(const settings *all) {
    return all->given[SETTING_FRAMES] || all->given[SETTING_SECONDS];
}

ripple_waves settings_waves(const settings *all) {
    if (all->waves == WAVES_AUTO) {
        const ripple_waves lifelike = all->breeze > 0 ? RIPPLE_WAVES_BREEZE : RIPPLE_WAVES_MIXED;
        return all->look == LOOK_CLASSIC ? RIPPLE_WAVES_CORNER : lifelike;
    }
    return (ripple_waves)(all->waves - WAVES_CORNER + RIPPLE_WAVES_CORNER);
}

void setting_describe(const setting *row, char text[VALUE_TEXT_BYTES]) {
    const value_form *const form = &row->form;
    text[0] = '\0';
    text_append(text, VALUE_TEXT_BYTES, "%s", row->help);
    if (!row->initial || form->type == TYPE_SWITCH) {
        return;
    }
    text_append(text, VALUE_TEXT_BYTES, " (");
    if (form->type != TYPE_WORD && form_parts(form) == 1) {
        text_append(text, VALUE_TEXT_BYTES, "%.10g to %.10g, ", form->ranges[0].low,
                    form->ranges[0].high);
    }
    text_append(text, VALUE_TEXT_BYTES, "default %s%s%s)", row->initial,
                row->in_window ? ", in a window " : "", row->in_window ? row->in_window : "");
}
