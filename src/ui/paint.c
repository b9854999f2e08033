/* A box's edge is as opaque as it is deep; SDL2_ttf gives each letter's coverage. */
#include "paint.h"

#include "common/assets.h"
#include "common/numbers.h"
#include "picture/scale.h"

#include <string.h>

const colour INK = {240, 246, 248, 255};
const colour FAINT_INK = {168, 184, 192, 255};
const colour ACCENT = {104, 214, 228, 255};
const colour DARK_INK = {8, 34, 42, 255};
const colour WASH = {255, 255, 255, 26};
static const colour SHEET = {15, 24, 31, 238};
static const colour SHEET_EDGE = {150, 176, 190, 70}; /* sets a layer off from a dark picture */

static const double TEXT_POINTS = 13.5;

/* FreeType lets threads use a font each, but open and close only one at a time. */
static SDL_SpinLock font_lock;

bool painter_open(painter *brush, problem *why) {
    const asset font = asset_named("font");
    *brush = (painter){0};
    SDL_AtomicLock(&font_lock);
    if (TTF_Init() == 0) {
        brush->font = TTF_OpenFontRW(SDL_RWFromConstMem(font.bytes, (int)font.size), SDL_TRUE, 1);
    }
    SDL_AtomicUnlock(&font_lock);
    if (!brush->font) {
        return FAIL(why, "cannot load the built-in font: %s", TTF_GetError());
    }
    TTF_SetFontHinting(brush->font, TTF_HINTING_LIGHT_SUBPIXEL);
    return true;
}

void painter_close(painter *brush) {
    if (brush->font) {
        SDL_AtomicLock(&font_lock);
        TTF_CloseFont(brush->font);
        TTF_Quit();
        SDL_AtomicUnlock(&font_lock);
    }
    *brush = (painter){0};
}

void painter_set_scale(painter *brush, double scale) {
    const int dots_per_inch = 72;
    if (scale != brush->scale) {
        const unsigned dots = (unsigned)rounded(TEXT_POINTS * scale * dots_per_inch);
        TTF_SetFontSizeDPI(brush->font, 1, dots, dots);
        brush->scale = scale;
    }
}

static void blend(uint8_t *pixel, colour ink, float coverage) {
    const float ink_alpha = coverage * (float)ink.alpha;
    const float alpha = ink_alpha + (float)pixel[3] * (1 - ink_alpha / UINT8_MAX);
    const uint8_t levels[3] = {ink.blue, ink.green, ink.red};
    for (int32_t c = 0; c < 3 && ink_alpha > 0; c++) {
        pixel[c] =
            (uint8_t)((float)pixel[c] + (float)(levels[c] - pixel[c]) * ink_alpha / alpha + 0.5F);
    }
    pixel[3] = (uint8_t)(alpha + 0.5F);
}

typedef struct blended {
    uint8_t before[BYTES_PER_PIXEL], after[BYTES_PER_PIXEL];
} blended;

/* Most of a box lies over one colour, so the last blend serves again. */
static inline void cover(uint8_t *pixel, colour ink, blended *last) {
    if (memcmp(pixel, last->before, BYTES_PER_PIXEL) != 0) {
        memcpy(last->before, pixel, BYTES_PER_PIXEL);
        memcpy(last->after, pixel, BYTES_PER_PIXEL);
        blend(last->after, ink, 1);
    }
    memcpy(pixel, last->after, BYTES_PER_PIXEL);
}

/* With a picture, its pixels from `corner` of the target on take the ink's place. */
static void fill_box(const painter *brush, box where, double radius, colour ink,
                     const ripple_image *picture, extent corner) {
    const int32_t left = rounded(where.x * brush->scale);
    const int32_t top = rounded(where.y * brush->scale);
    const int32_t width = rounded(where.width * brush->scale);
    const int32_t height = rounded(where.height * brush->scale);
    const float curve = (float)fmin(radius * brush->scale, smaller(width, height) / 2.0);
    blended last = {0};
    blend(last.after, ink, 1);
    for (int32_t y = larger(-top, 0); y < smaller(height, brush->target->height - top); y++) {
        const float dy = fmaxf(curve - (float)smaller(y, height - 1 - y) - 0.5F, 0);
        for (int32_t x = larger(-left, 0); x < smaller(width, brush->target->width - left); x++) {
            const float dx = curve - (float)smaller(x, width - 1 - x) - 0.5F;
            const float coverage = dx > 0 && dy > 0 ? curve + 0.5F - sqrtf(dx * dx + dy * dy) : 1;
            uint8_t *const out = bitmap_at(brush->target, left + x, top + y);
            if (picture) {
                const uint8_t *const pixel = bitmap_at(
                    picture, (int32_t)clamped(left + x - corner.width, 0, picture->width - 1),
                    (int32_t)clamped(top + y - corner.height, 0, picture->height - 1));
                ink = (colour){pixel[2], pixel[1], pixel[0], UINT8_MAX};
            }
            if (picture || coverage < 1) {
                blend(out, ink, (float)clamped(coverage, 0, 1));
            } else {
                cover(out, ink, &last);
            }
        }
    }
}

