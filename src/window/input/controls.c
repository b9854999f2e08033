/* One table of controls. A widget's id is its row; ranges and words come from the settings. */
#include "controls.h"

#include "common/numbers.h"
#include "common/text.h"
#include "tools.h"
#include "window/scenes.h"

/* Where a control is: a page of the panel, all of them, or the toolbar. */
typedef enum place {
    PAGE_WATER,
    PAGE_POOL,
    PAGE_TANK,
    PAGE_SCENES,
    PAGE_COUNT,
    EVERY_PAGE,
    ON_TOOLBAR
} place;

static const char *const PAGE_NAMES[PAGE_COUNT + 1] = {"Water", "Pool", "Tank", "Scenes"};

typedef struct control {
    place where;
    widget_kind kind;
    const char *label;
    setting_id setting;
    int32_t part; /* which of the setting's numbers, or which scene */
    range span;   /* of a slider, if less than the setting's */
    double curve; /* above 1, it gives low values more of the slider */
    const char *unit;
    const char *const *names;
    action *act; /* a button with none turns its setting on and off */
    /* For what is not a setting. */
    double (*read)(const app *state);
    void (*write)(app *state, double number);
} control;

static double is_3d(const app *state) {
    return state->wanted_mode == MODE_3D;
}

static double is_raining(const app *state) {
    return state->sim.settings.rain > 0;
}

static double is_paused(const app *state) {
    return state->sim.settings.paused;
}

static double is_recording(const app *state) {
    return state->tape.is_recording;
}

static double shows_panel(const app *state) {
    return state->shows_panel;
}

static double shows_help(const app *state) {
    return state->shows_help;
}

static double page_now(const app *state) {
    return state->page;
}

static void turn_page(app *state, double number) {
    state->page = (int32_t)number;
}

static double tool_now(const app *state) {
    return state->tool;
}

static void pick_tool(app *state, double number) {
    tools_choose(state, (tool)number);
}

/* As a width, in hundredths of the shorter side. */
static double brush_now(const app *state) {
    return state->brush * 200;
}

static void size_brush(app *state, double number) {
    state->brush = number / 200;
}

static double wavelength_now(const app *state) {
    return state->wavelength;
}

#define NAMES(...)                                                                                 \
    .names = (const char *const[]) {                                                               \
        __VA_ARGS__, NULL                                                                          \
    }

#define SCENE_ROW(which, name, caption)                                                            \
    { PAGE_SCENES, WIDGET_CHOICE, name, SETTING_SCENE, which, NAMES(caption) }

