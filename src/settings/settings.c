/* Makes rows.h into a table, and reads and writes any setting through its row. */
#include "settings.h"

#include "asset_names.inc"
#include "common/text.h"
#include "core/exact.h"

#include <math.h>
#include <stdlib.h>

_Static_assert(sizeof(view_mode) == sizeof(int32_t), "a word is stored as a whole number");

#define NAMED(...) ((const char *const[]){__VA_ARGS__, NULL})
#define SWITCH .form = {TYPE_SWITCH, NULL, {{0, 1}}, NULL}
#define WORDS(...) .form = {TYPE_WORD, NULL, {{0, 0}}, NAMED(__VA_ARGS__)}
#define WHOLE_OR(pattern, words, ...) .form = {TYPE_WHOLE, pattern, {__VA_ARGS__}, words}
#define REAL_OR(pattern, words, ...) .form = {TYPE_REAL, pattern, {__VA_ARGS__}, words}
#define WHOLE(pattern, ...) WHOLE_OR(pattern, NULL, __VA_ARGS__)
#define REAL(pattern, ...) REAL_OR(pattern, NULL, __VA_ARGS__)

const char *const GROUP_TITLES[GROUP_COUNT] = {
    "View", "Water", "Photo", "Tank", "3D pool", "Length and output", "Processor"};

#define NAMES(...) .names = NAMED(__VA_ARGS__)
#define CONTROL(...) .controls[0] = {__VA_ARGS__}
#define SECOND_CONTROL(...) .controls[1] = {__VA_ARGS__}
#define AUTO(...) .automatic = {__VA_ARGS__}
#define DEFAULT_IF(...) .conditionals[0] = {__VA_ARGS__}
#define OR_IF(...) .conditionals[1] = {__VA_ARGS__}

static bool floods(const settings *all) {
    return all->flood;
}

static bool flows(const settings *all) {
    return all->flow != FLOW_OFF;
}

static bool has_waterline(const settings *all) {
    return all->horizon != HORIZON_OFF || all->flood ||
           (flows(all) && !all->given[SETTING_HORIZON]);
}

static bool floods_below_picture(const settings *all) {
    return all->flood && all->horizon == 1;
}

static bool is_extended(const settings *all) {
    return all->flood && all->extend > 0;
}

static bool is_wallpaper(const settings *all) {
    return all->wallpaper;
}

static bool is_unattended(const settings *all) {
    return all->wallpaper || all->screensaver;
}

/* A wave halves in ln 4 times 2^damping steps. */
static double halving_seconds(double damping) {
    return log(4) * exp2(damping) / STEPS_PER_SECOND;
}

static double percent(double share) {
    return round(100 * share);
}

const setting SETTINGS[SETTING_COUNT] = {
#define SETTING(id, type, member, ...)                                                             \
    [SETTING_##id] = {.offset = offsetof(settings, member), __VA_ARGS__},
#include "rows.h"
#undef SETTING
};

/* A default that does not parse is a mistake in rows.h. */
static value parse_default(setting_id id, const char *text) {
    value parsed = {{0}};
    if (text && !value_parse(&SETTINGS[id].form, text, &parsed, &(problem){""})) {
        abort();
    }
    return parsed;
}

settings settings_defaults(void) {
    settings all = {0};
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        settings_put(&all, id, parse_default(id, SETTINGS[id].initial));
        all.given[id] = false;
    }
    return all;
}

setting_id setting_named(const char *name) {
    setting_id id = 0;
    while (id < SETTING_COUNT && !same_text_any_case(name, SETTINGS[id].name)) {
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

void settings_override(settings *all, const settings *overrides) {
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (overrides->given[id]) {
            settings_put(all, id, settings_get(overrides, id));
        }
    }
}

/* NULL if no condition applies. */
static const char *conditional_text(const settings *all, setting_id id) {
    for (int32_t i = 0; i < MAX_CONDITIONS; i++) {
        const conditional_default *const each = &SETTINGS[id].conditionals[i];
        if (each->applies && each->applies(all)) {
            return each->text;
        }
    }
    return NULL;
}

void settings_apply_conditions(settings *all) {
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (!all->given[id] && conditional_text(all, id)) {
            settings_put(all, id, parse_default(id, conditional_text(all, id)));
        }
    }
}

bool settings_is_default(const settings *all, setting_id id) {
    const char *const text = conditional_text(all, id);
    return same_value(settings_get(all, id), parse_default(id, text ? text : SETTINGS[id].initial));
}

