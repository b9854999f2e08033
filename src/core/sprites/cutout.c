/* Each level is the mean of four texels of the one before. The shadow is a small level's alpha,
 * blurred once and then more. */
#include "core/sprites/cutout.h"

#include "core/exact.h"
#include "core/pixels.h"

enum {
    OVERREAD = 4,       /* texels that a look-up may read past the border */
    SHADOW_TEXELS = 40, /* along the picture's longer side */
    SHADOW_MARGIN = 3,  /* texels by which it spreads */
    SHADOW_SIDE = SHADOW_TEXELS + 2 * SHADOW_MARGIN + 2,
    FAINTEST_SHADOW = 6 /* of 255; less than this is not worth its pixels */
};

static uint32_t *sheet_row(const sheet *of, int32_t y) {
    return of->texels + (ptrdiff_t)(y + 1) * of->stride + 1;
}

/* The picture's corner lies `margin` texels inside the border. A look-up on the far border reads a
 * row and a column more. */
static sheet new_sheet(arena *memory, double width, double height, int32_t margin) {
    sheet made = {.size = {(int32_t)ceil(width) + 2 * margin, (int32_t)ceil(height) + 2 * margin},
                  .half = {width / 2, height / 2},
                  .middle = {width / 2 + margin + 1, height / 2 + margin + 1}};
    made.stride = made.size[0] + 3;
    made.texels = ripple_allocate_in(
        memory, (size_t)made.stride * (size_t)(made.size[1] + 3) + OVERREAD, PIXEL_BYTES);
    return made;
}

static void copy_picture(const sheet *to, const ripple_image *picture, ripple_pixels pixels) {
    for (int32_t y = 0; y < picture->height; y++) {
        uint32_t *const row = sheet_row(to, y);
        memcpy(row, image_row(picture, y), (size_t)picture->width * PIXEL_BYTES);
        for (int32_t x = 0; pixels != RIPPLE_PIXELS_BGRA && x < to->size[0]; x++) {
            row[x] = is_red_first(pixels) ? with_red_and_blue_swapped(row[x])
                                          : with_alpha_of(row[x], UINT32_MAX);
        }
    }
}

/* Two colours at a time, in the halves of a word. */
static uint32_t mean_of_four(const uint32_t *top, const uint32_t *bottom, int32_t shift) {
    const uint32_t low_bytes = 0x00FF00FF;
    const uint32_t sum = (top[0] >> shift & low_bytes) + (top[1] >> shift & low_bytes) +
                         (bottom[0] >> shift & low_bytes) + (bottom[1] >> shift & low_bytes);
    return ((sum + 0x00020002) >> 2 & low_bytes) << shift;
}

static void halve(const sheet *to, const sheet *from) {
    const ptrdiff_t width = to->size[0];
    for (int32_t y = 0; y < to->size[1]; y++) {
        uint32_t *restrict const out = sheet_row(to, y);
        const uint32_t *const top = sheet_row(from, 2 * y);
        const uint32_t *const bottom = sheet_row(from, 2 * y + 1);
        for (ptrdiff_t x = 0; x < width; x++) {
            out[x] = mean_of_four(top + 2 * x, bottom + 2 * x, 0) |
                     mean_of_four(top + 2 * x, bottom + 2 * x, 8);
        }
    }
}

/* Bilinear, at a place in texels from the border's corner. */
static double alpha_at(const sheet *of, double x, double y) {
    const double column = clamp_real(x - 0.5, 0, of->size[0] + 1);
    const double row = clamp_real(y - 0.5, 0, of->size[1] + 1);
    const uint8_t *const top =
        (const uint8_t *)(sheet_row(of, (int32_t)row - 1) + (int32_t)column - 1);
    const uint8_t *const bottom = top + (ptrdiff_t)of->stride * PIXEL_BYTES;
    const double across = column - (int32_t)column;
    const double upper = top[3] + (top[7] - top[3]) * across;
    return upper + (bottom[3] + (bottom[7] - bottom[3]) * across - upper) * (row - (int32_t)row);
}

typedef struct shadow_grid {
    int16_t at[SHADOW_SIDE * SHADOW_SIDE]; /* 16 to a level */
} shadow_grid;

/* By 1, 2, 1 each way. The outermost texels stay clear. */
static void blur(shadow_grid *grid) {
    shadow_grid across = {0};
    for (int32_t i = SHADOW_SIDE; i < SHADOW_SIDE * (SHADOW_SIDE - 1); i++) {
        across.at[i] = (int16_t)((grid->at[i - 1] + 2 * grid->at[i] + grid->at[i + 1]) >> 2);
    }
    for (int32_t i = SHADOW_SIDE; i < SHADOW_SIDE * (SHADOW_SIDE - 1); i++) {
        grid->at[i] = (int16_t)((across.at[i - SHADOW_SIDE] + 2 * across.at[i] +
                                 across.at[i + SHADOW_SIDE]) >>
                                2);
    }
}

static uint8_t shadow_level(int16_t sixteenths) {
    return (uint8_t)max_int((sixteenths >> 4) - FAINTEST_SHADOW, 0);
}

