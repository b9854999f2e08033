/* Each page lists its controls in the order of use, and leaves out those that would do nothing. */
#include "pages.h"

#include "common/numbers.h"
#include "common/text.h"
#include "edit/edits.h"
#include "edit/knobs.h"
#include "effects.h"
#include "form.h"
#include "os/advice.h"
#include "sim/ground.h"
#include "sim/tank/sources.h"

#include <ctype.h>

#define DOES(what) ((command){.kind = COMMAND_##what})
#define NAMES(...) .names = ((const char *const[]){__VA_ARGS__, NULL})

enum {
    NEWEST_WORK = 4 /* that the gallery shows without More */
};

static const char *const PAGE_NAMES[PAGE_COUNT] = {"Pond", "Photo", "Tank", "Gallery", "Export"};

/* A page as it is being listed. */
typedef struct page {
    form *out;
    const pages_state *state;
    const player *playing;
    const world *sim;
    const settings *all;
} page;

panel_page pages_job_for(const world *sim) {
    if (apparatus_has_tank_piece(&sim->apparatus) || settings_have_bars(&sim->settings)) {
        return PAGE_TANK;
    }
    return sim->has_picture || settings_have_lake(&sim->settings) ? PAGE_PHOTO : PAGE_POND;
}

panel_page pages_shown(panel_state panel, const world *sim) {
    return world_is_as_is(sim) && panel.page != PAGE_GALLERY ? PAGE_PHOTO : panel.page;
}

static void add_part(page on, setting_id id, int32_t part) {
    if (setting_matters(on.sim, id, part)) {
        form_setting(on.out, id, part, setting_in_effect(on.playing, id, part));
    }
}

static void add_all_settings(page on, const setting_id *ids) {
    for (; *ids != SETTING_COUNT; ids++) {
        add_part(on, *ids, 0);
    }
}

#define ADD_SETTINGS(on, ...) add_all_settings(on, (const setting_id[]){__VA_ARGS__, SETTING_COUNT})

static void add_button(page on, const char *label, command asks, bool applies) {
    if (applies) {
        form_button(on.out, label, asks, false);
    }
}

static void add_tool(page on, const char *label, tool kind) {
    if (tool_applies(kind, on.sim)) {
        form_button(on.out, label, (command){COMMAND_TOOL, .number = kind},
                    on.state->tools->chosen == kind);
    }
}

/* For a tool that turns land back into water. */
static void add_eraser(page on, const char *label, tool kind) {
    if (shore_exists(&on.sim->shore) || on.state->tools->chosen == kind) {
        add_tool(on, label, kind);
    }
}

/* It always takes two lines, so that the controls below it stay where they are. */
static void add_hint(page on, const char *hint) {
    form_line(on.out, WIDGET_NOTE, hint)->is_on = true;
}

static void add_knobs(page on) {
    const setting_control looks[KNOB_COUNT] = {
        [KNOB_FREQUENCY] = {"Frequency", {LOWEST_HERTZ, HIGHEST_HERTZ}, .unit = " Hz"},
        [KNOB_PHASE] = {"Phase", {0, 360}, .unit = "°"},
        [KNOB_GAPS] = {NAMES("No gap", "One gap", "Two gaps")},
        [KNOB_GAP] = {"Gap width", {1, 40}, .curve = 1.6, .unit = " cm"},
        [KNOB_SPACING] = {"Spacing", {4, 60}, .unit = " cm"},
        [KNOB_BRUSH] = {"Brush", {1, 40}, .curve = 2, .unit = "%"},
        [KNOB_SHALLOWS] = {"Wave speed", {50, 90}, .unit = "%"}};
    const double phase_step = 15; /* degrees, so that 180 is easy to hit */
    for (knob which = 0; which < KNOB_COUNT; which++) {
        const command asks = {COMMAND_KNOB, arranging_knob(on.state->tools, on.sim, which),
                              .part = (int32_t)which};
        if (!arranging_has_knob(on.state->tools, on.sim, which)) {
            continue;
        }
        if (looks[which].names) {
            form_choice(on.out, looks[which], asks);
        } else {
            form_slider(on.out, looks[which], asks, which == KNOB_PHASE ? phase_step : 0.1);
        }
    }
}

