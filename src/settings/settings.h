/* Everything that a user can set. rows.h has the table. */
#ifndef SETTINGS_SETTINGS_H
#define SETTINGS_SETTINGS_H

#include "common/bitmap.h"
#include "values.h"

#include <ripple/ripple.h>

enum {
    STEPS_PER_SECOND = 60 /* of the water, at a speed of 1 */
};

typedef enum view_mode {
    MODE_2D,
    MODE_3D
} view_mode;

typedef enum look_kind {
    LOOK_WATER,
    LOOK_CLASSIC
} look_kind;

typedef enum edge_kind {
    EDGES_AUTO,
    EDGES_REFLECT,
    EDGES_ABSORB
} edge_kind;

/* How words such as `auto` and `off` are stored in these settings. */
enum {
    BREEZE_AUTO = -1,
    TINT_AUTO = -1,
    FLOW_OFF = -1,
    HOUR_NOW = -1,
    SUN_CLOCK = -361, /* in `around` */
    DAMPING_AUTO = 0,
    AMPLITUDE_AUTO = 0
};

enum {
    TANK_DAMPING = 10 /* the least, since damping pulls at the height and so speeds long waves up */
};

typedef enum source_mode {
    SOURCES_STEADY,
    SOURCES_PULSED
} source_mode;

typedef enum stopwatch_state {
    STOPWATCH_OFF,
    STOPWATCH_ZERO,
    STOPWATCH_RUNNING,
    STOPWATCH_STOPPED
} stopwatch_state;

typedef enum waves_choice {
    WAVES_AUTO,
    WAVES_CORNER,
    WAVES_CENTRE,
    WAVES_PARALLEL,
    WAVES_MIXED,
    WAVES_BREEZE
} waves_choice;

typedef enum fit_kind {
    FIT_COVER,
    FIT_WHOLE,
    FIT_BARS
} fit_kind;

/* How its words are stored in `horizon`. */
enum {
    HORIZON_OFF = 0,
    HORIZON_AUTO = -1,
    HORIZON_LINE = -2
};

/* A zoom of 0 is none, and 1 shows the whole picture. The offset is in fractions of it. */
typedef struct close_up {
    double zoom;
    point offset;
} close_up;

typedef enum stream_format {
    FORMAT_AUTO,
    FORMAT_RAW,
    FORMAT_HEIGHTS
} stream_format;

/* An eye that circles a point. Angles are in degrees. A distance of 0 frames the whole pool, from
 * the home view unless there is a pitch. */
typedef struct orbit {
    double yaw, pitch, distance;
    double target[3];
    double zoom; /* the share by which the lens is longer than usual */
} orbit;

enum {
    LOWEST_SUN = -12 /* degrees; it is then full night */
};

/* In degrees: clockwise from the top of the picture, and up from the horizon. */
typedef struct bearing {
    double around, up;
} bearing;

typedef enum setting_id {
#define SETTING(id, ...) SETTING_##id,
#include "rows.h"
#undef SETTING
    SETTING_COUNT
} setting_id;

/* A setting with no default is 0 until it is given. A word is stored as its index in the row's
 * list. The members are in the table's order. */
typedef struct settings { /* NOLINT(clang-analyzer-optin.performance.Padding) */
#define SETTING(id, type, member, ...) type member;
#include "rows.h"
#undef SETTING
    bool given[SETTING_COUNT]; /* set by someone, rather than left at its default */
} settings;

typedef enum setting_trait {
    FLAG_ONLY = 0,
    IN_SCENE = 1,    /* a scene may set it */
    TIMED = 2,       /* also after `at`, and a recording keeps its changes */
    SAVED = 4,       /* it is part of the user's document */
    UNDONE = 8,      /* a change of it is a step of undo */
    REMEMBERED = 16, /* the window starts with it, whatever picture it opens */

    MOMENT = IN_SCENE | TIMED,     /* a passing state, such as a pause */
    VIEWPOINT = MOMENT | SAVED,    /* how the work is looked at */
    WORK = VIEWPOINT | UNDONE,     /* part of this piece of work */
    PREFERENCE = WORK | REMEMBERED /* carries over to other work too */
} setting_trait;

/* How the panel shows one number of a setting: a switch as a button, a word as a row of them, and
 * anything else as a slider. ui/pages.c says where. */
