/* The controls come from the table of settings, the built-in scenes, and the tables here. A
 * widget's id is its place among them all. */
#include "pages.h"

#include "common/memory.h"
#include "common/numbers.h"
#include "common/text.h"
#include "edit/arranging.h"
#include "files/scene_file.h"
#include "previews.h"
#include "sim/tank/sources.h"
#include "thumbnails.h"

#include <assert.h>
#include <stdlib.h>

/* Where a control is, besides a page of the panel. */
#define EVERY_PAGE PAGE_COUNT
#define ON_TOOLBAR (PAGE_COUNT + 1)

static const double PHASE_STEP = 15; /* degrees, so that 180 is easy to hit */

typedef struct control {
    widget_kind kind;
    command asks;
    setting_control look;
    char *title, *summary[2]; /* of a scene; owned */
} control;

struct pages {
    thumbnails moods;
    previews choices;
    int32_t count, first_for_marking;
    control rows[];
};

#define BUTTON(page, label, does)                                                                  \
    {                                                                                              \
        WIDGET_BUTTON, {.kind = COMMAND_##does}, .look = { page, label, .curve = 1 }               \
    }
#define EXPORT_OPTION(kind, which, ...)                                                            \
    {                                                                                              \
        kind, {COMMAND_EXPORT_OPTION, .part = EXPORT_##which}, .look = {                           \
            PAGE_EXPORT,                                                                           \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
#define KNOB(kind, which, ...)                                                                     \
    {                                                                                              \
        kind, {COMMAND_KNOB, .part = KNOB_##which}, .look = { __VA_ARGS__ }                        \
    }
#define BRUSH(page) KNOB(WIDGET_SLIDER, BRUSH, page, "Brush", {1, 40}, .curve = 2, .unit = "%")
#define TOOLS(page, label, first, ...)                                                             \
    {                                                                                              \
        WIDGET_CHOICE, {.kind = COMMAND_TOOL}, .look = {                                           \
            page,                                                                                  \
            label,                                                                                 \
            NAMES(__VA_ARGS__),                                                                    \
            .first_word = TOOL_##first                                                             \
        }                                                                                          \
    }
#define CHOICE_FOR_PHOTO(label, which)                                                             \
    {                                                                                              \
        WIDGET_TILE, {COMMAND_VIEWPOINT, .number = (which)}, .look = {                             \
            PAGE_NEW_PHOTO,                                                                        \
            label,                                                                                 \
            .curve = 1                                                                             \
        }                                                                                          \
    }
#define NAMES(...)                                                                                 \
    .names = (const char *const[]) {                                                               \
        __VA_ARGS__, NULL                                                                          \
    }

static const control ABOVE_SETTINGS[] = {
    BUTTON(ON_TOOLBAR, "3D", SWITCH_VIEW),
    BUTTON(ON_TOOLBAR, "Rain", RAIN),
    BUTTON(ON_TOOLBAR, "Pause", PAUSE),
    BUTTON(ON_TOOLBAR, "Open", OPEN),
    BUTTON(ON_TOOLBAR, "Snapshot", SNAPSHOT),
    BUTTON(ON_TOOLBAR, "Record", RECORD),
    BUTTON(ON_TOOLBAR, "Controls", PANEL),
    BUTTON(ON_TOOLBAR, "Help", HELP),
    {WIDGET_CHOICE,
     {.kind = COMMAND_PAGE},
     .look = {EVERY_PAGE, NAMES("Water", "Weather", "Photo", "Pool", "Tank", "Scenes", "Export")}},
    {WIDGET_CHOICE,
     {.kind = COMMAND_VIEWPOINT},
     .look = {PAGE_PHOTO, "Photo", NAMES("Under water", "Alive", "Flooded")}},
    TOOLS(PAGE_PHOTO, "Swipe", SWIPE_WATER, "This is water", "This is not", "Flow"),
    TOOLS(PAGE_PHOTO, "Mark land", SELECT, "Select", "Brush", "Erase"),
    TOOLS(PAGE_PHOTO, "Touch up", MARK, "Brush land", "Brush water"),
    CHOICE_FOR_PHOTO("Bring its water to life", AS_LAKE),
    CHOICE_FOR_PHOTO("Put it under water", FROM_ABOVE),
    CHOICE_FOR_PHOTO("Flood it", AS_FLOOD),
    EXPORT_OPTION(WIDGET_CHOICE, FORMAT, "Format", NAMES(EXPORT_FORMAT_NAMES)),
    EXPORT_OPTION(WIDGET_CHOICE, SHAPE, "Shape", NAMES(EXPORT_SHAPE_NAMES)),
    EXPORT_OPTION(WIDGET_CHOICE, SIZE, "Size", NAMES(EXPORT_SIZE_NAMES)),
    EXPORT_OPTION(WIDGET_SLIDER, SECONDS, "Length", {1, 30}, .curve = 1.6, .unit = " s"),
    EXPORT_OPTION(WIDGET_CHOICE, LOOPS, "Ending", NAMES("Cut", "Seamless loop")),
    TOOLS(PAGE_TANK, "Make waves", RIPPLE, "Drop", "Point", "Line"),
    TOOLS(PAGE_TANK, "Build", WALL, "Wall", "Barrier", "Shore", "Shallows", "Erase"),
    TOOLS(PAGE_TANK, "Measure", RULER, "Ruler", "Probe", "Intensity"),
    KNOB(WIDGET_SLIDER, FREQUENCY, PAGE_TANK, "Frequency", {LOWEST_HERTZ, HIGHEST_HERTZ},
         .unit = " Hz"),
    KNOB(WIDGET_SLIDER, PHASE, PAGE_TANK, "Phase", {0, 360}, .unit = "°"),
    KNOB(WIDGET_CHOICE, GAPS, PAGE_TANK, "Gaps", NAMES("None", "One", "Two")),
    KNOB(WIDGET_SLIDER, GAP, PAGE_TANK, "Gap width", {1, 40}, .curve = 1.6, .unit = " cm"),
    KNOB(WIDGET_SLIDER, SPACING, PAGE_TANK, "Spacing", {4, 60}, .unit = " cm"),
    BRUSH(PAGE_TANK),
    KNOB(WIDGET_SLIDER, SHALLOWS, PAGE_TANK, "Wave speed", {50, 90}, .unit = "%"),
};

static const control BELOW_SETTINGS[] = {
    BUTTON(PAGE_WATER, "Full screen", FULL_SCREEN),
    BUTTON(PAGE_WATER, "Reset", RESET),
    BUTTON(PAGE_PHOTO, "Find the waterline", FIND_WATERLINE),
    BUTTON(PAGE_PHOTO, "Place the crop", CROP),
    BUTTON(PAGE_PHOTO, "Stop the flow", STOP_FLOW),
    BUTTON(PAGE_EXPORT, "Export", EXPORT),
    BUTTON(PAGE_EXPORT, "Cancel", CANCEL),
    BUTTON(PAGE_EXPORT, "Set as wallpaper", WALLPAPER),
    BUTTON(PAGE_EXPORT, "Set at each login", WALLPAPER_AT_LOGIN),
    BUTTON(PAGE_EXPORT, "Stop wallpaper", NO_WALLPAPER),
    BUTTON(PAGE_POOL, "Dive", DIVE),
    BUTTON(PAGE_POOL, "Home view", HOME),
    BUTTON(PAGE_TANK, "Calm the water", CALM),
    BUTTON(PAGE_TANK, "Undo", UNDO),
    BUTTON(PAGE_TANK, "Redo", REDO),
    BUTTON(PAGE_TANK, "Remove", REMOVE),
    BUTTON(PAGE_TANK, "Clear", CLEAR),
    BUTTON(PAGE_TANK, "One step", ONE_STEP),
    BUTTON(PAGE_TANK, "Save data", SAVE_DATA),
    BUTTON(PAGE_TANK, "Save scene", SAVE),
    BUTTON(PAGE_TANK, "Save as…", SAVE_AS),
    BUTTON(PAGE_SCENES, "Your earlier work", EARLIER_WORK),
    BUTTON(PAGE_EARLIER_WORK, "More", MORE_EARLIER),
};

/* Shown only while land is marked, with the settings for that. */
static const control WHILE_MARKING[] = {
    BRUSH(PAGE_PHOTO),
    BUTTON(PAGE_PHOTO, "Invert", INVERT),
    BUTTON(PAGE_PHOTO, "Clear", CLEAR),
    BUTTON(PAGE_PHOTO, "Undo", UNDO),
    BUTTON(PAGE_PHOTO, "Redo", REDO),
};

static bool is_for_marking(setting_id id) {
    return id == SETTING_SOFT_EDGE || id == SETTING_CLOSE_UP;
}

static void add_all(pages *self, const control *rows, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        self->rows[self->count++] = rows[i];
    }
}

static void add_setting(pages *self, setting_id id, int32_t part) {
    static const widget_kind KINDS[] = {[TYPE_SWITCH] = WIDGET_BUTTON,
                                        [TYPE_WORD] = WIDGET_CHOICE,
                                        [TYPE_WHOLE] = WIDGET_SLIDER,
                                        [TYPE_REAL] = WIDGET_SLIDER};
    const value_form *const form = &SETTINGS[id].form;
    setting_control look = SETTINGS[id].controls[part];
    look.span = look.span.low != look.span.high ? look.span : form->ranges[part];
    look.names = look.names || form->type != TYPE_WORD ? look.names : form->words + look.first_word;
    if (look.label) {
        self->rows[self->count++] =
            (control){KINDS[form->type], {COMMAND_SET, .setting = id, .part = part}, .look = look};
    }
}

static bool add_scene(pages *self, int32_t which, problem *why) {
    control *const row = &self->rows[self->count++];
    document scene = document_empty();
    *row = (control){WIDGET_CHOICE, .asks = {COMMAND_SCENE, .number = which}};
    const bool done = scene_read_built_in(&scene, which, why);
    row->title = text_copy(scene.title ? scene.title : SETTINGS[SETTING_SCENE].form.words[which]);
    row->summary[0] = text_copy(scene.summary ? scene.summary : "Open");
    row->kind = scene.mood > 0 ? WIDGET_TILE : WIDGET_CHOICE;
    row->look =
        (setting_control){PAGE_SCENES, row->title, .names = (const char *const *)row->summary};
    document_free(&scene);
    return done;
}

pages *pages_create(problem *why) {
    const int32_t scenes = form_word_count(&SETTINGS[SETTING_SCENE].form);
    const int32_t most = LENGTH_OF(ABOVE_SETTINGS) + SETTING_COUNT * MAX_CONTROLS + scenes +
                         2 * KEPT_ROWS + LENGTH_OF(BELOW_SETTINGS) + LENGTH_OF(WHILE_MARKING);
    pages *const self = allocate(sizeof *self + (size_t)most * sizeof *self->rows);
    add_all(self, ABOVE_SETTINGS, LENGTH_OF(ABOVE_SETTINGS));
    for (int32_t i = 0; i < SETTING_COUNT * MAX_CONTROLS; i++) {
        if (!is_for_marking((setting_id)(i / MAX_CONTROLS))) {
            add_setting(self, (setting_id)(i / MAX_CONTROLS), i % MAX_CONTROLS);
        }
    }
    for (int32_t which = 0; which < scenes; which++) {
        if (!add_scene(self, which, why)) {
            pages_destroy(self);
            return NULL;
        }
    }
    for (int32_t i = 0; i < 2 * KEPT_ROWS; i++) {
        const command asks = {i % 2 ? COMMAND_DELETE_EARLIER : COMMAND_OPEN_EARLIER, .part = i / 2};
        self->rows[self->count++] =
            (control){WIDGET_BUTTON, asks, .look = {.page = PAGE_EARLIER_WORK, .label = "Delete"}};
    }
    add_all(self, BELOW_SETTINGS, LENGTH_OF(BELOW_SETTINGS));
    self->first_for_marking = self->count;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (is_for_marking(id)) {
            add_setting(self, id, 0);
        }
    }
    add_all(self, WHILE_MARKING, LENGTH_OF(WHILE_MARKING));
    return self;
}

void pages_destroy(pages *self) {
    if (!self) {
        return;
    }
    thumbnails_free(&self->moods);
    previews_free(&self->choices);
    for (int32_t i = 0; i < self->count; i++) {
        free(self->rows[i].title);
        free(self->rows[i].summary[0]);
    }
    free(self);
}

static double setting_shown(const pages_state *state, command asks) {
    const settings *const all = &state->playing->sim.settings;
    switch (asks.setting) {
    case SETTING_MODE:
        return state->mode;
    case SETTING_BED:
        return state->playing->shown.file ? -1 : all->bed;
    case SETTING_CLOSE_UP:
        return fmax(all->close_up.zoom, 1);
    case SETTING_HORIZON:
        return state->playing->sim.map.waterline;
    case SETTING_TINT:
        return world_tint(&state->playing->sim);
    case SETTING_BREEZE:
        return world_full_wind(&state->playing->sim);
    case SETTING_DAMPING:
        return world_damping(&state->playing->sim);
    case SETTING_EDGES:
        return world_edges(&state->playing->sim);
    case SETTING_WAVES:
        return settings_waves(all);
    default:
        return settings_get(all, asks.setting).part[asks.part];
    }
}

/* Its place in the row, or -1. */
static int32_t tool_shown(const setting_control *look, tool chosen) {
    int32_t place = 0;
    while (look->names[place] && look->first_word + place != (int32_t)chosen) {
        place++;
    }
    return look->names[place] ? place : -1;
}

static double number_shown(const pages_state *state, const control *row) {
    const command asks = row->asks;
    const world *const sim = &state->playing->sim;
    switch (asks.kind) {
    case COMMAND_SET:
        return setting_shown(state, asks);
    case COMMAND_SWITCH_VIEW:
        return state->mode == MODE_3D;
    case COMMAND_RAIN:
        return sim->settings.rain > 0;
    case COMMAND_PAUSE:
        return sim->settings.paused;
    case COMMAND_RECORD:
        return state->is_recording;
    case COMMAND_PANEL:
        return state->shows_panel;
    case COMMAND_HELP:
        return state->shows_help;
    case COMMAND_PAGE:
        return state->page;
    case COMMAND_TOOL:
        return tool_shown(&row->look, state->tools->chosen);
    case COMMAND_VIEWPOINT:
        if (world_is_as_is(sim)) {
            return -1;
        }
        return sim->settings.horizon == HORIZON_OFF ? FROM_ABOVE : AS_LAKE + sim->settings.flood;
    case COMMAND_CROP:
        return state->tools->chosen == TOOL_CROP;
    case COMMAND_EXPORT_OPTION:
        return state->export->part[asks.part];
    case COMMAND_EXPORT:
        return state->is_rendering;
    case COMMAND_KNOB:
        return arranging_knob(state->tools, sim, (knob)asks.part);
    case COMMAND_DELETE_EARLIER:
        return state->earlier->confirming == asks.part + 1;
    case COMMAND_SCENE:
        return state->built_in == asks.number ? 0 : -1;
    default:
        return 0;
    }
}

static bool is_whole(const control *row) {
    return row->asks.kind == COMMAND_EXPORT_OPTION ||
           (row->asks.kind == COMMAND_SET && SETTINGS[row->asks.setting].form.type == TYPE_WHOLE);
}

static void describe_slider(const control *row, double number, widget *item) {
    const setting_control *const look = &row->look;
    const double length = look->span.high - look->span.low;
    const char *const unit = look->unit ? look->unit : "";
    item->amount = pow(clamped((number - look->span.low) / length, 0, 1), 1 / fmax(look->curve, 1));
    item->notch = is_whole(row) ? 1 / length : 0.05;
    if (look->reading) {
        const double reading = look->reading(number);
        text_append(item->reading, READING_BYTES, "%.*g%s", reading < 99 ? 2 : 3, reading, unit);
    } else {
        const int decimals = is_whole(row) || fabs(number) >= 10 ? 0 : 1 + !look->unit;
        text_append(item->reading, READING_BYTES, "%.*f%s", decimals, number, unit);
    }
}

/* The Tank page shows the knobs of the tool in hand, or of the last source or wall. */
static bool knob_applies(const toolbox *tools, knob which) {
    if (tool_paints(tools->chosen)) {
        return which == KNOB_BRUSH || (which == KNOB_SHALLOWS && tools->chosen == TOOL_SHALLOWS);
    }
    return which < KNOB_BRUSH && tools->tunes_walls == (which >= KNOB_GAPS);
}

static bool suits_photo(const control *row, const world *sim) {
    const settings *const all = &sim->settings;
    switch (row->asks.kind) {
    case COMMAND_TOOL: /* a photo's own water has rows of its own */
        return row->look.page != PAGE_PHOTO ||
               (row->look.first_word != TOOL_SELECT) == settings_are_alive(all);
    case COMMAND_INVERT: /* the next swipe would undo it */
        return all->found_horizon == 0;
    case COMMAND_STOP_FLOW:
        return world_flows(sim);
    case COMMAND_FIND_WATERLINE:
        return settings_have_lake(all) && all->horizon > 0;
    case COMMAND_SET:
        return (row->asks.setting != SETTING_HORIZON ||
                (settings_have_lake(all) && sim->map.waterline > 0)) &&
               (row->asks.setting != SETTING_EXTEND || (settings_have_lake(all) && all->flood)) &&
               (row->asks.setting != SETTING_FLOW_SPEED || world_flows(sim));
    default:
        return true;
    }
}

static bool is_on_panel(const pages *self, int32_t id, const pages_state *state) {
    const control *const row = &self->rows[id];
    if (row->look.page == PAGE_NEW_PHOTO) {
        return pages_ask(state);
    }
    const bool is_about_time =
        row->asks.kind == COMMAND_EXPORT_OPTION && row->asks.part >= EXPORT_SECONDS;
    const bool is_kept_row =
        row->asks.kind == COMMAND_OPEN_EARLIER || row->asks.kind == COMMAND_DELETE_EARLIER;
    const bool applies =
        (!is_kept_row || earlier_work_item(state->earlier, row->asks.part) >= 0) &&
        (row->asks.kind != COMMAND_MORE_EARLIER || state->earlier->list.paths.count > KEPT_ROWS) &&
        !(is_about_time && export_is_still(state->export)) &&
        (id < self->first_for_marking || tool_marks(state->tools->chosen)) &&
        (row->asks.kind != COMMAND_KNOB || knob_applies(state->tools, (knob)row->asks.part)) &&
        suits_photo(row, &state->playing->sim);
    return state->shows_panel && applies &&
           (row->look.page == EVERY_PAGE || row->look.page == state->page ||
            (row->look.also_on && row->look.also_on == state->page));
}

void pages_animate(pages *self, const pages_state *state, double now) {
    previews_update(&self->choices, pages_ask(state) ? state->playing : NULL, now);
}

bool pages_are_unfinished(const pages *self) {
    return self->choices.maker.first != NULL;
}

void pages_list(pages *self, const pages_state *state, widget_list *toolbar, widget_list *panel) {
    toolbar->count = panel->count = 0;
    for (int32_t id = 0; id < self->count; id++) {
        const control *const row = &self->rows[id];
        const panel_page page = row->look.page;
        if (page == ON_TOOLBAR || is_on_panel(self, id, state)) {
            widget item = {row->kind, id, row->look.label, row->look.names,
                           .amount = number_shown(state, row)};
            if (row->kind == WIDGET_SLIDER) {
                describe_slider(row, item.amount, &item);
            } else if (page == PAGE_NEW_PHOTO) {
                item.picture = previews_get(&self->choices, (viewpoint)row->asks.number);
                item.revision = self->choices.revision;
            } else if (row->kind == WIDGET_TILE) {
                item.picture = thumbnails_get(&self->moods, (int32_t)row->asks.number);
            } else if (row->asks.kind == COMMAND_OPEN_EARLIER) {
                item.label = state->earlier->list.labels
                                 .items[earlier_work_item(state->earlier, row->asks.part)];
                item.revision = state->earlier->revision;
                item.is_wide = true;
            } else if (row->asks.kind == COMMAND_DELETE_EARLIER && item.amount > 0) {
                item.label = "For good?";
            }
            widget_list *const list = page == ON_TOOLBAR ? toolbar : panel;
            assert(list->count < MOST_WIDGETS);
            list->items[list->count++] = item;
        }
    }
}

static double slider_number(const control *row, double amount) {
    const double number =
        mixed(row->look.span.low, row->look.span.high, pow(amount, fmax(row->look.curve, 1)));
    if (row->asks.kind == COMMAND_KNOB && row->asks.part == KNOB_PHASE) {
        return round(number / PHASE_STEP) * PHASE_STEP;
    }
    /* A knob has one decimal, as its reading does. */
    const double fine = row->asks.kind == COMMAND_KNOB ? 10 : 100;
    const double steps = is_whole(row) || fabs(number) >= 10 ? 1 : fine;
    return round(number * steps) / steps;
}

command pages_command(const pages *self, widget_change asked) {
    if (asked.id == NO_WIDGET) {
        return (command){0};
    }
    const control *const row = &self->rows[asked.id];
    command made = row->asks;
    if (made.kind != COMMAND_SCENE && row->kind != WIDGET_TILE) {
        made.number = row->kind == WIDGET_SLIDER ? slider_number(row, asked.amount)
                                                 : asked.amount + row->look.first_word;
        made.kind = asked.amount < 0 ? COMMAND_NONE
                                     : made.kind; /* the label of a choice with none chosen */
    }
    made.needs_pool = row->look.page == PAGE_POOL;
    made.needs_pond = row->look.page == PAGE_PHOTO;
    return made;
}
