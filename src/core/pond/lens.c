/* The lens reaches past the field, since light comes into the picture from outside it. */
#include "core/pond/lens.h"

#include "core/memory.h"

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

bool ripple_lens_create(lens *made, const plane *flat, double bin_pixels) {
    /* Rays start beyond the picture. Past the swell's margin their lens is flat. */
    const double cells_per_bin = fmin(bin_pixels * flat->columns / flat->width, MOST_BIN_CELLS);
    made->bin_pixels = bin_pixels;
    made->pad = LENS_MARGIN + (int32_t)(cells_per_bin * (MOST_REACH + 2 * WIDEST_VECTOR)) +
                2 * WIDEST_VECTOR;
    made->stride = flat->columns + 2 * made->pad;
    made->scratch_stride = round_up(flat->columns + 2 * LENS_MARGIN + WIDEST_VECTOR, WIDEST_VECTOR);
    const size_t count = (size_t)made->stride * (size_t)(flat->rows + 2 * LENS_MARGIN);
    made->shifts[0] = ripple_allocate(count, sizeof(int16_t));
    made->shifts[1] = ripple_allocate(count, sizeof(int16_t));
    made->scratch =
        ripple_allocate((size_t)made->scratch_stride * SCRATCH_ROWS * MOST_BANDS, sizeof(int16_t));
    return made->shifts[0] && made->shifts[1] && made->scratch;
}

void ripple_lens_destroy(lens *glass) {
    ripple_release(glass->shifts[0]);
    ripple_release(glass->shifts[1]);
    ripple_release(glass->scratch);
    *glass = (lens){0};
}

void ripple_lens_set_swell(lens *glass, const swell_moment *wind) {
    /* The swell's own waves. Their crests come a quarter turn after wave_shape's. */
    static const octave OWN = {.length = 1, .steepness = 1, .speed = 1, .turns = -0.25};
    ripple_lay_out_waves(&glass->waves, wind, &OWN, 1);
}

static lens_gains gains_of(double swell, double rings, double most) {
    int32_t doublings = 0;
    while (doublings < MOST_DOUBLINGS && fmax(swell, rings) > 0.5 * (1 << doublings)) {
        doublings++;
    }
    const double scale = 1.0 / (1 << doublings);
    return (lens_gains){(int16_t)round_int(fmin(swell * scale, 0.5) * 32768),
                        (int16_t)round_int(fmin(rings * scale, 0.5) * 32768),
                        (int16_t)(most * scale), doublings};
}

void ripple_plan_lens(lens *glass, const plane *flat, const ripple_field *field) {
    const double *const rate = glass->waves.each[0].rate;
    const double longest = 1 / sqrt(rate[0] * rate[0] + rate[1] * rate[1]); /* cells */
    const double ring_cells = RING_CELLS * fmin(2 * glass->waves.level, 1);
    const double reach_cells = REACH * longest * glass->waves.level + ring_cells;
    const cell_pixels nearest = ripple_cell_pixels(flat, 1);
    glass->bins_per_cell = fmax(nearest.width, nearest.height) / glass->bin_pixels;
    /* Where rays would go further than there is room for, the water is shallower. */
    const double room = fmin(fmin((LENS_MARGIN - SUN_CELLS - 3) / reach_cells,
                                  (MOST_REACH - 2) / (reach_cells * glass->bins_per_cell)),
                             1);
    const double per_cell = room * glass->bins_per_cell * RAY_COUNT;
    glass->gains = gains_of(DEPTH * longest / SLOPE_UNITS * per_cell,
                            ring_cells / SLOPE_ONE * per_cell, reach_cells * per_cell);
    glass->margin = (int32_t)(reach_cells * room + SUN_CELLS) + 3;
    ripple_scroll_waves(&glass->waves, field);
}

/* `swell` starts at the field's first column, and is used up. */
static void sway_row(const lattice *cells, channel axis, int16_t *swell, int32_t y) {
    if (cells->shore_shares) {
        ripple_lattice_level(cells, swell, clamp_int(y, 0, cells->rows - 1));
        swell[-1] = swell[0];
        swell[cells->columns] = swell[cells->columns - 1];
    }
    cells->kernels->sway_row(lattice_at(cells, axis, -LATTICE_MARGIN, y), swell - LATTICE_MARGIN,
                             (int16_t)(SWAY * 32768), cells->columns + 2 * LATTICE_MARGIN);
}

/* Returns the furthest that it shifts a ray. */
static int32_t fill_row(const lens *glass, const lattice *cells, int16_t *scratch, int32_t y) {
    const int32_t margin = glass->margin;
    const int32_t half = cells->columns / 2;
    /* wave_shape is the slope over -3 pi A k. */
    const wave_line line = {.count = round_up(cells->columns + 2 * margin, WIDEST_VECTOR),
                            .middle = margin + half,
                            .x = half + 0.5 - cells->columns / 2.0,
                            .y = y + 0.5 - cells->rows / 2.0,
                            .spacing = 1,
                            .gain = -3 * (TAU / 2) * SLOPE_UNITS};
    int16_t *const swell[2] = {scratch, scratch + glass->scratch_stride};
    int16_t *const rings = scratch + (ptrdiff_t)2 * glass->scratch_stride;
    ripple_sum_waves(&glass->waves, cells->kernels, &line, swell);
    memset(rings, 0, (size_t)line.count * sizeof *rings);
    int32_t furthest = 0;
    for (channel axis = CHANNEL_SLOPE_X; axis <= CHANNEL_SLOPE_Y; axis++) {
        if (y >= 0 && y < cells->rows) {
            memcpy(rings + margin, lattice_at(cells, axis, 0, y),
                   (size_t)cells->columns * sizeof *rings);
        }
        /* An earlier frame may have had a wider margin. */
        const size_t unused = (size_t)(LENS_MARGIN - margin) * sizeof(int16_t);
        memset(lens_at(glass, axis, -LENS_MARGIN, y), 0, unused);
        memset(lens_at(glass, axis, line.count - margin, y), 0,
               unused + WIDEST_VECTOR * sizeof(int16_t));
        furthest = max_int(furthest,
                           cells->kernels->lens_row(lens_at(glass, axis, -margin, y), swell[axis],
                                                    rings, glass->gains, line.count));
        if (y >= -LATTICE_MARGIN && y < cells->rows + LATTICE_MARGIN) {
            sway_row(cells, axis, swell[axis] + margin, y);
        }
    }
    return furthest;
}

int32_t ripple_fill_lens(const lens *glass, const lattice *cells, cell_band band) {
    int16_t *const scratch =
        glass->scratch + (ptrdiff_t)band.number * SCRATCH_ROWS * glass->scratch_stride;
    int32_t furthest = 0;
    for (int32_t y = band.top; y < band.bottom; y++) {
        furthest = max_int(furthest, fill_row(glass, cells, scratch, y));
    }
    return furthest / RAY_COUNT + 2;
}
