/* Upright reflection: a wall shows each cell beside it that cell's own height, so no water flows
 * through it, and a crest returns as a crest.
 *
 * A cell of the ring has one neighbour, so it holds that height, and the kernels do the rest. A
 * shore cell may have several, even on both sides of a thin wall. So the water beside the shore is
 * listed and stepped here, and the heights in shore cells are only for those who read the field. */
#include "core/field/walls.h"

#include "core/kernels/step.h"
#include "core/memory.h"

/* Directions are numbered clockwise. */
enum {
    DIRECTIONS = 8,
    RIGHT = 0,
    DOWN = 2,
    LEFT = 4,
    UP = 6,
    SIDES = 1 << RIGHT | 1 << DOWN | 1 << LEFT | 1 << UP
};

static const int32_t ACROSS[DIRECTIONS] = {1, 1, 0, -1, -1, -1, 0, 1};
static const int32_t DOWNWARD[DIRECTIONS] = {0, 1, 1, 1, 0, -1, -1, -1};

bool ripple_reserve_walls(ripple_field *field) {
    if (!field->walls) {
        field->walls = ripple_allocate(cell_count(field), sizeof *field->walls);
    }
    if (!field->wall_counts) {
        field->wall_counts = ripple_allocate((size_t)field->rows, sizeof *field->wall_counts);
    }
    return field->walls && field->wall_counts;
}

/* One bit for each direction in which shore lies. The ring counts as the cell inside it. */
static uint32_t shore_around(const ripple_field *field, int32_t x, int32_t y) {
    uint32_t dry = 0;
    for (int32_t way = 0; way < DIRECTIONS; way++) {
        const size_t cell = cell_index(field, clamp_int(x + ACROSS[way], 1, field->columns - 2),
                                       clamp_int(y + DOWNWARD[way], 1, field->rows - 2));
        dry |= (uint32_t)is_shore(field, cell) << way;
    }
    return dry;
}

static bool has_bit(uint32_t bits, int32_t way) {
    return bits >> way % DIRECTIONS & 1;
}

/* Picks the water that a shore cell repeats: the first and the last side along the arc of water
 * around it, or else a corner. With two arcs it is a thin wall, through which no wave may show. */
static bool pick_repeated(uint32_t dry, int32_t columns, int16_t repeats[2]) {
    int32_t arcs = 0;
    int32_t first = 0;
    int32_t length = 0;
    for (int32_t way = 0; way < DIRECTIONS; way++) {
        length += !has_bit(dry, way);
        if (!has_bit(dry, way) && has_bit(dry, way + DIRECTIONS - 1)) {
            arcs++;
            first = way;
        }
    }
    const int32_t last = first + length - 1;
    const int32_t ends[2] = {first + first % 2, last - last % 2};
    for (int32_t i = 0; i < 2; i++) {
        const int32_t way = (length > 1 ? ends[i] : first) % DIRECTIONS;
        repeats[i] = (int16_t)(DOWNWARD[way] * columns + ACROSS[way]);
    }
    return length > 0 && arcs < 2;
}

/* Marks the cells that have both shore and water among the nine around them. Only the shore's drag
 * is negative. */
static void mark_coast(uint8_t *restrict marks, const int16_t *restrict drag, int32_t columns) {
    for (int32_t x = 1; x < columns - 1; x++) {
        int16_t any = 0;
        int16_t all = -1;
        for (int32_t down = -1; down <= 1; down++) {
            const int16_t *const three = drag + (ptrdiff_t)down * columns + x;
            any = (int16_t)(any | three[-1] | three[0] | three[1]);
            all = (int16_t)(all & three[-1] & three[0] & three[1]);
        }
        marks[x] = (int16_t)(any ^ all) < 0;
    }
}

static void find_in_row(ripple_field *field, int32_t y) {
    const int32_t columns = field->columns;
    wall_cell *const row = field->walls + cell_index(field, 0, y);
    wall_counts found = {0};
    uint8_t marks[RIPPLE_MAX_SIDE];
    mark_coast(marks, field->drag + cell_index(field, 0, y), columns);
    const uint8_t *const end = marks + columns - 1;
    for (const uint8_t *mark = marks + 1;
         mark < end && (mark = memchr(mark, 1, (size_t)(end - mark))); mark++) {
        wall_cell cell = {.x = (uint16_t)(mark - marks)};
        const uint32_t dry = shore_around(field, cell.x, y);
        if (is_shore(field, cell_index(field, cell.x, y))) {
            if (pick_repeated(dry, columns, cell.repeats)) {
                row[columns - ++found.dry] = cell;
            }
        } else if (dry & SIDES) {
            const int32_t ways[4] = {LEFT, RIGHT, UP, DOWN};
            for (int32_t i = 0; i < 4; i++) {
                cell.is_wet[i] = !has_bit(dry, ways[i]);
            }
            row[found.wet++] = cell;
        }
    }
    field->wall_counts[y] = found;
}

