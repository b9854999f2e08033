/* Works out a frame's uniforms from the world and the camera. */
#ifndef VIEW_POOL_UNIFORMS_H
#define VIEW_POOL_UNIFORMS_H

#include "frame_uniforms.h"

/* For a frame that is `rows` pixels tall. */
frame_uniforms uniforms_of(const world *sim, const camera *viewer, int32_t rows);
/* How steeply the eye looks down on the farthest corner of the pool, as rise over run. */
float uniforms_look_down(const frame_uniforms *frame);
/* About the steepest slope of the swell. */
float uniforms_steepness(const frame_uniforms *frame);

#endif
