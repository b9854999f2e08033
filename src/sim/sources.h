/* Oscillators: a point, a line, or a point that shuttles along a line. */
#ifndef SIM_SOURCES_H
#define SIM_SOURCES_H

#include "grid.h"
#include "timeline.h"

enum {
    MAX_SOURCES = 64
};

/* Ends are fractions of the stage. A point's are the same. */
typedef struct source {
    point from, to;
    double wavelength; /* cells */
    double speed;      /* of a moving point, as a share of the waves'; 0 for the others */
} source;

typedef struct source_list {
    source items[MAX_SOURCES];
    int32_t count;
} source_list;

typedef struct world world;

/* Their push for the step just taken. */
void sources_step(world *sim);
/* The steps that a wave of this length takes to pass. */
double wave_period(double wavelength, int32_t damping);

/* Adds the events that make these the only sources. */
void sources_note(timeline *events, const source_list *list);
value source_as_value(source given);
source source_of_value(value given);

#endif
