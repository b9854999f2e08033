/* The frei0r entry points: a frame is a function of its picture, its time and the parameters. */
#include "host_clock.h"
#include "shower.h"

#include <ripple/water.h>

#include <dlfcn.h>
#include <frei0r.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    PIXEL_BYTES = 4,
    ALPHA_BYTE = 3
};

/* The grid follows the frame's shape and not its size, so a small preview shows the same rain. */
static const double SHORTER_CELLS = 180;
static const double MOST_CELLS = 1440; /* along the longer side; a thin frame gets fewer across */
/* Cells in the swell's unit of length. Its waves are then as large in a frame as the program's. */
static const double CELLS_PER_UNIT = 27;
/* Times are rounded to a tick, so that hosts agree despite their own rounding. */
static const double TICKS_PER_STEP = 256;
static const double HEAVIEST_RAIN = 100;  /* drops a second */
static const double DROP_TIME_UNIT = 100; /* seconds */
static const double SPEED_OCTAVES = 2;    /* to either side of the middle */
static const double FADE_OCTAVES = 2;     /* likewise */
static const double DISTINCT_SEEDS = 1e6;
static const double STRONGEST_OPTICS = 2; /* of refraction and highlights */

/* ffmpeg and saved projects name parameters by their place, so new ones go last. The position is
 * two numbers because MLT does not pass frei0r's position type. */
enum {
    PARAMETER_RAIN,
    PARAMETER_DROP_X,
    PARAMETER_DROP_Y,
    PARAMETER_DROP_TIME,
    PARAMETER_SPEED,
    PARAMETER_FADE,
    PARAMETER_REFRACTION,
    PARAMETER_TINT,
    PARAMETER_HIGHLIGHTS,
    PARAMETER_SEED,
    PARAMETER_CLOCK,
    PARAMETER_BREEZE,
    PARAMETER_WIND,
    PARAMETER_WAVE_SIZE,
    PARAMETER_SUN,
    PARAMETER_SUN_HEIGHT,
    PARAMETER_COUNT
};

/* Each is a frei0r number from 0 up. For most, 0.5 stands for the library's default. */
static const struct {
    const char *name;
    double initial, most;
    const char *explanation;
} PARAMETERS[PARAMETER_COUNT] = {
    [PARAMETER_RAIN] = {"rain", 0.25, 1, "From no rain to 100 drops a second"},
    [PARAMETER_DROP_X] = {"drop_x", 0.5, 1, "Where the drop falls, from left to right"},
    [PARAMETER_DROP_Y] = {"drop_y", 0.5, 1, "Where the drop falls, from top to bottom"},
    [PARAMETER_DROP_TIME] = {"drop_time", 0, 10000,
                             "When the drop falls: 0.01 is after one second, and 0 is never"},
    [PARAMETER_SPEED] = {"speed", 0.5, 1, "From a quarter of the natural speed to four times it"},
    [PARAMETER_FADE] = {"fade", 0.5, 1, "How soon ripples die away"},
    [PARAMETER_REFRACTION] = {"refraction", 0.5, 1, "How far ripples shift the picture"},
    [PARAMETER_TINT] = {"tint", 0.5, 1, "How far the picture is deepened toward blue"},
    [PARAMETER_HIGHLIGHTS] = {"highlights", 0.5, 1, "Focused light, sky and glints"},
    [PARAMETER_SEED] = {"seed", 0, 1, "Picks the rain's random sequence"},
    [PARAMETER_CLOCK] = {"clock", 0, 1,
                         "The host's unit of time: 0 detects it, 0.5 is seconds, 1 milliseconds"},
    [PARAMETER_BREEZE] = {"breeze", 0, 1, "Wind on the water, with a net of sunlight under it"},
    [PARAMETER_WIND] = {"wind", 0.33, 1, "Where it blows to, as a share of a turn from the top"},
    [PARAMETER_WAVE_SIZE] = {"wave_size", 0.5, 1,
                             "From half the usual length of its waves to twice"},
    [PARAMETER_SUN] = {"sun", 0.08, 1, "Where the sun is, as a share of a turn from the top"},
    [PARAMETER_SUN_HEIGHT] = {"sun_height", 0.5, 1, "From the horizon to overhead"},
};

