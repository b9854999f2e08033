/* How far each part of the water in sight is from land. Lengths are in the pool's units. */
#ifndef SIM_BODIES_CHART_H
#define SIM_BODIES_CHART_H

#include "pose.h"
#include "sim/mask.h"
#include "sim/projection.h"

enum {
    CHART_SIDE = 128
};

/* All that lies beyond it counts as land. A zeroed chart has not been drawn. */
typedef struct chart {
    crop sight;                                 /* the water that the view shows */
    double margin;                              /* of water about that, which is charted too */
    int64_t shore;                              /* which laying of the shore it shows */
    point corner;                               /* of its first square */
    double square;                              /* the side of each */
    extent squares;                             /* along each side */
    double area;                                /* of the water in sight */
    double openness;                            /* its mean distance from land */
    int16_t distances[CHART_SIDE * CHART_SIDE]; /* to land, in twelfths of a square */
} chart;

/* Draws it for its `sight` and `margin`. The shore lies on the stage. */
void chart_draw(chart *self, const projection *map, const mask *shore);
/* The distance to land, which errs on the safe side. It is below 0 on land. */
double chart_clearance(const chart *self, point at);
/* The direction away from land, or 0 in the midst of it. */
point chart_offshore(const chart *self, point at);
/* The least water between a hull and land. */
double chart_room(const chart *self, const hull *body);
/* Whether a straight line keeps this clearance. */
bool chart_is_open(const chart *self, point from, point to, double clearance);
/* A point in sight, by chance. It may be on land. */
point chart_anywhere(const chart *self, uint64_t *random);

#endif
