/* Arithmetic on boxes of pixels or cells. */
#ifndef CORE_BOX_H
#define CORE_BOX_H

#include "core/exact.h"
#include "ripple/base.h"

static inline bool box_is_empty(ripple_box box) {
    return box.left >= box.right || box.top >= box.bottom;
}

/* The smallest box that holds both. */
static inline ripple_box box_union(ripple_box a, ripple_box b) {
    if (box_is_empty(a) || box_is_empty(b)) {
        return box_is_empty(a) ? b : a;
    }
    return (ripple_box){min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
                        max_int(a.bottom, b.bottom)};
}

/* What lies in both. */
static inline ripple_box box_within(ripple_box a, ripple_box b) {
    return (ripple_box){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                        min_int(a.bottom, b.bottom)};
}

/* An empty box stays empty. */
static inline ripple_box box_grown(ripple_box box, int32_t by) {
    return box_is_empty(box)
               ? (ripple_box){0}
               : (ripple_box){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

#endif