typedef struct filter {
    int32_t width, height;
    double values[PARAMETER_COUNT];
    host_clock clock;
    shower *rain;
    ripple_water *water;
    ripple_swell *breeze;
    uint8_t *drawn; /* the library's opaque frame, kept apart because a host may filter in place */
} filter;

int f0r_init(void) {
    return 1;
}

void f0r_deinit(void) {}

void f0r_get_plugin_info(f0r_plugin_info_t *info) {
    *info = (f0r_plugin_info_t){
        .name = "Ripple water",
        .author = "Ripple",
        .plugin_type = F0R_PLUGIN_TYPE_FILTER,
        .color_model = F0R_COLOR_MODEL_BGRA8888,
        .frei0r_version = FREI0R_MAJOR_VERSION,
        .major_version = RIPPLE_VERSION_MAJOR,
        .minor_version = RIPPLE_VERSION_MINOR,
        .num_params = PARAMETER_COUNT,
        .explanation = "Puts the picture under water, with rain",
    };
}

static bool is_parameter(int index) {
    return index >= 0 && index < PARAMETER_COUNT;
}

void f0r_get_param_info(f0r_param_info_t *info, int param_index) {
    if (is_parameter(param_index)) {
        *info = (f0r_param_info_t){PARAMETERS[param_index].name, F0R_PARAM_DOUBLE,
                                   PARAMETERS[param_index].explanation};
    }
}

static ripple_image image_of(const filter *self, void *pixels) {
    return (ripple_image){pixels, self->width, self->height, (ptrdiff_t)self->width * PIXEL_BYTES};
}

static shower *shower_for_frame(double width, double height) {
    const double cells_per_pixel =
        fmin(SHORTER_CELLS / fmin(width, height), MOST_CELLS / fmax(width, height));
    return shower_create((int32_t)fmax(round(width * cells_per_pixel), 1),
                         (int32_t)fmax(round(height * cells_per_pixel), 1));
}

f0r_instance_t f0r_construct(unsigned int width, unsigned int height) {
    if (width < 1 || width > RIPPLE_MAX_SIDE || height < 1 || height > RIPPLE_MAX_SIDE) {
        return NULL;
    }
    filter *const self = malloc(sizeof *self);
    if (!self) {
        return NULL;
    }
    /* The caller counts, and not the process: MLT loads ffmpeg's libraries too. */
    Dl_info caller;
    const bool is_known = dladdr(__builtin_return_address(0), &caller) && caller.dli_fname;
    *self = (filter){
        .width = (int32_t)width,
        .height = (int32_t)height,
        .clock = host_clock_for(is_known ? caller.dli_fname : ""),
        .rain = shower_for_frame(width, height),
        .drawn = calloc((size_t)width * height, PIXEL_BYTES),
    };
    for (int32_t i = 0; i < PARAMETER_COUNT; i++) {
        self->values[i] = PARAMETERS[i].initial;
    }
    const ripple_image black = image_of(self, self->drawn);
    if (!self->rain || !self->drawn ||
        ripple_swell_create(RIPPLE_WAVES_BREEZE, &self->breeze) != RIPPLE_OK ||
        ripple_water_create(shower_field(self->rain), &black, &self->water) != RIPPLE_OK) {
        f0r_destruct(self);
        return NULL;
    }
    return self;
}

void f0r_destruct(f0r_instance_t instance) {
    filter *const self = instance;
    if (self) {
        ripple_water_destroy(self->water);
        ripple_swell_destroy(self->breeze);
        shower_destroy(self->rain);
        free(self->drawn);
        free(self);
    }
}

void f0r_set_param_value(f0r_instance_t instance, f0r_param_t param, int param_index) {
    filter *const self = instance;
    const f0r_param_double *const value = param;
    if (is_parameter(param_index) && !isnan(*value)) {
        self->values[param_index] = fmin(fmax(*value, 0), PARAMETERS[param_index].most);
    }
}

void f0r_get_param_value(f0r_instance_t instance, f0r_param_t param, int param_index) {
    const filter *const self = instance;
    if (is_parameter(param_index)) {
        *(f0r_param_double *)param = self->values[param_index];
    }
}

