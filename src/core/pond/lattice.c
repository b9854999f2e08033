/* The rings' slopes come from the field's heights, three rows at a time. The breeze's are added to
 * them, and the lens is made of both. */
#include "core/pond/lattice.h"

static const double BINS_A_SIDE = 385; /* along the picture's shorter side */
/* Lines of light are sharpened until they have the detail that this many bins would give. */
static const double SHARP_BINS_A_SIDE = 440;
static const double SHARPENING_PER_BLUR = 1.87; /* for the share of a bin's area that is too much */
static const double LEAST_BIN_PIXELS = 1.5;
static const double MOST_BIN_PIXELS = 4;

/* These hold for the waves of a new RIPPLE_WAVES_BREEZE. */
static const double SLOPE_UNITS = 37500; /* of the summed slopes, for a slope of 1 */
static const double DEPTH = 0.75;        /* a slope of 1 shifts a ray by this many longest waves */
static const double REACH = 0.14;        /* no ray shifts further, in longest waves */
static const double SWAY = 0.85;         /* the share of the slopes that moves the picture */
/* A steepest ring shifts a ray by this many cells: short waves focus sooner than long ones. */
static const double RING_CELLS = 2.2;

enum {
    SCRATCH_ROWS = 3,
    MOST_DOUBLINGS = 4
};

pond_lattice ripple_lattice_create(water_look *look, const pond_plane *plane) {
    arena *const memory = &look->memory;
    const int32_t columns = look->columns;
    const int32_t side = min_int(look->width, look->height);
    const double bin_pixels = clamp_real(side / BINS_A_SIDE, LEAST_BIN_PIXELS, MOST_BIN_PIXELS);
    const double sharp_share =
        clamp_real(side / SHARP_BINS_A_SIDE, LEAST_BIN_PIXELS, MOST_BIN_PIXELS) / bin_pixels;
    /* Rays start beyond the picture. Past the breeze's margin their lens is flat. */
    const double cells_per_bin = fmin(bin_pixels * columns / look->width, MOST_BIN_CELLS);
    const int32_t pad = LENS_MARGIN + (int32_t)(cells_per_bin * (MOST_REACH + 2 * WIDEST_VECTOR)) +
                        2 * WIDEST_VECTOR;
    /* Rows have room at their ends for a last, partly empty vector. */
    return (pond_lattice){
        .look = look,
        .plane = plane,
        .channels = allocate_rows(memory, CHANNELS * (look->rows + 2 * LATTICE_MARGIN),
                                  columns + 2 * LATTICE_MARGIN + 2 * WIDEST_VECTOR),
        .heights = ripple_allocate_in(memory, (size_t)columns * MOST_BANDS * TAPS, sizeof(float)),
        .bin_pixels = bin_pixels,
        .sharpening = to_q15(SHARPENING_PER_BLUR * (1 - sharp_share * sharp_share)),
        .lens = allocate_rows(memory, 2 * (look->rows + 2 * LENS_MARGIN), columns + 2 * pad),
        .lens_pad = pad,
        .scratch = allocate_rows(memory, SCRATCH_ROWS * MOST_BANDS,
                                 round_up(columns + 2 * LENS_MARGIN, WIDEST_VECTOR))};
}

