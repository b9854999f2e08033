/* Reads the arguments one by one, then checks that they make sense together. */
#include "options.h"

#include "common/memory.h"
#include "common/text.h"
#include "files/migrations.h"
#include "files/scene_keys.h"
#include "os/paths.h"

#include <stdlib.h>
#include <string.h>

/* The options that are not settings. */
typedef enum extra {
    EXTRA_OUTPUT,
    EXTRA_DROP,
    EXTRA_MASK,
    EXTRA_DEPTH,
    EXTRA_MARK_WATER,
    EXTRA_MARK_LAND,
    EXTRA_MONITOR,
    EXTRA_WINDOW_ID,
    EXTRA_ROOT,
    EXTRA_HELP,
    EXTRA_VERSION,
    EXTRA_COUNT
} extra;

/* In the order of `extra`. Those with no help are described under the usage. */
static const setting EXTRAS[EXTRA_COUNT] = {
    {.name = "output", .form = {TYPE_PATH, .pattern = "OUT"}},
    {.name = "drop",
     GROUP_WATER,
     .form = {TYPE_REAL, .pattern = "X,Y[,T]"},
     .help = "A drop at fractions of the width and height, at T seconds; repeatable"},
    {.name = "mask",
     GROUP_WATER,
     .form = {TYPE_PATH, .pattern = "FILE"},
     .help = "A picture in which white is water and black is shore"},
    {.name = "depth",
     GROUP_TANK,
     .form = {TYPE_PATH, .pattern = "FILE"},
     .help = "A picture of shallows: waves keep full speed on white, and 60% of it on 60% grey"},
    {.name = "mark-water",
     GROUP_PHOTO,
     .form = {TYPE_REAL, .pattern = "X,Y,X2,Y2"},
     .help =
         "A swipe over water, in fractions of the picture, which is then cut again; repeatable"},
    {.name = "mark-land",
     GROUP_PHOTO,
     .form = {TYPE_REAL, .pattern = "X,Y,X2,Y2"},
     .help = "The same over what is not water"},
    {.name = "monitor",
     .form = {TYPE_WHOLE, "N|all", {{0, INT32_MAX}}, (const char *const[]){"all", NULL}},
     .help = "Which monitor to open on, from 1; each gets its own water"},
    {.name = "window-id",
     .form = {TYPE_WHOLE, .pattern = "ID"},
     .help = "Be a screensaver inside another program's window"},
    {.name = "root", .help = "The same inside xscreensaver's window, or else the root"},
    {.name = "help", .form = {TYPE_SWITCH, .words = (const char *const[]){"all", NULL}}},
    {.name = "version"}};

/* After one dash, as xscreensaver writes its own. */
static const char *const SHORT_NAMES[EXTRA_COUNT] = {[EXTRA_OUTPUT] = "o",
                                                     [EXTRA_WINDOW_ID] = "window-id",
                                                     [EXTRA_ROOT] = "root",
                                                     [EXTRA_HELP] = "h"};

const setting *option_row(int32_t index) {
    if (index < EXTRA_COUNT) {
        return &EXTRAS[index];
    }
    return index < EXTRA_COUNT + SETTING_COUNT ? &SETTINGS[index - EXTRA_COUNT] : NULL;
}

/* A shell leaves a ~ alone after an = or in quotes. */
static const char *expanded(options *given, const char *path) {
    names_add(&given->expanded, path_expand_home(path));
    return given->expanded.items[given->expanded.count - 1];
}

static bool read_swipe(launch *asked, event_kind kind, const char *text, problem *why) {
    value ends;
    if (!value_parse(&event_key_for(kind)->form, text, &ends, why)) {
        return FAIL(why, "%s (a swipe lies inside the picture, in fractions of it)", why->text);
    }
    timeline_note(&asked->swipes, kind, ends);
    return true;
}

static bool read_monitor(launch *asked, const char *text, problem *why) {
    value number;
    if (!value_parse(&EXTRAS[EXTRA_MONITOR].form, text, &number, why)) {
        return FAIL(why, "'%s' is neither a monitor's number, from 1, nor all", text);
    }
    asked->monitor = number.part[0] < 0 ? MONITOR_ALL : (int32_t)number.part[0];
    return true;
}

