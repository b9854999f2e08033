/* One touch of the brush: a line with round ends. */
#ifndef SIM_DAB_H
#define SIM_DAB_H

#include "mask.h"
#include "timeline.h"

/* Ends are fractions of the stage, and the radius is a share of its shorter side. */
typedef struct dab {
    point from, to;
    double radius;
    event_kind kind;
    double speed; /* of waves in the shallows that it paints, as a share of their full speed */
    bool is_held; /* against later swipes */
} dab;

dab dab_of_event(const event *painted);
void dab_note(timeline *events, dab painted);
bool same_dab(dab a, dab b);
/* Its edge is smooth, and snapped as a loaded mask's is. */
void dab_paint(const mask *canvas, const dab *brush);

#endif
