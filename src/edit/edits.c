/* A key's command comes with a notice. A control's needs none, since the control shows its state.
 */
#include "edits.h"

#include "arranging.h"
#include "common/numbers.h"
#include "common/text.h"
#include "history.h"
#include "media/cut.h"
#include "view/pool/camera.h"

#include <ctype.h>
#include <string.h>

static const double KEY_RAIN = 14; /* drops a second */

static void append_notice(edit *made, const char *words) {
    text_append(made->notice, sizeof made->notice, "%s", words);
}

static void put(const player *playing, setting_id id, double number, timeline *events) {
    if (settings_get(&playing->sim.settings, id).part[0] != number) {
        timeline_note_setting(events, id, (value){{number}});
    }
}

static void remove_shore(const player *playing, timeline *events) {
    if (shore_exists(&playing->sim.shore)) {
        land_events(&(document){.mask = NULL}, events);
    }
    put(playing, SETTING_FOUND_HORIZON, 0, events);
}

static void remove_pieces(const player *playing, event_kind first, event_kind last,
                          timeline *events) {
    apparatus next = playing->sim.apparatus;
    for (event_kind kind = first; kind <= last; kind++) {
        apparatus_remove(&next, kind);
    }
    if (next.count != playing->sim.apparatus.count) {
        apparatus_note(events, &next);
    }
}

/* A bed is seen from above, and what was marked on a photo means nothing on it. */
static void leave_lake(const player *playing, timeline *events) {
    const settings usual = settings_defaults();
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (SETTINGS[id].group == GROUP_PHOTO && setting_is(id, SAVED)) {
            timeline_note_setting(events, id, settings_get(&usual, id));
        }
    }
    remove_shore(playing, events);
    remove_pieces(playing, EVENT_ARROW, EVENT_MARK_LAND, events);
}

/* Bars that a tank asked for would show beside a photo. */
static void remove_bars(const settings *all, timeline *events) {
    if (all->fit == FIT_BARS) {
        timeline_note_setting(events, SETTING_FIT, (value){{FIT_COVER}});
    }
}

void edit_for_new_photo(const player *playing, bool asks, timeline *events) {
    const settings *const all = &playing->sim.settings;
    if (!apparatus_has_meter(&playing->sim.apparatus)) {
        remove_bars(all, events);
    }
    timeline_note_setting(events, SETTING_FOCUS, (value){{0.5, 0.5}});
    put(playing, SETTING_FISH, 0, events);
    put(playing, SETTING_LILIES, 0, events);
    timeline_note(events, EVENT_REPLANT, (value){{0}});
    put(playing, SETTING_AS_IS, asks, events);
    if (asks) {
        put(playing, SETTING_HORIZON, HORIZON_OFF, events);
        put(playing, SETTING_FLOOD, false, events);
        put(playing, SETTING_FLOW, FLOW_OFF, events);
    } else if (all->horizon > 0 && !all->flood) {
        put(playing, SETTING_HORIZON, HORIZON_AUTO, events);
    }
    if (all->horizon != HORIZON_OFF || playing->shown.file) {
        remove_shore(playing, events);
    }
    remove_pieces(playing, EVENT_ARROW, EVENT_MARK_LAND, events);
}

void edit_forget_cut(const player *playing, timeline *events) {
    if (playing->sim.settings.found_horizon != 0) {
        remove_shore(playing, events);
    }
}

/* Steady waves are calmed before the first pulse, so that it can be seen. */
static void send_pulse(edit *made, const world *sim) {
    if (sim->settings.source_mode == SOURCES_STEADY) {
        timeline_note(&made->events, EVENT_CALM, (value){{0}});
    }
    timeline_note(&made->events, EVENT_PULSE, (value){{0}});
}

static void set(edit *made, const player *playing, setting_id id, value chosen) {
    if (id == SETTING_SOURCES && chosen.part[0] == SOURCES_PULSED &&
        !apparatus_newest(&playing->sim.apparatus, EVENT_SOURCE)) {
        append_notice(made, "A pulse needs a source: place a point or a line in the tank");
        return;
    }
    if (id == SETTING_BED && playing->shown.file) {
        timeline_note_file(&made->events, EVENT_PICTURE, NULL);
        made->starts_new_work = true;
    }
    timeline_note_setting(&made->events, id, chosen);
    if (id == SETTING_LOOK) {
        /* Each look has its own home view. */
        timeline_note_setting(&made->events, SETTING_CAMERA, (value){{0}});
    } else if (id == SETTING_SOURCES && chosen.part[0] == SOURCES_PULSED) {
        send_pulse(made, &playing->sim);
    } else if (id == SETTING_SOURCES) {
        append_notice(made, "Steady waves");
    } else if (id == SETTING_EXTEND && chosen.part[0] > 0) {
        /* So that none of the photo is cropped. */
        timeline_note_setting(&made->events, SETTING_FIT, (value){{FIT_WHOLE}});
    }
    if (id == SETTING_BED && playing->sim.settings.horizon != HORIZON_OFF) {
        leave_lake(playing, &made->events);
    }
}

