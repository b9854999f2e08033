/* What is drawn over a photo while it is framed or marked: the land's tint, the waterline, the
 * crop, the brush and the keyboard's pointer. None of it is in a snapshot or a clip. */
#ifndef UI_GUIDES_H
#define UI_GUIDES_H

#include "edit/toolbox.h"
#include "present/layer.h"
#include "sim/ground.h"

/* A zeroed one is empty. */
typedef struct guides {
    layer shade;   /* over the whole view: the land's tint, or what a crop leaves out */
    layer outline; /* the brush or the waterline */
    layer pointer; /* while the arrows steer it */
    /* What they were painted for. */
    ground_cover tinted; /* its mask is zeroed while the shade shows a crop */
    int64_t shores_checked;
    bool is_all_land;    /* and so not tinted, since the user has to find its water */
    crop shaded_crop;    /* or zeroed */
    double brush_radius; /* pixels, or 0 for the waterline */
} guides;

/* Brings the layers up to date. One that finds no memory is left out. */
void guides_draw(guides *self, const world *sim, const toolbox *tools, extent pixels);
void guides_free(guides *self);

#endif
