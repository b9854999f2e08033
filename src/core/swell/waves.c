/* Along a line, each wave is a phase of 16 bits that runs on by a fixed amount a sample. */
#include "core/swell/waves.h"

#include "core/field/field.h"
#include "core/swell/swell.h"

static const double MOST_LEVEL = 1.5; /* steeper waves would not fit 16 bits */

enum {
    HEADING_SHIFT = 7 /* each octave takes other waves' headings, or it would copy the last */
};

static cell_wave wave_of(const swell_moment *wind, const octave *size, int32_t number,
                         int32_t index, double steepness) {
    const ripple_wave *const wave = ripple_swell_wave(wind->swell, index);
    const ripple_wave *const heading =
        ripple_swell_wave(wind->swell, (index + HEADING_SHIFT * number) % RIPPLE_SWELL_WAVES);
    const double rate = wave->wavenumber / TAU / wind->cells_per_unit / size->length;
    const double slope = wave->amplitude * wave->wavenumber * steepness * size->steepness;
    const double speed = ripple_swell_speed(wind->swell, index, size->speed);
    const double turns = (wave->phase * (1 + number) + speed * wind->seconds) / TAU + size->turns;
    return (cell_wave){.rate = {rate * heading->x, rate * heading->z},
                       .slope = {slope * heading->x, slope * heading->z},
                       .turns = turns - floor(turns)};
}

static bool same_shape(const cell_wave *a, const cell_wave *b) {
    return a->rate[0] == b->rate[0] && a->rate[1] == b->rate[1] && a->slope[0] == b->slope[0] &&
           a->slope[1] == b->slope[1];
}

bool ripple_lay_out_waves(cell_waves *waves, const swell_moment *wind, const octave *octaves,
                          int32_t octave_count) {
    const int32_t count = wind->swell ? octave_count * RIPPLE_SWELL_WAVES : 0;
    bool is_new = count != waves->count;
    waves->count = count;
    if (!wind->swell) {
        return is_new;
    }
    const double level = ripple_swell_level(wind->swell);
    waves->level = fmin(level, MOST_LEVEL);
    waves->gust = ripple_swell_gust(wind->swell, wind->seconds);
    for (int32_t i = 0; i < count; i++) {
        const int32_t number = i / RIPPLE_SWELL_WAVES;
        const cell_wave made =
            wave_of(wind, &octaves[number], number, i % RIPPLE_SWELL_WAVES, waves->level / level);
        is_new |= !same_shape(&made, &waves->each[i]);
        waves->each[i] = made;
    }
    return is_new;
}

void ripple_scroll_waves(cell_waves *waves, const ripple_field *field) {
    for (int32_t i = 0; i < waves->count; i++) {
        waves->each[i].scrolled = scrolled_turns(field, waves->each[i].rate);
    }
}

/* In 16 bits of a turn, rounded. */
static int16_t phase_of(double turns) {
    return (int16_t)(int64_t)(turns * 65536 + copysign(0.5, turns));
}

void ripple_sum_waves(const cell_waves *waves, const kernel_table *kernels, const wave_line *line,
                      int16_t *const slopes[2]) {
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
