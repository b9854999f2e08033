/* What the water look needs to know of a swell. */
#ifndef CORE_SWELL_H
#define CORE_SWELL_H

#include "ripple/swell.h"

bool ripple_swell_is_breeze(const ripple_swell *swell);
/* A breeze's steepness, as a share of the one that it has at first. */
double ripple_swell_level(const ripple_swell *swell);
/* A multiple of the speed of a breeze's wave, made to fit the period. */
double ripple_swell_speed(const ripple_swell *swell, int32_t index, double times);

#endif
