/* The built-in face, with the system's behind it for the letters that it lacks. The system is not
 * asked until such a letter comes. */
#ifndef UI_FACES_H
#define UI_FACES_H

#include "common/problem.h"

#include <SDL_ttf.h>

/* Follows a letter that should be drawn as an emoji. */
static const uint32_t EMOJI_SELECTOR = 0xFE0F;

typedef struct face {
    TTF_Font *glyphs;
    /* Emoji may be bitmaps, so such a face keeps one large size, and what it draws is shrunk. */
    bool is_coloured;
} face;

typedef struct face_list face_list;

/* These four are as in font.h. */
face_list *faces_open(problem *why);
void faces_close(face_list *self);
void faces_set_size(face_list *self, double size);
bool faces_have_grown(face_list *self);

const face *faces_built_in(const face_list *self);
/* Finds faces for these code points. It waits for them, unless faces_have_grown has ever been
 * called.
 */
void faces_prepare(face_list *self, const uint32_t *letters, int32_t count);
/* The best face that has this code point, or else the built-in one, which draws a box. */
const face *faces_choose(const face_list *self, uint32_t letter, bool is_emoji);

#endif
