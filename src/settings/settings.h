/* Everything that a user can set. One table serves the flags, --help, scenes and the panel. */
#ifndef SETTINGS_SETTINGS_H
#define SETTINGS_SETTINGS_H

#include "common/bitmap.h"
#include "values.h"

#include <ripple/ripple.h>

typedef enum view_mode {
    MODE_2D,
    MODE_3D
} view_mode;

typedef enum look_kind {
    LOOK_WATER,
    LOOK_CLASSIC
} look_kind;

typedef enum bed_kind {
    BED_PEBBLES,
    BED_TILES,
    BED_MOSAIC,
    BED_PLAIN
} bed_kind;

typedef enum built_in_scene {
    SCENE_RAIN,
    SCENE_LAKE,
    SCENE_TWO_SOURCES,
    SCENE_SINGLE_SLIT,
    SCENE_DOUBLE_SLIT,
    SCENE_MIRROR,
    SCENE_DOPPLER
} built_in_scene;

typedef enum edge_kind {
    EDGES_REFLECT,
    EDGES_ABSORB
} edge_kind;

typedef enum waves_choice {
    WAVES_AUTO,
    WAVES_CORNER,
    WAVES_CENTRE,
    WAVES_PARALLEL,
    WAVES_MIXED
} waves_choice;

typedef enum stream_format {
    FORMAT_AUTO,
    FORMAT_RAW,
    FORMAT_HEIGHTS
} stream_format;

/* An eye that circles a point. Angles are in degrees. A distance of 0 stands for the home view. */
typedef struct orbit {
    double yaw, pitch, distance;
    double target[3];
} orbit;

/* In degrees: clockwise from the top of the picture, and up from the horizon. */
typedef struct bearing {
    double around, up;
} bearing;

typedef enum setting_id {
    SETTING_MODE,
    SETTING_LOOK,
    SETTING_BED,
    SETTING_SCENE,
    SETTING_SIZE,
    SETTING_SCREENSAVER,
    SETTING_RAIN,
    SETTING_SEED,
    SETTING_DROP_SIZE,
    SETTING_DAMPING,
    SETTING_SPEED,
    SETTING_PAUSED,
    SETTING_DETAIL,
    SETTING_REFRACTION,
    SETTING_TINT,
    SETTING_HIGHLIGHTS,
    SETTING_TILT,
    SETTING_EDGES,
    SETTING_SHAPE,
    SETTING_WAVES,
    SETTING_WAVE_HEIGHT,
    SETTING_SHARPNESS,
    SETTING_MESH,
    SETTING_WIREFRAME,
    SETTING_BALL,
    SETTING_SUN,
    SETTING_CAMERA,
    SETTING_OVERHEAD,
    SETTING_FRAMES,
    SETTING_SECONDS,
    SETTING_FPS,
    SETTING_LOOP,
    SETTING_START,
    SETTING_AGE,
    SETTING_FORMAT,
    SETTING_PROGRESS,
    SETTING_THREADS,
    SETTING_SIMD,
    SETTING_COUNT
} setting_id;

/* The table gives each one's meaning. One that has no default there is 0 until it is set. */
typedef struct settings {
    view_mode mode;
    look_kind look;
    bed_kind bed;
    built_in_scene scene;
    extent size;
    bool screensaver;
    double rain, drop_size, speed;
    int32_t seed, damping, detail;
    bool paused;
    double refraction, tint, highlights;
    double tilt;
    edge_kind edges;
    extent shape;
    waves_choice waves;
    double wave_height, sharpness;
    int32_t mesh;
    bool wireframe, ball;
    bearing sun;
    orbit camera;
    double overhead;
    int32_t frames;
    double seconds, fps, start, age;
    bool loop, progress;
    stream_format format;
    int32_t threads;
    ripple_simd simd;
    bool given[SETTING_COUNT]; /* set by someone, rather than left at its default */
} settings;

typedef enum setting_group {
    GROUP_VIEW,
    GROUP_WATER,
    GROUP_POOL,
    GROUP_OUTPUT,
    GROUP_MACHINE,
    GROUP_COUNT
} setting_group;

typedef struct setting {
    const char *name;
    size_t offset; /* within settings */
    setting_group group;
    value_form form;
    const char *initial; /* NULL where the program chooses */
    const char *help;
} setting;

extern const setting SETTINGS[SETTING_COUNT];
extern const char *const GROUP_TITLES[GROUP_COUNT];

settings settings_defaults(void);
/* SETTING_COUNT if there is none. */
setting_id setting_named(const char *name);
/* The help, with the range and the default. */
void setting_describe(const setting *row, char text[VALUE_TEXT_BYTES]);

value settings_get(const settings *all, setting_id id);
void settings_put(settings *all, setting_id id, value chosen);
bool settings_parse(settings *all, setting_id id, const char *text, problem *why);

/* Takes on each setting that `winner` was given. */
void settings_override(settings *all, const settings *winner);

/* The kind of swell, with `auto` settled by the look. */
ripple_waves settings_waves(const settings *all);

#endif
