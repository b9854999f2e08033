/* Flags override a scene's own settings. */
#include "launch.h"

#include "scene_file.h"

static void name_file(resource **held, const char *path) {
    if (path) {
        resource_replace(held, resource_at(path));
    }
}

bool launch_document(const launch *request, const char *file, document *work, problem *why) {
    const settings *const flags = &request->flags;
    const bool is_scene = file && is_scene_path(file);
    if (is_scene ? !scene_read_file(work, file, why)
                 : flags->given[SETTING_SCENE] && !scene_read_built_in(work, flags->scene, why)) {
        return false;
    }
    if (flags->given[SETTING_BED]) {
        resource_replace(&work->picture, NULL);
    }
    if (settings_have_length(flags)) {
        work->settings.given[SETTING_FRAMES] = work->settings.given[SETTING_SECONDS] = false;
    }
    settings_override(&work->settings, flags);
    if (request->swipes.count > 0 && work->settings.horizon == HORIZON_OFF) {
        settings_put(&work->settings, SETTING_HORIZON, (value){{HORIZON_AUTO}});
    }
    settings_apply_conditions(&work->settings);
    timeline_add_all(&work->apparatus, &request->swipes, 0);
    name_file(&work->picture, is_scene ? NULL : file);
    name_file(&work->mask, request->mask);
    name_file(&work->depth, request->depth);
    timeline_add_all(&work->script, &request->drops, 0);
    return true;
}
