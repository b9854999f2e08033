/* The distance to the water falls as one over the height under the waterline. A wave of the breeze
 * that is too short for its pixels fades out, and becomes roughness. Far rings, too, show partly as
 * the rough water that they make. */
#include "core/lake/rows.h"

/* The field's far edge is this many times as far off as the water at the picture's bottom. */
static const double FAR_TO_NEAR = 9;
static const double LEAST_WATER = 0.3;     /* of the height: with less, the eye is no lower */
static const double JOINING_ANGLE = 0.034; /* radians under the waterline: waves show by half */
/* A photo's own reflection is already stirred by the waves that it was taken in. */
static const double STIRRED_SHARE = 0.6;

static const double SHAPE_PEAK = 0.165; /* of wave_row's shape */
static const double SHAPE_RMS = 0.52;   /* as a share of that */
static const double ASIDE = 0.3; /* of the width: a typical pixel's distance from the middle */
static const double SAMPLES_A_WAVE = 5;
/* Turns from one row of pixels to the next. */
static const double HIDDEN_TURNS = 0.34;
static const double SHOWN_TURNS = 0.14;
/* Of the scatter that a formula gives: all of it would wash a far reflection out. */
static const double BLURRED_SHARE = 0.42;

/* Rows of cells in a row of pixels. */
static const double HIDDEN_CELLS = 4.8;
static const double SHOWN_CELLS = 1.6;
static const double LEAST_SHOWN = 0.6; /* or far rings would be a flat blot */
/* Of a rough patch's slopes the eye sees mostly those that face it: this share of their height. */
static const double FACING_SHARE = 0.7;
static const int32_t MARGIN_CELLS =
    8; /* beside those in view, for the rows around and the spline */

/* A worker's rows. All but the first are in twos, sideways and toward the eye. */
enum {
    SLOPE_ROWS = 0,                            /* the channels of TAPS rows of cells */
    MIXED_ROWS = SLOPE_ROWS + TAPS * CHANNELS, /* the rings, for each cell */
    RING_ROWS = MIXED_ROWS + 2,                /* and for each pixel */
    COARSE_ROWS = RING_ROWS + 2,               /* the breeze, for each sample */
    BREEZE_ROWS = COARSE_ROWS + 2,             /* and for each pixel */
    WORKER_ROWS = BREEZE_ROWS + 2
};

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

lake_row ripple_lake_row(const water_look *look, int32_t y) {
    const double focal = focal_length(look);
    const double below = y + 0.5 - waterline(look);
    const double distance =
        look->rows * far_edge(look->options[RIPPLE_WATER_HORIZON]) * look->height / below;
    return (lake_row){below, distance, distance / focal,
                      2 * focal * look->options[RIPPLE_WATER_REFRACTION] *
                          (floods(look) ? 1 : STIRRED_SHARE),
                      below / (below + JOINING_ANGLE * focal)};
}

/* Each row has room for a vector on both sides. */
lake_worker ripple_lake_worker(water_look *look) {
    const int32_t length =
        round_up(max_int(padded_width(look), look->columns), WIDEST_VECTOR) + 3 * WIDEST_VECTOR;
    return (lake_worker){
        ripple_allocate_in(&look->memory, (size_t)look->columns, sizeof(float[TAPS])),
        allocate_rows(&look->memory, WORKER_ROWS, length),
        {-1, -1, -1},
        {-1, -1, -1},
        1};
}

/* Its rows from `first` on, from the place x in each. */
static row_set rows_of(const lake_worker *own, int32_t first, int32_t x) {
    return (row_set){row_in(own->rows, first) + WIDEST_VECTOR + x, own->rows.gap};
}

/* From one row of pixels to the next. Toward the picture's sides that step also crosses waves that
 * run sideways. */
static double turns_down(const cell_wave *wave, int32_t width, const lake_row *row) {
    const double aside = ASIDE * width * row->cells_per_pixel;
    return (fabs(wave->rate[0]) * aside + fabs(wave->rate[1]) * row->distance) * (1 / row->below);
}

