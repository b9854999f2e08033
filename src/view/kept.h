/* What is known of a target that keeps its pixels from frame to frame. */
#ifndef VIEW_KEPT_H
#define VIEW_KEPT_H

#include <ripple/base.h>

/* It is for one target and one view. Zero it whenever something else may have written on the
 * pixels. */
typedef struct kept_frame {
    int64_t still_parts; /* which state of the parts that never move it holds; 0 for none */
    ripple_box changed;  /* outside it, the view's last frame is the same as the one before */
} kept_frame;

#endif
