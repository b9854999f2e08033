/* Shallows: cells in which waves travel more slowly, and so shorten and bend. */
#include "core/field/field.h"
#include "core/memory.h"

enum {
    Q15_ONE = 1 << 15,
    Q15_PER_SQUARE = 33026 /* Q16: takes 255 squared to Q15_ONE */
};

/* The square of the share of full speed, less 1, in Q15. */
static int16_t lag_at(uint8_t depth) {
    const uint16_t square = (uint16_t)(depth * depth);
    const uint16_t share = (uint16_t)((uint32_t)square * Q15_PER_SQUARE >> 16);
    return (int16_t)(share - Q15_ONE);
}

static bool is_all_deep(const uint8_t *depths, size_t count) {
    return depths[0] == UINT8_MAX && memcmp(depths, depths + 1, count - 1) == 0;
}

ripple_status ripple_field_set_depth(ripple_field *field, const uint8_t *depths) {
    const size_t count = cell_count(field);
    if (!depths || is_all_deep(depths, count)) {
        ripple_release(field->lag);
        field->lag = NULL;
        return RIPPLE_OK;
    }
    int16_t *const lag = field->lag ? field->lag : ripple_allocate(count, sizeof *lag);
    if (!lag) {
        return RIPPLE_NO_MEMORY;
    }
    for (size_t cell = 0; cell < count; cell++) {
        lag[cell] = lag_at(depths[cell]);
    }
    field->lag = lag;
    return RIPPLE_OK;
}