/* Returns whether the rest of the page is to be listed. A command, if any, starts again. */
static bool add_more(page on, command restart) {
    const bool shows = on.state->panel.shows_more;
    form_break(on.out);
    form_button(on.out, shows ? "Less" : "More", DOES(MORE), false)->columns = restart.kind ? 2 : 1;
    add_button(on, "Start again", restart, restart.kind);
    form_break(on.out);
    return shows;
}

/* None if there is nothing to clear. A tank starts again as an empty tank. */
static command start_again(page on) {
    const int32_t tank = form_word(&SETTINGS[SETTING_SCENE].form, "tank");
    const bool is_tank = on.state->panel.page == PAGE_TANK && pages_job_for(on.sim) == PAGE_TANK &&
                         !on.sim->has_picture;
    if (!edit_can_start_again(on.playing,
                              is_tank ? &on.state->scenes->cards[tank].settings : NULL)) {
        return DOES(NONE);
    }
    return is_tank ? (command){COMMAND_SCENE, .number = tank} : DOES(START_AGAIN);
}

static void add_window(page on) {
    form_line(on.out, WIDGET_HEADING, "Window");
    form_button(on.out, "Snapshot", DOES(SNAPSHOT), false)->columns = 2;
    form_button(on.out, "Record", DOES(RECORD), on.state->is_recording)->columns = 2;
    form_button(on.out, "Full screen", DOES(FULL_SCREEN), on.state->is_full_screen)->columns = 2;
    form_button(on.out, "Keys", DOES(HELP), false)->columns = 2;
}

static void add_scenes(page on, panel_page job, const char *heading) {
    const gallery *const scenes = on.state->scenes;
    form_line(on.out, WIDGET_HEADING, heading);
    for (int32_t which = 0; which < scenes->count; which++) {
        const scene_card *const card = &scenes->cards[which];
        if (card->job == job) {
            widget *const tile = form_add(on.out, WIDGET_TILE, card->title,
                                          (command){COMMAND_SCENE, .number = which});
            tile->columns = 2;
            tile->is_on = on.state->edited->origin.built_in == which;
        }
    }
    form_break(on.out);
}

static void add_home_view(page on) {
    const orbit eye = on.all->camera;
    add_button(on, "Home view", DOES(HOME),
               on.all->mode == MODE_3D && (eye.distance != 0 || eye.pitch != 0));
}

/* Turning the clock off leaves the sun where it is. */
static void add_sun_height(page on) {
    const bool follows = on.all->sun.around == SUN_CLOCK;
    const double around = follows ? settings_sun(on.all).around : SUN_CLOCK;
    add_part(on, SETTING_SUN, 1);
    if (setting_matters(on.sim, SETTING_SUN, 1)) {
        form_button(on.out, "Follow the clock",
                    (command){COMMAND_SET, around, .setting = SETTING_SUN}, follows);
    }
}

static void list_pond(page on) {
    ADD_SETTINGS(on, SETTING_BED, SETTING_BREEZE, SETTING_RAIN);
    ADD_SETTINGS(on, SETTING_FISH, SETTING_LILIES);
    add_tool(on, "Feed", TOOL_FEED);
    add_sun_height(on);
    ADD_SETTINGS(on, SETTING_BALL);
    add_button(on, "Dive", DOES(DIVE), settings_show_pool(on.all));
    add_home_view(on);
    if (add_more(on, start_again(on))) {
        ADD_SETTINGS(on, SETTING_WIND, SETTING_WAVE_SIZE, SETTING_SUN, SETTING_DROP_SIZE,
                     SETTING_DAMPING, SETTING_SPEED, SETTING_REFRACTION, SETTING_TINT,
                     SETTING_HIGHLIGHTS, SETTING_WAVES, SETTING_WAVE_HEIGHT, SETTING_SHARPNESS,
                     SETTING_WIREFRAME, SETTING_LOOK);
        add_window(on);
    }
    add_scenes(on, PAGE_POND, "Moods");
}

static void add_slides(page on) {
    add_button(on, "Previous", (command){COMMAND_TURN, .number = -1}, on.state->has_slides);
    add_button(on, "Next", (command){COMMAND_TURN, .number = 1}, on.state->has_slides);
    form_break(on.out);
}

