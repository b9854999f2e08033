/* Both ways are found by bisection, which is free of libm's rounding. */
#include "waves.h"

#include "core/exact.h"
#include "settings/settings.h"

static double cosine_of_turns(double turns) {
    return sine_of_turns(turns + 0.25);
}

double wave_period(double wavelength, int32_t damping) {
    /* The step's law is cos(w) = sqrt(kept) (cos(kx) + cos(ky)) / 2. It is taken for a wave that
     * runs halfway between an axis and a diagonal. */
    const double kept = 1 - 1.0 / (1 << damping);
    const double goal =
        sqrt(kept) * (cosine_of_turns(0.9239 / wavelength) + cosine_of_turns(0.3827 / wavelength)) /
        2;
    range turns = {0, 0.5};
    for (int32_t halving = 0; halving < 30; halving++) {
        const double middle = (turns.low + turns.high) / 2;
        *(cosine_of_turns(middle) > goal ? &turns.low : &turns.high) = middle;
    }
    return 1 / turns.high;
}

double wave_frequency(double wavelength, int32_t damping) {
    return STEPS_PER_SECOND / wave_period(wavelength, damping);
}

double wave_length(double frequency, int32_t damping) {
    range cells = {4, LONGEST_WAVE};
    for (int32_t halving = 0; halving < 20; halving++) {
        const double middle = (cells.low + cells.high) / 2;
        *(wave_frequency(middle, damping) > frequency ? &cells.low : &cells.high) = middle;
    }
    return round(cells.low * 1000) / 1000;
}
