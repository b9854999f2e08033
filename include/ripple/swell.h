/* The swell: a 3D surface of summed sharpened sines, with normals from the formula.
 *
 *     height = RIPPLE_SWELL_LEVEL + sum of 2 amplitude ((sin(theta) + 1) / 2)^sharpness
 *     theta  = wavenumber d + speed t + phase
 *
 * Its waves are sized for x and z in [-6, 6], and it can be read anywhere. */
#ifndef RIPPLE_SWELL_H
#define RIPPLE_SWELL_H

#include "base.h"

#define RIPPLE_SWELL_LEVEL 1.15
#define RIPPLE_SWELL_WAVES 20

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ripple_swell ripple_swell;

typedef enum ripple_waves {
    RIPPLE_WAVES_CORNER = 0,   /* d is the distance from (6, 6) */
    RIPPLE_WAVES_CENTRE = 1,   /* d is the distance from (0, 0) */
    RIPPLE_WAVES_PARALLEL = 2, /* d is x */
    RIPPLE_WAVES_MIXED = 3,    /* 20 directions and lengths; long waves travel faster */
    RIPPLE_WAVES_BREEZE = 4    /* 20 that run with a wind, in gusts; ripple_water can show them */
} ripple_waves;

typedef enum ripple_swell_option {
    RIPPLE_SWELL_HEIGHT = 0,    /* multiplies every amplitude: 0 to 2, at first 1 */
    RIPPLE_SWELL_SHARPNESS = 1, /* the exponent: 1 to 8, at first 3 */
    RIPPLE_SWELL_PERIOD = 2,    /* seconds after which it repeats exactly; at first 0, never */
    /* These change only RIPPLE_WAVES_BREEZE. */
    RIPPLE_SWELL_BREEZE = 3, /* the wind's strength: 0 to 1, at first 0.4 */
    RIPPLE_SWELL_WIND = 4,   /* blows to -360 to 360 degrees from -z toward x, at first 120 */
    RIPPLE_SWELL_SCALE = 5   /* multiplies every length and height: 0.001 to 1000, at first 1 */
} ripple_swell_option;

/* One of the sines, for a shader that draws them. */
typedef struct ripple_wave {
    bool circular; /* d is the distance from (x, z); otherwise (x, z) is a unit direction */
    double x, z;
    double amplitude, sharpness;
    double wavenumber; /* radians a unit */
    double speed;      /* radians a second */
    double phase;      /* radians */
} ripple_wave;

/* Makes a swell. On failure *swell is NULL. */
RIPPLE_API ripple_status ripple_swell_create(ripple_waves kind, ripple_swell **swell);
/* Frees a swell. NULL is allowed. */
RIPPLE_API void ripple_swell_destroy(ripple_swell *swell);

/* Sets an option. A value outside its range is a bad argument. */
RIPPLE_API ripple_status ripple_swell_set(ripple_swell *swell, ripple_swell_option option,
                                          double value);
/* The height and normal at any point and time. */
RIPPLE_API ripple_sample ripple_swell_sample(const ripple_swell *swell, double x, double z,
                                             double seconds);
/* What multiplies every amplitude at a time: a breeze's slow gusts, up to 1, and otherwise 1. */
RIPPLE_API double ripple_swell_gust(const ripple_swell *swell, double seconds);
/* Wave 0 to RIPPLE_SWELL_WAVES - 1, owned by the swell; NULL for any other index. */
RIPPLE_API const ripple_wave *ripple_swell_wave(const ripple_swell *swell, int32_t index);

#ifdef __cplusplus
}
#endif

#endif