static void list_new_photo(page on) {
    static const struct {
        const char *label;
        viewpoint chosen;
    } CHOICES[] = {{"Bring its water to life", AS_LAKE},
                   {"Put it under water", FROM_ABOVE},
                   {"Flood it", AS_FLOOD}};
    add_slides(on);
    if (on.state->panel.page != PAGE_PHOTO) {
        form_line(on.out, WIDGET_HEADING, "First, what shall this photo become?");
    }
    for (int32_t i = 0; i < LENGTH_OF(CHOICES); i++) {
        const command asks = {COMMAND_VIEWPOINT, .number = CHOICES[i].chosen};
        form_add(on.out, WIDGET_TILE, CHOICES[i].label, asks)->columns = on.state->is_short ? 3 : 1;
    }
}

/* Whether there is water to export. If not, a note says what to do. */
static bool check_water(page on) {
    problem why;
    if (ground_check_lake(on.sim, &why)) {
        return true;
    }
    if (ground_lacks_found_water(on.sim)) {
        problem_describe(&why, "no water was found, so there is nothing to export. Under Photo, "
                               "swipe over the water, or choose Flooded");
    }
    problem_describe(&why, "%c%s.", toupper((uint8_t)why.text[0]), why.text + 1);
    form_line(on.out, WIDGET_NOTE, why.text);
    return false;
}

static void list_more_for_photo(page on) {
    const bool is_alive = settings_are_alive(on.all);
    if (on.all->look == LOOK_WATER) {
        form_line(on.out, WIDGET_HEADING, is_alive ? "Last touches" : "Keep some of it dry");
        add_tool(on, "Select", TOOL_SELECT);
        add_tool(on, "Brush land", TOOL_MARK);
        add_eraser(on, "Brush water", TOOL_UNMARK);
        /* The next swipe would undo it. */
        add_button(on, "Invert", DOES(INVERT),
                   on.all->found_horizon == 0 && shore_exists(&on.sim->shore));
    }
    if (tool_paints(on.state->tools->chosen)) {
        add_knobs(on);
    }
    ADD_SETTINGS(on, SETTING_CLOSE_UP, SETTING_SOFT_EDGE);
    if (is_alive) {
        ADD_SETTINGS(on, SETTING_HORIZON);
    }
    add_button(on, "Find the waterline", DOES(FIND_WATERLINE), on.all->horizon > 0);
    ADD_SETTINGS(on, SETTING_WAVE_SIZE, SETTING_RAIN, SETTING_REFRACTION, SETTING_HIGHLIGHTS,
                 SETTING_TINT);
    form_break(on.out);
    add_button(on, "Open another photo", DOES(OPEN), true);
    add_window(on);
}

static void list_photo(page on) {
    const bool is_lake = settings_have_lake(on.all);
    const tool chosen = on.state->tools->chosen;
    if (world_is_as_is(on.sim)) {
        list_new_photo(on);
        return;
    }
    if (!on.sim->has_picture && !is_lake) {
        form_line(on.out, WIDGET_NOTE,
                  DESKTOP_OR_WEB("Drop a photo or a video on this window, or",
                                 "Drop or paste a photo, or"));
        form_button(on.out, "Open a photo", DOES(OPEN), true);
        add_scenes(on, PAGE_PHOTO, "Or try one of these");
        return;
    }
    add_slides(on);
    form_choice(
        on.out, (setting_control){NAMES("Under water", "Alive", "Flooded")},
        (command){COMMAND_VIEWPOINT, .number = is_lake ? AS_LAKE + on.all->flood : FROM_ABOVE});
    add_tool(on, "This is water", TOOL_SWIPE_WATER);
    add_tool(on, "This is not", TOOL_SWIPE_LAND);
    add_tool(on, "Flow", TOOL_ARROW);
    if (chosen != TOOL_RIPPLE || on.state->tools->offered.shows_line) {
        add_hint(on, TOOL_HINTS[chosen == TOOL_RIPPLE ? TOOL_WATERLINE : chosen]);
    } else if (settings_are_alive(on.all)) {
        add_hint(on, "If the wrong things move, mark them with a swipe. For a stream or surf, draw "
                     "its flow.");
    }
    if (on.all->flood) {
        ADD_SETTINGS(on, SETTING_HORIZON, SETTING_EXTEND);
    }
    ADD_SETTINGS(on, SETTING_FLOW_SPEED);
    add_button(on, "Remove arrow", DOES(REMOVE), arranging_can_remove(on.state->tools, on.sim));
    add_button(on, "Stop the flow", DOES(STOP_FLOW), world_flows(on.sim));
    ADD_SETTINGS(on, SETTING_BREEZE, SETTING_FISH, SETTING_LILIES);
    add_tool(on, "Feed", TOOL_FEED);
    add_home_view(on);
    form_break(on.out);
    add_button(on, "Export a loop…", (command){COMMAND_PAGE, .number = PAGE_EXPORT},
               check_water(on));
    if (add_more(on, start_again(on))) {
        list_more_for_photo(on);
    }
}

