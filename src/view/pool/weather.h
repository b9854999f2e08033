/* The light and the sky's colours, from the sun's height and the rain. */
#ifndef VIEW_POOL_WEATHER_H
#define VIEW_POOL_WEATHER_H

#include "frame_uniforms.h"

/* Fills in the sun, the sky's colours and the lamps. */
void weather_describe(frame_uniforms *frame, const settings *all);

#endif
