/* Flags override a scene's own settings. */
#include "launch.h"

#include "scene_file.h"
#include "sim/tank/apparatus.h"

static void name_file(resource **held, const char *path) {
    if (path) {
        resource_replace(held, resource_at(path));
    }
}

static void remove_pieces(document *work, event_kind first, event_kind last) {
    timeline kept = {0};
    for (size_t i = 0; i < work->apparatus.count; i++) {
        const event_kind kind = work->apparatus.events[i].kind;
        if (kind < first || kind > last) {
            timeline_add(&kept, work->apparatus.events[i]);
        }
    }
    timeline_free(&work->apparatus);
    work->apparatus = kept;
}

/* What a cut found holds only for its own picture, and only while that is alive. */
static void follow_flags(const launch *request, bool has_other_picture, document *work) {
    const settings *const flags = &request->flags;
    const bool is_marked_anew = has_other_picture || request->mask;
    if (work->settings.found_horizon != 0 && !flags->given[SETTING_FOUND_HORIZON] &&
        (is_marked_anew || work->settings.flood || work->settings.horizon == HORIZON_OFF)) {
        work->settings.found_horizon = 0;
        resource_replace(&work->mask, NULL);
    }
    if (is_marked_anew) {
        resource_replace(&work->brushed, NULL);
        remove_pieces(work, EVENT_MARK_WATER, EVENT_MARK_LAND);
    }
    if (has_other_picture || (flags->given[SETTING_FLOW] && flags->flow == FLOW_OFF)) {
        remove_pieces(work, EVENT_ARROW, EVENT_ARROW);
    }
}

/* Kept work already ends with them if it was opened with the same flags before. */
static void add_swipes(const timeline *swipes, timeline *pieces) {
    bool has_them = pieces->count >= swipes->count;
    for (size_t i = 0; has_them && i < swipes->count; i++) {
        const piece kept = piece_of_event(&pieces->events[pieces->count - swipes->count + i]);
        const piece asked = piece_of_event(&swipes->events[i]);
        has_them = same_piece(&kept, &asked);
    }
    if (!has_them) {
        timeline_add_all(pieces, swipes, 0);
    }
}

bool launch_document(const launch *request, const char *file, document *work, problem *why) {
    const settings *const flags = &request->flags;
    const bool is_scene = file && is_scene_path(file);
    if (is_scene ? !scene_read_file(work, file, why)
                 : flags->given[SETTING_SCENE] && !scene_read_built_in(work, flags->scene, why)) {
        return false;
    }
    const bool has_other_picture =
        (flags->given[SETTING_SCENE] && file && !is_scene) ||
        (flags->given[SETTING_BED] && (work->picture || flags->bed != work->settings.bed) &&
         !(file && !is_scene));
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
    follow_flags(request, has_other_picture, work);
    add_swipes(&request->swipes, &work->apparatus);
    name_file(&work->picture, is_scene ? NULL : file);
    name_file(&work->mask, request->mask);
    name_file(&work->depth, request->depth);
    timeline_add_all(&work->script, &request->drops, 0);
    return true;
}
