/* Flags override a scene's own settings. */
#include "launch.h"

#include "scene_file.h"
#include "scene_keys.h"
#include "sim/tank/apparatus.h"

bool launch_read_drop(launch *request, const char *text, problem *why) {
    value drop;
    if (!value_parse(&event_key_for(EVENT_DROP)->form, text, &drop, why)) {
        return FAIL(why, "%s (X and Y are fractions of the frame, T is seconds)", why->text);
    }
    timeline_add(&request->drops, (event){ticks_of(drop.part[2]), EVENT_DROP,
                                          .value = {{drop.part[0], drop.part[1]}}});
    return true;
}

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

/* A scene's own fish only hide where they cannot show, but a flag that would do nothing fails. */
static bool check_life(const settings *flags, const document *work, problem *why) {
    const char *const bar =
        events_make_tank(&work->apparatus) && !settings_have_lake(&work->settings)
            ? "a tank with a source or a meter"
            : settings_bar_to_life(&work->settings);
    const bool has_fish = flags->given[SETTING_FISH] && flags->fish > 0;
    return !bar || !(has_fish || (flags->given[SETTING_LILIES] && flags->lilies > 0)) ||
           FAIL(why,
                "--%s needs lifelike water that is seen from above, and cannot show in %s; leave "
                "it out",
                SETTINGS[has_fish ? SETTING_FISH : SETTING_LILIES].name, bar);
}

bool launch_apply(const launch *request, const char *picture, document *work, problem *why) {
    const settings *const flags = &request->flags;
    const bool has_other_picture =
        picture ? flags->given[SETTING_SCENE]
                : flags->given[SETTING_BED] && (work->picture || flags->bed != work->settings.bed);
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
    name_file(&work->picture, picture);
    name_file(&work->mask, request->mask);
    name_file(&work->depth, request->depth);
    timeline_add_all(&work->script, &request->drops, 0);
    return check_life(flags, work, why);
}

bool launch_document(const launch *request, const char *file, document *work, problem *why) {
    const settings *const flags = &request->flags;
    if (file && is_scene_path(file)) {
        return scene_read_file(work, file, why) && launch_apply(request, NULL, work, why);
    }
    return (!flags->given[SETTING_SCENE] || scene_read_built_in(work, flags->scene, why)) &&
           launch_apply(request, file, work, why);
}
