/* The writers of the files that hold one moment. */
#ifndef EXPORT_WRITERS_H
#define EXPORT_WRITERS_H

#include "media/output_kind.h"
#include "os/files.h"
#include "sim/world.h"

/* As PNG or JPEG. It closes the draft. */
bool still_write(draft *file, output_kind kind, const ripple_image *frame, problem *why);
/* Each cell as a little-endian int16, row by row. */
bool heights_write(draft *file, const world *sim, problem *why);

/* A copy of what the probe and the intensity line have read, which another thread may write. */
typedef struct table {
    meters meters;
    double line_length; /* cm */
    int64_t step;       /* of the probe's last reading */
} table;

/* Fails if neither is in the water. */
bool table_read(table *readings, const world *sim, problem *why);

/* For these two, a failed write shows in the stream's error flag. */

/* As CSV: two columns for each meter, side by side. The shorter pair ends in empty cells. */
void table_write(FILE *stream, const table *readings);
/* The 3D view's mesh as Wavefront OBJ: `v` and `vn` lines in the same order, then the faces. */
void obj_write(FILE *stream, const world *sim);

#endif
