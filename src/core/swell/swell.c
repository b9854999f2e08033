/* The sum of sharpened sines: exactly at one point, or in 16 bits along a line of a 2D look. */
#include "core/swell/swell.h"

#include "core/exact.h"
#include "core/memory.h"

static const double CORNER = 6;
static const double UNIFORM_AMPLITUDE = 0.2 / RIPPLE_SWELL_WAVES;
static const double UNIFORM_WAVENUMBER = TAU / 4;
static const double UNIFORM_SPEED = 100 * (TAU / 2) / 75;

/* Mixed lengths fall by a ratio and directions turn by the golden angle, so that no two waves line
 * up and the pattern never repeats. */
static const double LONGEST_WAVE = 6.4;
static const double SHORTEST_WAVE = 0.62;
static const double GOLDEN_TURN = 0.3819660112501051;
static const double MIXED_STEEPNESS = 0.024; /* amplitude times wavenumber, at wavenumber 1 */
static const double MIXED_GRAVITY = 2.6;     /* units a second squared: speed = sqrt(g k) */

/* Curvature is what focuses light, so a breeze's waves all have about the same. They are laid out
 * without libm's rounding, since the 2D look shows them. */
static const double LONGEST_IN_BREEZE = 2.1;
static const double BREEZE_RATIO = 1.066; /* of one wavenumber to the last */
static const double BREEZE_STEEPNESS = 0.027;
static const double BREEZE_GRAVITY = 0.55;
static const double BREEZE_SPREAD = 0.46; /* turns, about the wind */
static const double USUAL_BREEZE = 0.4;
static const double HALF_BREEZE = 0.3; /* which raises half the waves that any wind can */
static const double USUAL_WIND = 120;
static const double GUST_SECONDS[2] = {11.3, 18.3};
static const double GUST_DEPTH = 0.07; /* of each */

static const double MAX_HEIGHT = 2;
static const double MAX_SHARPNESS = 8;
static const double DEFAULT_SHARPNESS = 3;

/* One copy of a breeze's waves in a 2D look. */
typedef struct octave {
    double length, steepness, speed; /* times the breeze's own */
    double turns;                    /* added to every phase */
} octave;

/* The swell's own waves, whose crests come a quarter turn after wave_row's. */
static const octave POND_OCTAVE = {1, 1, 1, -0.25};
/* Near water shows short waves, and far water long ones. */
static const octave LAKE_OCTAVES[MOST_WAVES / RIPPLE_SWELL_WAVES] = {
    {0.44, 0.18, 3.8, 0}, {1.584, 0.1476, 2.003, 0}, {5.702, 0.121, 1.056, 0}};
static const int32_t HEADING_SHIFT = 7; /* each octave takes other waves' headings */
static const double MOST_LEVEL = 1.5;   /* steeper waves would not fit 16 bits */

struct ripple_swell {
    ripple_waves kind;
    double height, sharpness, period;
    double breeze, wind, scale;
    int32_t distinct; /* how many waves differ: alike ones are summed by multiplying */
    ripple_wave waves[RIPPLE_SWELL_WAVES];
};

static ripple_wave uniform_wave(ripple_waves kind) {
    const double origin = kind == RIPPLE_WAVES_CORNER ? CORNER : 0;
    const bool circular = kind != RIPPLE_WAVES_PARALLEL;
    return (ripple_wave){.circular = circular,
                         .x = circular ? origin : 1,
                         .z = origin,
                         .amplitude = UNIFORM_AMPLITUDE,
                         .wavenumber = UNIFORM_WAVENUMBER,
                         .speed = UNIFORM_SPEED};
}

static ripple_wave mixed_wave(int32_t index) {
    const double share = index / (RIPPLE_SWELL_WAVES - 1.0);
    const double wavenumber = TAU / (LONGEST_WAVE * pow(SHORTEST_WAVE / LONGEST_WAVE, share));
    const double heading = TAU * GOLDEN_TURN * (index + 1);
    return (ripple_wave){.x = cos(heading),
                         .z = sin(heading),
                         .amplitude = MIXED_STEEPNESS * pow(wavenumber, -1.15),
                         .wavenumber = wavenumber,
                         .speed = sqrt(MIXED_GRAVITY * wavenumber),
                         .phase = fmod(heading * index, TAU)};
}

bool ripple_swell_is_breeze(const ripple_swell *swell) {
    return swell->kind == RIPPLE_WAVES_BREEZE;
}

static double breeze_level(double breeze) {
    return breeze / (breeze + HALF_BREEZE) * ((USUAL_BREEZE + HALF_BREEZE) / USUAL_BREEZE);
}

