/* Flags win over the document, the document over preferences, and those over defaults. */
#include "startup.h"

#include "common/numbers.h"
#include "common/text.h"
#include "files/autosave.h"
#include "files/land_file.h"
#include "files/preferences.h"
#include "files/scene_file.h"
#include "os/system.h"

#include <stdlib.h>

/* x, y and seconds. */
static const double OPENING_DROPS[][3] = {{0.42, 0.46, 0.05}, {0.68, 0.62, 0.65}, {0.24, 0.7, 1.3}};
static const extent SMALLEST_PICTURE_WINDOW = {480, 320};

/* A scene ignores the preferences, so that it looks the same for everyone. In a window, it also
 * ignores its own output settings, such as its length. */
static bool prepare_document(startup *self, const launch *request, const char *file, problem *why) {
    if (!launch_document(request, file, &self->work, why)) {
        return false;
    }
    self->all = self->is_scene ? settings_defaults() : self->preferences;
    settings_override(&self->all, &self->work.settings);
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        self->all.given[id] &= SETTINGS[id].group != GROUP_OUTPUT || request->flags.given[id];
    }
    settings_apply_conditions(&self->all);
    if (backdrop_is(&self->under, self->work.picture, self->all.bed)) {
        return true;
    }
    backdrop_free(&self->under);
    return backdrop_load(&self->under, self->work.picture, self->all.bed, true, why);
}

static bool mask_opens(resource *file, event_kind kind, problem *why) {
    mask loaded = {0};
    const bool opens = !file || land_read(file, kind, &loaded, why);
    mask_free(&loaded);
    return opens;
}

/* If a window was killed while it recorded, the recording is one of the last two autosaves. */
static void offer_kept_recording(startup *self) {
    names kept = autosave_list(AUTOSAVE_ANY);
    for (int32_t i = larger(kept.count - 2, 0); i < kept.count && !self->result; i++) {
        if (autosave_kind_of(kept.items[i]) == AUTOSAVE_RECORDING) {
            self->result = CAPTION(&self->message, "A recording was kept: it is in the Gallery");
        }
    }
    names_free(&kept);
}

static bool flags_alter(const settings *kept, const settings *flags) {
    bool alter = false;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        alter |= flags->given[id] && kept->given[id] &&
                 !same_value(settings_get(flags, id), settings_get(kept, id));
    }
    return alter;
}

/* Work that does not open whole is left where it is, and nothing takes its place until the user
 * changes something. `path` is an autosave or NULL, and `photo` takes the place of its picture. */
static bool restore(startup *self, const launch *request, const char *path, const char *photo) {
    problem missing = {""};
    problem why;
    document_free(&self->work);
    const bool is_read =
        !path || scene_read_autosave(&self->work, path, &self->preferences, &missing, &why);
    self->is_altered = flags_alter(&self->work.settings, &request->flags);
    const bool done = is_read && mask_opens(self->work.mask, EVENT_MASK, &why) &&
                      mask_opens(self->work.depth, EVENT_DEPTH, &why) &&
                      mask_opens(self->work.brushed, EVENT_BRUSHED, &why) &&
                      prepare_document(self, request, photo, &why);
    self->restored = done && !missing.text[0] ? text_copy(path) : NULL;
    if (!done) {
        problem_describe(&missing, "your last work has not come back: %s", why.text);
        document_free(&self->work);
    }
    if (missing.text[0]) {
        self->message = missing;
        self->result = OUTCOME_FAILURE;
    }
    return done;
}

static bool restore_latest(startup *self, const launch *request, const char *old_picture) {
    names kept = autosave_list(AUTOSAVE_PLAIN | AUTOSAVE_DRAWING);
    const char *const path = kept.count > 0 ? kept.items[kept.count - 1] : NULL;
    const bool done =
        (path || old_picture) && restore(self, request, path, path ? NULL : old_picture);
    self->is_new = !path && old_picture;
    names_free(&kept);
    offer_kept_recording(self);
    return done;
}

/* Whether the command line says anything about the water, so that nothing need be asked. */
static bool flags_decide(const launch *request) {
    bool decide =
        request->mask || request->depth || request->drops.count > 0 || request->swipes.count > 0;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        decide |= request->flags.given[id] && SETTINGS[id].group != GROUP_VIEW &&
                  SETTINGS[id].group != GROUP_MACHINE;
    }
    return decide;
}