static double shown_share(double turns) {
    return clamp_real((HIDDEN_TURNS - turns) * (1 / (HIDDEN_TURNS - SHOWN_TURNS)), 0, 1);
}

double ripple_lake_roughness(const water_look *look, const lake_row *row) {
    double variance = 0;
    for (int32_t i = 0; i < look->waves.count; i++) {
        const cell_wave *const wave = &look->waves.each[i];
        const double turns = turns_down(wave, look->width, row);
        const double shown = shown_share(turns);
        /* Even a wave that shows sweeps over some of the mirror image within a pixel. */
        const double swept = shown * turns * (TAU / 2);
        const double aside = ASIDE * look->width / focal_length(look) * wave->slope[0];
        variance +=
            (wave->slope[1] * wave->slope[1] + aside * aside) * (1 - shown * shown + swept * swept);
    }
    return BLURRED_SHARE * SHAPE_RMS * sqrt(variance);
}

/* The row is sampled as finely as its shortest wave needs. */
row_set ripple_lake_breeze(const water_look *look, const lake_worker *own, const lake_row *row,
                           int32_t left, int32_t right) {
    const cell_waves *const waves = &look->waves;
    double shares[MOST_WAVES];
    const double cells_per_pixel = row->cells_per_pixel * own->span;
    double quickest = 0; /* turns a pixel, of what shows */
    for (int32_t i = 0; i < waves->count; i++) {
        shares[i] = shown_share(turns_down(&waves->each[i], look->width, row));
        const double turns = fabs(waves->each[i].rate[0]) * cells_per_pixel;
        quickest = shares[i] > 0 && turns > quickest ? turns : quickest;
    }
    /* Samples a pixel. The spline between them needs at least two pixels each. */
    const double density = clamp_real(quickest * SAMPLES_A_WAVE, 1.0 / 64, 0.5);
    const int32_t count = (int32_t)((2 * padded_width(look) - look->width) * density) + 4;
    const int32_t middle = count / 2;
    stretch across = stretch_from(middle + 0.5 - density * (look->width - 1) / 2, density, count);
    across.start += across.rate * left;
    const int32_t pixels = round_up(right, TILE_PIXELS) - left;
    /* A pixel blends the sample that it lies in, and those to either side. */
    const int32_t first = max_int(stretch_cell(&across, 0) - 1, 0);
    const wave_line line = {.count = min_int(stretch_cell(&across, pixels - 1) + 2, count) - first,
                            .middle = middle - first,
                            .y = -row->distance,
                            .spacing = cells_per_pixel / density,
                            .gain = BREEZE_UNITS / SHAPE_PEAK,
                            .shares = shares};
    ripple_sum_waves(waves, look->kernels, &line, rows_of(own, COARSE_ROWS, first));
    look->kernels->spread_rows(rows_of(own, BREEZE_ROWS, left), rows_of(own, COARSE_ROWS, 0), 2,
                               &across, pixels);
    return rows_of(own, BREEZE_ROWS, 0);
}

/* How many cells at each end of a row are out of view, less a margin. The view narrows to nothing
 * at the eye's feet. */
static int32_t hidden_cells(const water_look *look, const lake_worker *own, int32_t row,
                            int32_t margin) {
    const int32_t seen = (int32_t)(own->span * (look->rows - row + MARGIN_CELLS));
    return max_int((look->rows - seen) * look->columns / look->rows / 2 - margin, 0);
}

static bool is_calm(const water_look *look, const lake_worker *own, int32_t first_row,
                    int32_t last_row) {
    for (int32_t row = max_int(first_row, 0); row <= min_int(last_row, look->rows - 1); row++) {
        const int32_t hidden = hidden_cells(look, own, row, MARGIN_CELLS);
        const size_t first = cell_index(look->field, hidden, row);
        const size_t count = (size_t)(look->columns - 2 * hidden);
        if (!is_level(look->field->now + first, count) ||
            !is_level(look->field->before + first, count)) {
            return false;
        }
    }
    return true;
}

