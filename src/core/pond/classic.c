/* The classic look: keeps the RGB565 picture and walks the rows. */
#include "ripple/classic.h"

#include "core/field/field.h"
#include "core/memory.h"
#include "core/pixels.h"

struct ripple_classic {
    arena memory;
    int32_t width, height;
    ripple_pixels pixels;
    uint16_t *picture; /* RGB565 */
    uint32_t *given;   /* the picture as it came, for its alpha */
};

ripple_status ripple_classic_create(const ripple_image *picture, ripple_classic **classic) {
    if (!classic) {
        return RIPPLE_BAD_ARGUMENT;
    }
    *classic = NULL;
    if (!image_is_valid(picture)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    const size_t pixels = (size_t)picture->width * (size_t)picture->height;
    arena memory = {0};
    ripple_classic *const made = ripple_allocate_in(&memory, 1, sizeof *made);
    /* One spare pixel, because a gather reads 32 bits. */
    uint16_t *packed = ripple_allocate_in(&memory, pixels + 1, sizeof *packed);
    uint32_t *given = ripple_allocate_in(&memory, pixels, sizeof *given);
    if (memory.failed) {
        ripple_release_arena(memory);
        return RIPPLE_NO_MEMORY;
    }
    *made = (ripple_classic){memory, picture->width, picture->height, RIPPLE_PIXELS_BGRX,
                             packed, given};
    for (int32_t y = 0; y < picture->height; y++) {
        const uint8_t *pixel = image_row(picture, y);
        for (int32_t x = 0; x < picture->width; x++, pixel += PIXEL_BYTES) {
            *packed++ = (uint16_t)((pixel[2] >> 3) << 11 | (pixel[1] >> 2) << 5 | pixel[0] >> 3);
            *given++ = load_pixel(pixel);
        }
    }
    *classic = made;
    return RIPPLE_OK;
}

void ripple_classic_destroy(ripple_classic *classic) {
    if (classic) {
        ripple_release_arena(classic->memory);
    }
}

ripple_status ripple_classic_set_pixels(ripple_classic *classic, ripple_pixels pixels) {
    if (!pixels_are_valid(pixels)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    if (is_red_first(pixels) != is_red_first(classic->pixels)) {
        for (int32_t i = 0; i < classic->width * classic->height; i++) {
            const uint32_t pixel = classic->picture[i];
            classic->picture[i] = (uint16_t)((pixel & 31) << 11 | (pixel & 63 << 5) | pixel >> 11);
        }
    }
    classic->pixels = pixels;
    return RIPPLE_OK;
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
            field->kernels->draw_classic_row(out, &row);
            if (field->has_shore) {
                draw_shore(out, plain, field, y);
            }
        }
        for (int32_t x = 0; x <= last; x += on_ring ? 1 : max_int(last, 1)) {
            store_rgb565(out + (ptrdiff_t)x * PIXEL_BYTES, plain[x]);
        }
        if (classic->pixels != RIPPLE_PIXELS_BGRX) {
            field->kernels->finish_row(out, classic->given + cell_index(field, 0, y),
                                       field->columns, is_red_first(classic->pixels));
        }
    }
    return RIPPLE_OK;
}
