/* A key says what it did. A control shows that by itself. */
#include "edits.h"

#include "common/numbers.h"
#include "common/text.h"
#include "view/pool/camera.h"

#include <ctype.h>
#include <string.h>

static const double KEY_RAIN = 14; /* drops a second */

static void say(edit *made, const char *words) {
    text_append(made->notice, sizeof made->notice, "%s", words);
}

static void set(edit *made, const player *playing, setting_id id, value chosen) {
    timeline_note_setting(&made->events, id, chosen);
    if (id == SETTING_LOOK) {
        timeline_note_setting(&made->events, SETTING_CAMERA, (value){{0}}); /* each has its home */
    } else if (id == SETTING_TINT) {
        /* Tinting a bed is no wish to have photos tinted. */
        const bool keeps = playing->sim.settings.keep_colours && !playing->shown.path;
        timeline_note_setting(&made->events, SETTING_KEEP_COLOURS, (value){{keeps}});
    } else if (id == SETTING_BED && playing->shown.path) {
        timeline_note_path(&made->events, EVENT_PICTURE, NULL);
        made->starts_anew = true;
    }
}

static void set_and_say(edit *made, const player *playing, setting_id id, double number) {
    const setting *const row = &SETTINGS[id];
    const value chosen = value_clamped(&row->form, (value){{number}});
    char text[VALUE_TEXT_BYTES];
    set(made, playing, id, chosen);
    text_append(made->notice, sizeof made->notice, "%c%s: ", toupper(row->name[0]), row->name + 1);
    for (char *dash; (dash = strchr(made->notice, '-'));) {
        *dash = ' ';
    }
    value_print(&row->form, chosen, text);
    say(made, text);
}

static void adjust(edit *made, const player *playing, setting_id id, double by) {
    const value_form *const form = &SETTINGS[id].form;
    const double now = settings_get(&playing->sim.settings, id).part[0];
    const int32_t states = form->type == TYPE_WORD ? form_word_count(form) : 2;
    set_and_say(made, playing, id,
                form->pattern ? round((now + by) * 100) / 100 : fmod(now + 1, states));
}

static void clear(edit *made, const player *playing) {
    timeline_note(&made->events, EVENT_NO_SOURCES, (value){{0}});
    timeline_note(&made->events, EVENT_KEEP_DABS, (value){{0}});
    if (playing->mask) {
        timeline_note_path(&made->events, EVENT_MASK, NULL);
    }
    made->starts_anew = true;
}

static void reset(edit *made, const player *playing) {
    const settings usual = settings_for_window();
    /* The plain bed is the scenes' and not a taste, so it goes with them. */
    const bool on_plain_bed =
        !playing->shown.path &&
        playing->sim.settings.bed == form_word(&SETTINGS[SETTING_BED].form, "plain");
    clear(made, playing);
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        const bool stays = !setting_is(id, TIMED) || id == SETTING_MODE || id == SETTING_OVERHEAD ||
                           id == SETTING_LULL || (id == SETTING_BED && !on_plain_bed);
        if (!stays) {
            set(made, playing, id, settings_get(&usual, id));
        }
    }
}

static void dive(edit *made, const player *playing) {
    const bool is_under = camera_now(&playing->sim).eye.y < RIPPLE_SWELL_LEVEL;
    set(made, playing, SETTING_CAMERA,
        orbit_as_value(is_under ? (orbit){0} : orbit_under_water(&playing->sim)));
    say(made, is_under ? "Above the water" : "Under the water");
}

static void change_water(edit *made, command asked, const player *playing) {
    const settings *const all = &playing->sim.settings;
    value chosen = settings_get(all, asked.setting);
    switch (asked.kind) {
    case COMMAND_SET:
        chosen.part[asked.part] = asked.number;
        set(made, playing, asked.setting, chosen);
        break;
    case COMMAND_ADJUST:
        adjust(made, playing, asked.setting, asked.number);
        break;
    case COMMAND_RAIN:
        set(made, playing, SETTING_RAIN, (value){{all->rain == 0 ? KEY_RAIN : 0}});
        say(made, all->rain == 0 ? "Rain" : "No rain");
        break;
    case COMMAND_PAUSE:
        set(made, playing, SETTING_PAUSED, (value){{!all->paused}});
        say(made, all->paused ? "Playing" : "Paused");
        break;
    case COMMAND_ONE_STEP:
        set(made, playing, SETTING_PAUSED, (value){{true}});
        timeline_note(&made->events, EVENT_STEP, (value){{0}});
        say(made, "One step");
        break;
    case COMMAND_NEXT_BED:
        if (playing->shown.path) {
            set_and_say(made, playing, SETTING_BED, all->bed);
            say(made, "  ·  Ctrl+Z brings the picture back");
        } else {
            adjust(made, playing, SETTING_BED, 0);
        }
        break;
    case COMMAND_NEXT_WAVES:
        set_and_say(made, playing, SETTING_WAVES,
                    WAVES_CORNER + ((int32_t)settings_waves(all) + 1) %
                                       (WAVES_MIXED - WAVES_CORNER + 1 + (all->breeze > 0)));
        break;
    case COMMAND_HOME:
        set(made, playing, SETTING_CAMERA, (value){{0}});
        say(made, "Home view");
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

edit edit_of(command asked, const player *playing, view_mode mode, toolbox *tools) {
    edit made = {.notice = ""};
    switch (asked.kind) {
    case COMMAND_TOOL:
        tools->chosen = (tool)asked.number;
        say(&made, TOOL_HINTS[tools->chosen]);
        break;
    case COMMAND_BRUSH:
        tools->brush = asked.number / BRUSH_PERCENTS;
        break;
    case COMMAND_WAVELENGTH:
        tools_set_wavelength(tools, &playing->sim, asked.number, &made.events);
        break;
    case COMMAND_CLEAR:
        clear(&made, playing);
        say(&made, "Shore and sources cleared");
        break;
    case COMMAND_RESET:
        tools->chosen = TOOL_RIPPLE;
        reset(&made, playing);
        say(&made, "Every setting is back to its default");
        break;
    default:
        change_water(&made, asked, playing);
        if (made.notice[0] && mode == MODE_2D && is_about_pool(&made.events)) {
            say(&made, " (in 3D: press Tab)");
        }
    }
    return made;
}
