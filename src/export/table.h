/* What the probe and the intensity line have read, as CSV. */
#ifndef EXPORT_TABLE_H
#define EXPORT_TABLE_H

#include "sim/world.h"

#include <stdio.h>

/* A copy of the readings, which another thread may write. */
typedef struct table {
    meters meters;
    double line_length; /* cm */
    int64_t step;       /* of the probe's last reading */
} table;

table table_of(const world *sim);
/* Fails if neither is in the water. */
bool table_check(const world *sim, problem *why);
/* A failed write shows in the stream's error flag. */
void table_write(FILE *stream, const table *readings);

#endif
