/* Versions 1 and 2 are read alike, as release 1.1 read them. They differ from version 3 in their
 * defaults, in `horizon = auto`, which is now `line`, in `caption`, which is now `summary`, and in
 * the tint: one `tint` served beds and photos, unless `keep-colours` was on. */
#include "migrations.h"

#include "common/memory.h"
#include "common/numbers.h"
#include "sim/tank/apparatus.h"

#include <stdlib.h>
#include <string.h>

enum {
    VERSION_OF_1_1 = 2,
    /* In the place of a setting's id, in the event of a timed `keep-colours`. */
    RETIRED_KEEP_COLOURS = SETTING_COUNT
};

/* What a scene up to version 2 meant by leaving these out, if it has a source or a meter. */
static const struct {
    setting_id id;
    double number;
} OLD_TANK_DEFAULTS[] = {
    {SETTING_DAMPING, RIPPLE_DEFAULT_DAMPING},
    {SETTING_EDGES, EDGES_REFLECT},
    {SETTING_AMPLITUDE, 1},
    {SETTING_BREEZE, 0.4}, /* only an autosave can still lack it */
};

/* The share of the tint that the pool gave a photo in spite of `keep-colours`. */
static const double POOL_TINT_SHARE = 0.45;
/* `render` rained on water that nothing else moved, and opened a clip some way into that rain. */
static const double RENDER_RAIN = 3; /* drops a second */
static const double RENDER_RAIN_LEAD_SECONDS = 2;

static const char KEEP_COLOURS_ADVICE[] =
    "leave it out, since your own picture keeps its colours unless a tint is given";

bool is_migration_key(const char *key) {
    return strcmp(key, "version") == 0 || strcmp(key, "keep-colours") == 0;
}

const char *migration_advice(const char *flag) {
    return strcmp(flag, "keep-colours") == 0 ? KEEP_COLOURS_ADVICE : NULL;
}

static bool read_version(migration *old, const char *text, problem *why) {
    static const value_form FORM = {TYPE_WHOLE, "N", {{1, INT32_MAX}}, NULL};
    value version;
    if (!value_parse(&FORM, text, &version, why)) {
        return FAIL(why, "'%s' is not a format version; write version = %d", text, old->newest);
    }
    old->version = (int32_t)version.part[0];
    return old->version <= old->newest ||
           FAIL(why,
                "format version %s is newer than this Ripple, which reads up to version %d; "
                "update Ripple",
                text, old->newest);
}

static bool read_keep_colours(migration *old, const char *text, problem *why) {
    event change = {old->time, EVENT_SET, .setting = (setting_id)RETIRED_KEEP_COLOURS};
    old->has_retired_key = true;
    if (!value_parse(&(value_form){.type = TYPE_SWITCH}, text, &change.value, why)) {
        return false;
    }
    if (old->script) {
        timeline_add(old->script, change);
    } else {
        old->has_keep_colours = true;
        old->keep_colours = change.value.part[0] != 0;
    }
    return true;
}

bool migration_read(migration *old, const char *key, const char *text, problem *why) {
    return (strcmp(key, "version") == 0 ? read_version : read_keep_colours)(old, text, why) &&
           (old->version <= VERSION_OF_1_1 || !old->has_retired_key ||
            FAIL(why, "a file of version 3 has no keep-colours; %s", KEEP_COLOURS_ADVICE));
}

/* A file that states no version but has a retired key can only have been written for 1.1. */
static int32_t version_of(const migration *old) {
    if (old->version > 0) {
        return old->version;
    }
    return old->has_retired_key ? VERSION_OF_1_1 : old->newest;
}

bool migration_is_needed(const migration *old) {
    return version_of(old) <= VERSION_OF_1_1;
}

resource *migrate_enclosed(const char *text) {
    static const char MARK[] = "hex:";
    const char *const digits = strncmp(text, MARK, strlen(MARK)) == 0 ? text + strlen(MARK) : NULL;
    if (!digits || digits[strspn(digits, "0123456789abcdef")]) {
        return NULL;
    }
    const size_t size = strlen(digits) / 2;
    uint8_t *const bytes = allocate(size + 1);
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)strtoul((char[]){digits[2 * i], digits[2 * i + 1], '\0'}, NULL, 16);
    }
    return resource_of_bytes("hex:...", bytes, size);
}

static void put_number(settings *all, setting_id id, double number) {
    settings_put(all, id, (value){{number}});
}

/* A moment of an old scene. Its one tint is held as `settings.bed_tint`. */
typedef struct old_state {
    settings settings;
    bool keep_colours, has_picture;
} old_state;

/* `auto` can have been typed into an old file since. */
static void set_old_tint(old_state *state, double tint) {
    if (tint == TINT_AUTO) {
        state->keep_colours = true;
    } else {
        state->settings.bed_tint = tint;
    }
}

/* The value of `tint` that looks the same: auto wherever that will do. */
static double equivalent_tint(const old_state *state) {
    settings all = state->settings;
    const bool is_classic = all.look == LOOK_CLASSIC;
    double shown = all.bed_tint;
    if (is_classic && !state->has_picture) {
        return shown; /* where auto would repaint the bed in lapis */
    }
    if (state->has_picture && (state->keep_colours || is_classic)) {
        const bool is_pool = all.mode == MODE_3D && !is_classic;
        shown *= is_pool ? POOL_TINT_SHARE * (1 - eased(all.overhead)) : 0;
    }
    all.tint = TINT_AUTO;
    return shown == settings_tint(&all, state->has_picture) ? TINT_AUTO : shown;
}