static const control CONTROLS[] = {
    {ON_TOOLBAR, WIDGET_BUTTON, "3D", .act = switch_view, .read = is_3d},
    {ON_TOOLBAR, WIDGET_BUTTON, "Rain", .act = switch_rain, .read = is_raining},
    {ON_TOOLBAR, WIDGET_BUTTON, "Pause", .act = switch_pause, .read = is_paused},
    {ON_TOOLBAR, WIDGET_BUTTON, "Open", .act = opening_choose},
    {ON_TOOLBAR, WIDGET_BUTTON, "Snapshot", .act = snapshot_take},
    {ON_TOOLBAR, WIDGET_BUTTON, "Record", .act = recorder_switch, .read = is_recording},
    {ON_TOOLBAR, WIDGET_BUTTON, "Controls", .act = switch_panel, .read = shows_panel},
    {ON_TOOLBAR, WIDGET_BUTTON, "Help", .act = switch_help, .read = shows_help},

    {EVERY_PAGE, WIDGET_CHOICE, NULL, .names = PAGE_NAMES, .read = page_now, .write = turn_page},

    {PAGE_WATER, WIDGET_CHOICE, "View", SETTING_MODE, NAMES("2D pond", "3D pool")},
    {PAGE_WATER, WIDGET_CHOICE, "Look", SETTING_LOOK, NAMES("Water", "Classic")},
    {PAGE_WATER, WIDGET_CHOICE, "Bed", SETTING_BED, NAMES("Pebbles", "Tiles", "Mosaic", "Plain")},
    {PAGE_WATER, WIDGET_SLIDER, "Rain", SETTING_RAIN, .span = {0, 300}, .curve = 3, .unit = "/s"},
    {PAGE_WATER, WIDGET_SLIDER, "Drop size", SETTING_DROP_SIZE, .span = {0.5, 3}, .curve = 1.5},
    {PAGE_WATER, WIDGET_SLIDER, "Speed", SETTING_SPEED, .span = {0.1, 4}, .curve = 2},
    {PAGE_WATER, WIDGET_SLIDER, "Fade", SETTING_DAMPING, .span = {10, 2}},
    {PAGE_WATER, WIDGET_SLIDER, "Refraction", .setting = SETTING_REFRACTION},
    {PAGE_WATER, WIDGET_SLIDER, "Tint", .setting = SETTING_TINT},
    {PAGE_WATER, WIDGET_SLIDER, "Highlights", .setting = SETTING_HIGHLIGHTS},
    {PAGE_WATER, WIDGET_BUTTON, "Full screen", .act = switch_full_screen},
    {PAGE_WATER, WIDGET_BUTTON, "Reset", .act = reset_settings},

    {PAGE_POOL, WIDGET_CHOICE, "Waves", SETTING_WAVES,
     NAMES("Corner", "Centre", "Parallel", "Mixed")},
    {PAGE_POOL, WIDGET_SLIDER, "Height", .setting = SETTING_WAVE_HEIGHT},
    {PAGE_POOL, WIDGET_SLIDER, "Sharpness", .setting = SETTING_SHARPNESS},
    {PAGE_POOL, WIDGET_SLIDER, "Sun", SETTING_SUN, .span = {-180, 180}, .unit = "°"},
    {PAGE_POOL, WIDGET_SLIDER, "Sun height", SETTING_SUN, .part = 1, .unit = "°"},
    {PAGE_POOL, WIDGET_BUTTON, "Ball", .setting = SETTING_BALL},
    {PAGE_POOL, WIDGET_BUTTON, "Wireframe", .setting = SETTING_WIREFRAME},
    {PAGE_POOL, WIDGET_BUTTON, "Dive", .act = dive},
    {PAGE_POOL, WIDGET_BUTTON, "Home view", .act = reset_camera},

    {PAGE_TANK, WIDGET_CHOICE, "Tool", NAMES("Drop", "Shore", "Erase", "Point", "Line"),
     .read = tool_now, .write = pick_tool},
    {PAGE_TANK, WIDGET_SLIDER, "Brush", .span = {1, 40}, .curve = 2, .unit = "%", .read = brush_now,
     .write = size_brush},
    {PAGE_TANK, WIDGET_SLIDER, "Wavelength", .span = {7, 24}, .unit = "", .read = wavelength_now,
     .write = tools_set_wavelength},
    {PAGE_TANK, WIDGET_CHOICE, "Edges", SETTING_EDGES, NAMES("Reflect", "Absorb")},
    {PAGE_TANK, WIDGET_SLIDER, "Tilt", SETTING_TILT, .unit = "°"},
    {PAGE_TANK, WIDGET_BUTTON, "Undo stroke", .act = undo_stroke},
    {PAGE_TANK, WIDGET_BUTTON, "Clear", .act = clear_tank},
    {PAGE_TANK, WIDGET_BUTTON, "One step", .act = single_step},
    {PAGE_TANK, WIDGET_BUTTON, "Save scene", .act = scenes_save},

    SCENE_ROW(SCENE_RAIN, "Rainy pond", "Rings pass through each other"),
    SCENE_ROW(SCENE_LAKE, "Lake shore", "Waves bounce off the bank"),
    SCENE_ROW(SCENE_TWO_SOURCES, "Two sources", "Crests and troughs cancel"),
    SCENE_ROW(SCENE_SINGLE_SLIT, "Single slit", "A narrow gap spreads waves"),
    SCENE_ROW(SCENE_DOUBLE_SLIT, "Double slit", "Two gaps make beams"),
    SCENE_ROW(SCENE_MIRROR, "Mirror", "A parabola straightens rings"),
    SCENE_ROW(SCENE_DOPPLER, "Doppler", "A moving source squeezes waves"),
};

