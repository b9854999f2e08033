/* A file is examined only here. What is found about it is kept beside its pixels. */
#include "backdrop.h"

#include "common/numbers.h"
#include "common/text.h"
#include "files/enclosed.h"
#include "picture/picture.h"
#include "picture/scale.h"
#include "video/video.h"

#include <stdlib.h>

static const double HUGE_PIXELS = 25e6;
static const extent SHARP_ENOUGH = {3840, 2160};

static bool load_first_frame(backdrop *loaded, problem *why) {
    const video_facts *const facts = &loaded->facts;
    video *const movie =
        video_open(loaded->path, facts, (video_request){facts->size, facts->rate, false}, why);
    const bool read = movie && video_read(movie, loaded->bed, &loaded->pixels, why);
    video_close(movie);
    return read;
}

static bool load_file(backdrop *loaded, problem *why) {
    if (!video_examine(loaded->path, &loaded->facts, why)) {
        return false;
    }
    if (loaded->facts.kind == VIDEO_STREAM) {
        return load_first_frame(loaded, why);
    }
    if (!picture_decode(loaded->path, &loaded->pixels, why)) {
        return false;
    }
    const bool is_opaque = picture_is_opaque(&loaded->pixels);
    /* An animation's frames are laid on the bed one by one, as they are read. */
    loaded->shows_bed = !is_opaque && loaded->facts.kind == VIDEO_NONE;
    return is_opaque || picture_lay_on_bed(&loaded->pixels, loaded->bed, why) ||
           FAIL(why, "cannot open '%s': %s", loaded->path, why->text);
}

static bool reduce(ripple_image *picture, problem *why) {
    const double scale = fmax((double)SHARP_ENOUGH.width / picture->width,
                              (double)SHARP_ENOUGH.height / picture->height);
    if (scale >= 1 || (double)picture->width * picture->height <= HUGE_PIXELS) {
        return true;
    }
    ripple_image whole = *picture;
    *picture = (ripple_image){0};
    const bool reduced = scale_to_cover(
        &whole, (extent){rounded(whole.width * scale), rounded(whole.height * scale)}, picture,
        why);
    bitmap_free(&whole);
    return reduced;
}

bool backdrop_load(backdrop *loaded, const char *path, int32_t bed, bool reduces, problem *why) {
    *loaded = (backdrop){text_copy(path), bed, .shows_bed = !path};
    bool done = path ? load_file(loaded, why) : picture_of_bed(bed, &loaded->pixels, why);
    loaded->size = bitmap_size(&loaded->pixels);
    if (done) {
        loaded->line = waterline_of(&loaded->pixels);
    }
    done = done && (!reduces || reduce(&loaded->pixels, why));
    if (!done) {
        backdrop_free(loaded);
    }
    return done;
}

void backdrop_free(backdrop *loaded) {
    free(loaded->path);
    bitmap_free(&loaded->pixels);
    *loaded = (backdrop){0};
}

bool backdrop_is(const backdrop *loaded, const char *path, int32_t bed) {
    return loaded->pixels.pixels && same_text(loaded->path, path) &&
           (!loaded->shows_bed || loaded->bed == bed);
}

static bool decode_grey(const char *path, ripple_image *picture, problem *why) {
    if (!is_enclosed(path)) {
        return picture_decode(path, picture, why);
    }
    uint8_t *bytes = NULL;
    size_t size = 0;
    const bool done = enclosed_bytes(path, &bytes, &size, why) &&
                      picture_decode_bytes(bytes, size, "hex:...", picture, why);
    free(bytes);
    return done;
}

/* What is transparent is open, deep water. */
static void lay_on_white(const ripple_image *picture) {
    for (ptrdiff_t i = 0; i < picture->pitch * picture->height; i++) {
        const int32_t alpha = picture->pixels[i | (BYTES_PER_PIXEL - 1)];
        picture->pixels[i] =
            (uint8_t)(UINT8_MAX - (UINT8_MAX - picture->pixels[i]) * alpha / UINT8_MAX);
    }
}

bool mask_load(const char *path, event_kind kind, mask *loaded, problem *why) {
    const int32_t pale_bed = form_word(&SETTINGS[SETTING_BED].form, "plain");
    const bool is_depth = kind == EVENT_DEPTH;
    ripple_image picture = {0};
    bool made = decode_grey(path, &picture, why);
    if (made && is_depth) {
        lay_on_white(&picture);
    } else if (made && !picture_is_opaque(&picture)) {
        made = picture_lay_on_bed(&picture, pale_bed, why);
    }
    made = made && mask_of_picture(&picture, !is_depth, loaded, why);
    bitmap_free(&picture);
    return made || FAIL(why, "the %s: %s", is_depth ? "depth" : "mask", why->text);
}