typedef struct setting_control {
    const char *label;
    range span;   /* of a slider, if less than the setting's */
    double curve; /* above 1, it gives low values more of the slider */
    const char *unit;
    double (*reading)(double number); /* what is shown in the number's place */
    const char *const *names;         /* of a choice, if not its words */
    int32_t first_word;               /* those before it are not offered */
} setting_control;

typedef enum setting_group {
    GROUP_VIEW,
    GROUP_WATER,
    GROUP_PHOTO,
    GROUP_TANK,
    GROUP_POOL,
    GROUP_OUTPUT,
    GROUP_MACHINE,
    GROUP_COUNT
} setting_group;

enum {
    MAX_CONTROLS = 2,
    MAX_CONDITIONS = 2
};

/* A default that takes the place of the usual one while other settings meet a condition. */
typedef struct conditional_default {
    bool (*applies)(const settings *all); /* NULL for none */
    const char *text;
    const char *condition; /* in words, for the help; NULL to leave it out */
} conditional_default;

typedef struct setting {
    size_t offset; /* within settings */
    const char *name;
    setting_group group;
    setting_trait traits;
    value_form form;
    const char *initial; /* the default; NULL where it comes from the picture, output or machine */
    const char *help;
    setting_control controls[MAX_CONTROLS];           /* for its first numbers */
    conditional_default conditionals[MAX_CONDITIONS]; /* the first that applies counts */
    struct {
        double stored, usual, in_tank;
    } automatic; /* the word `auto`, and what it stands for */
} setting;

extern const setting SETTINGS[SETTING_COUNT];
extern const char *const GROUP_TITLES[GROUP_COUNT];

static inline bool setting_is(setting_id id, setting_trait traits) {
    return (SETTINGS[id].traits & traits) == traits;
}

settings settings_defaults(void);
/* SETTING_COUNT if there is none. */
setting_id setting_named(const char *name);
/* The help, with the range and the default. */
void setting_describe(const setting *row, char text[VALUE_TEXT_BYTES]);

/* Putting or parsing a value marks it as given. */
value settings_get(const settings *all, setting_id id);
void settings_put(settings *all, setting_id id, value chosen);
bool settings_parse(settings *all, setting_id id, const char *text, problem *why);

/* Copies each setting that is given in `overrides`. */
void settings_override(settings *all, const settings *overrides);

/* Gives each conditional default that applies to a setting that has not been given. It then counts
 * as given, and so wins over a preference. */
void settings_apply_conditions(settings *all);
/* Whether a file that left this setting out, and kept the others, would give the same value. */
bool settings_is_default(const settings *all, setting_id id);

/* Whether the tint is `bed_tint`. `has_picture` is true over the user's own picture. */
bool settings_use_bed_tint(const settings *all, bool has_picture);
/* From 0 to 1, with `auto` resolved. */
double settings_tint(const settings *all, bool has_picture);
/* A setting whose row has AUTO, with `auto` resolved. Water is a tank while a source or a meter
 * stands in it, and for `edges` only while a source does. A lake is never one. */
double settings_resolve(const settings *all, setting_id id, bool is_tank);
/* Whether the picture is a lake, in whichever view. */
bool settings_have_lake(const settings *all);
/* Whether it is a lake of the photo's own water, and not a flood. */
bool settings_are_alive(const settings *all);
/* Whether the waterline is the picture's likeliest, since neither the user nor a cut has set it. */
bool settings_guess_waterline(const settings *all);
/* Which 3D view shows, if either. A lake's is the bank, where the photo stands behind its water.
 * The bank has no ball and no diving, and of GROUP_POOL it uses only the camera. */
bool settings_show_bank(const settings *all);
bool settings_show_pool(const settings *all);
/* Whether the water ends at the stage's edges, with bars beside it in a view of another shape. */
bool settings_have_bars(const settings *all);
/* Whether high contrast replaces the look. It never does on a lake. */
bool settings_show_heights(const settings *all);
/* What keeps fish and lilies out, to follow "in", or NULL. Apparatus can too: see world.h. */
const char *settings_bar_to_life(const settings *all);
/* The share of the picture's height that is added below it. */
double settings_extension(const settings *all);

/* Where the sun stands, with `clock` resolved from `hour`. Until that is known, it is midday. */
bearing settings_sun(const settings *all);

/* Whether a run ends by itself. */
bool settings_have_length(const settings *all);
/* The kind of swell, with `auto` resolved. */
ripple_waves settings_waves(const settings *all);

#endif