static void add_caption(page on) {
    widget *const field = form_line(on.out, WIDGET_FIELD, on.sim->caption);
    field->asks = DOES(TYPE);
    field->is_on = on.state->panel.is_typing;
    text_append(field->reading, READING_BYTES, "Type a caption");
}

/* A short panel has no room for the headings. */
static void add_tool_group(page on, const char *heading) {
    if (!on.state->is_short) {
        form_line(on.out, WIDGET_HEADING, heading);
    }
    form_break(on.out);
}

static void add_tank_tools(page on) {
    add_tool_group(on, "Make waves");
    add_tool(on, "Drop", TOOL_RIPPLE);
    add_tool(on, "Point", TOOL_POINT);
    add_tool(on, "Line", TOOL_LINE);
    add_tool_group(on, "Build");
    add_tool(on, "Wall", TOOL_WALL);
    add_tool(on, "Barrier", TOOL_BARRIER);
    add_tool(on, "Slab", TOOL_SLAB);
    add_tool(on, "Prism", TOOL_PRISM);
    add_tool(on, "Lens", TOOL_LENS);
    add_tool_group(on, "Measure");
    add_tool(on, "Ruler", TOOL_RULER);
    add_tool(on, "Protractor", TOOL_PROTRACTOR);
    add_tool(on, "Probe", TOOL_PROBE);
    add_tool(on, "Intensity", TOOL_INTENSITY);
    add_hint(on, TOOL_HINTS[on.state->tools->chosen]);
}

static void add_piece(page on) {
    const int32_t before = on.out->widgets.count;
    form_line(on.out, WIDGET_HEADING, arranging_subject(on.state->tools, on.sim));
    add_knobs(on);
    add_button(on, "Remove", DOES(REMOVE), arranging_can_remove(on.state->tools, on.sim));
    on.out->widgets.count -= on.out->widgets.count == before + 1; /* a heading over nothing */
}

static void list_tank(page on) {
    if (settings_have_lake(on.all)) {
        form_line(on.out, WIDGET_NOTE,
                  "A tank is seen from above. Open one here, and your work on this lake is kept.");
        add_scenes(on, PAGE_TANK, "Experiments");
        return;
    }
    /* A selected piece takes the whole of a short panel. Choosing a tool lets go of it. */
    if (on.state->is_short && arranging_has_selection(on.state->tools, on.sim)) {
        add_piece(on);
        add_button(on, "Done", (command){COMMAND_TOOL, .number = on.state->tools->chosen}, true);
        return;
    }
    add_tank_tools(on);
    add_piece(on);
    ADD_SETTINGS(on, SETTING_SOURCES);
    if (pages_job_for(on.sim) == PAGE_TANK || on.state->panel.shows_more) {
        add_caption(on);
    }
    if (add_more(on, start_again(on))) {
        add_button(on, "Calm", DOES(CALM), true);
        add_button(on, "One step", DOES(ONE_STEP), true);
        add_button(on, "Save data", DOES(SAVE_DATA),
                   on.sim->meters.probe.kind || on.sim->meters.line.kind);
        form_line(on.out, WIDGET_HEADING, "Paint");
        add_tool(on, "Shore", TOOL_SHORE);
        add_tool(on, "Shallows", TOOL_SHALLOWS);
        add_eraser(on, "Erase", TOOL_WATER);
        ADD_SETTINGS(on, SETTING_STOPWATCH, SETTING_EDGES, SETTING_SPEED, SETTING_TILT,
                     SETTING_CONTRAST);
        add_window(on);
    }
    if (pages_job_for(on.sim) != PAGE_TANK) {
        add_scenes(on, PAGE_TANK, "Or open an experiment");
    }
}

