/* The stopwatch, and the plots of the probe and the intensity line, one below another. */
#ifndef UI_PLOTS_H
#define UI_PLOTS_H

#include "paint.h"
#include "sim/world.h"

bool plots_show(const world *sim);
/* As paint_sheet. */
bool plots_paint(painter *brush, ripple_image *sheet, const world *sim);

#endif
