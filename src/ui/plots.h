/* A sheet with the stopwatch and the plots of the probe and the intensity line. Where there are
 * controls, it also tells that the sources have stopped. */
#ifndef UI_PLOTS_H
#define UI_PLOTS_H

#include "paint.h"
#include "sim/world.h"

bool plots_show(const world *sim, bool has_controls);
/* The points at the top of the sheet that tell of stopped sources, or 0. */
double plots_sign_height(const world *sim);
/* As paint_sheet. It is at most `room` points wide. Low plots lie side by side. */
bool plots_paint(painter *brush, ripple_image *sheet, const world *sim, bool has_controls,
                 double room, bool is_low);

#endif
