/* The lake's memory and its geometry. The field lies on the plane from the eye's feet to its far
 * edge, which spans the picture's width. */
#include "core/lake/lake.h"

#include "core/checks.h"
#include "core/memory.h"

/* The field's far edge is this many times as far off as the water at the picture's bottom. */
static const double FAR_TO_NEAR = 9;
static const double LEAST_WATER = 0.3;     /* of the height: with less, the eye is no lower */
static const double JOINING_ANGLE = 0.034; /* radians under the waterline: waves show by half */
/* A photo's own reflection is already stirred by the waves that it was taken in. */
static const double STIRRED_SHARE = 0.6;

enum {
    SIDES_PER_WIDTH = 80,
    MARGINS_PER_HEIGHT = 12
};

bool ripple_lake_allocate(ripple_water *water) {
    lake *const view = water->view = ripple_allocate(1, sizeof *view);
    if (!view) {
        return false;
    }
    const size_t height = (size_t)water->height;
    view->side = water->width / SIDES_PER_WIDTH + 1;
    water->margin = max_int(view->side, water->height / MARGINS_PER_HEIGHT) + MARGIN_SPARE;
    view->mirror = ripple_allocate((size_t)water->width * height, sizeof *view->mirror);
    view->blur = ripple_allocate((size_t)water->width * 4, sizeof *view->blur);
    view->runs = ripple_allocate((size_t)water->width, sizeof *view->runs);
    view->shares = ripple_allocate((size_t)water->padded_width * height, sizeof *view->shares);
    view->worker_bytes = ripple_lake_worker_bytes(water);
    view->scratch = ripple_allocate(MOST_BANDS, view->worker_bytes);
    view->asides = ripple_allocate((size_t)water->padded_width, sizeof *view->asides);
    for (int32_t x = 0; view->asides && x < water->width; x++) {
        const double aside = (x + 0.5 - water->width / 2.0) / focal_length(water);
        view->asides[x] = (int16_t)round_int(clamp_real(aside, -1, 1) * INT16_MAX);
    }
    water->tint = 0;
    ripple_lake_set(water, RIPPLE_WATER_HORIZON, 0.5F);
    return view->mirror && view->blur && view->runs && view->shares && view->asides &&
           view->scratch;
}

void ripple_lake_destroy(lake *view) {
    if (view) {
        ripple_release(view->above);
        ripple_release(view->asides);
        ripple_release(view->mirror);
        ripple_release(view->blur);
        ripple_release(view->runs);
        ripple_release(view->shares);
        ripple_release(view->scratch);
        ripple_release(view);
    }
}

ripple_status ripple_lake_set(ripple_water *water, ripple_water_option option, float value) {
    lake *const view = water->view;
    if (option == RIPPLE_WATER_HORIZON && fabsf(value) <= RIPPLE_FURTHEST_HORIZON) {
        water->rows_are_planned &= view->horizon == value;
        view->horizon = value;
        view->top = round_int(view->horizon * water->height);
    } else if (option == RIPPLE_WATER_FLOOD && (value == 0 || value == 1)) {
        water->rows_are_planned &= view->floods == (value == 1);
        view->floods = value == 1;
    } else {
        return RIPPLE_BAD_ARGUMENT;
    }
    return RIPPLE_OK;
}

ripple_status ripple_water_set_above(ripple_water *water, const ripple_image *rows) {
    lake *const view = water->view;
    if (!view || (rows && !(image_is_valid(rows) && rows->width == water->width))) {
        return RIPPLE_BAD_ARGUMENT;
    }
    const int32_t count = rows ? rows->height : 0;
    const size_t row_bytes = (size_t)water->width * PIXEL_BYTES;
    if (count != view->rows_above) {
        uint32_t *const made = ripple_allocate((size_t)count, row_bytes);
        if (!made) {
            return RIPPLE_NO_MEMORY;
        }
        ripple_release(view->above);
        view->above = made;
        view->rows_above = count;
    }
    for (int32_t y = 0; y < count; y++) {
        take_row(water, view->above + (ptrdiff_t)y * water->width, image_row(rows, y));
    }
    water->bed_is_laid = false;
    return RIPPLE_OK;
}

/* How far under the waterline the field's far edge would show, as a fraction of the height. */
static double far_edge(double horizon) {
    return fmax(1 - horizon, LEAST_WATER) / FAR_TO_NEAR;
}

void ripple_lake_point(double horizon, double *x, double *y) {
    /* The last stretch of the field is drawn out, so that it reaches the waterline. */
    const double edge = far_edge(horizon);
    const double below = fmax(*y - horizon, 0);
    const double eased = fmax(1 - below / (3 * edge), 0);
    const double distance = edge / (below + edge * eased * eased);
    *x = 0.5 + (*x - 0.5) * distance;
    *y = 1 - distance;
}

lake_row ripple_lake_row(const ripple_water *water, int32_t y) {
    const lake *const view = water->view;
    const double focal = focal_length(water);
    const double below = y + 0.5 - view->top;
    const double distance = water->cells.rows * far_edge(view->horizon) * water->height / below;
    return (lake_row){below, distance, distance / focal,
                      2 * focal * water->refraction * (view->floods ? 1 : STIRRED_SHARE),
                      below / (below + JOINING_ANGLE * focal)};
}
