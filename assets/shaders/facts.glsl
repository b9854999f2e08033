// What every shader knows about a frame, for frame.glsl and for src/view/pool/uniforms.h.
// The order suits std140: a vec3 and a float make one vec4.
FACT(vec4, ball)         // centre and radius
FACT(vec4, sea_cosines)  // of the phase of each band of the sea's waves, times its steepness
FACT(vec4, sea_sines)    // the same
FACT(vec3, ball_x)       // its own axes
FACT(float, pixel_angle) // radians, in the middle of the frame
FACT(vec3, ball_z)
FACT(float, wall_foot) // the walls are drawn down to here
FACT(vec3, ball_aside) // a step from it toward the middle of the pool
FACT(float, slant)     // 1, falling to 0 as the eye comes to look steeply down on all the water
FACT(vec3, eye)
FACT(float, submerged) // 1 if the eye is under water
FACT(vec3, sun)        // toward it, or toward the moon
FACT(float, tint)
FACT(vec3, sun_below) // toward it under level water, with a y of 1
FACT(float, refraction)
FACT(vec3, sun_light)
FACT(float, highlights)
FACT(vec3, sky_light)
FACT(float, overhead)
FACT(vec3, day_light) // both, on level ground
FACT(float, overcast) // 0 to 1, and as wet
FACT(vec3, zenith)    // the sky's colours, from the top down
FACT(float, lamps)    // 0 to 1
FACT(vec3, low_sky)
FACT(float, night) // 0 to 1: stars, and the moon for the sun
FACT(vec3, haze)
FACT(float, rim_level)
FACT(vec3, glow) // added to the haze under the sun
FACT(float, mean_level)
FACT(vec3, dusk_light) // the 2D view's, by which it darkens its picture
FACT(float, dusk_lamps)
FACT(vec2, half_size) // of the pool, along x and z
FACT(vec2, per_size)  // 1 over its whole size