static const float *hold_heights(const water_look *look, lake_worker *own, int32_t row) {
    float *const heights = own->heights + cell_index(look->field, 0, row % TAPS);
    if (own->held_heights[row % TAPS] != row) {
        own->held_heights[row % TAPS] = row;
        ripple_blend_heights(look->field, look->blend, row,
                             hidden_cells(look, own, row - 1, MARGIN_CELLS + 1), heights);
    }
    return heights;
}

static const int16_t *hold_slopes(const water_look *look, lake_worker *own, int32_t wanted) {
    const int32_t row = clamp_int(wanted, 1, look->rows - 2);
    const int32_t first = SLOPE_ROWS + row % TAPS * CHANNELS;
    if (own->held_slopes[row % TAPS] != row) {
        own->held_slopes[row % TAPS] = row;
        const int32_t hidden = hidden_cells(look, own, row, MARGIN_CELLS);
        const float *heights[TAPS];
        for (int32_t i = 0; i < TAPS; i++) {
            heights[i] = hold_heights(look, own, row - 1 + i) + hidden;
        }
        look->kernels->slope_row(rows_of(own, first, hidden), heights, look->columns - 2 * hidden);
    }
    return rows_of(own, first, 0).first;
}

/* The field's row at a height of the picture, in pixels. */
static double cell_row_at(const water_look *look, double y) {
    double down = y / look->height;
    ripple_lake_point(look->options[RIPPLE_WATER_HORIZON], &(double){0}, &down);
    return down * look->rows;
}

/* Three rows of cells are blended into one. Only the cells in view are read. */
row_set ripple_lake_rings(const water_look *look, lake_worker *own, int32_t y) {
    const row_set out = rows_of(own, RING_ROWS, 0);
    const double position = cell_row_at(look, y + 0.5);
    const double crowding = 2 * (cell_row_at(look, y + 1) - position);
    const double shown =
        clamp_real((HIDDEN_CELLS - crowding) / (HIDDEN_CELLS - SHOWN_CELLS), LEAST_SHOWN, 1);
    ring_mix mix = {.rough = (float)((1 - shown) * FACING_SHARE)};
    const int32_t middle = spline_weights(position, shown, mix.weights) + 1;
    if (look->columns < TAPS || look->rows < TAPS || look->field->restless == 0 ||
        is_calm(look, own, middle - 2, middle + 2)) {
        return (row_set){0};
    }
    const int32_t hidden = hidden_cells(look, own, middle, MARGIN_CELLS / 2);
    for (int32_t tap = 0; tap < TAPS; tap++) {
        mix.rows[tap] = hold_slopes(look, own, middle + tap - 1) + hidden;
    }
    look->kernels->mix_row(rows_of(own, MIXED_ROWS, hidden), &mix, look->columns - 2 * hidden);
    const double rate = (1 - position / look->rows) * look->columns / look->width * own->span;
    const double start = (look->columns - rate * (look->width - 1)) / 2;
    /* Pixels at each end that a wide span takes past the field. */
    const int32_t beside = start < 0 ? (int32_t)ceil(-start / rate) : 0;
    const stretch across = stretch_from(start + beside * rate, rate, look->columns);
    look->kernels->spread_rows(rows_of(own, RING_ROWS, beside), rows_of(own, MIXED_ROWS, 0), 2,
                               &across, round_up(padded_width(look) - 2 * beside, WIDEST_VECTOR));
    for (int32_t i = 0; i < 2; i++) {
        memset(row_in(out, i), 0, (size_t)beside * sizeof *out.first);
        memset(row_in(out, i) + look->width - beside, 0, (size_t)beside * sizeof *out.first);
    }
    return out;
}
