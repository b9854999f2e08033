/* What the probe and the intensity line have read, as CSV. */
#ifndef EXPORT_TABLE_H
#define EXPORT_TABLE_H

#include "sim/world.h"

#include <stdio.h>

/* Fails if neither is in the water. */
bool table_check(const world *sim, problem *why);
/* A failed write shows in the stream's error flag. */
void table_write(FILE *stream, const world *sim);

#endif
