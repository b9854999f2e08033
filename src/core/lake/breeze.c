/* A row is sampled as finely as its shortest wave needs, and then spread to its pixels. */
#include "core/lake/breeze.h"

#include "core/look/spline.h"

static const octave SHORTEST = {.length = 0.44, .steepness = 0.18, .speed = 3.8};
static const double OCTAVE_RATIO = 3.6;
static const double FLATTER_BY_OCTAVE = 0.82;
static const double SHAPE_PEAK = 0.165; /* of wave_shape */
static const double SHAPE_RMS = 0.52;   /* as a share of that */
static const double ASIDE = 0.3; /* of the width: a typical pixel's distance from the middle */
static const double SAMPLES_A_WAVE = 5;
/* Turns from one row of pixels to the next. */
static const double HIDDEN_TURNS = 0.34;
static const double SHOWN_TURNS = 0.14;
/* Of the scatter that a formula gives: all of it would wash a far reflection out. */
static const double BLURRED_SHARE = 0.42;

bool ripple_lay_out_lake_waves(cell_waves *waves, const swell_moment *wind) {
    octave octaves[MOST_OCTAVES] = {SHORTEST};
    for (int32_t i = 1; i < MOST_OCTAVES; i++) {
        octaves[i] = (octave){.length = octaves[i - 1].length * OCTAVE_RATIO,
                              .steepness = octaves[i - 1].steepness * FLATTER_BY_OCTAVE,
                              .speed = octaves[i - 1].speed / sqrt(OCTAVE_RATIO)};
    }
    return ripple_lay_out_waves(waves, wind, octaves, MOST_OCTAVES);
}

/* From one row of pixels to the next. Toward the picture's sides that step also crosses waves that
 * run sideways. */
static double turns_down(const cell_wave *wave, int32_t width, const lake_row *row) {
    const double aside = ASIDE * width * row->cells_per_pixel;
    return (fabs(wave->rate[0]) * aside + fabs(wave->rate[1]) * row->distance) * (1 / row->below);
}

static double shown_share(double turns) {
    return clamp_real((HIDDEN_TURNS - turns) * (1 / (HIDDEN_TURNS - SHOWN_TURNS)), 0, 1);
}

double ripple_lake_roughness(const cell_waves *waves, const look *shared, const lake_row *row) {
    const int32_t width = shared->picture.width;
    double variance = 0;
    for (int32_t i = 0; i < waves->count; i++) {
        const cell_wave *const wave = &waves->each[i];
        const double turns = turns_down(wave, width, row);
        const double shown = shown_share(turns);
        /* Even a wave that shows sweeps over some of the mirror image within a pixel. */
        const double swept = shown * turns * (TAU / 2);
        const double aside = ASIDE * width / focal_length(shared) * wave->slope[0];
        variance +=
            (wave->slope[1] * wave->slope[1] + aside * aside) * (1 - shown * shown + swept * swept);
    }
    return BLURRED_SHARE * SHAPE_RMS * sqrt(variance);
}

void ripple_lake_breeze_row(const cell_waves *waves, const look *shared, const lake_row *row,
                            int16_t *const samples[2], int16_t *const slopes[2]) {
    const stored_picture *const picture = &shared->picture;
    double shares[MOST_WAVES];
    double quickest = 0; /* turns a pixel, of what shows */
    for (int32_t i = 0; i < waves->count; i++) {
        shares[i] = shown_share(turns_down(&waves->each[i], picture->width, row));
        const double turns = fabs(waves->each[i].rate[0]) * row->cells_per_pixel;
        quickest = shares[i] > 0 && turns > quickest ? turns : quickest;
    }
    /* Samples a pixel. The spline between them needs at least two pixels each. */
    const double density = clamp_real(quickest * SAMPLES_A_WAVE, 1.0 / 64, 0.5);
    const int32_t count = (int32_t)((2 * padded_width(picture) - picture->width) * density) + 4;
    const wave_line line = {.count = count,
                            .middle = count / 2,
                            .y = -row->distance,
                            .spacing = row->cells_per_pixel / density,
                            .gain = BREEZE_UNITS / SHAPE_PEAK,
                            .shares = shares};
    ripple_sum_waves(waves, picture->kernels, &line, samples);
    const stretch across =
        stretch_from(line.middle + 0.5 - density * (picture->width - 1) / 2, density, count);
    picture->kernels->spread_rows(slopes, (const int16_t *const[2]){samples[0], samples[1]}, 2,
                                  &across, padded_width(picture));
}
