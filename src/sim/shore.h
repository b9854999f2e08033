/* The shore: a mask over the stage, and the dabs of the brush on top of it. */
#ifndef SIM_SHORE_H
#define SIM_SHORE_H

#include "mask.h"
#include "timeline.h"

/* Ends are fractions of the stage, and the radius is a share of its shorter side. */
typedef struct dab {
    point from, to;
    double radius;
    event_kind kind;
} dab;

dab dab_of_event(const event *painted);
void dab_note(timeline *events, dab painted);

/* A zeroed shore is all water. */
typedef struct shore {
    mask loaded;
    mask shown;           /* with the dabs; brought up to date by shore_paint */
    ripple_image picture; /* what a selection follows; borrowed */
    ripple_image guide;   /* the same, at the size of `shown`, once one has needed it */
    dab *dabs;
    size_t count, capacity;
    size_t painted;   /* how many dabs `shown` has */
    range changed[2]; /* across and down, by the last shore_paint, in fractions */
    bool unpainted;   /* `shown` is out of date */
} shore;

void shore_free(shore *self);
/* The mask, which may be zeroed, is taken over. The dabs stay on top. */
void shore_load(shore *self, mask loaded);
/* The picture must last until the next. */
void shore_set_picture(shore *self, const ripple_image *picture);
bool shore_add(shore *self, dab added, problem *why);
/* Takes back the last stroke. A dab that is a single point starts a stroke. */
void shore_undo(shore *self);
/* Takes back all but the first dabs. */
void shore_keep(shore *self, size_t count);
/* For a stage of new proportions. */
void shore_repaint(shore *self);
bool shore_paint(shore *self, double stage_aspect, problem *why);

/* Whether any of it was selected, once it is painted. */
static inline bool shore_follows_picture(const shore *self) {
    return self->guide.pixels != NULL;
}

static inline bool shore_exists(const shore *self) {
    return self->loaded.levels || self->count > 0;
}

#endif