static void set_with_notice(edit *made, const player *playing, setting_id id, double number) {
    const setting *const row = &SETTINGS[id];
    const value chosen = value_clamped(&row->form, (value){{number}});
    char text[VALUE_TEXT_BYTES];
    set(made, playing, id, chosen);
    text_append(made->notice, sizeof made->notice, "%c%s: ", toupper(row->name[0]), row->name + 1);
    for (char *dash; (dash = strchr(made->notice, '-'));) {
        *dash = ' ';
    }
    value_print(&row->form, chosen, text);
    append_notice(made, text);
}

static void adjust(edit *made, const player *playing, setting_id id, double by) {
    const value_form *const form = &SETTINGS[id].form;
    const double now = settings_get(&playing->sim.settings, id).part[0];
    const int32_t states = form->type == TYPE_WORD ? form_word_count(form) : 2;
    set_with_notice(made, playing, id,
                    form->pattern ? round((now + by) * 100) / 100 : fmod(now + 1, states));
}

/* The last bed that B offers. Those after it are only for scenes. */
static int32_t plain_bed(void) {
    return form_word(&SETTINGS[SETTING_BED].form, "plain");
}

/* The picture and the view stay, and a photo has its choices again. */
static settings fresh_settings(const player *playing) {
    const settings *const all = &playing->sim.settings;
    settings fresh = settings_defaults();
    /* The plain bed and those after it come from scenes, so they are reset too. */
    fresh.bed = playing->shown.file || all->bed < plain_bed() ? all->bed : fresh.bed;
    fresh.as_is = playing->shown.file && playing->shown.facts.kind == VIDEO_NONE;
    return fresh;
}

bool edit_can_start_again(const player *playing, const settings *scene) {
    const world *const sim = &playing->sim;
    const settings fresh = scene ? *scene : fresh_settings(playing);
    bool differs = shore_exists(&sim->shore) || sim->apparatus.count > 0 || sim->caption[0];
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        differs |= setting_is(id, UNDONE) &&
                   !same_value(settings_get(&sim->settings, id), settings_get(&fresh, id));
    }
    return differs;
}

/* All but the land. */
static void clear_water(edit *made, const player *playing) {
    const settings fresh = fresh_settings(playing);
    timeline_note(&made->events, EVENT_NO_APPARATUS, (value){{0}});
    timeline_note(&made->events, EVENT_REPLANT, (value){{0}});
    caption_note(&made->events, NULL);
    timeline_note(&made->events, EVENT_CALM, (value){{0}});
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        const bool stays = !setting_is(id, TIMED) || id == SETTING_MODE || id == SETTING_OVERHEAD ||
                           id == SETTING_LULL ||
                           (id == SETTING_BED && fresh.bed == playing->sim.settings.bed);
        if (!stays) {
            set(made, playing, id, settings_get(&fresh, id));
        }
    }
    made->notice[0] = '\0';
}

static void start_again(edit *made, const player *playing) {
    remove_shore(playing, &made->events);
    clear_water(made, playing);
    made->starts_new_work = true;
}

static void dive(edit *made, const player *playing) {
    const bool is_under = camera_now(&playing->sim).eye.y < RIPPLE_SWELL_LEVEL;
    set(made, playing, SETTING_CAMERA,
        orbit_as_value(is_under ? (orbit){0} : orbit_under_water(&playing->sim)));
    append_notice(made, is_under ? "Above the water" : "Under the water");
}

/* Land that a cut found means nothing from above or in a flood. The swipes and the brush's own mask
 * stay, so that the next cut finds it again. */
static void remove_found_land(const player *playing, timeline *events) {
    if (playing->sim.settings.found_horizon != 0) {
        document kept = {.brushed = player_mask(playing, EVENT_BRUSHED)};
        land_events(&kept, events);
        resource_free(kept.brushed);
        put(playing, SETTING_FOUND_HORIZON, 0, events);
    }
}

static double horizon_for(const player *playing, viewpoint wanted) {
    const double flood_line = 0.7; /* where the photo has no water of its own to go by */
    const settings *const all = &playing->sim.settings;
    if (wanted == FROM_ABOVE) {
        return HORIZON_OFF;
    }
    if (wanted == AS_LAKE) {
        return settings_are_alive(all) && all->horizon < 1 ? all->horizon : HORIZON_AUTO;
    }
    if (all->horizon > 0) {
        return all->horizon;
    }
    return playing->shown.line.is_sure ? HORIZON_LINE : flood_line;
}

