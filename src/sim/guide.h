/* The picture that a dab of Select follows. selection.h decides how far the dab spreads. */
#ifndef SIM_GUIDE_H
#define SIM_GUIDE_H

#include "dab.h"

bool event_selects(event_kind kind);
/* Whether any is a dab of Select. */
bool events_select(const timeline *events);

/* Paints a dab of Select on the land, unless the picture is empty. `guide` is an empty or owned
 * bitmap that keeps the picture at the land's size. Free it when the picture changes. */
bool guide_select(ripple_image *guide, const ripple_image *picture, double stage_aspect,
                  const dab *brush, const mask *land, problem *why);

#endif
