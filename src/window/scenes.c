/* A mask is saved first, under a name of its own, so an old scene never meets a new mask. */
#include "scenes.h"

#include "common/text.h"
#include "export/still.h"
#include "picture/scale.h"
#include "setup.h"

#include <stdlib.h>
#include <string.h>

static const double CAPTION_SECONDS = 6;

static bool keep_script(timeline *script, const timeline *events, problem *why) {
    bool kept = true;
    for (size_t i = 0; kept && i < events->count; i++) {
        const event *const timed = &events->events[i];
        kept = (timed->kind != EVENT_DROP && timed->kind != EVENT_STROKE) ||
               timeline_add(script, *timed, why);
    }
    return kept;
}

bool scenes_start(app *state, const scene *work, settings all, problem *why) {
    world sim;
    timeline queue = {0};
    timeline script = {0};
    all.size = app_view_size(state);
    if (!timeline_add_all(&queue, &work->events, 0, why) || !keep_script(&script, &queue, why) ||
        !setup_world(&sim, work, &all, aspect_of(bitmap_size(&state->pictures.picture)), why)) {
        timeline_free(&queue);
        timeline_free(&script);
        return false;
    }
    sim.shores_laid += state->sim.shores_laid; /* so that the views see a change */
    recorder_stop(state);
    timeline_free(&state->tape.recent);
    world_close(&state->sim);
    timeline_free(&state->queue);
    timeline_free(&state->script);
    state->sim = sim;
    state->queue = queue;
    state->script = script;
    state->clock = (play_clock){0};
    state->gliding = false;
    state->tool = TOOL_RIPPLE;
    app_set_mode(state, all.mode);
    if (work->caption && !all.screensaver) {
        overlay_notice(state->top, work->caption, CAPTION_SECONDS);
    }
    return true;
}

/* The view and all about the machine stay as they are, unless the scene says otherwise. */
static bool switch_to(app *state, const scene *work, const char *path, problem *why) {
    const settings *const now = &state->sim.settings;
    settings all = settings_defaults();
    all.mode = state->wanted_mode;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        const bool stays = !scene_holds(id) || SETTINGS[id].group == GROUP_OUTPUT;
        const settings *const from = stays ? now : &work->settings;
        if (from->given[id] && id != SETTING_SCENE) {
            settings_put(&all, id, settings_get(from, id));
        }
    }
    if (!scenes_start(state, work, all, why)) {
        return false;
    }
    names paths = {0};
    if (work->picture && names_add(&paths, text_printed("%s", work->picture))) {
        gallery_show_files(state, paths);
    } else {
        gallery_show_bed(state);
    }
    scene_files_free(&state->saves);
    state->saves.opened = path ? text_printed("%s", path) : NULL;
    return true;
}

void scenes_open_file(app *state, const char *path) {
    problem why;
    scene work = scene_empty();
    if (!scene_read_file(&work, path, &why) || !switch_to(state, &work, path, &why)) {
        app_complain(state, &why);
    }
    scene_free(&work);
}

void scenes_open_built_in(app *state, built_in_scene which) {
    problem why;
    scene work = scene_empty();
    if (scene_read_built_in(&work, which, &why) && switch_to(state, &work, NULL, &why)) {
        app_set(state, SETTING_SCENE, (value){{which}});
    } else {
        app_complain(state, &why);
    }
    scene_free(&work);
}

bool scenes_describe(const app *state, scene *work, problem *why) {
    const settings *const now = &state->sim.settings;
    const settings usual = settings_defaults();
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (SETTINGS[id].group != GROUP_OUTPUT &&
            (id == SETTING_RAIN || !same_value(settings_get(now, id), settings_get(&usual, id)))) {
            settings_put(&work->settings, id, settings_get(now, id));
        }
    }
    /* The saved mask has rounded proportions, which must not become the stage's. */
    const shore *const land = &state->sim.shore;
    if (land->count > 0 && !work->settings.given[SETTING_SHAPE]) {
        const extent stage = scale_within(
            land->loaded.levels ? land->loaded.size : bitmap_size(&state->pictures.picture),
            RIPPLE_MAX_SIDE);
        settings_put(&work->settings, SETTING_SHAPE, (value){{stage.width, stage.height}});
    }
    const char *const picture = gallery_path(&state->pictures);
    bool done = !picture || (work->picture = text_printed("%s", picture)) || FAIL_NO_MEMORY(why);
    for (int32_t i = 0; done && i < state->sim.sources.count; i++) {
        done = timeline_add(
            &work->events,
            (event){.kind = EVENT_SOURCE, .value = source_as_value(state->sim.sources.items[i])},
            why);
    }
    return done;
}

static bool write_mask(const mask *levels, const char *path, problem *why) {
    ripple_image picture = {0};
    draft file = {0};
    if (!bitmap_resize(&picture, levels->size, why)) {
        return false;
    }
    for (ptrdiff_t i = 0; i < picture.pitch * picture.height; i++) {
        picture.pixels[i] =
            i % BYTES_PER_PIXEL == 3 ? UINT8_MAX : levels->levels[i / BYTES_PER_PIXEL];
    }
    const bool done = draft_open(&file, path, why) &&
                      still_write(&file, STILL_PNG, &picture, why) && draft_commit(&file, why);
    draft_discard(&file);
    bitmap_free(&picture);
    return done;
}

static char *reserve_beside(const char *scene_path, const char *suffix, const char *ending,
                            problem *why) {
    char *const stem = text_printed("%.*s%s", (int)(strlen(scene_path) - strlen(SCENE_ENDING)),
                                    scene_path, suffix);
    char *const path = stem || FAIL_NO_MEMORY(why) ? file_reserve(stem, ending, why) : NULL;
    free(stem);
    return path;
}

bool scenes_write(scene *work, const mask *shore_mask, const char *path, problem *why) {
    draft file = {0};
    const bool done =
        (!shore_mask->levels || ((work->mask = reserve_beside(path, "-mask", ".png", why)) &&
                                 write_mask(shore_mask, work->mask, why))) &&
        draft_open(&file, path, why) && scene_write(work, file.stream, path, why) &&
        draft_commit(&file, why);
    draft_discard(&file);
    if (!done && work->mask) {
        (void)os_remove(work->mask);
    }
    return done;
}

void scenes_save(app *state) {
    scene_files *const saves = &state->saves;
    const bool is_first = !saves->saved;
    problem why;
    if (is_first) {
        saves->saved = saves->opened ? reserve_beside(saves->opened, "", SCENE_ENDING, &why)
                                     : reserve_dated_file(FOLDER_PICTURES, SCENE_ENDING, &why);
    }
    scene work = scene_empty();
    bool done = saves->saved && scenes_describe(state, &work, &why) &&
                timeline_add_all(&work.events, &state->script, 0, &why);
    work.settings.given[SETTING_PAUSED] = work.settings.given[SETTING_OVERHEAD] = false;
    done = done && scenes_write(&work, &state->sim.shore.shown, saves->saved, &why);
    if (done) {
        (void)(saves->mask && os_remove(saves->mask));
        free(saves->mask);
        saves->mask = work.mask;
        work.mask = NULL;
        app_notice(state, "Saved %s", saves->saved);
    } else {
        app_complain(state, &why);
    }
    if (!done && is_first && saves->saved) {
        (void)os_remove(saves->saved);
        free(saves->saved);
        saves->saved = NULL;
    }
    scene_free(&work);
}