/* The scale leaves the speeds alone, so that the waves stay in step while it changes. */
static ripple_wave breeze_wave(const ripple_swell *swell, int32_t index) {
    double shortness = 1;
    for (int32_t i = 0; i < index; i++) {
        shortness *= BREEZE_RATIO;
    }
    const double wavenumber = TAU / LONGEST_IN_BREEZE * shortness;
    const double spiral = GOLDEN_TURN * (index + 1);
    const double heading = swell->wind / 360 + BREEZE_SPREAD * (spiral - floor(spiral) - 0.5);
    const double steepness =
        BREEZE_STEEPNESS * breeze_level(swell->breeze) / sqrt(shortness * sqrt(shortness));
    const double phase = spiral * index;
    return (ripple_wave){.x = -sine_of_turns(heading), /* crests move against this */
                         .z = sine_of_turns(heading + 0.25),
                         .amplitude = steepness / wavenumber * swell->scale,
                         .wavenumber = wavenumber / swell->scale,
                         .speed = sqrt(BREEZE_GRAVITY * wavenumber),
                         .phase = TAU * (phase - floor(phase))};
}

static ripple_wave wave_of(const ripple_swell *swell, int32_t index) {
    if (swell->kind == RIPPLE_WAVES_BREEZE) {
        return breeze_wave(swell, index);
    }
    return swell->kind == RIPPLE_WAVES_MIXED ? mixed_wave(index) : uniform_wave(swell->kind);
}

double ripple_swell_gust(const ripple_swell *swell, double seconds) {
    double gust = 1;
    for (int32_t i = 0; i < 2 && swell->kind == RIPPLE_WAVES_BREEZE; i++) {
        /* A loop that is too short for a gust has none. */
        const double rate = swell->period > 0
                                ? round(swell->period / GUST_SECONDS[i]) / swell->period
                                : 1 / GUST_SECONDS[i];
        gust -= GUST_DEPTH * (1 - sine_of_turns(rate * seconds));
    }
    return gust;
}

static double fitted_speed(const ripple_swell *swell, double speed) {
    const double cycles = fmax(1, round(speed * swell->period / TAU));
    return swell->period > 0 ? TAU * cycles / swell->period : speed;
}

static void lay_out_waves(ripple_swell *swell) {
    swell->distinct = swell->kind >= RIPPLE_WAVES_MIXED ? RIPPLE_SWELL_WAVES : 1;
    for (int32_t i = 0; i < RIPPLE_SWELL_WAVES; i++) {
        ripple_wave wave = wave_of(swell, i);
        wave.amplitude *= swell->height;
        wave.sharpness = swell->sharpness;
        wave.speed = fitted_speed(swell, wave.speed);
        swell->waves[i] = wave;
    }
}

ripple_status ripple_swell_create(ripple_waves kind, ripple_swell **swell) {
    if (!swell) {
        return RIPPLE_BAD_ARGUMENT;
    }
    *swell = NULL;
    if ((uint32_t)kind > RIPPLE_WAVES_BREEZE) {
        return RIPPLE_BAD_ARGUMENT;
    }
    ripple_swell *const made = ripple_allocate(1, sizeof *made);
    if (!made) {
        return RIPPLE_NO_MEMORY;
    }
    *made = (ripple_swell){.kind = kind,
                           .height = 1,
                           .sharpness = DEFAULT_SHARPNESS,
                           .breeze = USUAL_BREEZE,
                           .wind = USUAL_WIND,
                           .scale = 1};
    lay_out_waves(made);
    *swell = made;
    return RIPPLE_OK;
}

void ripple_swell_destroy(ripple_swell *swell) {
    ripple_release(swell);
}

ripple_status ripple_swell_set(ripple_swell *swell, ripple_swell_option option, double value) {
    double *setting = NULL;
    if (option == RIPPLE_SWELL_HEIGHT && value >= 0 && value <= MAX_HEIGHT) {
        setting = &swell->height;
    } else if (option == RIPPLE_SWELL_SHARPNESS && value >= 1 && value <= MAX_SHARPNESS) {
        setting = &swell->sharpness;
    } else if (option == RIPPLE_SWELL_PERIOD && value >= 0 && isfinite(value)) {
        setting = &swell->period;
    } else if (option == RIPPLE_SWELL_BREEZE && value >= 0 && value <= 1) {
        setting = &swell->breeze;
    } else if (option == RIPPLE_SWELL_WIND && fabs(value) <= 360) {
        setting = &swell->wind;
    } else if (option == RIPPLE_SWELL_SCALE && value >= 0.001 && value <= 1000) {
        setting = &swell->scale;
    } else {
        return RIPPLE_BAD_ARGUMENT;
    }
    if (*setting != value) { /* a host may set all of them for every frame */
        *setting = value;
        lay_out_waves(swell);
    }
    return RIPPLE_OK;
}

