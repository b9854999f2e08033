/* Making a field, and what can be asked of it. */
#include "core/field/field.h"

#include "core/memory.h"
#include "core/pixels.h"

#include <string.h>

ripple_status ripple_field_create(int32_t columns, int32_t rows, ripple_simd simd,
                                  ripple_field **field) {
    if (!field) {
        return RIPPLE_BAD_ARGUMENT;
    }
    *field = NULL;
    if (!size_is_valid(columns, rows)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    const kernel_table *const kernels = ripple_choose_kernels(simd);
    if (!kernels) {
        return RIPPLE_UNSUPPORTED;
    }
    ripple_field *const made = ripple_allocate(1, sizeof *made);
    if (!made) {
        return RIPPLE_NO_MEMORY;
    }
    *made = (ripple_field){
        .columns = columns, .rows = rows, .damping = RIPPLE_DEFAULT_DAMPING, .kernels = kernels};
    made->now = ripple_allocate(cell_count(made), sizeof *made->now);
    made->before = ripple_allocate(cell_count(made), sizeof *made->before);
    made->splashes = ripple_allocate(MAX_SPLASHES, sizeof *made->splashes);
    if (!made->now || !made->before || !made->splashes) {
        ripple_field_destroy(made);
        return RIPPLE_NO_MEMORY;
    }
    *field = made;
    return RIPPLE_OK;
}

void ripple_field_destroy(ripple_field *field) {
    if (field) {
        ripple_release(field->now);
        ripple_release(field->before);
        ripple_release(field->drag);
        ripple_release(field->lag);
        ripple_release(field->drifted);
        ripple_release(field->walls);
        ripple_release(field->dry_walls_above);
        ripple_release(field->splashes);
        ripple_release(field);
    }
}

int32_t ripple_field_columns(const ripple_field *field) {
    return field->columns;
}

int32_t ripple_field_rows(const ripple_field *field) {
    return field->rows;
}

ripple_status ripple_field_set_damping(ripple_field *field, int32_t damping) {
    if (damping < RIPPLE_MIN_DAMPING || damping > RIPPLE_MAX_DAMPING) {
        return RIPPLE_BAD_ARGUMENT;
    }
    field->damping = damping;
    return RIPPLE_OK;
}

void ripple_field_calm(ripple_field *field) {
    memset(field->now, 0, cell_count(field) * sizeof *field->now);
    memset(field->before, 0, cell_count(field) * sizeof *field->before);
    field->splash_count = 0;
}

bool ripple_field_is_still(const ripple_field *field) {
    return field->restless == 0 ||
           (field->splash_count == 0 && is_level(field->now, cell_count(field)) &&
            is_level(field->before, cell_count(field)));
}

const int16_t *ripple_field_heights(const ripple_field *field) {
    return field->now;
}

const int16_t *ripple_field_previous_heights(const ripple_field *field) {
    return field->before;
}