static void set_viewpoint(edit *made, const player *playing, viewpoint wanted) {
    const settings *const all = &playing->sim.settings;
    /* A new photo may be the bed of the experiment that was open, but its own water is no tank. */
    if (all->as_is && wanted != FROM_ABOVE && apparatus_has_tank_piece(&playing->sim.apparatus)) {
        clear_water(made, playing);
    }
    if (!shore_exists(&playing->sim.shore) && playing->sim.apparatus.count == 0) {
        set(made, playing, SETTING_SHAPE, (value){{0}}); /* an earlier bed's would crop the photo */
    }
    if (wanted != FROM_ABOVE) {
        remove_bars(all, &made->events);
    }
    if (wanted != AS_LAKE) {
        remove_found_land(playing, &made->events);
    }
    put(playing, SETTING_AS_IS, false, &made->events);
    set(made, playing, SETTING_HORIZON, (value){{horizon_for(playing, wanted)}});
    set(made, playing, SETTING_FLOOD, (value){{wanted == AS_FLOOD}});
    if ((wanted != FROM_ABOVE) != settings_have_lake(all)) {
        set(made, playing, SETTING_CAMERA, (value){{0}}); /* the pool's does not suit the bank */
    }
    made->needs_cut = wanted == AS_LAKE && !settings_are_alive(all) &&
                      (cut_suits(playing) || cut_is_guided(playing));
}

static void change_water(edit *made, command asked, const player *playing) {
    const settings *const all = &playing->sim.settings;
    value chosen = settings_get(all, asked.setting);
    switch (asked.kind) {
    case COMMAND_SET:
        if (asked.setting == SETTING_SUN && asked.number == SUN_CLOCK) {
            chosen = (value){{0}};
            put(playing, SETTING_HOUR, HOUR_NOW, &made->events);
        } else if (asked.setting == SETTING_SUN) {
            chosen = (value){{settings_sun(all).around, settings_sun(all).up}};
        }
        chosen.part[asked.part] = asked.number;
        /* Tinting a bed does not ask for photos to be tinted. */
        if (asked.setting == SETTING_TINT && settings_use_bed_tint(all, playing->sim.has_picture)) {
            asked.setting = SETTING_BED_TINT;
        }
        set(made, playing, asked.setting, chosen);
        break;
    case COMMAND_ADJUST:
        adjust(made, playing, asked.setting, asked.number);
        break;
    case COMMAND_RAIN:
        set(made, playing, SETTING_RAIN, (value){{all->rain == 0 ? KEY_RAIN : 0}});
        append_notice(made, all->rain == 0 ? "Rain" : "No rain");
        break;
    case COMMAND_PAUSE:
        set(made, playing, SETTING_PAUSED, (value){{!all->paused}});
        append_notice(made, all->paused ? "Playing" : "Paused");
        break;
    case COMMAND_ONE_STEP:
        set(made, playing, SETTING_PAUSED, (value){{true}});
        timeline_note(&made->events, EVENT_STEP, (value){{0}});
        append_notice(made, "One step");
        break;
    case COMMAND_NEXT_BED:
        if (playing->shown.file) {
            set_with_notice(made, playing, SETTING_BED, all->bed <= plain_bed() ? all->bed : 0);
            append_notice(made, "  ·  Ctrl+Z brings the picture back");
        } else {
            set_with_notice(made, playing, SETTING_BED, all->bed < plain_bed() ? all->bed + 1 : 0);
        }
        break;
    case COMMAND_NEXT_WAVES:
        set_with_notice(made, playing, SETTING_WAVES,
                        WAVES_CORNER + ((int32_t)settings_waves(all) + 1) %
                                           (WAVES_MIXED - WAVES_CORNER + 1 + (all->breeze != 0)));
        break;
    case COMMAND_VIEWPOINT:
        set_viewpoint(made, playing, (viewpoint)asked.number);
        break;
    case COMMAND_FIND_WATERLINE:
        set(made, playing, SETTING_HORIZON, (value){{HORIZON_AUTO}});
        break;
    case COMMAND_STOP_FLOW:
        put(playing, SETTING_FLOW, FLOW_OFF, &made->events);
        remove_pieces(playing, EVENT_ARROW, EVENT_ARROW, &made->events);
        break;
    case COMMAND_INVERT:
        timeline_note(&made->events, EVENT_INVERT, (value){{0}});
        break;
    case COMMAND_CAPTION:
        caption_note(&made->events, asked.text);
        break;
    case COMMAND_CALM:
        timeline_note(&made->events, EVENT_CALM, (value){{0}});
        append_notice(made, "Calm");
        break;
    case COMMAND_HOME:
        set(made, playing, SETTING_CAMERA, (value){{0}});
        append_notice(made, "Home view");
        break;
    case COMMAND_DIVE:
        dive(made, playing);
        break;
    default:
        break;
    }
}