/* In decimal, or in hexadecimal after 0x. */
static bool read_host(launch *asked, const char *text, problem *why) {
    char *rest = NULL;
    asked->is_hosted = true;
    asked->host = strtoull(text, &rest, strpbrk(text, "xX") ? 16 : 10);
    return (asked->host > 0 && !rest[strspn(rest, " ")]) ||
           FAIL(why, "'%s' is not a window's id, such as 0x1a00007", text);
}

static bool read_help(options *given, const char *text, problem *why) {
    const bool is_all = same_text_any_case(text, "all");
    given->run = is_all ? RUN_HELP_ALL : RUN_HELP;
    return is_all || same_text(text, "on") ||
           FAIL(why, "there is no help on '%s' alone; see ripple --help=all", text);
}

/* `index` is as for option_row. */
static bool read_value(options *given, int32_t index, const char *text, problem *why) {
    launch *const asked = &given->asked;
    switch (index) {
    case EXTRA_OUTPUT:
        given->output = expanded(given, text);
        return true;
    case EXTRA_DROP:
        return launch_read_drop(asked, text, why);
    case EXTRA_MASK:
        asked->mask = expanded(given, text);
        return true;
    case EXTRA_DEPTH:
        asked->depth = expanded(given, text);
        return true;
    case EXTRA_MARK_WATER:
        return read_swipe(asked, EVENT_MARK_WATER, text, why);
    case EXTRA_MARK_LAND:
        return read_swipe(asked, EVENT_MARK_LAND, text, why);
    case EXTRA_MONITOR:
        return read_monitor(asked, text, why);
    case EXTRA_WINDOW_ID:
        return read_host(asked, text, why);
    case EXTRA_ROOT:
        asked->is_hosted = true;
        return true;
    case EXTRA_HELP:
        return read_help(given, text, why);
    case EXTRA_VERSION:
        given->run = RUN_VERSION;
        return true;
    default:
        return settings_parse(&asked->flags, (setting_id)(index - EXTRA_COUNT), text, why);
    }
}

/* The option's index, or -1. */
static int32_t find_option(const char *typed, problem *why) {
    const bool is_long = typed[1] == '-';
    char name[VALUE_TEXT_BYTES] = "";
    text_append(name, sizeof name, "%s", typed + 1 + is_long);
    name[strcspn(name, "=")] = '\0';
    suggestion guess = {.typed = name};
    for (int32_t i = 0; option_row(i); i++) {
        if (is_long ? same_text_any_case(name, option_row(i)->name)
                    : i < EXTRA_COUNT && same_text(name, SHORT_NAMES[i])) {
            return i;
        }
        suggestion_consider(&guess, option_row(i)->name);
    }
    if (migration_advice(name)) {
        problem_describe(why, "--%s is gone; %s", name, migration_advice(name));
    } else if (guess.best) {
        problem_describe(why, "unknown option '%s'; did you mean --%s?", typed, guess.best);
    } else {
        problem_describe(why, "unknown option '%s'; see ripple --help=all", typed);
    }
    return -1;
}

/* Reads the option at `*at`, and moves on to its value if that is the next argument. */
static bool read_option(options *given, int32_t count, const char *const *arguments, int32_t *at,
                        problem *why) {
    const char *const typed = arguments[*at];
    const int32_t index = find_option(typed, why);
    if (index < 0) {
        return false;
    }
    const setting *const row = option_row(index);
    const char *text = row->form.type == TYPE_SWITCH ? "on" : "";
    if (strchr(typed, '=')) {
        text = strchr(typed, '=') + 1;
    } else if (!*text && *at + 1 < count && strncmp(arguments[*at + 1], "--", 2) != 0) {
        text = arguments[++*at];
    }
    return (*text || FAIL(why, "%s needs a value; see ripple --help=all", typed)) &&
           (read_value(given, index, text, why) || FAIL(why, "--%s: %s", row->name, why->text));
}

