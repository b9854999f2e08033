/* Carries the ripples along a current. Each cell takes the height that lay upstream of it. The grid
 * goes in blocks, so that calm water is passed over: a block moves by whole cells, and each of its
 * cells by what is left, along a polynomial. A straight blend would wash a ring out in a second. */
#include "core/box.h"
#include "core/current.h"
#include "core/field/walls.h"
#include "core/memory.h"

enum {
    BLOCK_CELLS = DRIFT_COLUMNS * DRIFT_ROWS,
    READ_COLUMNS = DRIFT_COLUMNS + 2 * DRIFT_MARGIN,
    READ_ROWS = DRIFT_ROWS + 2 * DRIFT_MARGIN
};

static const double TEARING_STRAIN = 0.015; /* beyond it, the loss goes by the square */

typedef enum block_flag {
    BLOCK_ASTIR = 1,
    BLOCK_MOVED = 2 /* its new heights are in the field's `drifted` */
} block_flag;

typedef struct drift {
    const ripple_field *field;
    const ripple_current *current;
    double seconds;
    int32_t columns, rows; /* of blocks */
    uint8_t *flags;        /* for each block */
} drift;

/* The cells by which the water at a point moves. */
static void shift_at(const drift *job, double x, double y, double shift[2]) {
    current_at(job->current, x / job->field->columns, y / job->field->rows, shift);
    for (int32_t axis = 0; axis < 2; axis++) {
        const double cells = shift[axis] * job->field->rows * job->seconds;
        shift[axis] =
            isnan(cells) ? 0 : clamp_real(cells, -RIPPLE_FURTHEST_DRIFT, RIPPLE_FURTHEST_DRIFT);
    }
}

static uint8_t *flags_at(const drift *job, int32_t column, int32_t row) {
    return job->flags + (ptrdiff_t)row * job->columns + column;
}

static ripple_box cells_of(const drift *job, int32_t column, int32_t row) {
    return (ripple_box){column * DRIFT_COLUMNS, row * DRIFT_ROWS,
                        min_int((column + 1) * DRIFT_COLUMNS, job->field->columns),
                        min_int((row + 1) * DRIFT_ROWS, job->field->rows)};
}

static void find_ripples(const drift *job, const int16_t *heights) {
    const int32_t columns = job->field->columns;
    memset(job->flags, 0, (size_t)job->columns * (size_t)job->rows);
    for (int32_t y = 0; y < job->field->rows; y++, heights += columns) {
        if (is_level(heights, (size_t)columns)) {
            continue;
        }
        uint8_t *flags = flags_at(job, 0, y / DRIFT_ROWS);
        for (int32_t x = 0; x < columns; x += DRIFT_COLUMNS, flags++) {
            if (!*flags && !is_level(heights + x, (size_t)min_int(DRIFT_COLUMNS, columns - x))) {
                *flags = BLOCK_ASTIR;
            }
        }
    }
}

static bool is_near_ripples(const drift *job, int32_t column, int32_t row) {
    int32_t flags = 0;
    for (int32_t y = max_int(row - 1, 0); y <= min_int(row + 1, job->rows - 1); y++) {
        for (int32_t x = max_int(column - 1, 0); x <= min_int(column + 1, job->columns - 1); x++) {
            flags |= *flags_at(job, x, y);
        }
    }
    return flags & BLOCK_ASTIR;
}

static int16_t *drifted_block(const drift *job, ripple_box box) {
    return job->field->drifted + (ptrdiff_t)box.top * job->columns * DRIFT_COLUMNS +
           (ptrdiff_t)box.left * DRIFT_ROWS;
}

/* Fits a plane to the shifts at a block's corners. Returns the whole cells that it leaves out. */
static int32_t fit_shifts(drift_shifts *shifts, int32_t axis, double corners[4][2]) {
    const double falling = corners[3][axis] - corners[0][axis];
    const double rising = corners[1][axis] - corners[2][axis];
    const double mean =
        (corners[0][axis] + corners[1][axis] + corners[2][axis] + corners[3][axis]) / 4;
    /* No cell may be left more than a cell to go. */
    const double eased = 1 / fmax(fmax(fabs(falling), fabs(rising)) * READ_ROWS / DRIFT_ROWS, 1);
    const double across = eased * (falling + rising) / 2 / DRIFT_COLUMNS;
    const double down = eased * (falling - rising) / 2 / DRIFT_ROWS;
    const int32_t whole = round_int(mean);
    shifts->first[axis] =
        (float)(mean - whole - (across * (DRIFT_COLUMNS - 1) + down * (DRIFT_ROWS - 1)) / 2);
    shifts->across[axis] = (float)across;
    shifts->down[axis] = (float)down;
    return whole;
}

/* Where a current shears, spreads or crosses the field's edge, it can feed waves without end. So
 * they fade there, faster than it can. */
