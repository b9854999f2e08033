/* Allocating textures and uploading bitmaps to them. */
#include "texture.h"

void texture_fit(texture *target, texture_unit unit, extent size, GLenum format) {
    glActiveTexture(GL_TEXTURE0 + unit);
    if (target->name && same_extent(target->size, size)) {
        return;
    }
    texture_free(target);
    target->size = size;
    glGenTextures(1, &target->name);
    glBindTexture(GL_TEXTURE_2D, target->name);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, size.width, size.height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void texture_load(texture *target, texture_unit unit, const ripple_image *image, GLenum wrap) {
    texture_fit(target, unit, bitmap_size(image), GL_RGBA8);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, image->width, image->height, GL_BGRA, GL_UNSIGNED_BYTE,
                    image->pixels);
    texture_make_mipmaps(wrap);
}

void texture_load_floats(texture *target, texture_unit unit, extent size, int32_t channels,
                         const float *numbers) {
    texture_fit(target, unit, size, channels == 1 ? GL_R32F : GL_RGBA32F);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.width, size.height,
                    channels == 1 ? GL_RED : GL_RGBA, GL_FLOAT, numbers);
}

void texture_make_mipmaps(GLenum wrap) {
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    texture_wrap(wrap);
}

void texture_wrap(GLenum wrap) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, (GLint)wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, (GLint)wrap);
}

void texture_free(texture *target) {
    glDeleteTextures(1, &target->name);
    *target = (texture){0};
}