/* Two at a time, so that each one's Delete is under it. */
static void add_kept_work(page on, int32_t first) {
    const earlier_work *const earlier = on.state->earlier;
    const int32_t end = smaller(first + 2, earlier->list.paths.count);
    form_break(on.out);
    for (int32_t item = first; item < end; item++) {
        widget *const tile = form_add(on.out, WIDGET_TILE, earlier->list.titles.items[item],
                                      (command){COMMAND_OPEN_EARLIER, .part = item});
        tile->columns = 2;
        text_append(tile->reading, READING_BYTES, "%s", earlier->list.dates.items[item]);
    }
    form_break(on.out);
    for (int32_t item = first; on.state->panel.shows_more && item < end; item++) {
        const bool is_asked = earlier->confirming == item + 1;
        form_button(on.out, is_asked ? "Keep it" : "Delete",
                    (command){COMMAND_DELETE_EARLIER, .part = is_asked ? -1 : item}, false)
            ->columns = 2;
    }
    /* In a row of its own, so that a double click deletes nothing. */
    const int32_t asked = earlier->confirming - 1;
    if (on.state->panel.shows_more && asked >= first && asked < end) {
        form_break(on.out);
        form_button(on.out, "Delete it for good", (command){COMMAND_DELETE_EARLIER, .part = asked},
                    true);
    }
}

static void list_gallery(page on) {
    const kept_work *const kept = &on.state->earlier->list;
    add_button(on, "Open a file", DOES(OPEN), true);
    add_button(on, "Save", DOES(SAVE), true);
    add_button(on, "Save as…", DOES(SAVE_AS), true);
    if (kept->paths.count > 0) {
        text_append(form_line(on.out, WIDGET_HEADING, "Your work")->reading, READING_BYTES,
                    "%d kept, in %.1f MB", kept->paths.count, kept->megabytes);
        const int32_t count = on.state->panel.shows_more ? INT32_MAX : NEWEST_WORK;
        for (int32_t item = 0; item < smaller(kept->paths.count, count); item += 2) {
            add_kept_work(on, item);
        }
        add_more(on, DOES(NONE));
    }
    add_scenes(on, PAGE_POND, "Ponds");
    add_scenes(on, PAGE_PHOTO, "Photos");
    add_scenes(on, PAGE_TANK, "Experiments");
}

static void add_export_status(page on, int32_t row) {
    const export_status *const status = &on.state->exports->rows[row];
    char percent[READING_BYTES] = "";
    text_append(percent, sizeof percent, "%d%%", status->percent);
    const char *const states[] = {[EXPORT_WAITING] = "Waiting",
                                  [EXPORT_RENDERING] = percent,
                                  [EXPORT_DONE] = "Saved",
                                  [EXPORT_FAILED] = "Failed"};
    const bool has_ended = status->state >= EXPORT_DONE;
    form_break(on.out);
    widget *const line = form_add(on.out, WIDGET_STATUS, status->name, (command){0});
    text_append(line->reading, READING_BYTES, "%s", states[status->state]);
    const command asks = {has_ended ? COMMAND_SHOW_FILE : COMMAND_CANCEL, .part = row};
    form_button(on.out, has_ended ? DESKTOP_OR_WEB("Show", "Download") : "Cancel", asks, false)
        ->columns = 4;
    form_break(on.out);
}

/* The newest stay in sight. */
static void add_exports(page on) {
    const int32_t count = on.state->exports->count;
    const int32_t in_sight = on.state->is_short ? 1 : 3;
    for (int32_t row = 0; row < count; row++) {
        on.out->zone = row >= count - in_sight ? ZONE_FOOT : ZONE_BODY;
        add_export_status(on, row);
    }
}

static command export_option(page on, export_part part) {
    return (command){COMMAND_EXPORT_OPTION, on.state->export->part[part], .part = (int32_t)part};
}

static void list_more_for_export(page on) {
    const bool can_fit = on.state->tools->offered.crop_aspect > 0 || on.all->fit != FIT_COVER ||
                         (on.sim->has_picture && on.state->tools->offered.shows_whole);
    const bool can_loop = export_has_part(on.state->export, EXPORT_LOOPS);
    if (!(can_loop || can_fit || on.state->offers_wallpaper) || !add_more(on, DOES(NONE))) {
        return;
    }
    if (can_loop) {
        form_choice(on.out, (setting_control){"Ending", NAMES("Cut", "Seamless loop")},
                    export_option(on, EXPORT_LOOPS));
    }
    if (can_fit) {
        ADD_SETTINGS(on, SETTING_FIT);
    }
    if (on.state->offers_wallpaper) {
        form_line(on.out, WIDGET_HEADING, "Wallpaper");
        add_button(on, "Set at each login", DOES(WALLPAPER_AT_LOGIN), true);
        add_button(on, "Stop wallpaper", DOES(NO_WALLPAPER), on.state->has_wallpaper);
    }
}