ripple_sample ripple_swell_sample(const ripple_swell *swell, double x, double z, double seconds) {
    const double copies = ripple_swell_gust(swell, seconds) * RIPPLE_SWELL_WAVES / swell->distinct;
    double height = RIPPLE_SWELL_LEVEL;
    double slope_x = 0;
    double slope_z = 0;
    for (int32_t i = 0; i < swell->distinct; i++) {
        const ripple_wave *const wave = &swell->waves[i];
        double distance = wave->x * x + wave->z * z;
        double along_x = wave->x;
        double along_z = wave->z;
        if (wave->circular) {
            distance = hypot(x - wave->x, z - wave->z);
            along_x = distance > 0 ? (x - wave->x) / distance : 0;
            along_z = distance > 0 ? (z - wave->z) / distance : 0;
        }
        const double theta = wave->wavenumber * distance + wave->speed * seconds + wave->phase;
        const double raised = (sin(theta) + 1) / 2;
        const double lower_power = copies * wave->amplitude * pow(raised, wave->sharpness - 1);
        const double slope = wave->sharpness * wave->wavenumber * lower_power * cos(theta);
        height += 2 * lower_power * raised;
        slope_x += slope * along_x;
        slope_z += slope * along_z;
    }
    const double length = sqrt(slope_x * slope_x + slope_z * slope_z + 1);
    return (ripple_sample){
        (float)height,
        {(float)(-slope_x / length), (float)(1 / length), (float)(-slope_z / length)}};
}

const ripple_wave *ripple_swell_wave(const ripple_swell *swell, int32_t index) {
    return index >= 0 && index < RIPPLE_SWELL_WAVES ? &swell->waves[index] : NULL;
}

void ripple_lay_out_waves(cell_waves *waves, const ripple_swell *swell, double cells_per_unit,
                          double seconds, bool is_lake) {
    const double level = swell ? breeze_level(swell->breeze) * swell->height : 0;
    const int32_t count = level > 0 ? (is_lake ? MOST_WAVES : RIPPLE_SWELL_WAVES) : 0;
    waves->are_new |= count != waves->count;
    waves->count = count;
    waves->level = fmin(level, MOST_LEVEL);
    waves->gust = swell ? ripple_swell_gust(swell, seconds) : 0;
    for (int32_t i = 0; swell && i < count; i++) {
        const int32_t number = i / RIPPLE_SWELL_WAVES;
        const octave *const size = is_lake ? &LAKE_OCTAVES[number] : &POND_OCTAVE;
        const ripple_wave *const wave = &swell->waves[i % RIPPLE_SWELL_WAVES];
        const ripple_wave *const heading =
            &swell->waves[(i + HEADING_SHIFT * number) % RIPPLE_SWELL_WAVES];
        const double rate = wave->wavenumber / TAU / cells_per_unit / size->length;
        const double slope =
            wave->amplitude * wave->wavenumber * (waves->level / level) * size->steepness;
        const double speed = sqrt(BREEZE_GRAVITY * wave->wavenumber * swell->scale) * size->speed;
        const double turns =
            (wave->phase * (1 + number) + fitted_speed(swell, speed) * seconds) / TAU + size->turns;
        const cell_wave made = {.rate = {rate * heading->x, rate * heading->z},
                                .slope = {slope * heading->x, slope * heading->z},
                                .turns = turns - floor(turns)};
        for (int32_t axis = 0; axis < 2; axis++) {
            waves->are_new |= made.rate[axis] != waves->each[i].rate[axis] ||
                              made.slope[axis] != waves->each[i].slope[axis];
        }
        waves->each[i] = made;
    }
}

void ripple_scroll_waves(cell_waves *waves, const double scrolled[2]) {
    for (cell_wave *wave = waves->each; wave < waves->each + waves->count; wave++) {
        const double turns = wave->rate[0] * scrolled[0] + wave->rate[1] * scrolled[1];
        wave->scrolled = turns - floor(turns);
    }
}

/* In 16 bits of a turn, rounded. */
static int16_t phase_of(double turns) {
    return (int16_t)(int64_t)(turns * 65536 + copysign(0.5, turns));
}

void ripple_sum_waves(const cell_waves *waves, const kernel_table *kernels, const wave_line *line,
                      row_set slopes) {
    running_wave running[MOST_WAVES];
    int32_t shown = 0;
    for (int32_t i = 0; i < waves->count; i++) {
        const cell_wave *const wave = &waves->each[i];
        const double gain = (line->shares ? line->shares[i] : 1) * waves->gust * line->gain;
        if (gain != 0) {
            /* The rate is rounded, so the phase is made true in the middle. */
            const int16_t rate = phase_of(wave->rate[0] * line->spacing);
            const int16_t phase = phase_of(wave->turns + wave->scrolled + wave->rate[0] * line->x +
                                           wave->rate[1] * line->y);
            running[shown++] = (running_wave){(int16_t)(phase - rate * line->middle),
                                              rate,
                                              {(int16_t)round_int(wave->slope[0] * gain),
                                               (int16_t)round_int(wave->slope[1] * gain)}};
        }
    }
    kernels->wave_row(slopes, running, shown, line->count);
}
