// What every shader knows about a frame, for frame.glsl and for src/view/pool/uniforms.h.
// The order suits std140: a vec3 and a float make one vec4.
UNIFORM(vec4, ball)         // centre and radius
UNIFORM(vec4, sea_cosines)  // of the phase of each band of the sea's waves, times its steepness
UNIFORM(vec4, sea_sines)    // likewise
UNIFORM(vec3, ball_x)       // its own axes
UNIFORM(float, pixel_angle) // radians, in the middle of the frame
UNIFORM(vec3, ball_z)
UNIFORM(float, wall_foot) // the walls are drawn down to here
UNIFORM(vec3, ball_aside) // a step from it toward the middle of the pool
UNIFORM(float, slant)     // 1 for a low view of the water, down to 0 for a steep one
UNIFORM(vec3, eye)
UNIFORM(float, submerged) // 1 if the eye is under water
UNIFORM(vec3, sun)        // toward it, or toward the moon
UNIFORM(float, tint)
UNIFORM(vec3, sun_below) // toward it under level water, with a y of 1
UNIFORM(float, refraction)
UNIFORM(vec3, sun_light)
UNIFORM(float, highlights)
UNIFORM(vec3, sky_light)
UNIFORM(float, overhead)
UNIFORM(vec3, day_light) // sun and sky together, on level ground
UNIFORM(float, overcast) // 0 to 1; also how wet the deck is
UNIFORM(vec3, zenith)    // the sky's colours, from the top down
UNIFORM(float, lamps)    // 0 to 1
UNIFORM(vec3, low_sky)
UNIFORM(float, night) // 0 to 1: stars, and the moon for the sun
UNIFORM(vec3, haze)
UNIFORM(float, rim_level)
UNIFORM(vec3, glow) // added to the haze under the sun
UNIFORM(float, mean_level)
UNIFORM(vec3, dusk_light) // the 2D view's, by which it darkens its picture
UNIFORM(float, dusk_lamps)
UNIFORM(vec2, half_size) // of the pool, along x and z
UNIFORM(vec2, per_size)  // 1 over its whole size
