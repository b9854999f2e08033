/* A file is examined only here. What is found about it is kept beside its pixels. */
#include "backdrop.h"

#include "common/numbers.h"
#include "files/store.h"
#include "os/files.h"
#include "picture/picture.h"
#include "picture/scale.h"
#include "video/video.h"

static const double HUGE_PIXELS = 25e6;
static const extent SHARP_ENOUGH = {3840, 2160};

static bool load_first_frame(backdrop *loaded, problem *why) {
    const video_facts *const facts = &loaded->facts;
    video *const movie = video_open(loaded->file->path, facts,
                                    (video_request){facts->size, facts->rate, false}, why);
    const bool read = movie && video_read(movie, 0, loaded->bed, &loaded->pixels, why);
    video_close(movie);
    return read;
}

static bool load_file(backdrop *loaded, bool identifies, problem *why) {
    if (!loaded->file->bytes && !video_examine(loaded->file->path, &loaded->facts, why)) {
        return false;
    }
    if (loaded->facts.kind == VIDEO_STREAM) {
        return load_first_frame(loaded, why);
    }
    resource *const whole = resource_read(loaded->file, why);
    const bool is_decoded = whole && picture_decode(whole, &loaded->pixels, why);
    if (is_decoded && loaded->facts.kind == VIDEO_NONE) {
        const ripple_image *const picture = &loaded->pixels;
        resource_replace(&loaded->file, resource_share(whole));
        loaded->photo_id =
            identifies ? content_id(picture->pixels, (size_t)(picture->pitch * picture->height))
                       : 0;
    }
    resource_free(whole);
    if (!is_decoded) {
        return false;
    }
    const bool is_opaque = picture_is_opaque(&loaded->pixels);
    /* An animation's frames are laid on the bed one by one, as they are read. */
    loaded->shows_bed = !is_opaque && loaded->facts.kind == VIDEO_NONE;
    return is_opaque || picture_lay_on_bed(&loaded->pixels, loaded->bed, why) ||
           FAIL(why, "cannot open '%s': %s", loaded->file->path, why->text);
}

bool backdrop_reduce(const ripple_image *picture, ripple_image *reduced, problem *why) {
    const double scale = fmax((double)SHARP_ENOUGH.width / picture->width,
                              (double)SHARP_ENOUGH.height / picture->height);
    return scale >= 1 || (double)picture->width * picture->height <= HUGE_PIXELS ||
           scale_to_cover(
               picture, (extent){rounded(picture->width * scale), rounded(picture->height * scale)},
               reduced, why);
}

static void hold_pixels(backdrop *loaded) {
    const ripple_image *const picture = &loaded->pixels;
    loaded->memory =
        resource_of_bytes("pixels", picture->pixels, (size_t)(picture->pitch * picture->height));
}

bool backdrop_load(backdrop *loaded, resource *file, int32_t bed, bool reduces, problem *why) {
    *loaded = (backdrop){resource_share(file), bed, .shows_bed = !file};
    bool done = file ? load_file(loaded, reduces, why) : picture_of_bed(bed, &loaded->pixels, why);
    loaded->size = bitmap_size(&loaded->pixels);
    if (done) {
        loaded->line = waterline_of(&loaded->pixels);
    }
    ripple_image reduced = {0};
    done = done && (!reduces || backdrop_reduce(&loaded->pixels, &reduced, why));
    if (reduced.pixels) {
        bitmap_free(&loaded->pixels);
        loaded->pixels = reduced;
    }
    hold_pixels(loaded);
    if (!done) {
        backdrop_free(loaded);
    }
    return done;
}

backdrop backdrop_share(const backdrop *loaded) {
    resource_share(loaded->file);
    resource_share(loaded->memory);
    return *loaded;
}

bool backdrop_shrink(const backdrop *loaded, int32_t longest, backdrop *small, problem *why) {
    *small = *loaded;
    resource_share(small->file);
    small->pixels = (ripple_image){0};
    const bool done = scale_to_cover(
        &loaded->pixels, scale_within(bitmap_size(&loaded->pixels), longest), &small->pixels, why);
    hold_pixels(small);
    return done;
}

void backdrop_free(backdrop *loaded) {
    resource_free(loaded->file);
    resource_free(loaded->memory);
    *loaded = (backdrop){0};
}

bool backdrop_is(const backdrop *loaded, const resource *file, int32_t bed) {
    return loaded->pixels.pixels && same_resource(loaded->file, file) &&
           (!loaded->shows_bed || loaded->bed == bed);
}
