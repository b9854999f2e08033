/* Upright reflection: a wall shows each cell beside it that cell's own height, so no water flows
 * through it, and a crest returns as a crest.
 *
 * A cell of the ring has one neighbour, so it holds that height, and the kernels do the rest. A
 * shore cell may have several, even on both sides of a thin wall. So the water beside the shore is
 * listed, to be stepped apart, and the heights in shore cells are only for those who read the
 * field. */
#include "core/field/walls.h"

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
    if (!field->dry_walls_above) {
        field->dry_walls_above = ripple_allocate((size_t)field->rows, sizeof(int32_t));
    }
    return field->walls && field->dry_walls_above;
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

/* Rows are listed from the top down. */
static void find_in_row(ripple_field *field, int32_t y) {
    const int32_t columns = field->columns;
    size_t dry_walls = (size_t)field->dry_walls_above[y];
    uint8_t marks[RIPPLE_MAX_SIDE];
    mark_coast(marks, field->drag + cell_index(field, 0, y), columns);
    const uint8_t *const end = marks + columns - 1;
    for (const uint8_t *mark = marks + 1;
         mark < end && (mark = memchr(mark, 1, (size_t)(end - mark))); mark++) {
        const int32_t x = (int32_t)(mark - marks);
        const uint32_t dry = shore_around(field, x, y);
        wall_cell wall = {.cell = y * columns + x};
        if (is_shore(field, cell_index(field, x, y))) {
            if (pick_repeated(dry, columns, wall.repeats)) {
                field->walls[cell_count(field) - ++dry_walls] = wall;
            }
        } else if (dry & SIDES) {
            const int32_t ways[4] = {LEFT, RIGHT, UP, DOWN};
            for (int32_t i = 0; i < 4; i++) {
                wall.is_wet[i] = !has_bit(dry, ways[i]);
            }
            field->walls[field->wet_walls++] = wall;
        }
    }
    field->dry_walls_above[y + 1] = (int32_t)dry_walls;
}

/* Shore that has stopped being a wall must not keep the height that it repeated. */
void ripple_level_shore(int16_t *restrict heights, const int16_t *restrict drag, size_t count) {
    for (size_t cell = 0; cell < count; cell++) {
        heights[cell] = (int16_t)(drag[cell] == SHORE_DRAG ? 0 : heights[cell]);
    }
}

void ripple_find_walls(ripple_field *field) {
    field->wet_walls = 0;
    if (field->has_shore) {
        ripple_level_shore(field->now, field->drag, cell_count(field));
        ripple_level_shore(field->before, field->drag, cell_count(field));
        for (int32_t y = 1; field->is_upright && y < field->rows - 1; y++) {
            find_in_row(field, y);
        }
    }
    ripple_mirror_walls(field, field->now, 0, field->rows);
    ripple_mirror_walls(field, field->before, 0, field->rows);
}

/* The ring's top or bottom row. */
static void mirror_end(const ripple_field *field, int16_t *heights, int32_t y, int32_t inner_y) {
    const size_t bytes = (size_t)field->columns * sizeof *heights;
    if (field->is_upright) {
        memcpy(heights + cell_index(field, 0, y), heights + cell_index(field, 0, inner_y), bytes);
    } else {
        memset(heights + cell_index(field, 0, y), 0, bytes);
    }
}

void ripple_mirror_walls(const ripple_field *field, int16_t *heights, int32_t top, int32_t bottom) {
    const int32_t last_row = field->rows - 1;
    const int32_t last = field->columns - 1;
    top = max_int(top - 1, 1);
    bottom = min_int(bottom + 1, last_row);
    if (field->is_upright && field->has_shore && top < bottom) {
        const wall_cell *const first = field->walls + cell_count(field) - 1;
        for (int32_t i = field->dry_walls_above[top]; i < field->dry_walls_above[bottom]; i++) {
            int16_t *const here = heights + first[-i].cell;
            *here = (int16_t)((here[first[-i].repeats[0]] + here[first[-i].repeats[1]]) >> 1);
        }
    }
    for (int32_t y = top; y < bottom; y++) {
        int16_t *const row = heights + cell_index(field, 0, y);
        row[0] = (int16_t)(field->is_upright ? row[1] : 0);
        row[last] = (int16_t)(field->is_upright ? row[last - 1] : 0);
    }
    if (top == 1) {
        mirror_end(field, heights, 0, 1);
    }
    if (bottom == last_row) {
        mirror_end(field, heights, last_row, last_row - 1);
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
    ripple_find_walls(field);
    return RIPPLE_OK;
}