/* A host may also be named by xscreensaver's variable. Inside one, it is a screensaver. */
static bool check_place(launch *asked, problem *why) {
    settings *const all = &asked->flags;
    const char *const named = getenv("XSCREENSAVER_WINDOW");
    const bool has_monitor = asked->monitor != MONITOR_ANY;
    if (all->wallpaper && (all->screensaver || all->fullscreen || asked->is_hosted)) {
        return FAIL(why, "--wallpaper lies behind all windows, so it goes with none of "
                         "--screensaver, --fullscreen, --window-id and --root");
    }
    if (asked->is_hosted && (all->fullscreen || has_monitor)) {
        return FAIL(
            why,
            "--window-id and --root fill that window, so leave out --fullscreen and --monitor");
    }
    if (named && *named && !asked->host && !all->wallpaper && !read_host(asked, named, why)) {
        return FAIL(why, "XSCREENSAVER_WINDOW: %s", why->text);
    }
    if (asked->is_hosted) {
        settings_put(all, SETTING_SCREENSAVER, (value){{true}});
    } else if (!has_monitor && (all->wallpaper || all->screensaver)) {
        asked->monitor = MONITOR_ALL;
    }
    return true;
}

static bool check_whole(options *given, problem *why) {
    const settings *const all = &given->asked.flags;
    if (all->given[SETTING_FRAMES] && all->given[SETTING_SECONDS]) {
        return FAIL(why, "--frames and --seconds both set the length; give one of them");
    }
    const bool has_no_lake =
        all->flood || (all->given[SETTING_HORIZON] && all->horizon == HORIZON_OFF);
    if (has_no_lake && (all->flow != FLOW_OFF || given->asked.swipes.count > 0)) {
        return FAIL(why, "%s the photo's own water, so leave out %s",
                    all->flow != FLOW_OFF ? "--flow moves" : "swipes mark",
                    all->flood ? "--flood" : "--horizon off");
    }
    if (given->run == RUN_WINDOW) {
        return (!given->output && !all->given[SETTING_FORMAT])
                   ? check_place(&given->asked, why)
                   : FAIL(why, "%s belongs to `ripple render`; put the word render first",
                          given->output ? "-o" : "--format");
    }
    if (all->wallpaper || all->fullscreen || given->asked.is_hosted ||
        given->asked.monitor != MONITOR_ANY) {
        return FAIL(why, "--wallpaper, --fullscreen, --monitor, --window-id and --root place a "
                         "window; leave out the word render");
    }
    if (given->asked.file_count > 1) {
        return FAIL(why, "'%s' is a second file after '%s'; render takes one",
                    given->asked.files[1], given->asked.files[0]);
    }
    if (all->progress && given->output && strcmp(given->output, "-") == 0) {
        return FAIL(why, "--progress and -o - both need standard output; give one of them");
    }
    if (!given->output) {
        return FAIL(why, "render needs -o OUT, such as -o pond.png");
    }
    return output_kind_for(given->output, all->format, &given->output_kind, why);
}

bool options_parse(options *given, int32_t count, const char *const *arguments, problem *why) {
    *given = (options){.asked = {.flags = settings_defaults(), .monitor = MONITOR_ANY}};
    given->asked.files = allocate(((size_t)count + 1) * sizeof *given->asked.files);
    const bool renders = count > 0 && strcmp(arguments[0], "render") == 0;
    given->run = renders ? RUN_RENDER : RUN_WINDOW;
    bool only_files = false;
    for (int32_t at = renders; at < count; at++) {
        const char *const typed = arguments[at];
        if (only_files || typed[0] != '-' || !typed[1]) {
            given->asked.files[given->asked.file_count++] = expanded(given, typed);
        } else if (strcmp(typed, "--") == 0) {
            only_files = true;
        } else if (!read_option(given, count, arguments, &at, why)) {
            return false;
        } else if (given->run != RUN_WINDOW && given->run != RUN_RENDER) {
            return true;
        }
    }
    return check_whole(given, why);
}

void options_free(options *given) {
    names_free(&given->expanded);
    free(given->asked.files);
    given->asked.files = NULL;
    timeline_free(&given->asked.drops);
    timeline_free(&given->asked.swipes);
}
