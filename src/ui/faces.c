/* A search takes some letters that no face has, and opens the system's faces that have them. No
 * letter is searched for twice. */
#include "faces.h"

#include "common/assets.h"
#include "common/memory.h"
#include "common/numbers.h"
#include "common/text.h"
#include "media/task.h"
#include "system_fonts.h"

#include <limits.h>
#include <stdlib.h>

enum {
    MOST_FACES = 24,
    MOST_LETTERS = 256, /* in one search */
    EMOJI_SIZE = 128    /* pixels; a face of bitmaps takes its largest instead */
};

static const uint32_t SMILEY = 0x1F600; /* a search for it finds the face of emoji */

struct face_list {
    face faces[MOST_FACES]; /* the built-in one first */
    int32_t count;
    double size;
    bool never_waits;
    task_queue searcher;
    uint8_t searched[CODE_POINTS / CHAR_BIT]; /* a bit for each */
};

typedef struct search {
    face_list *owner;
    uint32_t letters[MOST_LETTERS];
    int32_t count;
    face found[MOST_FONT_FILES]; /* zeroed if of no use */
} search;

/* FreeType lets threads use a face each, but open and close only one at a time. */
static SDL_SpinLock library_lock;

/* It takes over the source, which may be NULL. Zeroed on failure. */
static face open_face(SDL_RWops *source, int32_t index, bool is_coloured) {
    SDL_AtomicLock(&library_lock);
    const bool has_library = source && TTF_Init() == 0;
    TTF_Font *const glyphs =
        has_library ? TTF_OpenFontIndexRW(source, SDL_TRUE, is_coloured ? EMOJI_SIZE : 1, index)
                    : NULL;
    if (has_library && !glyphs) {
        TTF_Quit();
    }
    SDL_AtomicUnlock(&library_lock);
    if (glyphs && !is_coloured) {
        TTF_SetFontHinting(glyphs, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return (face){glyphs, glyphs && is_coloured};
}

static void close_face(face unused) {
    if (unused.glyphs) {
        SDL_AtomicLock(&library_lock);
        TTF_CloseFont(unused.glyphs);
        TTF_Quit();
        SDL_AtomicUnlock(&library_lock);
    }
}

face_list *faces_open(problem *why) {
    const asset file = asset_named("font");
    const face built_in = open_face(SDL_RWFromConstMem(file.bytes, (int)file.size), 0, false);
    if (!built_in.glyphs) {
        problem_describe(why, "cannot load the built-in font: %s", TTF_GetError());
        return NULL;
    }
    face_list *const self = allocate(sizeof *self);
    self->faces[self->count++] = built_in;
    return self;
}

void faces_close(face_list *self) {
    if (self) {
        task_drain(&self->searcher);
        for (int32_t i = 0; i < self->count; i++) {
            close_face(self->faces[i]);
        }
        free(self);
    }
}

/* SDL2_ttf takes only whole sizes, so each face is one point high, at as many dots as it needs. */
void faces_set_size(face_list *self, double size) {
    const int points_per_inch = 72;
    const unsigned dots = (unsigned)rounded(size * points_per_inch);
    for (int32_t i = 0; i < self->count; i++) {
        if (!self->faces[i].is_coloured) {
            TTF_SetFontSizeDPI(self->faces[i].glyphs, 1, dots, dots);
        }
    }
    self->size = size;
}

const face *faces_built_in(const face_list *self) {
    return &self->faces[0];
}

static bool has(const face *one, uint32_t letter) {
    return one->glyphs && TTF_GlyphIsProvided32(one->glyphs, letter);
}

/* NULL if none of that kind has it. */
static const face *first_with(const face_list *self, uint32_t letter, bool is_coloured) {
    for (const face *one = self->faces; one < self->faces + self->count; one++) {
        if (one->is_coloured == is_coloured && has(one, letter)) {
            return one;
        }
    }
    return NULL;
}

/* Whether it is an arrow, a symbol or a picture that the built-in face lacks. */
static bool wants_colour(const face_list *self, uint32_t letter) {
    return ((letter >= 0x2190 && letter < 0x2C00) || (letter >= 0x1F000 && letter < 0x1FB00)) &&
           !has(self->faces, letter);
}

const face *faces_choose(const face_list *self, uint32_t letter, bool is_emoji) {
    const bool is_coloured = is_emoji || wants_colour(self, letter);
    const face *best = first_with(self, letter, is_coloured);
    best = best ? best : first_with(self, letter, !is_coloured);
    return best && letter >= ' ' ? best : self->faces;
}

static bool run_search(void *data, problem *why) {
    search *const self = data;
    font_file files[MOST_FONT_FILES];
    const int32_t file_count = system_fonts_for(self->letters, self->count, files);
    (void)why;
    for (int32_t i = 0; i < file_count; i++) {
        SDL_RWops *const source = self->count > 0 ? SDL_RWFromFile(files[i].path, "rb") : NULL;
        const face tried = open_face(source, files[i].index, files[i].is_coloured);
        for (int32_t at = self->count - 1; at >= 0; at--) {
            if (has(&tried, self->letters[at])) {
                self->letters[at] = self->letters[--self->count];
                self->found[i] = tried;
            }
        }
        if (!self->found[i].glyphs) {
            close_face(tried);
        }
        free(files[i].path);
    }
    return true;
}

static outcome end_search(void *data, bool done, problem *message) {
    const search *const self = data;
    face_list *const owner = self->owner;
    (void)done;
    (void)message;
    for (int32_t i = 0; i < MOST_FONT_FILES; i++) {
        if (self->found[i].glyphs && owner->count < MOST_FACES) {
            owner->faces[owner->count++] = self->found[i];
        } else {
            close_face(self->found[i]);
        }
    }
    faces_set_size(owner, owner->size);
    return OUTCOME_NEWS;
}

/* Adds the letter if a search is due for it. It then counts as searched for. A plain face's smiley
 * will not do. */
static void claim(face_list *self, uint32_t letter, search *wanted) {
    uint8_t *const bits = &self->searched[letter / CHAR_BIT];
    const uint8_t bit = (uint8_t)(1U << letter % CHAR_BIT);
    if (letter > SCHAR_MAX && !(*bits & bit) &&
        (letter == SMILEY || !has(faces_choose(self, letter, false), letter))) {
        wanted->letters[wanted->count++] = letter;
    }
    *bits |= bit;
}

/* While one search runs, other text waits for the painting that follows it. */
void faces_prepare(face_list *self, const uint32_t *letters, int32_t count) {
    for (int32_t i = 0; i < count && !self->searcher.first;) {
        search wanted = {.owner = self};
        for (; i < count && wanted.count + 2 <= MOST_LETTERS; i++) {
            if (letters[i] == EMOJI_SELECTOR || wants_colour(self, letters[i])) {
                claim(self, SMILEY, &wanted);
            }
            claim(self, letters[i], &wanted);
        }
        if (wanted.count > 0 && self->never_waits) {
            task_add(&self->searcher, run_search, end_search, &wanted, sizeof wanted);
        } else if (wanted.count > 0) {
            problem unused;
            end_search(&wanted, run_search(&wanted, &unused), &unused);
        }
    }
}

bool faces_have_grown(face_list *self) {
    self->never_waits = true;
    return task_collect(&self->searcher, &(problem){""}) == OUTCOME_NEWS;
}
