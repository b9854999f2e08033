/* Textures, each of which stays bound to its own unit. */
#ifndef GL_TEXTURE_H
#define GL_TEXTURE_H

#include "common/bitmap.h"
#include "shader.h"

/* A zeroed texture is empty. */
typedef struct texture {
    GLuint name;
    extent size;
} texture;

/* Makes the unit active, and gives its texture this size, with linear filtering. */
void texture_fit(texture *target, texture_unit unit, extent size, GLenum format);
/* Uploads a bitmap, with mipmaps. */
void texture_load(texture *target, texture_unit unit, const ripple_image *image, GLenum wrap);
/* Uploads floats, 1 or 4 to a texel. Half floats would take a software driver longer to fill and to
 * read. */
void texture_load_floats(texture *target, texture_unit unit, extent size, int32_t channels,
                         const float *numbers);
/* For the texture of the active unit. */
void texture_make_mipmaps(GLenum wrap);
void texture_wrap(GLenum wrap);
void texture_free(texture *target);

#endif