static float kept_share(const ripple_field *field, ripple_box box, double corners[4][2]) {
    const bool is_at_edge[2] = {box.left == 0 || box.right == field->columns,
                                box.top == 0 || box.bottom == field->rows};
    double strain = 0;
    for (ptrdiff_t side = 0; side < 2; side++) {
        double across[2];
        double down[2];
        for (int32_t axis = 0; axis < 2; axis++) {
            across[axis] = (corners[2 * side + 1][axis] - corners[2 * side][axis]) / DRIFT_COLUMNS;
            down[axis] = (corners[side + 2][axis] - corners[side][axis]) / DRIFT_ROWS;
            strain += is_at_edge[axis] ? fabs(corners[3 * side][axis]) / DRIFT_ROWS : 0;
        }
        strain += (fabs(across[0]) + fabs(down[1]) + fabs(across[1] + down[0])) / 2;
    }
    return (float)fmax(1 - strain * fmax(strain / TEARING_STRAIN, 1), 0);
}

/* Returns false if the water there stands still. */
static bool move_block(const drift *job, const int16_t *heights, ripple_box box) {
    const ripple_field *const field = job->field;
    double corners[4][2]; /* left and right at the top, and then below */
    bool moves = false;
    for (int32_t i = 0; i < 4; i++) {
        shift_at(job, box.left + (i & 1) * DRIFT_COLUMNS, box.top + (i >> 1) * DRIFT_ROWS,
                 corners[i]);
        moves = moves || corners[i][0] != 0 || corners[i][1] != 0;
    }
    if (!moves) {
        return false;
    }
    drift_shifts shifts = {.kept = kept_share(field, box, corners)};
    const int32_t left = box.left - fit_shifts(&shifts, 0, corners) - DRIFT_MARGIN;
    const int32_t top = box.top - fit_shifts(&shifts, 1, corners) - DRIFT_MARGIN;
    const ripple_box wanted = {left, top, left + READ_COLUMNS, top + READ_ROWS};
    /* Still water lies beyond the grid, and upstream it takes the ring's place too. */
    const ripple_box read = box_within(wanted, (ripple_box){corners[0][0] > 0, corners[0][1] > 0,
                                                            field->columns - (corners[3][0] < 0),
                                                            field->rows - (corners[3][1] < 0)});
    if (memcmp(&read, &wanted, sizeof read) == 0) {
        field->kernels->drift_block(drifted_block(job, box), heights + cell_index(field, left, top),
                                    field->columns, &shifts);
        return true;
    }
    int16_t padded[READ_ROWS * READ_COLUMNS] = {0};
    for (int32_t y = read.top; y < read.bottom && read.left < read.right; y++) {
        memcpy(&padded[(y - top) * READ_COLUMNS + read.left - left],
               heights + cell_index(field, read.left, y),
               (size_t)(read.right - read.left) * sizeof *heights);
    }
    field->kernels->drift_block(drifted_block(job, box), padded, READ_COLUMNS, &shifts);
    return true;
}

static void write_block(const drift *job, int16_t *heights, ripple_box box) {
    const int16_t *drifted = drifted_block(job, box);
    const size_t count = (size_t)(box.right - box.left);
    for (int32_t y = box.top; y < box.bottom; y++, drifted += DRIFT_COLUMNS) {
        const size_t first = cell_index(job->field, box.left, y);
        memcpy(heights + first, drifted, count * sizeof *heights);
        if (job->field->has_shore) {
            ripple_level_shore(heights + first, job->field->drag + first, count);
        }
    }
}

static void move_heights(const drift *job, int16_t *heights) {
    find_ripples(job, heights);
    for (int32_t row = 0; row < job->rows; row++) {
        for (int32_t column = 0; column < job->columns; column++) {
            if (is_near_ripples(job, column, row) &&
                move_block(job, heights, cells_of(job, column, row))) {
                *flags_at(job, column, row) |= BLOCK_MOVED;
            }
        }
    }
    for (int32_t row = 0; row < job->rows; row++) {
        for (int32_t column = 0; column < job->columns; column++) {
            if (*flags_at(job, column, row) & BLOCK_MOVED) {
                write_block(job, heights, cells_of(job, column, row));
            }
        }
    }
    ripple_mirror_walls(job->field, heights, 0, job->field->rows);
}

ripple_status ripple_field_drift(ripple_field *field, const ripple_current *current,
                                 double seconds) {
    if (!current_is_valid(current) || !isfinite(seconds)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    drift job = {field, current, seconds, round_up(field->columns, DRIFT_COLUMNS) / DRIFT_COLUMNS,
                 .rows = round_up(field->rows, DRIFT_ROWS) / DRIFT_ROWS};
    /* The blocks' flags follow the heights, in as much room as a cell for each. */
    const size_t blocks = (size_t)job.columns * (size_t)job.rows;
    const size_t cells = blocks * BLOCK_CELLS;
    if (!field->drifted && !(field->drifted = ripple_allocate(cells + blocks, sizeof(int16_t)))) {
        return RIPPLE_NO_MEMORY;
    }
    if (field->restless == 0) {
        return RIPPLE_OK;
    }
    job.flags = (uint8_t *)(field->drifted + cells);
    move_heights(&job, field->now);
    move_heights(&job, field->before);
    for (splash *drop = field->splashes; drop < field->splashes + field->splash_count; drop++) {
        for (int32_t end = 0; end < 2; end++) {
            double shift[2];
            shift_at(&job, drop->x[end], drop->y[end], shift);
            drop->x[end] += (float)shift[0];
            drop->y[end] += (float)shift[1];
        }
    }
    return RIPPLE_OK;
}
