/* How freely each pixel of the lake moves. Water comes to rest toward land, so that no look-up
 * reaches it. */
#ifndef CORE_LAKE_FREEDOM_H
#define CORE_LAKE_FREEDOM_H

#include "core/lake/view.h"

/* Works out again the columns of `freedom` that depend on a box of the land, and returns them as a
 * box. The numbers are Q15, in rows of the picture's padded width. */
ripple_box ripple_plan_freedom(int16_t *freedom, const lake_view *view, ripple_box changed);

static inline int16_t *freedom_row(int16_t *freedom, const look *shared, int32_t y) {
    return freedom + (ptrdiff_t)y * padded_width(&shared->picture);
}

#endif
