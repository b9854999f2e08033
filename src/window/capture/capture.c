/* One recording at a time, from its start until its clip is there. */
#include "capture.h"

#include "export/table.h"
#include "os/files.h"
#include "sim/ground.h"

#include <stdlib.h>

/* Returns whether the take may go on. */
static bool take_in(capture *self, editor *open) {
    const bool goes_on = recorder_note(&self->recording, &open->happened, open->playing.sim.time);
    timeline_free(&open->happened);
    return goes_on;
}

outcome capture_stop_recording(capture *self, editor *open, problem *said) {
    if (!self->recording.has_take) {
        return OUTCOME_NONE;
    }
    take_in(self, open);
    char *const path = recorder_finish(&self->recording, said);
    const bool started = path && (!self->program || clip_maker_start(&self->maker, self->program,
                                                                     path, ".mp4", true, said));
    if (started) {
        problem_describe(said, "Saved %s", path);
    }
    free(path);
    return started ? OUTCOME_NEWS : OUTCOME_FAILURE;
}

outcome capture_follow(capture *self, editor *open, problem *said) {
    return take_in(self, open) ? OUTCOME_NONE : capture_stop_recording(self, open, said);
}

outcome capture_export(capture *self, const editor *open, problem *said) {
    if (self->maker.listener.busy || self->recording.has_take) {
        problem_describe(said, self->recording.has_take ? "Stop the recording first: V"
                                                        : "The last clip is still being rendered");
        return OUTCOME_NEWS;
    }
    char *const path = ground_check_lake(&open->playing.sim, said)
                           ? export_write_scene(&self->wish, open, said)
                           : NULL;
    const bool started = path && clip_maker_start(&self->maker, self->program, path,
                                                  export_ending(&self->wish), false, said);
    free(path);
    return started ? OUTCOME_NONE : OUTCOME_FAILURE;
}

outcome capture_data(const world *sim, problem *said) {
    char *const path =
        table_check(sim, said) ? file_reserve_dated(FOLDER_PICTURES, ".csv", said) : NULL;
    draft file = {0};
    bool saved = path && draft_open(&file, path, said);
    if (saved) {
        table_write(file.stream, sim);
        saved = draft_commit(&file, said);
    }
    draft_discard(&file);
    if (saved) {
        problem_describe(said, "Saved %s", path);
    } else if (path) {
        (void)os_remove(path);
    }
    free(path);
    return saved ? OUTCOME_NEWS : OUTCOME_FAILURE;
}

outcome capture_cancel(capture *self, problem *said) {
    if (self->maker.listener.busy) {
        clip_maker_cancel(&self->maker);
        return OUTCOME_NONE;
    }
    problem_describe(said, "Nothing is being rendered");
    return OUTCOME_NEWS;
}

outcome capture_switch_recording(capture *self, editor *open, problem *said) {
    if (self->recording.has_take) {
        return capture_stop_recording(self, open, said);
    }
    if (self->maker.listener.busy) {
        problem_describe(said, "The last clip is still being rendered");
        return OUTCOME_NEWS;
    }
    take_in(self, open);
    if (!recorder_start(&self->recording, &open->playing, said)) {
        return OUTCOME_FAILURE;
    }
    problem_describe(said, "Recording: V stops");
    return OUTCOME_NEWS;
}
