/* One picture loads at a time. A later wish waits for it, and replaces any that was waiting. */
#include "slideshow.h"

#include "common/numbers.h"
#include "common/text.h"
#include "os/files.h"
#include "picture/picture.h"
#include "picture/scale.h"
#include "window/app.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const double FADE_SECONDS = 0.9;
static const double SLIDE_SECONDS = 12;
/* A picture is kept only large enough to cover this, which gives a huge photo's memory back. */
static const extent SHARP_ENOUGH = {3840, 2160};

enum {
    LONGEST_FADE_IN_3D = 768 /* pixels: the floor is uploaded again for each frame of a fade */
};

static bool load_reduced(const char *path, bed_kind bed, ripple_image *picture, problem *why) {
    if (!path) {
        return picture_of_bed(bed, picture, why);
    }
    if (!video_or_picture_load(path, bed, picture, &(video_facts){0}, why)) {
        return false;
    }
    const double scale = fmax((double)SHARP_ENOUGH.width / picture->width,
                              (double)SHARP_ENOUGH.height / picture->height);
    if (scale >= 1) {
        return true;
    }
    ripple_image whole = *picture;
    *picture = (ripple_image){0};
    const bool reduced = scale_to_cover(
        &whole, (extent){rounded(whole.width * scale), rounded(whole.height * scale)}, picture,
        why);
    bitmap_free(&whole);
    if (!reduced) {
        bitmap_free(picture);
    }
    return reduced;
}

static bool add_pictures_in(const char *folder, names *pictures, problem *why) {
    names inside = {0};
    bool listed = os_list_folder(folder, &inside);
    names_sort(&inside);
    for (int32_t i = 0; listed && i < inside.count; i++) {
        listed = os_path_kind(inside.items[i]) != PATH_FILE ||
                 !picture_is_recognised(inside.items[i]) ||
                 names_add(pictures, text_printed("%s", inside.items[i]));
    }
    names_free(&inside);
    return listed || FAIL(why, "cannot read the folder '%s': %s", folder, strerror(errno));
}

static bool list_pictures(delivery *parcel) {
    names pictures = {0};
    for (int32_t i = 0; i < parcel->paths.count; i++) {
        const char *const path = parcel->paths.items[i];
        const path_kind kind = os_path_kind(path);
        const bool added = kind == PATH_FOLDER   ? add_pictures_in(path, &pictures, &parcel->why)
                           : kind == PATH_STREAM ? FAIL(&parcel->why, "'%s' is not a file", path)
                                                 : names_add(&pictures, text_printed("%s", path)) ||
                                                       FAIL_NO_MEMORY(&parcel->why);
        parcel->failed |= !added;
    }
    if (pictures.count == 0 && !parcel->failed) {
        parcel->failed =
            !FAIL(&parcel->why, "there are no pictures in '%s'", parcel->paths.items[0]);
    }
    names_free(&parcel->paths);
    parcel->paths = pictures;
    return pictures.count > 0;
}

/* On the loading thread. It goes on past files that do not open. */
static void fetch(void *context) {
    delivery *const parcel = context;
    if (parcel->unlisted && !list_pictures(parcel)) {
        return;
    }
    const int32_t count = larger(parcel->paths.count, 1);
    for (int32_t tried = 0; tried < count; tried++) {
        parcel->index = (parcel->index + parcel->direction + count) % count;
        const char *const path = parcel->paths.count ? parcel->paths.items[parcel->index] : NULL;
        if (load_reduced(path, parcel->bed, &parcel->picture, &parcel->why)) {
            return;
        }
        parcel->picture = (ripple_image){0};
        parcel->failed = true;
    }
}

static void discard(delivery *parcel) {
    names_free(&parcel->paths);
    bitmap_free(&parcel->picture);
}

static void end_fade(gallery *pictures) {
    bitmap_free(&pictures->fade_from);
    bitmap_free(&pictures->fade_to);
    bitmap_free(&pictures->faded);
}

bool gallery_open(gallery *pictures, const char *path, bed_kind bed, problem *why) {
    return load_reduced(path, bed, &pictures->picture, why) &&
           (!path || names_add(&pictures->paths, text_printed("%s", path)) || FAIL_NO_MEMORY(why));
}

void gallery_close(gallery *pictures) {
    job_await(&pictures->loader);
    discard(&pictures->loading);
    discard(&pictures->waiting);
    end_fade(pictures);
    names_free(&pictures->paths);
    bitmap_free(&pictures->picture);
}