bool settings_use_bed_tint(const settings *all, bool has_picture) {
    return all->tint == TINT_AUTO && !has_picture && !settings_have_lake(all);
}

double settings_tint(const settings *all, bool has_picture) {
    if (settings_use_bed_tint(all, has_picture)) {
        return all->bed_tint;
    }
    return all->tint == TINT_AUTO ? 0 : all->tint;
}

double settings_resolve(const settings *all, setting_id id, bool is_tank) {
    const setting *const row = &SETTINGS[id];
    const double held = settings_get(all, id).part[0];
    if (held != row->automatic.stored) {
        return held;
    }
    return is_tank && !settings_have_lake(all) ? row->automatic.in_tank : row->automatic.usual;
}

bool settings_have_lake(const settings *all) {
    return all->horizon != HORIZON_OFF && all->look == LOOK_WATER;
}

bool settings_are_alive(const settings *all) {
    return settings_have_lake(all) && !all->flood;
}

bool settings_guess_waterline(const settings *all) {
    return all->horizon == HORIZON_LINE ||
           (all->horizon == HORIZON_AUTO && (all->found_horizon == 0 || all->flood));
}

bool settings_show_bank(const settings *all) {
    return all->mode == MODE_3D && settings_have_lake(all);
}

bool settings_show_pool(const settings *all) {
    return all->mode == MODE_3D && !settings_have_lake(all);
}

bool settings_have_bars(const settings *all) {
    const close_up near = all->close_up;
    return all->fit == FIT_BARS && all->look == LOOK_WATER && !settings_have_lake(all) &&
           near.zoom <= 1 && near.offset.x == 0 && near.offset.y == 0;
}

bool settings_show_heights(const settings *all) {
    return all->contrast && !settings_have_lake(all);
}

const char *settings_bar_to_life(const settings *all) {
    if (all->look == LOOK_CLASSIC) {
        return "the classic look";
    }
    if (settings_have_lake(all)) {
        return "a lake seen from the bank";
    }
    return all->contrast ? "high contrast" : NULL;
}

double settings_extension(const settings *all) {
    return settings_have_lake(all) && all->flood ? all->extend : 0;
}

/* One day serves every place and season. The sun keeps to the top of the picture, so that a
 * low view of the pool sees it rise and set, and at night the moon takes the same way back. */
bearing settings_sun(const settings *all) {
    static const double MIDDAY = 13; /* by a summer clock */
    if (all->sun.around != SUN_CLOCK) {
        return all->sun;
    }
    const double turns = all->hour == HOUR_NOW ? 0 : (all->hour - MIDDAY) / 24;
    const double height = sine_of_turns(turns + 0.25);
    /* By day it swings to the right, or its glare would fill the middle of the pool. */
    const double around = 32 * sine_of_turns(turns) + 40 * height * fmax(height, 0);
    return (bearing){around, fmax(6 + height * (38 + 12 * height), LOWEST_SUN)};
}

bool settings_have_length(const settings *all) {
    return all->given[SETTING_FRAMES] || all->given[SETTING_SECONDS];
}

ripple_waves settings_waves(const settings *all) {
    if (all->waves == WAVES_AUTO) {
        const ripple_waves lifelike = all->breeze != 0 ? RIPPLE_WAVES_BREEZE : RIPPLE_WAVES_MIXED;
        return all->look == LOOK_CLASSIC ? RIPPLE_WAVES_CORNER : lifelike;
    }
    return (ripple_waves)(all->waves - WAVES_CORNER + RIPPLE_WAVES_CORNER);
}

void setting_describe(const setting *row, char text[VALUE_TEXT_BYTES]) {
    const value_form *const form = &row->form;
    text[0] = '\0';
    text_append(text, VALUE_TEXT_BYTES, "%s", row->help);
    if (row->initial && form->type != TYPE_SWITCH) {
        text_append(text, VALUE_TEXT_BYTES, " (");
        if (form->type != TYPE_WORD && form_parts(form) == 1) {
            text_append(text, VALUE_TEXT_BYTES, "%.10g to %.10g, ", form->ranges[0].low,
                        form->ranges[0].high);
        }
        text_append(text, VALUE_TEXT_BYTES, "default %s)", row->initial);
    }
    for (int32_t i = 0; i < MAX_CONDITIONS && row->conditionals[i].condition; i++) {
        text_append(text, VALUE_TEXT_BYTES, "; %s %s", row->conditionals[i].text,
                    row->conditionals[i].condition);
    }
}
