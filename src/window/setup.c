/* Flags win over a scene's own settings. */
#include "setup.h"

#include "common/text.h"
#include "picture/picture.h"

#include <stdlib.h>

bool is_scene_path(const char *path) {
    return text_ends_with(path, SCENE_ENDING);
}

static bool replace_path(char **path, const char *with, problem *why) {
    free(*path);
    return (*path = text_printed("%s", with)) || FAIL_NO_MEMORY(why);
}

bool setup_scene(const options *given, scene *work, problem *why) {
    const settings *const flags = &given->settings;
    const bool lone = given->file_count == 1 && (given->command == COMMAND_RENDER ||
                                                 os_path_kind(given->files[0]) != PATH_FOLDER);
    const bool from_file = lone && is_scene_path(given->files[0]);
    if ((flags->given[SETTING_SCENE] && !from_file &&
         !scene_read_built_in(work, flags->scene, why)) ||
        (from_file && !scene_read_file(work, given->files[0], why))) {
        return false;
    }
    if (flags->given[SETTING_BED]) {
        free(work->picture);
        work->picture = NULL;
    }
    if (flags->given[SETTING_FRAMES] || flags->given[SETTING_SECONDS]) {
        work->settings.given[SETTING_FRAMES] = work->settings.given[SETTING_SECONDS] = false;
    }
    settings_override(&work->settings, flags);
    return (!lone || from_file || replace_path(&work->picture, given->files[0], why)) &&
           (!given->mask || replace_path(&work->mask, given->mask, why)) &&
           timeline_add_all(&work->events, &given->drops, 0, why);
}

static bool load_mask(const char *path, mask *loaded, problem *why) {
    ripple_image picture;
    /* Over the pale bed, what is transparent is water. */
    if (!picture_load(path, BED_PLAIN, &picture, why)) {
        return FAIL(why, "the mask: %s", why->text);
    }
    const bool made = mask_of_picture(&picture, loaded, why);
    bitmap_free(&picture);
    return made;
}

bool setup_world(world *sim, const scene *work, const settings *all, double picture_aspect,
                 problem *why) {
    mask loaded = {0};
    if ((work->mask && !load_mask(work->mask, &loaded, why)) ||
        !world_open(sim, all, picture_aspect, why)) {
        mask_free(&loaded);
        return false;
    }
    if (loaded.levels && !world_load_mask(sim, loaded, why)) {
        world_close(sim);
        return false;
    }
    return true;
}
