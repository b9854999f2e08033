/* Reads the arguments one by one, then checks that they make sense together. */
#include "options.h"

#include "common/numbers.h"
#include "common/text.h"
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
    EXTRA_MONITOR,
    EXTRA_WINDOW_ID,
    EXTRA_ROOT,
    EXTRA_HELP,
    EXTRA_VERSION,
    EXTRA_COUNT
} extra;

static const char *const EXTRA_NAMES[EXTRA_COUNT] = {
    "output", "drop", "mask", "depth", "monitor", "window-id", "root", "help", "version"};

/* After one dash, as xscreensaver writes its own. */
static const char *const SHORT_NAMES[EXTRA_COUNT] = {[EXTRA_OUTPUT] = "o",
                                                     [EXTRA_WINDOW_ID] = "window-id",
                                                     [EXTRA_ROOT] = "root",
                                                     [EXTRA_HELP] = "h"};

typedef struct reader {
    const char *const *next, *const *end;
    const char *typed;    /* the option being read */
    const char *attached; /* what followed its "=", or NULL */
} reader;

static bool take_value(reader *line, const char **text, problem *why) {
    *text = line->attached;
    if (!*text && line->next < line->end && strncmp(*line->next, "--", 2) != 0) {
        *text = *line->next++;
    }
    return (*text && **text) || FAIL(why, "%s needs a value; see ripple --help", line->typed);
}

/* A shell leaves a ~ alone after an = or in quotes. */
static bool expand(options *given, const char **path, problem *why) {
    if (!*path || **path != '~') {
        return true;
    }
    if (!names_add(&given->expanded, path_expand_home(*path))) {
        return FAIL_NO_MEMORY(why);
    }
    *path = given->expanded.items[given->expanded.count - 1];
    return true;
}

static bool read_setting(options *given, reader *line, setting_id id, problem *why) {
    const char *text = line->attached ? line->attached : "on";
    if (SETTINGS[id].form.type != TYPE_SWITCH && !take_value(line, &text, why)) {
        return false;
    }
    return settings_parse(&given->asked.flags, id, text, why) ||
           FAIL(why, "--%s: %s", SETTINGS[id].name, why->text);
}

static bool read_drop(options *given, reader *line, problem *why) {
    const char *text = NULL;
    value drop;
    if (!take_value(line, &text, why)) {
        return false;
    }
    if (!value_parse(&EVENT_KEYS[0].form, text, &drop, why)) {
        return FAIL(why, "--drop: %s (X and Y are fractions of the frame, T is seconds)",
                    why->text);
    }
    const event dropped = {.time = ticks_of(drop.part[2]),
                           .kind = EVENT_DROP,
                           .value = {{drop.part[0], drop.part[1]}}};
    timeline_add(&given->asked.drops, dropped);
    return true;
}

static bool read_monitor(options *given, reader *line, problem *why) {
    static const value_form NUMBER = {TYPE_WHOLE, "N", {{0, INT32_MAX}}, NULL};
    const char *text = NULL;
    value number = {{MONITOR_ALL}};
    if (!take_value(line, &text, why)) {
        return false;
    }
    if (!same_text_any_case(text, "all") && !value_parse(&NUMBER, text, &number, why)) {
        return FAIL(why, "--monitor: '%s' is neither a monitor's number, from 1, nor all", text);
    }
    given->asked.monitor = (int32_t)number.part[0];
    return true;
}

/* In decimal, or in hexadecimal after 0x. */
static bool read_host(launch *asked, const char *whose, const char *text, problem *why) {
    char *rest = NULL;
    asked->is_hosted = true;
    asked->host = strtoull(text, &rest, strpbrk(text, "xX") ? 16 : 10);
    return (asked->host > 0 && !rest[strspn(rest, " ")]) ||
           FAIL(why, "%s: '%s' is not a window's id, such as 0x1a00007", whose, text);
}

static bool read_extra(options *given, reader *line, extra id, problem *why) {
    const char *text = NULL;
    switch (id) {
    case EXTRA_OUTPUT:
        return take_value(line, &given->output, why);
    case EXTRA_DROP:
        return read_drop(given, line, why);
    case EXTRA_MASK:
        return take_value(line, &given->asked.mask, why);
    case EXTRA_DEPTH:
        return take_value(line, &given->asked.depth, why);
    case EXTRA_MONITOR:
        return read_monitor(given, line, why);
    case EXTRA_WINDOW_ID:
        return take_value(line, &text, why) && read_host(&given->asked, "--window-id", text, why);
    case EXTRA_ROOT:
        given->asked.is_hosted = true;
        return true;
    default:
        given->run = id == EXTRA_HELP ? RUN_HELP : RUN_VERSION;
        return true;
    }
}

static bool unknown_option(const char *typed, const char *name, problem *why) {
    suggestion guess = {.typed = name};
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        suggestion_consider(&guess, SETTINGS[id].name);
    }
    for (extra id = 0; id < EXTRA_COUNT; id++) {
        suggestion_consider(&guess, EXTRA_NAMES[id]);
    }
    if (guess.best) {
        return FAIL(why, "unknown option '%s'; did you mean --%s?", typed, guess.best);
    }
    return FAIL(why, "unknown option '%s'; see ripple --help", typed);
}

static bool read_option(options *given, reader *line, problem *why) {
    const char *const typed = line->typed;
    const size_t dashes = typed[1] == '-' ? 2 : 1;
    const size_t length = strcspn(typed + dashes, "=");
    line->attached = typed[dashes + length] ? typed + dashes + length + 1 : NULL;
    char name[VALUE_TEXT_BYTES] = "";
    text_append(name, sizeof name, "%.*s", (int)length, typed + dashes);
    const bool is_long = dashes == 2;
    for (extra id = 0; id < EXTRA_COUNT; id++) {
        const char *const known = is_long ? EXTRA_NAMES[id] : SHORT_NAMES[id];
        if (known && strcmp(name, known) == 0) {
            return read_extra(given, line, id, why);
        }
    }
    const setting_id id = is_long ? setting_named(name) : SETTING_COUNT;
    return id < SETTING_COUNT ? read_setting(given, line, id, why)
                              : unknown_option(typed, name, why);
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
    if (named && *named && !asked->host && !all->wallpaper &&
        !read_host(asked, "XSCREENSAVER_WINDOW", named, why)) {
        return false;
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
    if (!(given->asked.files = calloc((size_t)count + 1, sizeof *given->asked.files))) {
        return FAIL_NO_MEMORY(why);
    }
    reader line = {.next = arguments, .end = arguments + count};
    if (count > 0 && strcmp(arguments[0], "render") == 0) {
        given->run = RUN_RENDER;
        line.next++;
    }
    for (bool only_files = false; line.next < line.end;) {
        line.typed = *line.next++;
        if (only_files || line.typed[0] != '-' || !line.typed[1]) {
            given->asked.files[given->asked.file_count++] = line.typed;
        } else if (strcmp(line.typed, "--") == 0) {
            only_files = true;
        } else if (!read_option(given, &line, why)) {
            return false;
        } else if (given->run == RUN_HELP || given->run == RUN_VERSION) {
            return true;
        }
    }
    bool done = expand(given, &given->output, why) && expand(given, &given->asked.mask, why) &&
                expand(given, &given->asked.depth, why);
    for (int32_t i = 0; i < given->asked.file_count; i++) {
        done = done && expand(given, &given->asked.files[i], why);
    }
    return done && check_whole(given, why);
}

void options_free(options *given) {
    names_free(&given->expanded);
    free(given->asked.files);
    given->asked.files = NULL;
    timeline_free(&given->asked.drops);
}
