/* The next frame is read in the background while this one shows. The video is decoded at the view's
 * own size, so that nothing is left to scale. */
#include "playback.h"

#include "common/text.h"

#include <math.h>
#include <stdlib.h>

static const double FASTEST_RATE = 60;
/* An animation's frames differ in length, in hundredths of a second. */
static const double ANIMATION_RATE = 50;

enum {
    MOST_SKIPPED = 4
};

static bool read_next(void *data, problem *why) {
    playback *const self = *(playback **)data;
    if (self->must_reopen) { /* closing waits for ffmpeg */
        video_close(self->movie);
        self->movie = NULL;
        self->frames_read = 0;
        self->must_reopen = false;
    }
    if (self->facts.kind == VIDEO_NONE) {
        return true;
    }
    self->failed =
        !self->movie && !(self->movie = video_open(self->path, &self->facts, self->request, why));
    for (int32_t i = 0; i <= self->skipped && !self->failed; i++) {
        self->failed = !video_read(self->movie, self->bed, &self->next, why);
        self->frames_read++;
    }
    return self->has_next = !self->failed;
}

void playback_close(playback *self) {
    task_drain(&self->reader);
    video_close(self->movie);
    bitmap_free(&self->next);
    free(self->path);
    *self = (playback){0};
}

static void fit_view(playback *self, const settings *all) {
    const extent size = moving_picture_size(all, self->facts.size);
    self->bed = all->bed;
    if (!same_extent(size, self->request.size)) {
        self->must_reopen = true;
        self->request =
            (video_request){size,
                            self->facts.kind == VIDEO_STREAM ? fmin(self->facts.rate, FASTEST_RATE)
                                                             : ANIMATION_RATE,
                            true};
    }
}

static void show_next(playback *self, player *playing, double now) {
    const ripple_image previous = playing->frame;
    playing->frame = self->next;
    playing->frame_number = self->frames_read - 1;
    playing->frame_rate = self->request.rate;
    player_note_frame(playing);
    self->next = previous;
    self->has_next = false;
    const double late = (now - self->due) * self->request.rate; /* frames */
    self->skipped = late > MOST_SKIPPED ? 0 : (int32_t)late;
    self->due = (late > MOST_SKIPPED ? now : self->due) + (self->skipped + 1) / self->request.rate;
}

static void follow_player(playback *self, const player *playing) {
    bitmap_free(&self->next);
    *self = (playback){.loads = playing->loads,
                       .path = self->path,
                       .facts = playing->shown.facts,
                       .movie = self->movie,
                       .must_reopen = true};
    text_replace(&self->path, resource_path(playing->shown.file));
    if (self->movie && self->facts.kind == VIDEO_NONE) {
        task_add(&self->reader, read_next, NULL, &self, sizeof(playback *));
    }
}

bool playback_update(playback *self, player *playing, double now, double *deadline, problem *why) {
    const bool is_current = self->loads == playing->loads;
    if (task_collect(&self->reader, why) == OUTCOME_FAILURE && is_current) {
        return false;
    }
    if (!is_current && !self->reader.first) {
        follow_player(self, playing);
    }
    if (self->reader.first || self->failed || self->facts.kind == VIDEO_NONE ||
        playing->sim.settings.paused) {
        return true;
    }
    if (self->has_next && now < self->due) {
        *deadline = fmin(*deadline, self->due);
        return true;
    }
    if (self->has_next) {
        show_next(self, playing, now);
    }
    fit_view(self, &playing->sim.settings);
    task_add(&self->reader, read_next, NULL, &self, sizeof(playback *));
    return true;
}
