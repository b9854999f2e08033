/* The sum of sharpened sines, and its derivatives. */
#include "ripple/swell.h"

#include "exact.h"
#include "memory.h"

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

static const double MAX_HEIGHT = 2;
static const double MAX_SHARPNESS = 8;
static const double DEFAULT_SHARPNESS = 3;

struct ripple_swell {
    ripple_waves kind;
    double height, sharpness, period;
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

static void lay_out_waves(ripple_swell *swell) {
    const bool mixed = swell->kind == RIPPLE_WAVES_MIXED;
    swell->distinct = mixed ? RIPPLE_SWELL_WAVES : 1;
    for (int32_t i = 0; i < RIPPLE_SWELL_WAVES; i++) {
        ripple_wave wave = mixed ? mixed_wave(i) : uniform_wave(swell->kind);
        wave.amplitude *= swell->height;
        wave.sharpness = swell->sharpness;
        if (swell->period > 0) {
            const double cycles = fmax(1, round(wave.speed * swell->period / TAU));
            wave.speed = TAU * cycles / swell->period;
        }
        swell->waves[i] = wave;
    }
}

ripple_status ripple_swell_create(ripple_waves kind, ripple_swell **swell) {
    if (!swell) {
        return RIPPLE_BAD_ARGUMENT;
    }
    *swell = NULL;
    if ((uint32_t)kind > RIPPLE_WAVES_MIXED) {
        return RIPPLE_BAD_ARGUMENT;
    }
    ripple_swell *const made = ripple_allocate(1, sizeof *made);
    if (!made) {
        return RIPPLE_NO_MEMORY;
    }
    *made = (ripple_swell){.kind = kind, .height = 1, .sharpness = DEFAULT_SHARPNESS};
    lay_out_waves(made);
    *swell = made;
    return RIPPLE_OK;
}

void ripple_swell_destroy(ripple_swell *swell) {
    ripple_release(swell);
}

ripple_status ripple_swell_set(ripple_swell *swell, ripple_swell_option option, double value) {
    if (option == RIPPLE_SWELL_HEIGHT && value >= 0 && value <= MAX_HEIGHT) {
        swell->height = value;
    } else if (option == RIPPLE_SWELL_SHARPNESS && value >= 1 && value <= MAX_SHARPNESS) {
        swell->sharpness = value;
    } else if (option == RIPPLE_SWELL_PERIOD && value >= 0 && isfinite(value)) {
        swell->period = value;
    } else {
        return RIPPLE_BAD_ARGUMENT;
    }
    lay_out_waves(swell);
    return RIPPLE_OK;
}

ripple_sample ripple_swell_sample(const ripple_swell *swell, double x, double z, double seconds) {
    const double copies = (double)RIPPLE_SWELL_WAVES / swell->distinct;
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
