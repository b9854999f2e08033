/* The take's script opens with a restart, which sets the clock, then the video's place, and then
 * the ripples. */
#include "recorder.h"

#include "files/autosave.h"
#include "files/scene_file.h"
#include "os/files.h"
#include "sim/ripples.h"

#include <math.h>
#include <stdlib.h>

static const double LONGEST_TAKE = 1200; /* seconds */
static const double COPY_SECONDS = 2;

enum {
    MOST_EVENTS = 300000, /* these keep the scene within its limits */
    MOST_FILES = 2000
};

static void set_length(recorder *self, int64_t time) {
    /* Rounded up, so that the last frame comes after the last event. */
    const double frames = ceil((double)(time - self->began) / TICKS_PER_STEP) + 1;
    settings_put(&self->take.settings, SETTING_SECONDS, (value){{frames / STEPS_PER_SECOND}});
}

bool recorder_hold_moment(document *work, const player *playing, problem *why) {
    const world *const sim = &playing->sim;
    const bool moves =
        !ripple_field_is_still(sim->field) || sim->bodies.count > 0 || sim->oscillators.count > 0;
    ripples motion = {0};
    if (moves && !ripples_of(sim, &motion, why)) {
        return false;
    }
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        work->settings.given[id] |=
            SETTINGS[id].traits == MOMENT && !settings_is_default(&sim->settings, id);
    }
    timeline_free(&work->script);
    timeline_note(
        &work->script, EVENT_RESTART,
        (value){{(double)sim->step, (double)(sim->water_time - sim->step * TICKS_PER_STEP)}});
    const double shown = (double)player_time_of_frame(playing, playing->frame_number);
    timeline_note(&work->script, EVENT_SEEK, (value){{shown / TICKS_PER_SECOND}});
    if (moves) {
        resource *const file = resource_of_bytes("ripples.bin", motion.bytes, motion.size);
        timeline_note_file(&work->script, EVENT_RIPPLES, file);
        resource_free(file);
    }
    return true;
}

bool recorder_start(recorder *self, player *playing, problem *why) {
    world *const sim = &playing->sim;
    *self =
        (recorder){.take = player_describe(playing), .began = sim->time, .copied_at = sim->time};
    self->take.window = sim->settings.size;
    player_end_fade(playing);
    world_rebase_clock(sim);
    world_zero_meters(sim); /* as the take's restart will */
    sim->video_time = player_time_of_frame(playing, playing->frame_number); /* and its seek */
    /* The take starts from pixels, so the window goes on from them too. */
    if (!player_flatten(playing, why) || !recorder_hold_moment(&self->take, playing, why)) {
        recorder_close(self);
        return false;
    }
    settings_put(&self->take.settings, SETTING_FPS, (value){{STEPS_PER_SECOND}});
    set_length(self, sim->time);
    self->is_recording = self->has_take = true;
    return true;
}

static bool write_copy(recorder *self, const document *take, problem *why) {
    return autosave_write(take, AUTOSAVE_RECORDING, 0, &self->copy_path, why);
}

typedef struct backup {
    recorder *owner;
    document take;
} backup;

static bool write_backup(void *data, problem *why) {
    backup *const self = data;
    return write_copy(self->owner, &self->take, why);
}

/* A failed backup is not reported. If the cause lasts, saving the take will report it. */
static outcome end_backup(void *data, bool done, problem *message) {
    backup *const self = data;
    (void)done;
    (void)message;
    self->owner->is_copying = false;
    document_free(&self->take);
    return OUTCOME_NONE;
}

bool recorder_note(recorder *self, const timeline *happened, int64_t time, task_queue *disk) {
    if (!self->is_recording) {
        return true;
    }
    timeline *const script = &self->take.script;
    timeline_add_all(script, happened, -self->began);
    for (size_t i = 0; i < happened->count; i++) {
        self->files += happened->events[i].file != NULL;
    }
    set_length(self, time);
    if (!self->is_copying && time - self->copied_at >= ticks_of(COPY_SECONDS)) {
        self->copied_at = time;
        self->is_copying = true;
        task_add(disk, write_backup, end_backup, &(backup){self, document_copy(&self->take)},
                 sizeof(backup));
    }
    return time - self->began < ticks_of(LONGEST_TAKE) && script->count < MOST_EVENTS &&
           self->files < MOST_FILES;
}

char *recorder_save(recorder *self, bool *is_safe, problem *why) {
    char *const path = file_reserve_dated(FOLDER_VIDEOS, SCENE_ENDING, why);
    if (path && scene_save(&self->take, path, why)) {
        (void)(self->copy_path && autosave_remove(self->copy_path, &(problem){""}));
        *is_safe = true;
        return path;
    }
    (void)(path && os_remove(path));
    free(path);
    *is_safe = write_copy(self, &self->take, &(problem){""});
    if (*is_safe) {
        problem_describe(why, "%s. The recording is kept as '%s', for `ripple render`", why->text,
                         self->copy_path);
    } else {
        problem_describe(why, "%s. The recording is not saved yet: V tries again", why->text);
    }
    return NULL;
}

void recorder_close(recorder *self) {
    document_free(&self->take);
    free(self->copy_path);
    *self = (recorder){0};
}
