/* The rings' slopes come from the field's heights, three rows at a time. */
#include "core/pond/lattice.h"

#include "core/field/field.h"
#include "core/memory.h"

bool ripple_lattice_create(lattice *made, const look *shared) {
    /* A row has room at its end for the loads of a last, partly empty vector. */
    *made = (lattice){
        .kernels = shared->picture.kernels,
        .columns = shared->columns,
        .rows = shared->rows,
        .stride = shared->columns + 2 * LATTICE_MARGIN + WIDEST_VECTOR,
        .heights = ripple_allocate((size_t)shared->columns * MOST_BANDS * TAPS, sizeof(float))};
    const size_t count = (size_t)made->stride * (size_t)(made->rows + 2 * LATTICE_MARGIN);
    bool is_made = made->heights != NULL;
    for (channel which = 0; which < CHANNELS; which++) {
        made->planes[which] = ripple_allocate(count, sizeof(int16_t));
        is_made = is_made && made->planes[which];
    }
    return is_made;
}

void ripple_lattice_destroy(lattice *cells) {
    for (channel which = 0; which < CHANNELS; which++) {
        ripple_release(cells->planes[which]);
    }
    ripple_release(cells->heights);
}

void ripple_lattice_level(const lattice *cells, int16_t *slopes, int32_t y) {
    if (cells->shore_shares) {
        cells->kernels->scale_row(slopes, cells->shore_shares + (ptrdiff_t)y * cells->columns,
                                  cells->columns);
    }
}

/* Beyond an edge lies the water's mirror image, in which the slope across the edge is reversed. An
 * upright one begins at the ring. An inverted one begins past it, since the ring stays level. */
static void mirror_outward(int16_t *inner, ptrdiff_t outward, bool across, bool is_upright) {
    if (is_upright) {
        inner[outward] = inner[2 * outward] = (int16_t)(across ? -*inner : *inner);
    } else {
        inner[outward] = (int16_t)(across ? *inner : 0);
        inner[2 * outward] = (int16_t)(across ? *inner : -*inner);
    }
}

static void mirror_row(const lattice *cells, int32_t y, bool is_upright) {
    for (channel which = 0; which < CHANNELS; which++) {
        mirror_outward(lattice_at(cells, which, 1, y), -1, which == CHANNEL_SLOPE_X, is_upright);
        mirror_outward(lattice_at(cells, which, cells->columns - 2, y), 1, which == CHANNEL_SLOPE_X,
                       is_upright);
    }
}

static void mirror_end(const lattice *cells, int32_t y, ptrdiff_t outward, bool is_upright) {
    for (channel which = 0; which < CHANNELS; which++) {
        int16_t *const row = lattice_at(cells, which, 0, y);
        for (int32_t x = -LATTICE_MARGIN; x < cells->columns + LATTICE_MARGIN; x++) {
            mirror_outward(row + x, outward * cells->stride, which == CHANNEL_SLOPE_Y, is_upright);
        }
    }
}

static const float *blended_row(const lattice *cells, const field_moment *moment, int32_t band,
                                int32_t y) {
    const ripple_field *const field = moment->field;
    float *const row = cells->heights + cell_index(field, 0, band * TAPS + y % TAPS);
    ripple_blend_heights(field, cells->kernels, moment->blend, y, 0, row);
    return row;
}

void ripple_lattice_fill(const lattice *cells, const field_moment *moment, cell_band band) {
    /* A field that is all ring is always flat. */
    if (moment->field->restless == 0 || cells->columns < TAPS || cells->rows < TAPS) {
        const int32_t first = band.top > 0 ? band.top : -LATTICE_MARGIN;
        const int32_t end = band.bottom < cells->rows ? band.bottom : cells->rows + LATTICE_MARGIN;
        for (channel which = 0; which < CHANNELS; which++) {
            memset(lattice_at(cells, which, -LATTICE_MARGIN, first), 0,
                   (size_t)cells->stride * (size_t)(end - first) * sizeof(int16_t));
        }
        return;
    }
    const int32_t top = max_int(band.top, 1);
    const float *heights[TAPS] = {NULL, blended_row(cells, moment, band.number, top - 1),
                                  blended_row(cells, moment, band.number, top)};
    for (int32_t y = top; y < min_int(band.bottom, cells->rows - 1); y++) {
        heights[0] = heights[1];
        heights[1] = heights[2];
        heights[2] = blended_row(cells, moment, band.number, y + 1);
        int16_t *const out[CHANNELS] = {lattice_at(cells, CHANNEL_SLOPE_X, 0, y),
                                        lattice_at(cells, CHANNEL_SLOPE_Y, 0, y),
                                        lattice_at(cells, CHANNEL_FOCUS, 0, y)};
        cells->kernels->slope_row(out, heights, cells->columns);
        ripple_lattice_level(cells, out[CHANNEL_SLOPE_X], y);
        ripple_lattice_level(cells, out[CHANNEL_SLOPE_Y], y);
        mirror_row(cells, y, moment->field->is_upright);
        if (y == 1) {
            mirror_end(cells, y, -1, moment->field->is_upright);
        }
        if (y == cells->rows - 2) {
            mirror_end(cells, y, 1, moment->field->is_upright);
        }
    }
}
