/* FriBidi puts a line's letters in the order in which they stand, and gives Arabic ones their
 * joined forms. The line is then cut into runs of one face each, which SDL2_ttf measures and draws
 * from left to right, on the built-in face's baseline. */
#include "font.h"

#include "common/memory.h"
#include "common/numbers.h"
#include "common/text.h"
#include "faces.h"

#include <fribidi.h>
#include <stdlib.h>
#include <string.h>

static const uint32_t FIRST_LEFTWARD = 0x590; /* Hebrew's block; nothing before it is reordered */
static const uint32_t JOINER = 0x200D;

struct font {
    face_list *faces;
};

typedef struct letters {
    uint32_t items[LINE_BYTES + 1]; /* the last is 0 */
    int32_t count;
    int32_t taken; /* by take_run */
} letters;

typedef struct run {
    const face *face;
    double shrink;                 /* from the face's pixels to the line's */
    char text[4 * LINE_BYTES + 1]; /* UTF-8 */
    int32_t width;
} run;

font *font_open(problem *why) {
    face_list *const faces = faces_open(why);
    if (!faces) {
        return NULL;
    }
    font *const self = allocate(sizeof *self);
    self->faces = faces;
    return self;
}

void font_close(font *self) {
    if (self) {
        faces_close(self->faces);
        free(self);
    }
}

void font_set_size(font *self, double size) {
    faces_set_size(self->faces, size);
}

bool font_has_grown(font *self) {
    return faces_have_grown(self->faces);
}

/* Returns the highest code point. */
static uint32_t decode(text_line line, letters *made) {
    uint32_t highest = 0;
    made->count = made->taken = 0;
    for (const char *next = line.text; next < line.text + line.length; made->count++) {
        made->items[made->count] = text_take_letter(&next);
        highest = SDL_max(highest, made->items[made->count]);
    }
    made->items[made->count] = 0;
    return highest;
}

bool font_reads_leftward(text_line line) {
    letters all;
    FriBidiCharType types[LINE_BYTES];
    decode(line, &all);
    fribidi_get_bidi_types(all.items, all.count, types);
    return fribidi_get_par_direction(types, all.count) == FRIBIDI_PAR_RTL;
}

/* Whether it only steers the order or the joining, or is what a ligature has left behind. */
static bool is_unseen(uint32_t letter) {
    const FriBidiCharType type = fribidi_get_bidi_type(letter);
    return letter >= FIRST_LEFTWARD &&
           (FRIBIDI_IS_EXPLICIT_OR_BN(type) || FRIBIDI_IS_ISOLATE(type) ||
            letter == FRIBIDI_CHAR_LRM || letter == FRIBIDI_CHAR_RLM);
}

/* Whether it makes one emoji with the one before it: a joiner and what it joins, the selector, a
 * keycap, a skin tone or a flag's tag. */
static bool extends_emoji(uint32_t before, uint32_t letter) {
    return before == JOINER || letter == JOINER || letter == EMOJI_SELECTOR || letter == 0x20E3 ||
           (letter >= 0x1F3FB && letter <= 0x1F3FF) || (letter >= 0xE0020 && letter <= 0xE007F);
}

/* As fribidi_log2vis, in place, except that a vowel mark stays to the left of its letter, where a
 * font expects it. `sources` gets the place from which each letter came. */
static bool join_and_order(FriBidiChar *text, int32_t count, bool reads_leftward,
                           FriBidiStrIndex *sources) {
    const FriBidiFlags flags = FRIBIDI_FLAG_SHAPE_MIRRORING | FRIBIDI_FLAGS_ARABIC;
    FriBidiParType direction = reads_leftward ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    FriBidiCharType types[LINE_BYTES];
    FriBidiBracketType brackets[LINE_BYTES];
    FriBidiLevel levels[LINE_BYTES];
    FriBidiArabicProp joins[LINE_BYTES];
    fribidi_get_bidi_types(text, count, types);
    fribidi_get_bracket_types(text, count, types, brackets);
    if (!fribidi_get_par_embedding_levels_ex(types, brackets, count, &direction, levels)) {
        return false;
    }
    fribidi_get_joining_types(text, count, joins);
    fribidi_join_arabic(types, count, levels, joins);
    fribidi_shape(flags, levels, count, joins, text);
    for (int32_t i = 0; i < count; i++) {
        sources[i] = i;
    }
    return fribidi_reorder_line(flags, types, count, 0, direction, levels, text, sources) != 0;
}

/* FriBidi sees only the first part of an emoji that has several, so that they stay in order. */
static void reorder(letters *line, bool reads_leftward) {
    const letters read = *line;
    FriBidiChar firsts[LINE_BYTES] = {0};
    FriBidiStrIndex sources[LINE_BYTES];
    int32_t starts[LINE_BYTES + 1];
    int32_t count = 0;
    for (int32_t i = 0; i < read.count; i++) {
        const bool follows_symbol =
            count > 0 && fribidi_get_bidi_type(firsts[count - 1]) == FRIBIDI_TYPE_ON;
        if (!follows_symbol || !extends_emoji(read.items[i - 1], read.items[i])) {
            starts[count] = i;
            firsts[count++] = read.items[i];
        }
    }
    starts[count] = read.count;
    if (join_and_order(firsts, count, reads_leftward, sources)) {
        for (int32_t i = 0, placed = 0; i < count; i++) {
            line->items[placed++] = firsts[i];
            for (int32_t part = starts[sources[i]] + 1; part < starts[sources[i] + 1]; part++) {
                line->items[placed++] = read.items[part];
            }
        }
    }
}

