/* It needs nothing else of the program, so that the video filter can build it in. */
#include "rain.h"

#include "common/numbers.h"

static const double SMALLEST = 0.6;
static const double WEAKEST = 0.14;
static const double STRONGEST = 0.8;

/* By the SplitMix64 method. */
double rain_chance(uint64_t *state) {
    uint64_t bits = *state += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return (double)((bits ^ bits >> 31) >> 11) * 0x1p-53;
}

rainfall rain_of(uint64_t seed, double drops_per_step) {
    rainfall rain = {.random = seed};
    rain.left = (int32_t)(drops_per_step + rain_chance(&rain.random));
    return rain;
}

bool rain_next(rainfall *rain, raindrop *drop) {
    if (rain->left == 0) {
        return false;
    }
    rain->left--;
    drop->x = rain_chance(&rain->random);
    drop->y = rain_chance(&rain->random);
    const double chance = rain_chance(&rain->random);
    const double weight = chance * chance; /* most drops are small */
    drop->size = mixed(SMALLEST, 1, weight);
    drop->strength = mixed(WEAKEST, STRONGEST, weight);
    return true;
}
