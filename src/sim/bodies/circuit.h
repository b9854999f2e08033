/* In a loop each fish swims a closed circuit, or hovers, so its pose is a function of the step. */
#ifndef SIM_BODIES_CIRCUIT_H
#define SIM_BODIES_CIRCUIT_H

#include "chart.h"

/* Seconds on the water's clock. */
#define CIRCUIT_SECONDS 15.0      /* in which fish go round at their ease */
#define LEAST_CIRCUIT_SECONDS 8.0 /* in less, they all hover */

typedef struct circuit {
    double length; /* of the fish */
    bool has_room; /* false if no place was found for it */
    bool hovers;   /* at the centre, facing along the first axis */
    point centre;  /* in the pool's units */
    point axes[4]; /* times the cosine and sine of the way round, and of twice that */
    double start;  /* its share of the way round at step 0 */
    double depth;  /* the mean */
    double dive;   /* how far it rises and sinks from that */
    double bursts; /* in a lap; a whole number */
    double beats;  /* likewise */
    double sweep;  /* of its tail in a burst */
} circuit;

/* Given their lengths, fills in circuits that keep clear of land, of the moored ball and of each
 * other. */
void circuits_plan(circuit *all, int32_t count, const chart *water, const hull *ball,
                   double lap_seconds, uint64_t seed);
/* `time` is in laps. */
pose circuit_pose(const circuit *self, double time);

#endif