static bool open_file(startup *self, const launch *request, const char *file, problem *why) {
    if (!prepare_document(self, request, file, why)) {
        if (!self->work.lost_video || request->flags.wallpaper || request->flags.screensaver) {
            return false;
        }
        /* The window opens the scene again once it shows, and then asks for the video. */
        names_add(&self->slides, text_copy(file));
        document_free(&self->work);
        self->scene_path = NULL;
        return prepare_document(self, request, NULL, why);
    }
    const bool is_bare_photo = !self->is_scene && !request->mask && !request->depth;
    char *const kept = is_bare_photo ? autosave_find(self->under.photo_id, self->under.file) : NULL;
    const bool done =
        !kept || restore(self, request, kept, file) || prepare_document(self, request, file, why);
    if (self->restored && !self->result) {
        self->result = CAPTION(&self->message, "Your work on this photo is back");
    }
    free(kept);
    return done;
}

bool startup_prepare(startup *self, const launch *request, problem *why) {
    *self = (startup){.work = document_empty()};
    const char *const first = request->files[0];
    if (request->file_count > 1 && os_path_kind(first) == PATH_MISSING) {
        return FAIL(why, "cannot read '%s': there is no such file or folder", first);
    }
    const char *const file =
        request->file_count == 1 && os_path_kind(first) != PATH_FOLDER ? first : NULL;
    for (int32_t i = 0; i < request->file_count && !file; i++) {
        names_add(&self->slides, text_printed("%s", request->files[i]));
    }
    self->scene_path = file && is_scene_path(file) ? file : NULL;
    self->is_scene = self->scene_path || request->flags.given[SETTING_SCENE];
    preferences kept;
    self->result = preferences_load(&kept, &self->message) ? OUTCOME_NONE : OUTCOME_FAILURE;
    self->preferences = kept.chosen;
    /* The last work is restored only if no file, scene, bed, mask or depth was given. */
    const bool asks_for_nothing = !first && !self->is_scene && !request->mask && !request->depth &&
                                  !request->flags.given[SETTING_BED];
    const bool done = (asks_for_nothing && restore_latest(self, request, kept.picture)) ||
                      open_file(self, request, file, why);
    if (flags_decide(request)) {
        self->all.as_is = request->flags.as_is;
    } else if (file && !self->is_scene && !self->restored) {
        self->all.as_is = self->under.facts.kind == VIDEO_NONE;
    }
    self->is_new |= !self->is_scene && (file || request->mask || request->depth);
    preferences_free(&kept);
    return done;
}

void startup_free(startup *self) {
    document_free(&self->work);
    backdrop_free(&self->under);
    names_free(&self->slides);
    free(self->restored);
}

extent startup_size(const startup *self, extent room) {
    const document *const work = &self->work;
    const bool has_size = self->all.given[SETTING_SIZE];
    if (work->window.width > 0 && !work->settings.given[SETTING_SIZE]) {
        return work->window;
    }
    room = has_size ? self->all.size : room;
    if (!work->picture || work->settings.given[SETTING_SIZE] || (has_size && self->restored)) {
        return room;
    }
    /* A user's picture shows whole, as large as there is room for. */
    const point share = cover_share(aspect_of(room), aspect_of(self->under.size));
    extent size = {larger(rounded(room.width * share.x), SMALLEST_PICTURE_WINDOW.width),
                   larger(rounded(room.height * share.y), SMALLEST_PICTURE_WINDOW.height)};
    /* The choices for a new photo would take half of an upright window, so they get room beside it.
     */
    if (self->all.as_is && size.height > size.width) {
        size.width = smaller(larger(size.width + room.height / 2, size.height), room.width);
    }
    return size;
}

void startup_add_drops(const startup *self, timeline *queue) {
    const bool has_drops = !self->is_scene && !self->all.as_is && self->work.script.count == 0 &&
                           self->work.apparatus.count == 0;
    for (int32_t i = 0; has_drops && i < LENGTH_OF(OPENING_DROPS); i++) {
        const double *const drop = OPENING_DROPS[i];
        timeline_add(queue, (event){ticks_of(drop[2]), EVENT_DROP, .value = {{drop[0], drop[1]}}});
    }
}