/* Shore that has stopped being a wall must not keep the height that it repeated. */
static void level_shore(const ripple_field *field, int16_t *restrict heights, int32_t y) {
    const int16_t *restrict const drag = field->drag;
    for (size_t cell = cell_index(field, 0, y), end = cell_index(field, 0, y + 1); cell < end;
         cell++) {
        heights[cell] = (int16_t)(drag[cell] == SHORE_DRAG ? 0 : heights[cell]);
    }
}

void ripple_find_walls(ripple_field *field, int32_t top, int32_t bottom) {
    for (int32_t y = max_int(top - 1, 1); y < min_int(bottom + 1, field->rows - 1); y++) {
        if (field->has_shore) {
            level_shore(field, field->now, y);
            level_shore(field, field->before, y);
        }
        if (has_walls(field)) {
            find_in_row(field, y);
        }
    }
    ripple_mirror_all_walls(field);
}

void ripple_step_beside_shore(const ripple_field *field, int32_t y, int16_t *restrict next) {
    const int32_t columns = field->columns;
    const size_t first = cell_index(field, 0, y);
    const wall_cell *const cells = field->walls + first;
    for (int32_t i = 0; i < field->wall_counts[y].wet; i++) {
        const size_t cell = first + cells[i].x;
        const int16_t *const now = field->now + cell;
        const bool *const is_wet = cells[i].is_wet;
        const int32_t around = now[-is_wet[0]] + now[is_wet[1]] + now[is_wet[2] ? -columns : 0] +
                               now[is_wet[3] ? columns : 0];
        const int32_t before = field->before[cell];
        const int32_t v = field->lag ? shallow_height(around >> 1, *now, before, field->lag[cell])
                                     : (around >> 1) - before;
        next[i] =
            settled(dragged_height(damped_height(v, field->damping), before, field->drag[cell]));
    }
}

static void mirror_ends(int16_t *row, int32_t columns) {
    row[0] = row[1];
    row[columns - 1] = row[columns - 2];
}

/* The shore in these inner rows, and the ring above and below them. */
static void mirror_rows(const ripple_field *field, int16_t *heights, int32_t top, int32_t bottom) {
    const int32_t columns = field->columns;
    for (int32_t y = top; y < bottom && field->has_shore; y++) {
        int16_t *const row = heights + cell_index(field, 0, y);
        const wall_cell *const end = field->walls + cell_index(field, 0, y + 1);
        for (const wall_cell *cell = end - field->wall_counts[y].dry; cell < end; cell++) {
            int16_t *const here = row + cell->x;
            *here = (int16_t)((here[cell->repeats[0]] + here[cell->repeats[1]]) >> 1);
        }
        mirror_ends(row, columns);
    }
    const size_t row_bytes = (size_t)columns * sizeof *heights;
    if (top == 1) {
        memcpy(heights, heights + columns, row_bytes);
    }
    if (bottom == field->rows - 1) {
        int16_t *const last = heights + cell_index(field, 0, bottom);
        memcpy(last, last - columns, row_bytes);
    }
}

static void settle_row(int16_t *row, int32_t columns) {
    for (int32_t x = 0; x < columns; x++) {
        row[x] = settled(row[x]);
    }
}

void ripple_end_upright_step(const ripple_field *field) {
    settle_row(field->now + field->columns, field->columns);
    settle_row(field->now + cell_index(field, 0, field->rows - 2), field->columns);
    mirror_rows(field, field->now, 1, field->rows - 1);
}

void ripple_mirror_walls(const ripple_field *field, int16_t *heights, cell_box changed) {
    if (!field->is_upright) {
        return;
    }
    const int32_t top = max_int(changed.top - 1, 1);
    const int32_t bottom = min_int(changed.bottom + 1, field->rows - 1);
    for (int32_t y = top; y < bottom; y++) {
        mirror_ends(heights + cell_index(field, 0, y), field->columns);
    }
    mirror_rows(field, heights, top, bottom);
}

static void level_ring(const ripple_field *field, int16_t *heights) {
    const size_t row_bytes = (size_t)field->columns * sizeof *heights;
    memset(heights, 0, row_bytes);
    memset(heights + cell_index(field, 0, field->rows - 1), 0, row_bytes);
    for (int32_t y = 0; y < field->rows; y++) {
        heights[cell_index(field, 0, y)] = 0;
        heights[cell_index(field, field->columns - 1, y)] = 0;
    }
}

void ripple_mirror_all_walls(const ripple_field *field) {
    if (field->is_upright) {
        ripple_mirror_walls(field, field->now, whole_field(field));
        ripple_mirror_walls(field, field->before, whole_field(field));
    } else {
        level_ring(field, field->now);
        level_ring(field, field->before);
    }
}

ripple_status ripple_field_set_reflection(ripple_field *field, ripple_reflection reflection) {
    const bool is_upright = reflection == RIPPLE_REFLECTION_UPRIGHT;
    if (!is_upright && reflection != RIPPLE_REFLECTION_INVERTED) {
        return RIPPLE_BAD_ARGUMENT;
    }
    if (is_upright && field->has_shore && !ripple_reserve_walls(field)) {
        return RIPPLE_NO_MEMORY;
    }
    field->is_upright = is_upright && field->columns > 2 && field->rows > 2;
    ripple_find_walls(field, 0, field->rows);
    return RIPPLE_OK;
}
