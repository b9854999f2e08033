/* Decodes through SDL2_image, and lays any transparency over white. */
#include "picture.h"

#include "common/assets.h"
#include "os/files.h"

#include <SDL_image.h>

static bool decode(SDL_RWops *source, const char *name, ripple_image *picture, problem *why) {
    *picture = (ripple_image){0};
    SDL_Surface *const decoded = IMG_Load_RW(source, SDL_TRUE);
    if (!decoded) {
        return FAIL(why, "cannot open '%s' as a picture: %s; save it as PNG or JPEG", name,
                    IMG_GetError());
    }
    bool done = bitmap_resize(picture, (extent){decoded->w, decoded->h}, why);
    if (done) {
        SDL_Surface *const target =
            SDL_CreateRGBSurfaceWithFormatFrom(picture->pixels, decoded->w, decoded->h, 32,
                                               (int)picture->pitch, SDL_PIXELFORMAT_BGRA32);
        done = (target && SDL_FillRect(target, NULL, UINT32_MAX) == 0 &&
                SDL_BlitSurface(decoded, NULL, target, NULL) == 0) ||
               FAIL(why, "cannot convert '%s': %s", name, SDL_GetError());
        SDL_FreeSurface(target);
    }
    SDL_FreeSurface(decoded);
    if (!done) {
        bitmap_free(picture);
    }
    return done;
}

bool picture_is_recognised(const char *path) {
    return os_path_kind(path) == PATH_FILE;
}

bool picture_load(const char *path, bed_kind bed, ripple_image *picture, problem *why) {
    (void)bed;
    FILE *const file = file_open(path, why);
    return file && decode(SDL_RWFromFP(file, SDL_TRUE), path, picture, why);
}

bool picture_of_asset(const char *name, ripple_image *picture, problem *why) {
    const asset file = asset_named(name);
    return decode(SDL_RWFromConstMem(file.bytes, (int)file.size), name, picture, why);
}

bool picture_of_bed(bed_kind bed, ripple_image *picture, problem *why) {
    char name[VALUE_TEXT_BYTES];
    (void)snprintf(name, sizeof name, "beds/%s.jpg", SETTINGS[SETTING_BED].form.words[bed]);
    return picture_of_asset(name, picture, why);
}