static void wish_for(app *state, names paths, bool unlisted, int32_t index, int32_t direction) {
    gallery *const pictures = &state->pictures;
    discard(&pictures->waiting);
    pictures->waiting = (delivery){.paths = paths,
                                   .unlisted = unlisted,
                                   .index = index,
                                   .direction = direction,
                                   .bed = state->sim.settings.bed};
    pictures->is_waiting = true;
    pictures->turning = false;
    state->stale = true;
}

void gallery_show_files(app *state, names paths) {
    wish_for(state, paths, true, -1, 1);
}

void gallery_show_bed(app *state) {
    wish_for(state, (names){0}, false, 0, 0);
}

void gallery_turn(app *state, int32_t direction) {
    gallery *const pictures = &state->pictures;
    const bool pending = pictures->is_waiting || pictures->loader.busy;
    if (pending && !pictures->turning) {
        return; /* these pictures are about to be replaced */
    }
    /* Quick presses count on from the picture last asked for. */
    const int32_t index = pending ? pictures->wanted_index : pictures->index;
    names paths = {0};
    for (int32_t i = 0; i < pictures->paths.count; i++) {
        names_add(&paths, text_printed("%s", pictures->paths.items[i]));
    }
    wish_for(state, paths, false, index, direction);
    pictures->turning = true;
    pictures->wanted_index = (index + direction + paths.count) % larger(paths.count, 1);
}

const char *gallery_path(const gallery *pictures) {
    return pictures->paths.count > 0 ? pictures->paths.items[pictures->index] : NULL;
}

static void start_fade(app *state, const ripple_image *next) {
    gallery *const pictures = &state->pictures;
    const settings *const all = &state->sim.settings;
    const extent size =
        all->mode == MODE_2D ? all->size : scale_within(bitmap_size(next), LONGEST_FADE_IN_3D);
    const ripple_image *const shown =
        pictures->faded.pixels ? &pictures->faded : &pictures->picture;
    problem ignored;
    if (!scale_to_cover(shown, size, &pictures->fade_from, &ignored) ||
        !scale_to_cover(next, size, &pictures->fade_to, &ignored) ||
        !bitmap_resize(&pictures->faded, size, &ignored)) {
        end_fade(pictures);
    }
}

static void receive(app *state) {
    gallery *const pictures = &state->pictures;
    delivery *const parcel = &pictures->loading;
    if (parcel->picture.pixels) {
        start_fade(state, &parcel->picture);
        bitmap_free(&pictures->picture);
        names_free(&pictures->paths);
        pictures->picture = parcel->picture;
        pictures->paths = parcel->paths;
        pictures->index = parcel->index;
        parcel->picture = (ripple_image){0};
        parcel->paths = (names){0};
        app_take_picture(state);
        pictures->fade_began = os_seconds();
        preferences_note_picture(&state->kept, gallery_path(pictures));
    }
    if (parcel->failed) {
        app_complain(state, &parcel->why);
    }
    discard(parcel);
    pictures->shown_at = os_seconds();
}

static void blend_fade(const gallery *pictures, double share) {
    const int32_t weight = rounded(share * 128);
    const uint8_t *restrict const from = pictures->fade_from.pixels;
    const uint8_t *restrict const to = pictures->fade_to.pixels;
    uint8_t *restrict const out = pictures->faded.pixels;
    const ptrdiff_t bytes = pictures->faded.pitch * pictures->faded.height;
    for (ptrdiff_t i = 0; i < bytes; i++) {
        out[i] = (uint8_t)(from[i] + ((int16_t)((to[i] - from[i]) * weight) >> 7));
    }
}

double gallery_tend(app *state, double now) {
    gallery *const pictures = &state->pictures;
    if (job_collect(&pictures->loader)) {
        receive(state);
    }
    const bool slides = pictures->paths.count > 1 && !state->sim.settings.paused &&
                        !pictures->loader.busy && !pictures->is_waiting;
    if (slides && now >= pictures->shown_at + SLIDE_SECONDS) {
        gallery_turn(state, 1);
    }
    if (pictures->is_waiting && !pictures->loader.busy) {
        pictures->loading = pictures->waiting;
        pictures->waiting = (delivery){0};
        pictures->is_waiting = false;
        job_start(&pictures->loader, fetch, &pictures->loading);
    }
    if (!pictures->faded.pixels) {
        return slides && !pictures->loader.busy ? pictures->shown_at + SLIDE_SECONDS : INFINITY;
    }
    const double share = (now - pictures->fade_began) / FADE_SECONDS;
    if (share < 1) {
        blend_fade(pictures, eased(share));
    } else {
        end_fade(pictures);
    }
    app_show_pixels(state, share < 1 ? &pictures->faded : &pictures->picture);
    return now;
}
