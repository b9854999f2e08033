/* The swell on the lake. Near water shows short waves and far water long ones, so the breeze's
 * waves are repeated in octaves. One too short for its pixels fades out, and becomes roughness. */
#include "core/lake/lake.h"
#include "core/swell/swell.h"

static const double SHORTEST_OCTAVE = 0.44; /* times the breeze's own lengths */
static const double OCTAVE_RATIO = 3.6;
static const double SHORTEST_SPEED = 3.8; /* times the breeze's own, which suit a view from above */
static const double STEEPNESS = 0.18;     /* likewise */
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

static bool same_wave(const lake_wave *a, const lake_wave *b) {
    return a->rate[0] == b->rate[0] && a->rate[1] == b->rate[1] && a->slope[0] == b->slope[0] &&
           a->slope[1] == b->slope[1];
}

void ripple_lake_take_swell(ripple_water *water, const ripple_swell *swell, double cells_per_unit,
                            double seconds) {
    lake *const view = water->view;
    const double level = swell ? ripple_swell_level(swell) : 0;
    const int32_t count = level > 0 ? LAKE_WAVES : 0;
    water->bed_is_laid &= count == view->wave_count;
    view->wave_count = count;
    view->gust = count > 0 ? ripple_swell_gust(swell, seconds) : 0;
    double length = SHORTEST_OCTAVE;
    double steepness = STEEPNESS * (count > 0 ? fmin(MOST_LEVEL / level, 1) : 0);
    for (int32_t i = 0; i < count; i++) {
        const int32_t octave = i / RIPPLE_SWELL_WAVES;
        const ripple_wave *const wave = ripple_swell_wave(swell, i % RIPPLE_SWELL_WAVES);
        /* Each octave takes other headings, so that it is no copy of the last. */
        const ripple_wave *const aimed =
            ripple_swell_wave(swell, (i + 7 * octave) % RIPPLE_SWELL_WAVES);
        const double rate = wave->wavenumber / TAU / cells_per_unit / length;
        const double slope = wave->amplitude * wave->wavenumber * steepness;
        const lake_wave made = {{rate * aimed->x, rate * aimed->z},
                                {slope * aimed->x, slope * aimed->z}};
        water->bed_is_laid &= same_wave(&made, &view->waves[i]);
        view->waves[i] = made;
        const double speed = ripple_swell_speed(swell, i % RIPPLE_SWELL_WAVES,
                                                SHORTEST_SPEED * sqrt(SHORTEST_OCTAVE / length));
        const double turns = (wave->phase * (1 + octave) + speed * seconds) / TAU;
        view->turns[i] = turns - floor(turns);
        if ((i + 1) % RIPPLE_SWELL_WAVES == 0) {
            length *= OCTAVE_RATIO;
            steepness *= FLATTER_BY_OCTAVE;
        }
    }
}

/* From one row of pixels to the next. Toward the picture's sides that step also crosses waves that
 * run sideways. */
static double turns_down(const ripple_water *water, const lake_wave *wave, const lake_row *row) {
    const double aside = ASIDE * water->width * row->cells_per_pixel;
    return (fabs(wave->rate[0]) * aside + fabs(wave->rate[1]) * row->distance) * (1 / row->below);
}

static double shown_share(double turns) {
    return clamp_real((HIDDEN_TURNS - turns) * (1 / (HIDDEN_TURNS - SHOWN_TURNS)), 0, 1);
}

double ripple_lake_roughness(const ripple_water *water, const lake_row *row) {
    const lake *const view = water->view;
    double variance = 0;
    for (int32_t i = 0; i < view->wave_count; i++) {
        const lake_wave *const wave = &view->waves[i];
        const double turns = turns_down(water, wave, row);
        const double shown = shown_share(turns);
        /* Even a wave that shows sweeps over some of the mirror image within a pixel. */
        const double swept = shown * turns * (TAU / 2);
        const double aside = ASIDE * water->width / focal_length(water) * wave->slope[0];
        variance +=
            (wave->slope[1] * wave->slope[1] + aside * aside) * (1 - shown * shown + swept * swept);
    }
    return BLURRED_SHARE * SHAPE_RMS * sqrt(variance);
}

void ripple_lake_swell_row(const ripple_water *water, const ripple_field *field,
                           const lake_worker *own, const lake_row *row) {
    const lake *const view = water->view;
    double shares[LAKE_WAVES];
    double quickest = 0; /* turns a pixel, of what shows */
    for (int32_t i = 0; i < view->wave_count; i++) {
        shares[i] = shown_share(turns_down(water, &view->waves[i], row));
        const double turns = fabs(view->waves[i].rate[0]) * row->cells_per_pixel;
        quickest = shares[i] > 0 && turns > quickest ? turns : quickest;
    }
    /* Samples a pixel. The spline between them needs at least two pixels each. */
    const double density = clamp_real(quickest * SAMPLES_A_WAVE, 1.0 / 64, 0.5);
    const int32_t count = (int32_t)((2 * water->padded_width - water->width) * density) + 4;
    const int32_t middle = count / 2;
    running_wave running[LAKE_WAVES];
    int32_t shown = 0;
    for (int32_t i = 0; i < view->wave_count; i++) {
        const lake_wave *const wave = &view->waves[i];
        const double gain = shares[i] * view->gust * (SWELL_UNITS / SHAPE_PEAK);
        if (gain > 0) {
            /* The rate is rounded, so the phase is made true in the middle. */
            const int32_t rate = round_int(wave->rate[0] * row->cells_per_pixel / density * 65536);
            const double turns = view->turns[i] + scrolled_turns(field, wave->rate);
            const uint16_t phase = phase_of(turns - wave->rate[1] * row->distance);
            running[shown++] = (running_wave){(int16_t)(phase - rate * middle),
                                              (int16_t)rate,
                                              {(int16_t)round_int(wave->slope[0] * gain),
                                               (int16_t)round_int(wave->slope[1] * gain)}};
        }
    }
    water->kernels->running_row(own->samples, running, shown, count);
    const double start = middle + 0.5 - density * (water->width - 1) / 2;
    const stretch across = {(int64_t)(start * 0x1p32), (int64_t)(density * 0x1p32), count};
    int16_t *const out[CHANNELS] = {own->swell_row[0], own->swell_row[1]};
    const int16_t *const samples[CHANNELS] = {own->samples[0], own->samples[1]};
    water->kernels->spread_row(out, samples, 2, &across, water->padded_width);
}
