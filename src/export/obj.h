/* The 3D surface as a Wavefront OBJ file: `v` and `vn` lines in the same order, then the faces. */
#ifndef EXPORT_OBJ_H
#define EXPORT_OBJ_H

#include "sim/world.h"

#include <stdio.h>

/* A failure shows in the stream's error flag. */
void obj_write(FILE *stream, const world *sim);

#endif