void paint_box(const painter *brush, box where, double radius, colour ink) {
    fill_box(brush, where, radius, ink, NULL, (extent){0});
}

void paint_line(const painter *brush, point from, point to, double width, colour ink) {
    const ripple_image *const target = brush->target;
    const double reach = (width * brush->scale + 1) / 2;
    from = (point){from.x * brush->scale, from.y * brush->scale};
    to = (point){to.x * brush->scale, to.y * brush->scale};
    const int32_t bottom = (int32_t)clamped(fmax(from.y, to.y) + reach + 1, 0, target->height);
    for (int32_t y = (int32_t)clamped(fmin(from.y, to.y) - reach, 0, bottom); y < bottom; y++) {
        const range near = reach_in_row(from, to, reach, y + 0.5);
        const int32_t right = (int32_t)clamped(near.high + 1, 0, target->width);
        for (int32_t x = (int32_t)clamped(near.low, 0, right); x < right; x++) {
            const double inside = reach - distance_to_line((point){x + 0.5, y + 0.5}, from, to);
            blend(bitmap_at(target, x, y), ink, (float)clamped(inside, 0, 1));
        }
    }
}

void paint_ring(const painter *brush, point centre, double radius, double width, colour ink) {
    const double scale = brush->scale;
    for (int32_t y = 0; y < brush->target->height; y++) {
        for (int32_t x = 0; x < brush->target->width; x++) {
            const double out =
                distance_between((point){(x + 0.5) / scale, (y + 0.5) / scale}, centre);
            const double inside = (width / 2 - fabs(out - radius)) * scale + 0.5;
            if (inside > 0) {
                blend(bitmap_at(brush->target, x, y), ink, (float)fmin(inside, 1));
            }
        }
    }
}

void paint_picture(const painter *brush, box whole, box where, double radius,
                   const ripple_image *picture) {
    const extent size = {larger(rounded(whole.width * brush->scale), 1),
                         larger(rounded(whole.height * brush->scale), 1)};
    ripple_image fitted = {0};
    if (scale_to_cover(picture, size, &fitted, &(problem){""})) {
        fill_box(brush, where, radius, INK, &fitted,
                 (extent){rounded(whole.x * brush->scale), rounded(whole.y * brush->scale)});
    }
    bitmap_free(&fitted);
}

bool paint_sheet(painter *brush, ripple_image *sheet, double width, double height, double radius) {
    problem ignored;
    const extent size = {larger(rounded(width * brush->scale), 1),
                         larger(rounded(height * brush->scale), 1)};
    if (!bitmap_resize(sheet, size, &ignored)) {
        return false;
    }
    memset(sheet->pixels, 0, (size_t)(sheet->pitch * sheet->height));
    brush->target = sheet;
    const double hair = fmax(floor(brush->scale), 1) / brush->scale;
    paint_box(brush, (box){0, 0, width, height}, radius, SHEET_EDGE);
    paint_box(brush, box_grown((box){0, 0, width, height}, -hair), radius - hair, SHEET);
    return true;
}

/* Frees the letters. */
static void stamp(const painter *brush, SDL_Surface *letters, int32_t left, int32_t top,
                  colour ink) {
    for (int32_t y = larger(-top, 0); y < smaller(letters->h, brush->target->height - top); y++) {
        const uint32_t *const row =
            (const uint32_t *)((const uint8_t *)letters->pixels + (ptrdiff_t)y * letters->pitch);
        for (int32_t x = larger(-left, 0); x < smaller(letters->w, brush->target->width - left);
             x++) {
            blend(bitmap_at(brush->target, left + x, top + y), ink,
                  (float)(row[x] >> 24) / UINT8_MAX);
        }
    }
    SDL_FreeSurface(letters);
}

static const SDL_Color WHITE = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};

void paint_text(const painter *brush, box where, alignment side, colour ink, const char *text) {
    SDL_Surface *const letters = TTF_RenderUTF8_Blended(brush->font, text, WHITE);
    if (letters) {
        const double extra = where.width * brush->scale - letters->w;
        stamp(brush, letters,
              rounded(where.x * brush->scale + extra * (double)side / (double)ALIGN_RIGHT),
              rounded((where.y + where.height / 2) * brush->scale - letters->h / 2.0), ink);
    }
}

static SDL_Surface *paragraph(const painter *brush, double width, const char *text) {
    return TTF_RenderUTF8_Blended_Wrapped(brush->font, text, WHITE,
                                          (uint32_t)ceil(width * brush->scale) + 2);
}

void paint_paragraph(const painter *brush, box where, colour ink, const char *text) {
    SDL_Surface *const letters = paragraph(brush, where.width, text);
    if (letters) {
        stamp(brush, letters, rounded(where.x * brush->scale), rounded(where.y * brush->scale),
              ink);
    }
}

double text_width(const painter *brush, const char *text) {
    int width = 0;
    TTF_SizeUTF8(brush->font, text, &width, NULL);
    return width / brush->scale;
}

double paragraph_height(const painter *brush, double width, const char *text) {
    SDL_Surface *const letters = paragraph(brush, width, text);
    const double height = letters ? letters->h / brush->scale : 0;
    SDL_FreeSurface(letters);
    return height;
}
