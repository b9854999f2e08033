/* The frei0r entry points: a frame is a function of its picture, its time and the parameters. */
#include "parameters.h"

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

typedef struct filter {
    int32_t width, height;
    parameters settings;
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
        const parameter_info *const row = &PARAMETER_TABLE[param_index];
        *info = (f0r_param_info_t){row->name, F0R_PARAM_DOUBLE, row->explanation};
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
        .settings = parameters_default(),
        .clock = host_clock_for(is_known ? caller.dli_fname : ""),
        .rain = shower_for_frame(width, height),
        .drawn = calloc((size_t)width * height, PIXEL_BYTES),
    };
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
    if (is_parameter(param_index)) {
        parameters_set(&self->settings, (parameter)param_index, *(const f0r_param_double *)param);
    }
}

void f0r_get_param_value(f0r_instance_t instance, f0r_param_t param, int param_index) {
    const filter *const self = instance;
    if (is_parameter(param_index)) {
        *(f0r_param_double *)param = self->settings.values[param_index];
    }
}

static void join_alpha(uint8_t *out, const uint8_t *colours, const uint8_t *alphas, size_t bytes) {
    for (size_t i = 0; i < bytes; i += PIXEL_BYTES) {
        out[i + ALPHA_BYTE] = alphas[i + ALPHA_BYTE];
        memcpy(out + i, colours + i, ALPHA_BYTE);
    }
}

void f0r_update(f0r_instance_t instance, double time, const uint32_t *inframe, uint32_t *outframe) {
    filter *const self = instance;
    const parameters *const settings = &self->settings;
    const double seconds = host_clock_seconds(&self->clock, parameters_time_unit(settings), time);
    const double steps =
        round(seconds * parameters_step_rate(settings) * TICKS_PER_STEP) / TICKS_PER_STEP;
    const double next_step = ceil(steps);
    const weather conditions = parameters_weather(settings);
    shower_seek(self->rain, &conditions, (int64_t)next_step);

    const ripple_image picture = image_of(self, (void *)inframe); /* only read */
    const ripple_image target = image_of(self, self->drawn);
    parameters_apply_look(settings, self->water);
    parameters_apply_wind(settings, self->breeze);
    /* Without the memory for a breeze, there is none. */
    ripple_water_set_swell(self->water, self->breeze, CELLS_PER_UNIT, steps / STEPS_PER_SECOND);
    ripple_water_set_picture(self->water, &picture);
    ripple_water_render(self->water, shower_field(self->rain), (float)(1 - (next_step - steps)),
                        &target);
    join_alpha((uint8_t *)outframe, self->drawn, picture.pixels,
               (size_t)picture.pitch * (size_t)picture.height);
}