static void add_formats(page on) {
    const export_options *const chosen = on.state->export;
    form_line(on.out, WIDGET_HEADING, "Format");
    form_break(on.out);
    for (int32_t format = 0; format < EXPORT_FORMAT_COUNT; format++) {
        if (!chosen->lacks[format]) {
            form_button(on.out, export_format_name(format),
                        (command){COMMAND_EXPORT_OPTION, format, .part = EXPORT_FORMAT},
                        format == chosen->part[EXPORT_FORMAT]);
        }
    }
    form_break(on.out);
}

static void list_export(page on) {
    const export_options *const chosen = on.state->export;
    char text[2 * EXPORT_TEXT_BYTES] = "";
    for (int32_t preset = 0; preset < EXPORT_PRESET_COUNT; preset++) {
        if (export_offers_preset(preset, on.playing)) {
            form_button(on.out, export_preset_name(preset),
                        (command){COMMAND_EXPORT_OPTION, preset, .part = EXPORT_PRESET},
                        preset == chosen->part[EXPORT_PRESET])
                ->columns = preset < PRESET_4K ? 4 : 3;
        }
    }
    export_summary(chosen, on.playing, text);
    form_line(on.out, WIDGET_HEADING, text);
    text[0] = '\0';
    text_append(text, sizeof text, "Into %s. %s", export_folder(chosen),
                on.state->tools->offered.crop_aspect > 0 ? TOOL_HINTS[TOOL_CROP] : "");
    form_line(on.out, WIDGET_NOTE, text);
    if (export_has_part(chosen, EXPORT_SECONDS)) {
        form_slider(on.out, (setting_control){"Length", {1, 30}, .curve = 1.6, .unit = " s"},
                    export_option(on, EXPORT_SECONDS), 1);
    }
    if (export_has_part(chosen, EXPORT_FORMAT)) {
        add_formats(on);
    }
    list_more_for_export(on);
    add_exports(on);
    on.out->zone = ZONE_FOOT;
    if (check_water(on)) {
        form_button(on.out, "Export", DOES(EXPORT), true);
    }
    add_button(on, "Set as wallpaper", DOES(WALLPAPER), on.state->offers_wallpaper);
    add_button(on, "Copy link", DOES(COPY_LINK), on.state->offers_link);
}

/* Each keeps its place, so that pressing Undo once too often does not press Redo. */
static void list_foot(page on) {
    const editor *const edited = on.state->edited;
    const bool can_undo = edited->undo || on.state->tools->swiped.count > 0;
    form_break(on.out);
    if (on.state->is_recording) {
        form_button(on.out, "Stop recording", DOES(RECORD), true)->columns = 1;
    }
    form_button(on.out, "3D", DOES(SWITCH_VIEW), on.state->mode == MODE_3D)->columns = 4;
    form_button(on.out, "Pause", DOES(PAUSE), on.all->paused)->columns = 4;
    form_add(on.out, can_undo ? WIDGET_BUTTON : WIDGET_NOTE, can_undo ? "Undo" : "", DOES(UNDO))
        ->columns = 4;
    if (edited->redo) {
        form_button(on.out, "Redo", DOES(REDO), false)->columns = 4;
    }
}

widget_list pages_list(const pages_state *state) {
    static void (*const LISTS[PAGE_COUNT])(page) = {list_pond, list_photo, list_tank, list_gallery,
                                                    list_export};
    const player *const playing = &state->edited->player;
    const panel_state panel = state->panel;
    form out = {.zone = ZONE_HEAD};
    const page on = {&out, state, playing, &playing->sim, &playing->sim.settings};
    for (panel_page tab = 0; tab < PAGE_COUNT; tab++) {
        const bool stops = tab == PAGE_EXPORT && state->is_recording && !panel.is_open;
        form_button(&out, stops ? "Stop" : PAGE_NAMES[tab],
                    stops ? DOES(RECORD) : (command){COMMAND_PAGE, .number = tab},
                    stops || (panel.is_open && tab == panel.page));
    }
    if (!panel.is_open) {
        form_button(&out, "3D", DOES(SWITCH_VIEW), state->mode == MODE_3D);
        return out.widgets;
    }
    form_button(&out, CLOSE_LABEL, DOES(CLOSE), false);
    out.zone = ZONE_BODY;
    LISTS[pages_shown(panel, on.sim)](on);
    out.zone = ZONE_FOOT;
    list_foot(on);
    return out.widgets;
}