static bool is_about_pool(const timeline *events) {
    return events->count > 0 && events->events[0].kind == EVENT_SET &&
           SETTINGS[events->events[0].setting].group == GROUP_POOL;
}

/* Whether the events would leave a lake in the classic look. */
static bool makes_classic_lake(const timeline *events, settings all) {
    const bool was_mixed = all.look == LOOK_CLASSIC && all.horizon != HORIZON_OFF;
    for (size_t i = 0; i < events->count; i++) {
        if (events->events[i].kind == EVENT_SET) {
            settings_put(&all, events->events[i].setting, events->events[i].value);
        }
    }
    return !was_mixed && all.look == LOOK_CLASSIC && all.horizon != HORIZON_OFF;
}

/* Feed, or a tool of the Photo page, is put down by choosing it again. */
static tool tool_of(command asked, const toolbox *tools) {
    const tool kind = (tool)asked.number;
    return (kind == TOOL_FEED || kind >= TOOL_SELECT) && kind == tools->chosen ? TOOL_RIPPLE : kind;
}

static void use_swipe(edit *made, const player *playing, const toolbox *tools) {
    const char *const trouble = trail_note(&tools->swiped, &playing->sim, &made->events);
    made->needs_cut = !trouble;
    append_notice(made, trouble ? trouble : "");
}

static void choose_tool(edit *made, tool kind, const player *playing, toolbox *tools) {
    const bool builds = kind >= TOOL_WALL && kind <= TOOL_LENS;
    if ((builds || kind == TOOL_SHALLOWS || tool_measures(kind)) &&
        settings_have_lake(&playing->sim.settings)) {
        append_notice(made, "That tool needs water that is seen from above, and this is a lake");
        return;
    }
    tools->chosen = kind;
    tools->selected = -1;
}

static void feed(edit *made, const world *sim, const toolbox *tools) {
    if (!tool_applies(TOOL_FEED, sim)) {
        append_notice(made, world_has_life(sim) ? "There are no fish to feed: add some under Pond"
                                                : "There are no fish to feed here");
        return;
    }
    const point middle = {0.5, 0.5};
    point at = tools->is_pointing ? tools->pointer : middle;
    if (tools->is_pointing && sim->settings.mode == MODE_3D) {
        const camera lens = camera_now(sim);
        if (!ray_meets_water(camera_ray(&lens, tools->pointer), sim, &at)) {
            at = middle;
        }
    }
    timeline_note(&made->events, EVENT_FEED, (value){{at.x, at.y}});
}

edit edit_of(command asked, const player *playing, view_mode mode, toolbox *tools) {
    edit made = {.notice = ""};
    switch (asked.kind) {
    case COMMAND_TOOL:
        choose_tool(&made, tool_of(asked, tools), playing, tools);
        break;
    case COMMAND_FEED:
        feed(&made, &playing->sim, tools);
        break;
    case COMMAND_SWIPE:
        use_swipe(&made, playing, tools);
        break;
    case COMMAND_KNOB:
        arranging_turn(tools, &playing->sim, (knob)asked.part, asked.number, &made.events);
        break;
    case COMMAND_REMOVE:
        append_notice(&made, arranging_remove(tools, &playing->sim, &made.events)
                                 ? "Removed: Ctrl+Z brings it back"
                                 : "There is no piece or arrow to remove");
        break;
    case COMMAND_START_AGAIN:
        tools->chosen = TOOL_RIPPLE;
        start_again(&made, playing);
        append_notice(&made, "Started again. Undo takes it back");
        break;
    default:
        change_water(&made, asked, playing);
        if (playing->sim.map.is_lake && is_about_pool(&made.events) && asked.kind != COMMAND_HOME) {
            timeline_free(&made.events);
            return (edit){.notice = "That is for the pool, and this is a photo's lake"};
        }
        if (made.notice[0] && mode == MODE_2D && is_about_pool(&made.events)) {
            append_notice(&made, " (in 3D: press Tab)");
        }
    }
    if (makes_classic_lake(&made.events, playing->sim.settings)) {
        timeline_free(&made.events);
        return (edit){.notice = "The classic look is seen from above, so it cannot show a lake"};
    }
    return made;
}