static void cast_shadow(ripple_cutout *cutout) {
    const sheet *const to = &cutout->shadow;
    const sheet *from = cutout->levels;
    while (from->half[0] > 2 * to->half[0] && from->half[1] > 2 * to->half[1]) {
        from++;
    }
    shadow_grid sharp = {0};
    const double step[2] = {from->half[0] / to->half[0], from->half[1] / to->half[1]};
    for (int32_t y = SHADOW_MARGIN + 1; y <= to->size[1] - SHADOW_MARGIN; y++) {
        for (int32_t x = SHADOW_MARGIN + 1; x <= to->size[0] - SHADOW_MARGIN; x++) {
            sharp.at[y * SHADOW_SIDE + x] =
                (int16_t)(16 * alpha_at(from, from->middle[0] + (x + 0.5 - to->middle[0]) * step[0],
                                        from->middle[1] + (y + 0.5 - to->middle[1]) * step[1]));
        }
    }
    shadow_grid soft = sharp;
    for (int32_t pass = 0; pass < SHADOW_MARGIN; pass++) {
        blur(&soft);
    }
    for (int32_t y = 1; y <= to->size[1]; y++) {
        for (int32_t x = 1; x <= to->size[0]; x++) {
            const int32_t i = y * SHADOW_SIDE + x;
            sheet_row(to, y - 1)[x - 1] = load_pixel(
                (const uint8_t[]){shadow_level(sharp.at[i]), 0, 0, shadow_level(soft.at[i])});
        }
    }
}

static bool is_clear(const uint32_t *texels, int32_t count) {
    uint32_t any = 0;
    for (int32_t x = 0; x < count; x++) {
        any |= texels[x];
    }
    return any == 0;
}

/* From texels within the border. */
static double place_of(const sheet *on, int32_t axis, double texels) {
    return (texels + 1 - on->middle[axis]) / on->half[axis];
}

/* A texel shows as far as its neighbours' centres. Each step of a side holds both slices beside it.
 */
static void find_outline(sheet *of) {
    uint32_t columns[MOST_TEXELS] = {0};
    for (int32_t y = 0; y < of->size[1]; y++) {
        const uint32_t *const row = sheet_row(of, y);
        for (int32_t x = 0; x < of->size[0]; x++) {
            columns[x] |= row[x];
        }
    }
    int32_t first = 0;
    int32_t end = of->size[0];
    for (; first < end && !columns[first]; first++) {
    }
    for (; first < end && !columns[end - 1]; end--) {
    }
    of->ends[0] = place_of(of, 0, first - 0.5);
    of->ends[1] = first < end ? place_of(of, 0, end + 0.5) : of->ends[0] - 1;
    const double slice = (end - first + 1.0) / SLICES;
    for (int32_t i = 0; i <= SLICES; i++) {
        const int32_t left = max_int((int32_t)(first - 1 + (i - 1) * slice), 0);
        const int32_t count = min_int((int32_t)(first + (i + 1) * slice) + 1, end) - left;
        int32_t top = 0;
        int32_t bottom = of->size[1];
        for (; top < bottom - 1 && is_clear(sheet_row(of, top) + left, count); top++) {
        }
        for (; top < bottom - 1 && is_clear(sheet_row(of, bottom - 1) + left, count); bottom--) {
        }
        of->sides[i][0] = place_of(of, 1, top - 0.5);
        of->sides[i][1] = place_of(of, 1, bottom + 0.5);
    }
}

static void allocate_sheets(ripple_cutout *made, double width, double height) {
    const double longer = fmax(width, height);
    made->shadow = new_sheet(&made->memory, ceil(SHADOW_TEXELS * width / longer),
                             ceil(SHADOW_TEXELS * height / longer), SHADOW_MARGIN);
    for (int32_t scale = 1; scale < 2 * longer; scale *= 2) {
        made->levels[made->level_count++] =
            new_sheet(&made->memory, width / scale, height / scale, 0);
    }
}

ripple_status ripple_cutout_create(const ripple_image *picture, ripple_pixels pixels,
                                   ripple_cutout **cutout) {
    if (!cutout) {
        return RIPPLE_BAD_ARGUMENT;
    }
    *cutout = NULL;
    if (!image_is_valid(picture) || !pixels_are_valid(pixels)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    ripple_cutout *const made = ripple_allocate(1, sizeof *made);
    if (!made) {
        return RIPPLE_NO_MEMORY;
    }
    allocate_sheets(made, picture->width, picture->height);
    if (made->memory.failed) {
        ripple_cutout_destroy(made);
        return RIPPLE_NO_MEMORY;
    }
    copy_picture(made->levels, picture, pixels);
    for (int32_t i = 0; i < made->level_count; i++) {
        sheet *const level = &made->levels[i];
        if (i > 0) {
            halve(level, level - 1);
        }
        if (max_int(level->size[0], level->size[1]) <= MOST_TEXELS) {
            find_outline(level);
        }
    }
    cast_shadow(made);
    find_outline(&made->shadow);
    *cutout = made;
    return RIPPLE_OK;
}

void ripple_cutout_destroy(ripple_cutout *cutout) {
    if (cutout) {
        ripple_release_arena(cutout->memory);
        ripple_release(cutout);
    }
}
