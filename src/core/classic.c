/* The classic look: keeps the RGB565 picture and walks the rows. */
#include "ripple/classic.h"

#include "checks.h"
#include "field.h"
#include "memory.h"

struct ripple_classic {
    int32_t width, height;
    uint16_t *picture;
};

ripple_status ripple_classic_create(const ripple_image *picture, ripple_classic **classic) {
    if (!classic) {
        return RIPPLE_BAD_ARGUMENT;
    }
    *classic = NULL;
    if (!image_is_valid(picture)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    ripple_classic *const made = ripple_allocate(1, sizeof *made);
    /* One spare pixel, because a gather reads 32 bits. */
    uint16_t *packed =
        ripple_allocate((size_t)picture->width * (size_t)picture->height + 1, sizeof *packed);
    if (!made || !packed) {
        ripple_release(made);
        ripple_release(packed);
        return RIPPLE_NO_MEMORY;
    }
    *made = (ripple_classic){picture->width, picture->height, packed};
    for (int32_t y = 0; y < picture->height; y++) {
        const uint8_t *pixel = image_row(picture, y);
        for (int32_t x = 0; x < picture->width; x++, pixel += PIXEL_BYTES) {
            *packed++ = (uint16_t)((pixel[2] >> 3) << 11 | (pixel[1] >> 2) << 5 | pixel[0] >> 3);
        }
    }
    *classic = made;
    return RIPPLE_OK;
}

void ripple_classic_destroy(ripple_classic *classic) {
    if (classic) {
        ripple_release(classic->picture);
        ripple_release(classic);
    }
}

/* Shore shows the picture as it is, and so does water whose look-up would land on shore. */
static void draw_shore(uint8_t *out, const uint16_t *plain, const ripple_field *field, int32_t y) {
    const int16_t *const now = field->now + cell_index(field, 0, y);
    for (int32_t x = 1; x < field->columns - 1; x++) {
        const int32_t across = clamp_int(x + now[x - 1] - now[x + 1], 0, field->columns - 1);
        const int32_t down =
            clamp_int(y + now[x - field->columns] - now[x + field->columns], 0, field->rows - 1);
        if (is_shore(field, cell_index(field, x, y)) ||
            is_shore(field, cell_index(field, across, down))) {
            store_rgb565(out + (ptrdiff_t)x * PIXEL_BYTES, plain[x]);
        }
    }
}

ripple_status ripple_classic_render(const ripple_classic *classic, const ripple_field *field,
                                    const ripple_image *target) {
    if (field->columns != classic->width || field->rows != classic->height ||
        !image_has_size(target, classic->width, classic->height)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    const int32_t last = field->columns - 1;
    for (int32_t y = 0; y < field->rows; y++) {
        uint8_t *const out = image_row(target, y);
        const uint16_t *const plain = classic->picture + cell_index(field, 0, y);
        const bool on_ring = y == 0 || y == field->rows - 1;
        if (!on_ring) {
            const classic_row row = {field->now + cell_index(field, 0, y), classic->picture,
                                     field->columns, field->rows, y};
            field->kernels->classic_row(out, &row);
            if (field->has_shore) {
                draw_shore(out, plain, field, y);
            }
        }
        for (int32_t x = 0; x <= last; x += on_ring ? 1 : max_int(last, 1)) {
            store_rgb565(out + (ptrdiff_t)x * PIXEL_BYTES, plain[x]);
        }
    }
    return RIPPLE_OK;
}
