/* The water look's shader programs. Each is built when it is first needed, with only the features
 * that the frame has: a software driver pays for a branch even when it is not taken. */
#ifndef VIEW_POOL_PROGRAMS_H
#define VIEW_POOL_PROGRAMS_H

#include "gl/shader.h"

typedef enum water_program {
    PROGRAM_CLOUDS,
    PROGRAM_SEA_WAVES,
    PROGRAM_SKY_MAP,
    PROGRAM_SKY,
    PROGRAM_SEA,
    PROGRAM_DECK_MAP,
    PROGRAM_PLANKING,
    PROGRAM_RIM,
    PROGRAM_PILES,
    PROGRAM_ABOVE,
    PROGRAM_BELOW,
    PROGRAM_GLIDING,
    PROGRAM_SHEET,
    PROGRAM_STEEP_SHEET,
    PROGRAM_DEPTH,
    PROGRAM_WIRES,
    PROGRAM_HEIGHTS,
    PROGRAM_WALLS,
    PROGRAM_WALL_BACKS,
    PROGRAM_STONE,
    PROGRAM_BALL,
    PROGRAM_SHAFTS, /* these three are in the order of the sprites' kinds */
    PROGRAM_BUBBLES,
    PROGRAM_RAIN,
    PROGRAM_COUNT
} water_program;

typedef enum feature {
    FEATURE_LAMPS = 1,
    FEATURE_RAIN = 2,
    FEATURE_STONE = 4,
    FEATURE_SETS = 8 /* combinations of the above */
} feature;

/* A zeroed one has built nothing. */
typedef struct programs {
    GLuint built[PROGRAM_COUNT][FEATURE_SETS];
    uint32_t features; /* of this frame */
    bool has_failed;
    problem failure;
} programs;

/* Builds the program if need be. After any build has failed, this returns 0: draw nothing. */
GLuint programs_get(programs *cache, water_program which);
void programs_free(programs *cache);

#endif
