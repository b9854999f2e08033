/* The 2D view: keeps libripple's two looks fitted to the picture, the frame and the settings. */
#ifndef VIEW_POND_POND_H
#define VIEW_POND_POND_H

#include "core/lake/apart.h"
#include "sim/world.h"
#include "view/kept.h"

typedef struct pond pond;

/* 0 threads means one a core. */
pond *pond_create(int32_t threads);
void pond_destroy(pond *view);

/* The picture stays the caller's. Call this again whenever it changes. */
void pond_set_picture(pond *view, const ripple_image *picture);

/* Fills a target of any size. It allocates only when the size, grid, look or picture changes. */
bool pond_draw(pond *view, const world *sim, const ripple_image *target, problem *why);
/* The same, but it leaves out what the target holds. `changed` is about the pond's own frames. */
bool pond_redraw(pond *view, const world *sim, const ripple_image *target, kept_frame *kept,
                 problem *why);

/* A lake in the layers that its 3D view needs. They are the pond's, until it next draws. */
typedef struct lake_layers {
    ripple_image frame; /* without the waves */
    lake_apart apart;
    const ripple_image *surround; /* a small copy of what lies beside it, in the view's shape */
} lake_layers;

/* The world must have a lake. The waves cover `span` of the frame's widths. NULL on failure. */
const lake_layers *pond_draw_layers(pond *view, const world *sim, double span, problem *why);

#endif
