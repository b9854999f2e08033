/* Flags win over preferences, and preferences over defaults. */
#include "startup.h"

#include "common/numbers.h"
#include "common/text.h"
#include "scenes.h"
#include "screensaver.h"
#include "setup.h"

/* x, y and seconds. */
static const double OPENING_DROPS[][3] = {{0.42, 0.46, 0.05}, {0.68, 0.62, 0.65}, {0.24, 0.7, 1.3}};
static const extent SMALLEST_PICTURE_WINDOW = {480, 320};
#define HINT(other_view)                                                                           \
    "Click the water  ·  Tab for " other_view "  ·  Drop a picture  ·  H for help"
static const double HINT_SECONDS = 5;

static const double FIRST_BRUSH = 0.04;
static const double FIRST_WAVELENGTH = 11;

static bool is_one_file(const options *given) {
    return given->file_count == 1 && os_path_kind(given->files[0]) != PATH_FOLDER;
}

static bool is_a_scene(const options *given) {
    return given->settings.given[SETTING_SCENE] ||
           (is_one_file(given) && is_scene_path(given->files[0]));
}

/* A user's picture shows whole, as large as the default window has room for. */
static extent first_size(const settings *all, const scene *work, const ripple_image *picture) {
    const extent room = all->given[SETTING_SIZE] ? all->size : display_default_size();
    if (!work->picture || work->settings.given[SETTING_SIZE]) {
        return room;
    }
    const point share = cover_share(aspect_of(room), aspect_of(bitmap_size(picture)));
    return (extent){larger(rounded(room.width * share.x), SMALLEST_PICTURE_WINDOW.width),
                    larger(rounded(room.height * share.y), SMALLEST_PICTURE_WINDOW.height)};
}

static bool add_opening_drops(timeline *queue, problem *why) {
    bool added = true;
    for (int32_t i = 0; added && i < LENGTH_OF(OPENING_DROPS); i++) {
        const double *const drop = OPENING_DROPS[i];
        added = timeline_add(
            queue,
            (event){.time = ticks_of(drop[2]), .kind = EVENT_DROP, .value = {{drop[0], drop[1]}}},
            why);
    }
    return added;
}

/* A slideshow and the remembered picture load while the bed shows. */
static void ask_for_pictures(app *state, const options *given) {
    names paths = {0};
    for (int32_t i = 0; i < given->file_count && !is_one_file(given); i++) {
        names_add(&paths, text_printed("%s", given->files[i]));
    }
    const char *const remembered = state->kept.picture;
    if (is_a_scene(given)) {
        state->saves.opened = is_one_file(given) && is_scene_path(given->files[0])
                                  ? text_printed("%s", given->files[0])
                                  : NULL;
    } else if (is_one_file(given)) {
        preferences_note_picture(&state->kept, given->files[0]);
    } else if (given->file_count == 0 && remembered && !given->settings.given[SETTING_BED]) {
        if (os_path_kind(remembered) == PATH_FILE) {
            names_add(&paths, text_printed("%s", remembered));
        } else {
            app_notice(state, "The last picture, '%s', has gone", remembered);
            preferences_note_picture(&state->kept, NULL);
        }
    }
    if (paths.count > 0) {
        gallery_show_files(state, paths);
    }
}

/* A scene is the same for everyone, and plays on in a window whatever its length. */
static settings first_settings(const app *state, const options *given, const scene *work) {
    settings all = is_a_scene(given) ? settings_defaults() : state->kept.chosen;
    settings_override(&all, &work->settings);
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        all.given[id] &= SETTINGS[id].group != GROUP_OUTPUT || given->settings.given[id];
    }
    return all;
}

static bool open_on(app *state, const options *given, const scene *work, problem *why) {
    problem unread;
    const bool remembers = preferences_load(&state->kept, &unread);
    const settings all = first_settings(state, given, work);
    const ripple_image *const picture = &state->pictures.picture;
    if (!gallery_open(&state->pictures, work->picture, all.bed, why) || !display_start(why) ||
        !display_open(&state->screen, first_size(&all, work, picture), why) ||
        !(state->flat = pond_create(all.threads, why)) || !(state->top = overlay_create(why))) {
        return false;
    }
    state->opened_size = display_units(&state->screen);
    app_show_pixels(state, picture);
    if (!all.screensaver) {
        overlay_notice(state->top, all.mode == MODE_3D ? HINT("2D") : HINT("3D"), HINT_SECONDS);
    }
    if (!scenes_start(state, work, all, why) ||
        (work->events.count == 0 && !add_opening_drops(&state->queue, why))) {
        return false;
    }
    if (all.screensaver) {
        screensaver_start(state);
    }
    ask_for_pictures(state, given);
    if (!remembers) {
        app_complain(state, &unread);
    }
    return true;
}

bool window_open(app *state, options *given, problem *why) {
    *state = (app){.stale = true,
                   .brush = FIRST_BRUSH,
                   .wavelength = FIRST_WAVELENGTH,
                   .tape.program = given->program};
    if (given->file_count > 1 && os_path_kind(given->files[0]) == PATH_MISSING) {
        return FAIL(why, "cannot read '%s': there is no such file or folder", given->files[0]);
    }
    scene work = scene_empty();
    const bool opened = setup_scene(given, &work, why) && open_on(state, given, &work, why);
    scene_free(&work);
    return opened;
}

void window_close(app *state) {
    problem why;
    if (state->sim.field) {
        recorder_stop(state);
        snapshot_tend(state, true);
        app_remember(state);
    }
    opening_close(&state->files);
    playback_close(&state->player);
    gallery_close(&state->pictures);
    if (state->deep && display_begin_3d(&state->screen, &why)) {
        pool_destroy(state->deep);
    }
    overlay_destroy(state->top);
    pond_destroy(state->flat);
    world_close(&state->sim);
    timeline_free(&state->queue);
    timeline_free(&state->script);
    scene_files_free(&state->saves);
    preferences_free(&state->kept);
    if (state->screen.window) {
        SDL_HideWindow(state->screen.window);
    }
    recorder_close(&state->tape);
    display_close(&state->screen);
}