/* Notes an event of an old script in the state, and adds today's form of it to `migrated`. */
static void follow_event(old_state *state, event change, timeline *migrated) {
    const bool sets = change.kind == EVENT_SET;
    if (sets && change.setting == (setting_id)RETIRED_KEEP_COLOURS) {
        state->keep_colours = change.value.part[0] != 0;
        return;
    }
    if (sets && change.setting == SETTING_TINT) {
        set_old_tint(state, change.value.part[0]);
        change.setting = SETTING_BED_TINT;
        change.value.part[0] = state->settings.bed_tint;
    } else if (sets) {
        if (change.setting == SETTING_HORIZON && change.value.part[0] == HORIZON_AUTO) {
            change.value.part[0] = HORIZON_LINE;
        }
        settings_put(&state->settings, change.setting, change.value);
    } else if (change.kind == EVENT_PICTURE) {
        state->has_picture = change.file != NULL;
    }
    timeline_add(migrated, change);
}

/* Plays the script through, and sets `tint` anew whenever its equivalent changes. */
static void migrate_script(timeline *script, old_state state) {
    timeline migrated = {0};
    for (const event *next; (next = timeline_take(script, INT64_MAX));) {
        const double before = equivalent_tint(&state);
        follow_event(&state, *next, &migrated);
        const double after = equivalent_tint(&state);
        if (after != before) {
            timeline_add(&migrated,
                         (event){next->time, EVENT_SET, SETTING_TINT, .value = {{after}}});
        }
    }
    timeline_free(script);
    *script = migrated;
}

/* What a scene up to version 2 meant by leaving out the breeze or the tint. */
static void write_down_defaults(settings *all) {
    const bool has_waterline =
        all->given[SETTING_HORIZON] ? all->horizon != HORIZON_OFF : all->flood;
    if (!all->given[SETTING_BREEZE]) {
        put_number(all, SETTING_BREEZE, has_waterline ? 0.4 : 0);
    }
    if (!all->given[SETTING_TINT]) {
        put_number(all, SETTING_TINT, has_waterline ? 0 : 0.5);
    }
}

/* A tank that a release saved keeps the water that its user saw. One that was typed for 1.1 takes
 * today's, since the old defaults made its waves untrue. 1.1 named the window in all that it saved
 * but autosaves, and `keep-colours` in an autosave of a drawing. */
static void write_down_tank_defaults(const migration *old, document *work,
                                     const settings *preferred) {
    const bool is_typed = work->version == VERSION_OF_1_1 && work->window.width == 0 &&
                          !preferred && !old->has_keep_colours;
    const bool is_tank = events_make_tank(&work->apparatus) || events_make_tank(&work->script);
    for (int32_t i = 0; i < LENGTH_OF(OLD_TANK_DEFAULTS) && is_tank && !is_typed; i++) {
        const setting_id id = OLD_TANK_DEFAULTS[i].id;
        const bool is_preferred = preferred && !settings_is_default(preferred, id);
        if (!work->settings.given[id] && !is_preferred) {
            put_number(&work->settings, id, OLD_TANK_DEFAULTS[i].number);
        }
    }
}

void migrate_scene(const migration *old, document *work, const settings *preferred) {
    settings *const all = &work->settings;
    work->version = version_of(old);
    if (work->version > VERSION_OF_1_1) {
        return;
    }
    if (work->caption) { /* it showed only as the scene opened */
        free(work->summary);
        work->summary = work->caption;
        work->caption = NULL;
    }
    if (all->horizon == HORIZON_AUTO) {
        all->horizon = HORIZON_LINE;
    }
    if (all->given[SETTING_BED_TINT]) { /* typed in since, so it is meant as it is today */
        all->given[SETTING_TINT] = true;
    }
    if (!preferred) { /* an autosave left those to the preferences */
        write_down_defaults(all);
    }
    write_down_tank_defaults(old, work, preferred);
    old_state state = {*all, old->keep_colours, work->picture != NULL};
    settings_apply_conditions(&state.settings);
    if (preferred) {
        state.settings.bed_tint = preferred->bed_tint;
        state.keep_colours =
            old->has_keep_colours ? old->keep_colours : preferred->tint == TINT_AUTO;
    }
    if (all->given[SETTING_TINT]) {
        set_old_tint(&state, all->tint);
    }
    if (all->given[SETTING_TINT] || old->has_keep_colours) {
        put_number(all, SETTING_BED_TINT, state.settings.bed_tint);
        put_number(all, SETTING_TINT, equivalent_tint(&state));
    }
    migrate_script(&work->script, state);
}

/* A window kept a photo's colours, unless the file named a tint or said otherwise. */
void migrate_preferences(const migration *old, settings *chosen) {
    if (version_of(old) > VERSION_OF_1_1) {
        return;
    }
    const bool has_tint = chosen->given[SETTING_TINT] && chosen->tint != TINT_AUTO;
    if (has_tint) {
        put_number(chosen, SETTING_BED_TINT, chosen->tint);
    }
    chosen->tint = TINT_AUTO;
    chosen->given[SETTING_TINT] = false;
    if (old->has_keep_colours ? !old->keep_colours : has_tint) {
        put_number(chosen, SETTING_TINT, chosen->bed_tint);
    }
}

void migrate_render(const document *work, bool is_clip, settings *all) {
    const bool is_old = work->version > 0 && work->version <= VERSION_OF_1_1;
    const bool moves = (all->breeze != 0 && all->look == LOOK_WATER) || settings_have_lake(all) ||
                       (all->mode == MODE_3D && all->wave_height > 0);
    if (is_old && !moves && !all->given[SETTING_RAIN]) {
        all->rain = RENDER_RAIN;
        if (is_clip && !all->given[SETTING_START]) {
            all->start = RENDER_RAIN_LEAD_SECONDS;
        }
    }
}
