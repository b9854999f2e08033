/* The shore and the shallows: masks over the stage, and the dabs of the brush on top. On a lake a
 * third mask notes where the brush has been, so that a later swipe leaves that alone. */
#ifndef SIM_SHORE_H
#define SIM_SHORE_H

#include "guide.h"
#include "tank/shape_layer.h"

/* Straight walls, which lie over all else. Two gaps cut one into three. */
typedef struct wall_dabs {
    dab items[3 * MAX_WALLS];
    int32_t count;
} wall_dabs;

enum {
    SHORE_MASKS = EVENT_BRUSHED - EVENT_MASK + 1,
    KEPT_SHORE_CHANGES = 16, /* a view that has missed more lays all of its shore again */
    UNBRUSHED = 128          /* in the brush's own mask, where it has left neither land nor water */
};

/* A zeroed shore is all water. */
typedef struct shore {
    mask loaded, loaded_depth, loaded_brushed;
    mask shown;             /* with the dabs and walls; brought up to date by shore_paint */
    mask bare;              /* the same without the walls, while there are any */
    mask depth;             /* with the dabs; zeroed if there are no shallows */
    shape_layer shapes;     /* over the depth */
    int64_t depths_painted; /* changes with either */
    mask brushed;           /* with the dabs; zeroed until one is held */
    wall_dabs walls, walls_shown;
    ripple_image picture; /* what a selection and a current follow; borrowed */
    ripple_image guide;   /* the same, at the size of `shown`, once one has needed it */
    dab *dabs;
    size_t count;
    size_t painted;   /* how many dabs `shown` has */
    range changed[2]; /* across and down, by the last shore_paint, in fractions */
    bool unpainted;   /* `shown` is out of date */
    bool starts_over; /* and more than new dabs and walls is missing from it */
} shore;

void shore_free(shore *self);
/* The mask, which may be zeroed, is taken over. The dabs stay on top. The kind is one that
 * event_is_mask accepts. */
void shore_load(shore *self, event_kind kind, mask loaded);
void shore_set_walls(shore *self, const wall_dabs *walls);
/* The picture must last until the next. */
void shore_set_picture(shore *self, const ripple_image *picture);
void shore_add(shore *self, dab added);
/* Takes back the last stroke. A dab that is a single point starts a stroke. */
void shore_undo(shore *self);
/* Takes back all but the first dabs. */
void shore_keep(shore *self, size_t count);
/* For a stage of new proportions. */
void shore_repaint(shore *self);
bool shore_paint(shore *self, double stage_aspect, problem *why);

/* The masks as pixels, without the walls and shapes, once they are painted. Loading these three,
 * with no dabs, gives the same shore. */
const mask *shore_land(const shore *self);
const mask *shore_depth(const shore *self);
const mask *shore_brushed(const shore *self);
/* Makes them what is loaded, and forgets the dabs. Nothing that shows changes. */
bool shore_flatten(shore *self, problem *why);
/* The proportions that a loaded mask or depth gives the stage, or else the picture's. */
double shore_aspect(const shore *self, double picture_aspect);

static inline bool shore_is_painted(const shore *self) {
    return !self->unpainted && !self->shapes.unpainted;
}

static inline bool shore_exists(const shore *self) {
    return self->loaded.levels || self->loaded_depth.levels || self->loaded_brushed.levels ||
           self->count > 0;
}

#endif