/* From -1 to 1. */
static double centred(double value) {
    return 2 * value - 1;
}

static weather weather_of(const double *values, double step_rate) {
    const double rain = values[PARAMETER_RAIN];
    const double drop_seconds = values[PARAMETER_DROP_TIME] * DROP_TIME_UNIT;
    return (weather){
        .rain = HEAVIEST_RAIN * rain * rain / STEPS_PER_SECOND,
        .seed = (uint32_t)lround(values[PARAMETER_SEED] * DISTINCT_SEEDS),
        .damping = RIPPLE_DEFAULT_DAMPING -
                   (int32_t)lround(FADE_OCTAVES * centred(values[PARAMETER_FADE])),
        .has_drop = drop_seconds > 0,
        .drop_step = llround(drop_seconds * step_rate),
        .drop_x = values[PARAMETER_DROP_X],
        .drop_y = values[PARAMETER_DROP_Y],
    };
}

static void apply_look(const double *values, ripple_water *water, ripple_swell *swell) {
    ripple_water_set(water, RIPPLE_WATER_SUN_AROUND, (float)(360 * values[PARAMETER_SUN]));
    ripple_water_set(water, RIPPLE_WATER_SUN_UP, (float)(90 * values[PARAMETER_SUN_HEIGHT]));
    ripple_water_set(water, RIPPLE_WATER_REFRACTION,
                     (float)(STRONGEST_OPTICS * values[PARAMETER_REFRACTION]));
    ripple_water_set(water, RIPPLE_WATER_TINT, (float)values[PARAMETER_TINT]);
    ripple_water_set(water, RIPPLE_WATER_HIGHLIGHTS,
                     (float)(STRONGEST_OPTICS * values[PARAMETER_HIGHLIGHTS]));
    /* The scale is a parabola through 0.5, 1 and 2, since exp2 differs from system to system. */
    const double size = centred(values[PARAMETER_WAVE_SIZE]);
    ripple_swell_set(swell, RIPPLE_SWELL_BREEZE, values[PARAMETER_BREEZE]);
    ripple_swell_set(swell, RIPPLE_SWELL_WIND, 360 * values[PARAMETER_WIND]);
    ripple_swell_set(swell, RIPPLE_SWELL_SCALE, 1 + size * (0.75 + 0.25 * size));
}

static void join_alpha(uint8_t *out, const uint8_t *colours, const uint8_t *alphas, size_t bytes) {
    for (size_t i = 0; i < bytes; i += PIXEL_BYTES) {
        out[i + ALPHA_BYTE] = alphas[i + ALPHA_BYTE];
        memcpy(out + i, colours + i, ALPHA_BYTE);
    }
}

void f0r_update(f0r_instance_t instance, double time, const uint32_t *inframe, uint32_t *outframe) {
    filter *const self = instance;
    const time_unit unit = (time_unit)lround(self->values[PARAMETER_CLOCK] * UNIT_MILLISECONDS);
    const double seconds = host_clock_seconds(&self->clock, unit, time);
    const double step_rate =
        STEPS_PER_SECOND * exp2(SPEED_OCTAVES * centred(self->values[PARAMETER_SPEED]));
    const double steps = round(seconds * step_rate * TICKS_PER_STEP) / TICKS_PER_STEP;
    const double next_step = ceil(steps);
    const weather conditions = weather_of(self->values, step_rate);
    shower_seek(self->rain, &conditions, (int64_t)next_step);

    const ripple_image picture = image_of(self, (void *)inframe); /* only read */
    const ripple_image target = image_of(self, self->drawn);
    apply_look(self->values, self->water, self->breeze);
    /* Without the memory for a breeze, there is none. */
    ripple_water_set_swell(self->water, self->breeze, CELLS_PER_UNIT, steps / STEPS_PER_SECOND);
    ripple_water_set_picture(self->water, &picture);
    ripple_water_render(self->water, shower_field(self->rain), (float)(1 - (next_step - steps)),
                        &target);
    join_alpha((uint8_t *)outframe, self->drawn, picture.pixels,
               (size_t)picture.pitch * (size_t)picture.height);
}
