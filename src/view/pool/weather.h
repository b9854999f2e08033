/* The light of the hour, and what rain does to it. */
#ifndef VIEW_POOL_WEATHER_H
#define VIEW_POOL_WEATHER_H

#include "uniforms.h"

/* Fills in the sun, the sky's colours and the lamps. */
void weather_describe(frame_uniforms *frame, const settings *all);

#endif