static void level_near_shore(const pond_lattice *lattice, int16_t *slopes, int32_t y) {
    const water_look *const look = lattice->look;
    look->kernels->scale_row(slopes, lattice->plane->shore_shares + (ptrdiff_t)y * look->columns,
                             look->columns);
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

/* Fills the ring and the margin beside a row, and beyond it if it is the first or the last. */
static void mirror_row(const pond_lattice *lattice, int32_t y) {
    const water_look *const look = lattice->look;
    const bool is_upright = look->field->is_upright;
    const ptrdiff_t down = CHANNELS * lattice->channels.gap;
    for (channel which = 0; which < CHANNELS; which++) {
        int16_t *const row = row_in(lattice_at(lattice, 0, y), which);
        mirror_outward(row + 1, -1, which == CHANNEL_SLOPE_X, is_upright);
        mirror_outward(row + look->columns - 2, 1, which == CHANNEL_SLOPE_X, is_upright);
        for (int32_t x = -LATTICE_MARGIN; y == 1 && x < look->columns + LATTICE_MARGIN; x++) {
            mirror_outward(row + x, -down, which == CHANNEL_SLOPE_Y, is_upright);
        }
        for (int32_t x = -LATTICE_MARGIN; y == look->rows - 2 && x < look->columns + LATTICE_MARGIN;
             x++) {
            mirror_outward(row + x, down, which == CHANNEL_SLOPE_Y, is_upright);
        }
    }
}

static void fill_rings(const pond_lattice *lattice, int32_t band, int32_t top, int32_t bottom) {
    const water_look *const look = lattice->look;
    /* A field that is all ring is always flat. */
    if (look->field->restless == 0 || look->columns < TAPS || look->rows < TAPS) {
        const int32_t first = top > 0 ? top : -LATTICE_MARGIN;
        const int32_t end = bottom < look->rows ? bottom : look->rows + LATTICE_MARGIN;
        memset(lattice_at(lattice, -LATTICE_MARGIN, first).first, 0,
               (size_t)(lattice->channels.gap * CHANNELS * (end - first)) * sizeof(int16_t));
        return;
    }
    const float *heights[TAPS] = {NULL};
    top = max_int(top, 1);
    for (int32_t y = top - 2; y < min_int(bottom, look->rows - 1); y++) {
        float *const below =
            lattice->heights + cell_index(look->field, 0, band * TAPS + (y + 1) % TAPS);
        ripple_blend_heights(look->field, look->blend, y + 1, 0, below);
        heights[0] = heights[1];
        heights[1] = heights[2];
        heights[2] = below;
        if (y >= top) {
            const row_set out = lattice_at(lattice, 0, y);
            look->kernels->slope_row(out, heights, look->columns);
            for (channel axis = 0; look->has_land && axis <= CHANNEL_SLOPE_Y; axis++) {
                level_near_shore(lattice, row_in(out, axis), y);
            }
            mirror_row(lattice, y);
        }
    }
}

static lens_gains gains_of(double swell, double rings, double most) {
    int32_t doublings = 0;
    while (doublings < MOST_DOUBLINGS && fmax(swell, rings) > 0.5 * (1 << doublings)) {
        doublings++;
    }
    const double scale = 1.0 / (1 << doublings);
    return (lens_gains){to_q15(fmin(swell * scale, 0.5)), to_q15(fmin(rings * scale, 0.5)),
                        (int16_t)(most * scale), doublings};
}

void ripple_plan_lens(pond_lattice *lattice) {
    const cell_waves *const waves = &lattice->look->waves;
    const double *const rate = waves->each[0].rate;
    const double longest = 1 / sqrt(rate[0] * rate[0] + rate[1] * rate[1]); /* cells */
    const double ring_cells = RING_CELLS * fmin(2 * waves->level, 1);
    const double reach_cells = REACH * longest * waves->level + ring_cells;
    const cell_pixels nearest = ripple_cell_pixels(lattice->look, 1);
    lattice->bins_per_cell = fmax(nearest.width, nearest.height) / lattice->bin_pixels;
    /* Where rays would go further than there is room for, the water is shallower. */
    const double room = fmin(fmin((LENS_MARGIN - SUN_CELLS - 3) / reach_cells,
                                  (MOST_REACH - 2) / (reach_cells * lattice->bins_per_cell)),
                             1);
    const double per_cell = room * lattice->bins_per_cell * RAY_COUNT;
    lattice->gains = gains_of(DEPTH * longest / SLOPE_UNITS * per_cell,
                              ring_cells / SLOPE_ONE * per_cell, reach_cells * per_cell);
    lattice->margin = (int32_t)(reach_cells * room + SUN_CELLS) + 3;
}

/* Adds the breeze to a row of slopes. `swell` starts at the field's first column, and is used up.
 */
static void sway_row(const pond_lattice *lattice, int16_t *slopes, int16_t *swell, int32_t y) {
    const water_look *const look = lattice->look;
    if (look->has_land) {
        level_near_shore(lattice, swell, clamp_int(y, 0, look->rows - 1));
        swell[-1] = swell[0];
        swell[look->columns] = swell[look->columns - 1];
    }
    look->kernels->sway_row(slopes - LATTICE_MARGIN, swell - LATTICE_MARGIN, to_q15(SWAY),
                            look->columns + 2 * LATTICE_MARGIN);
    /* The sample past the last pixel reads this, which a whole vector may have written. */
    slopes[look->columns + LATTICE_MARGIN] = 0;
}

/* Returns the furthest that the row shifts a ray. */
static int32_t fill_breeze_row(const pond_lattice *lattice, row_set scratch, int32_t y) {
    const water_look *const look = lattice->look;
    const int32_t margin = lattice->margin;
    const int32_t half = look->columns / 2;
    /* wave_row's shape is the slope over -3 pi A k. */
    const wave_line line = {.count = round_up(look->columns + 2 * margin, WIDEST_VECTOR),
                            .middle = margin + half,
                            .x = half + 0.5 - look->columns / 2.0,
                            .y = y + 0.5 - look->rows / 2.0,
                            .spacing = 1,
                            .gain = -3 * (TAU / 2) * SLOPE_UNITS};
    ripple_sum_waves(&look->waves, look->kernels, &line, scratch);
    int16_t *const rings = memset(row_in(scratch, 2), 0, (size_t)line.count * sizeof *rings);
    int32_t furthest = 0;
    for (channel axis = CHANNEL_SLOPE_X; axis <= CHANNEL_SLOPE_Y; axis++) {
        if (y >= 0 && y < look->rows) {
            memcpy(rings + margin, row_in(lattice_at(lattice, 0, y), axis),
                   (size_t)look->columns * sizeof *rings);
        }
        int16_t *const swell = row_in(scratch, axis);
        int16_t *const lens = row_in(lens_at(lattice, -margin, y), axis);
        /* An earlier frame may have had a wider margin. */
        const size_t unused = (size_t)(LENS_MARGIN - margin);
        memset(lens - unused, 0, unused * sizeof *lens);
        memset(lens + line.count, 0, (unused + WIDEST_VECTOR) * sizeof *lens);
        furthest = max_int(furthest,
                           look->kernels->lens_row(lens, swell, rings, lattice->gains, line.count));
        if (y >= -LATTICE_MARGIN && y < look->rows + LATTICE_MARGIN) {
            sway_row(lattice, row_in(lattice_at(lattice, 0, y), axis), swell + margin, y);
        }
    }
    return furthest;
}

/* The two rows at either end of the field, and what lies beyond them, are in one band. */
static int32_t band_top(const pond_lattice *lattice, int32_t band, int32_t bands) {
    const int32_t rows = lattice->look->rows;
    const int32_t top = (rows + 2 * lattice->margin) * band / bands - lattice->margin;
    return band == 0 || band == bands ? top : clamp_int(top, 2, rows - 2);
}

int32_t ripple_fill_lattice(const pond_lattice *lattice, int32_t band, int32_t bands) {
    const int32_t top = band_top(lattice, band, bands);
    const int32_t bottom = band_top(lattice, band + 1, bands);
    const row_set scratch = {row_in(lattice->scratch, (ptrdiff_t)band * SCRATCH_ROWS),
                             lattice->scratch.gap};
    fill_rings(lattice, band, top, bottom);
    int32_t furthest = 0;
    for (int32_t y = top; lattice->margin > 0 && y < bottom; y++) {
        furthest = max_int(furthest, fill_breeze_row(lattice, scratch, y));
    }
    return furthest / RAY_COUNT + 2;
}