static range span_of(const control *row) {
    return row->span.low != row->span.high ? row->span
                                           : SETTINGS[row->setting].form.ranges[row->part];
}

static double curve_of(const control *row) {
    return fmax(row->curve, 1);
}

static void describe_slider(const control *row, double number, widget *item) {
    const range span = span_of(row);
    const bool whole = SETTINGS[row->setting].form.type == TYPE_WHOLE;
    item->amount =
        pow(clamped((number - span.low) / (span.high - span.low), 0, 1), 1 / curve_of(row));
    item->notch = whole ? 1 / fabs(span.high - span.low) : 0.05;
    if (row->setting == SETTING_DAMPING) {
        /* The time in which a wave halves. */
        text_append(item->reading, READING_BYTES, "%.2g s",
                    log(4) * exp2(number) / STEPS_PER_SECOND);
    } else {
        text_append(item->reading, READING_BYTES, "%.*f%s",
                    whole || fabs(number) >= 10 ? 0 : (row->unit ? 1 : 2), number,
                    row->unit ? row->unit : "");
    }
}

static double number_shown(const app *state, const control *row) {
    const settings *const all = &state->sim.settings;
    if (row->read || row->act) {
        return row->read ? row->read(state) : 0;
    }
    switch (row->setting) {
    case SETTING_MODE:
        return state->wanted_mode;
    case SETTING_BED:
        return gallery_path(&state->pictures) ? -1.0 : (double)all->bed;
    case SETTING_SCENE:
        return all->given[SETTING_SCENE] && (int32_t)all->scene == row->part ? 0 : -1;
    case SETTING_WAVES:
        return settings_waves(all);
    default:
        return settings_get(all, row->setting).part[row->part];
    }
}

void controls_list(const app *state, widget_list *toolbar, widget_list *panel) {
    toolbar->count = panel->count = 0;
    for (int32_t id = 0; id < LENGTH_OF(CONTROLS); id++) {
        const control *const row = &CONTROLS[id];
        const bool on_page = row->where == EVERY_PAGE || (int32_t)row->where == state->page;
        if (row->where == ON_TOOLBAR || (on_page && state->shows_panel)) {
            widget_list *const list = row->where == ON_TOOLBAR ? toolbar : panel;
            widget *const item = &list->items[list->count++];
            *item =
                (widget){row->kind, id, row->label, row->names, .amount = number_shown(state, row)};
            if (row->kind == WIDGET_SLIDER) {
                describe_slider(row, item->amount, item);
            }
        }
    }
}

static double slider_number(const control *row, double amount) {
    const range span = span_of(row);
    const double number = mixed(span.low, span.high, pow(amount, curve_of(row)));
    const double steps =
        SETTINGS[row->setting].form.type == TYPE_WHOLE || fabs(number) >= 10 ? 1 : 100;
    return round(number * steps) / steps;
}

void controls_apply(app *state, request asked) {
    state->stale = true;
    if (asked.id == NO_WIDGET) {
        return;
    }
    const control *const row = &CONTROLS[asked.id];
    if (row->act) {
        row->act(state);
    } else if (row->write) {
        row->write(state,
                   row->kind == WIDGET_SLIDER ? slider_number(row, asked.amount) : asked.amount);
    } else if (row->setting == SETTING_SCENE) {
        scenes_open_built_in(state, (built_in_scene)row->part);
    } else if (asked.amount >= 0) {
        value chosen = settings_get(&state->sim.settings, row->setting);
        chosen.part[row->part] =
            row->kind == WIDGET_SLIDER
                ? slider_number(row, asked.amount)
                : asked.amount + (row->setting == SETTING_WAVES ? WAVES_CORNER : 0);
        app_choose(state, row->setting, chosen);
    }
    /* Whatever is changed, it shows at once. */
    if (row->where == PAGE_POOL && state->wanted_mode == MODE_2D) {
        switch_view(state);
    }
}
