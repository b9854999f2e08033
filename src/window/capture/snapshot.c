/* The frame is drawn again at full resolution, and then encoded on another thread. */
#include "snapshot.h"

#include "common/text.h"
#include "export/still.h"
#include "window/app.h"

#include <stdlib.h>
#include <time.h>

char *reserve_dated_file(user_folder folder, const char *ending, problem *why) {
    char moment[VALUE_TEXT_BYTES] = "";
    const time_t now = time(NULL);
    const struct tm *const local = localtime(&now);
    if (local) {
        (void)strftime(moment, sizeof moment, "-%Y-%m-%d-%H%M%S", local);
    }
    char *const place = os_user_folder(folder);
    char *const stem = text_printed("%s/ripple%s", place ? place : ".", moment);
    char *path = NULL;
    if (stem || FAIL_NO_MEMORY(why)) {
        folders_make_for(stem);
        path = file_reserve(stem, ending, why);
    }
    free(stem);
    free(place);
    return path;
}

static void write_png(void *context) {
    snapshot *const shot = context;
    draft file;
    shot->saved = draft_open(&file, shot->path, &shot->why) &&
                  still_write(&file, STILL_PNG, &shot->frame, &shot->why) &&
                  draft_commit(&file, &shot->why);
    draft_discard(&file);
    if (!shot->saved) {
        (void)os_remove(shot->path);
    }
}

static bool draw_frame(app *state, ripple_image *frame, problem *why) {
    const world *const sim = &state->sim;
    if (!bitmap_resize(frame, sim->settings.size, why)) {
        return false;
    }
    if (sim->settings.mode == MODE_2D) {
        return pond_draw(state->flat, sim, frame, why);
    }
    const camera lens = app_camera(state);
    if (!display_begin_3d(&state->screen, why) ||
        !pool_draw(state->deep, sim, &lens, sim->settings.size, why)) {
        return false;
    }
    pool_read(state->deep, frame);
    return true;
}

void snapshot_take(app *state) {
    snapshot *const shot = &state->shot;
    snapshot_tend(state, true);
    if (draw_frame(state, &shot->frame, &shot->why) &&
        (shot->path = reserve_dated_file(FOLDER_PICTURES, ".png", &shot->why))) {
        job_start(&shot->writer, write_png, shot);
    } else {
        bitmap_free(&shot->frame);
        app_complain(state, &shot->why);
    }
}

void snapshot_tend(app *state, bool wait) {
    snapshot *const shot = &state->shot;
    if (!(wait ? job_await(&shot->writer) : job_collect(&shot->writer))) {
        return;
    }
    if (shot->saved) {
        app_notice(state, "Saved %s", shot->path);
    } else {
        app_complain(state, &shot->why);
    }
    bitmap_free(&shot->frame);
    free(shot->path);
    shot->path = NULL;
}