static void lay_out(font *self, text_line line, letters *made) {
    if (decode(line, made) >= FIRST_LEFTWARD || line.reads_leftward) {
        reorder(made, line.reads_leftward);
    }
    faces_prepare(self->faces, made->items, made->count);
}

/* Takes the next run, unless none is left. */
static bool take_run(const font *self, letters *line, run *taken) {
    uint32_t kept[LINE_BYTES];
    int32_t count = 0;
    for (; line->taken < line->count; line->taken++) {
        const uint32_t *const letter = &line->items[line->taken];
        const bool is_part =
            count > 0 && taken->face->is_coloured && extends_emoji(letter[-1], *letter);
        if (!is_part && (is_unseen(*letter) || *letter == EMOJI_SELECTOR)) {
            continue;
        }
        const face *const best =
            faces_choose(self->faces, *letter, is_part || letter[1] == EMOJI_SELECTOR);
        if (count > 0 && best != taken->face && (!is_part || letter[-1] == JOINER)) {
            break;
        }
        taken->face = count > 0 ? taken->face : best;
        kept[count++] = *letter;
    }
    if (count > 0) {
        int width = 0;
        fribidi_unicode_to_charset(FRIBIDI_CHAR_SET_UTF8, kept, count, taken->text);
        TTF_SizeUTF8(taken->face->glyphs, taken->text, &width, NULL);
        taken->shrink = taken->face->is_coloured
                            ? (double)font_height(self) / TTF_FontHeight(taken->face->glyphs)
                            : 1;
        taken->width = rounded(width * taken->shrink);
    }
    return count > 0;
}

int32_t font_height(const font *self) {
    return TTF_FontHeight(faces_built_in(self->faces)->glyphs);
}

int32_t font_spacing(const font *self) {
    return TTF_FontLineSkip(faces_built_in(self->faces)->glyphs);
}

int32_t font_width(font *self, text_line line) {
    letters all;
    int32_t width = 0;
    lay_out(self, line, &all);
    for (run part; take_run(self, &all, &part);) {
        width += part.width;
    }
    return width;
}

/* The mean of the pixels that shrink to one, each counting by how opaque it is. */
static void shrink_pixel(const SDL_Surface *large, double shrink, int32_t x, int32_t y,
                         uint8_t *pixel) {
    const ripple_box from = {(int32_t)(x / shrink), (int32_t)(y / shrink),
                             (int32_t)ceil((x + 1) / shrink), (int32_t)ceil((y + 1) / shrink)};
    const ripple_image source = {
        .pixels = large->pixels, .width = large->w, .height = large->h, .pitch = large->pitch};
    int32_t sums[BYTES_PER_PIXEL] = {0};
    for (int32_t row = from.top; row < smaller(from.bottom, source.height); row++) {
        for (int32_t column = from.left; column < smaller(from.right, source.width); column++) {
            const uint8_t *const levels = bitmap_at(&source, column, row);
            for (int32_t c = 0; c < ALPHA; c++) {
                sums[c] += levels[c] * levels[ALPHA];
            }
            sums[ALPHA] += levels[ALPHA];
        }
    }
    for (int32_t c = 0; c < ALPHA && sums[ALPHA] > 0; c++) {
        pixel[c] = (uint8_t)(sums[c] / sums[ALPHA]);
    }
    pixel[ALPHA] = (uint8_t)(sums[ALPHA] / (box_extent(from).width * box_extent(from).height));
}

static void draw_run(const run *part, SDL_Color ink, int32_t left, int32_t baseline,
                     const ripple_image *drawn) {
    SDL_Surface *const glyphs = TTF_RenderUTF8_Blended(part->face->glyphs, part->text, ink);
    if (!glyphs) {
        return;
    }
    const int32_t top = baseline - rounded(TTF_FontAscent(part->face->glyphs) * part->shrink);
    const int32_t rows = smaller(rounded(glyphs->h * part->shrink), drawn->height - top);
    for (int32_t y = larger(-top, 0); y < rows; y++) {
        for (int32_t x = 0; part->face->is_coloured && x < part->width; x++) {
            shrink_pixel(glyphs, part->shrink, x, y, bitmap_at(drawn, left + x, top + y));
        }
        if (!part->face->is_coloured) {
            memcpy(bitmap_at(drawn, left, top + y),
                   (const uint8_t *)glyphs->pixels + (ptrdiff_t)y * glyphs->pitch,
                   (size_t)smaller(glyphs->w, part->width) * BYTES_PER_PIXEL);
        }
    }
    SDL_FreeSurface(glyphs);
}

bool font_draw(font *self, text_line line, uint32_t ink, ripple_image *drawn) {
    const int32_t margin = font_height(self) / 2;
    const extent size = {font_width(self, line), font_height(self) + 2 * margin};
    if (size.width == 0 || !bitmap_resize(drawn, size, &(problem){""})) {
        return false;
    }
    memset(drawn->pixels, 0, (size_t)(drawn->pitch * drawn->height));
    const SDL_Color opaque = {(uint8_t)(ink >> 16), (uint8_t)(ink >> 8), (uint8_t)ink, UINT8_MAX};
    const int32_t baseline = margin + TTF_FontAscent(faces_built_in(self->faces)->glyphs);
    letters all;
    int32_t left = 0;
    lay_out(self, line, &all);
    for (run part; take_run(self, &all, &part); left += part.width) {
        draw_run(&part, opaque, left, baseline, drawn);
    }
    return true;
}
