/* The swell on the lake. Near water shows short waves and far water long ones, so the breeze's
 * waves are repeated in octaves. One too short for its pixels fades out, and becomes roughness. */
#include "lake.h"
#include "swell.h"

static const double SHORTEST_OCTAVE = 0.44; /* times the breeze's own lengths */
static const double OCTAVE_RATIO = 3.6;
static const double SHORTEST_SPEED = 3.8; /* times the breeze's own, which suit a view from above */
static const double STEEPNESS = 0.22;     /* likewise */
static const double FLATTER_BY_OCTAVE = 0.68;
static const double SHAPE_PEAK = 0.165; /* of wave_shape */
static const double SHAPE_RMS = 0.52;   /* as a share of that */
/* Turns from one pixel or sample to the next. */
static const double HIDDEN_TURNS = 0.34;
static const double SHOWN_TURNS = 0.14;
/* Of the scatter that a formula gives: all of it would wash a far reflection out. */
static const double BLURRED_SHARE = 0.6;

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

/* Times a wave's two rates, these give its turns from one look to the next. */
typedef struct footprint {
    double down[2], across;
} footprint;

static footprint footprint_of(const ripple_water *water, const lake_row *row) {
    /* Toward the picture's sides, a step down also crosses waves that run sideways. */
    const double aside = 0.3 * water->width * row->cells_per_pixel;
    return (footprint){{aside / row->below, row->distance / row->below},
                       row->cells_per_pixel * sample_pixels(water)};
}

static double turns_down(const lake_wave *wave, const footprint *step) {
    return fabs(wave->rate[0]) * step->down[0] + fabs(wave->rate[1]) * step->down[1];
}

static double shown_share(const lake_wave *wave, const footprint *step) {
    const double down = turns_down(wave, step);
    const double across = fabs(wave->rate[0]) * step->across;
    return clamp_real((HIDDEN_TURNS - (down > across ? down : across)) *
                          (1 / (HIDDEN_TURNS - SHOWN_TURNS)),
                      0, 1);
}

double ripple_lake_roughness(const ripple_water *water, const lake_row *row) {
    const lake *const view = water->view;
    const footprint step = footprint_of(water, row);
    double variance = 0;
    for (int32_t i = 0; i < view->wave_count; i++) {
        const lake_wave *const wave = &view->waves[i];
        const double shown = shown_share(wave, &step);
        /* Even a wave that shows sweeps over some of the mirror image within a pixel. */
        const double swept = shown * turns_down(wave, &step) * (TAU / 2);
        variance += wave->slope[1] * wave->slope[1] * (1 - shown * shown + swept * swept);
    }
    return BLURRED_SHARE * SHAPE_RMS * sqrt(variance);
}

void ripple_lake_swell_row(const ripple_water *water, const lake_worker *own, const lake_row *row) {
    const lake *const view = water->view;
    const footprint step = footprint_of(water, row);
    const int32_t count = sample_count(water);
    const int32_t middle = count / 2;
    running_wave running[LAKE_WAVES];
    int32_t shown = 0;
    for (int32_t i = 0; i < view->wave_count; i++) {
        const lake_wave *const wave = &view->waves[i];
        const double gain = shown_share(wave, &step) * view->gust * (SWELL_UNITS / SHAPE_PEAK);
        if (gain > 0) {
            /* The rate is rounded, so the phase is made true in the middle. */
            const int32_t rate = round_int(wave->rate[0] * step.across * 65536);
            const uint16_t phase = phase_of(view->turns[i] - wave->rate[1] * row->distance);
            running[shown++] = (running_wave){(int16_t)(phase - rate * middle),
                                              (int16_t)rate,
                                              {(int16_t)round_int(wave->slope[0] * gain),
                                               (int16_t)round_int(wave->slope[1] * gain)}};
        }
    }
    water->kernels->running_row(own->samples, running, shown, count);
    const double rate = 1 / sample_pixels(water);
    const double start = middle + 0.5 - rate * (water->padded_width - 1) / 2;
    const stretch across = {(int64_t)(start * 0x1p32), (int64_t)(rate * 0x1p32), count};
    int16_t *const out[CHANNELS] = {own->swell_row[0], own->swell_row[1]};
    const int16_t *const samples[CHANNELS] = {own->samples[0], own->samples[1]};
    water->kernels->spread_row(out, samples, 2, &across, water->padded_width);
}
