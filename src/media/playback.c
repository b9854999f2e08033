/* The next frame is read in the background while this one shows. The video is decoded at the view's
 * own size, so that nothing is left to scale. */
#include "playback.h"

#include "common/text.h"

#include <math.h>
#include <stdlib.h>

/* Seconds. The window's clock would take a long wait for a stall, and leave it out. */
static const double LONGEST_WAIT = 0.1;

enum {
    MOST_SKIPPED = 4
};

static bool read_next(void *data, problem *why) {
    playback *const self = *(playback **)data;
    if (self->must_reopen) { /* closing waits for ffmpeg */
        video_close(self->movie);
        self->movie = NULL;
        self->must_reopen = false;
    }
    if (self->facts.kind == VIDEO_NONE) {
        return true;
    }
    self->failed =
        !self->movie && !(self->movie = video_open(self->path, &self->facts, self->request, why));
    self->failed =
        self->failed || !video_read(self->movie, self->number, self->bed, &self->next, why);
    return self->has_next = !self->failed;
}

void playback_close(playback *self) {
    task_drain(&self->reader);
    video_close(self->movie);
    bitmap_free(&self->next);
    free(self->path);
    *self = (playback){0};
}

static void fit_view(playback *self, const player *playing) {
    const extent size = moving_picture_size(&playing->sim.settings, self->facts.size);
    self->bed = playing->sim.settings.bed;
    if (!same_extent(size, self->request.size)) {
        self->must_reopen = true;
        self->request = (video_request){size, player_video_rate(playing), true};
    }
}

static void show_next(playback *self, player *playing) {
    const ripple_image previous = playing->frame;
    playing->frame = self->next;
    player_note_frame(playing, self->number++);
    self->next = previous;
    self->has_next = false;
}

static int64_t cues_of(const player *playing) {
    return playing->loads + playing->sim.seeks;
}

static void follow_player(playback *self, const player *playing) {
    bitmap_free(&self->next);
    *self = (playback){.cues = cues_of(playing),
                       .path = self->path,
                       .facts = playing->shown.facts,
                       .movie = self->movie,
                       .number = player_frame_at(playing, playing->sim.video_cue),
                       .must_reopen = true};
    text_replace(&self->path, resource_path(playing->shown.file));
    if (self->movie && self->facts.kind == VIDEO_NONE) {
        task_add(&self->reader, read_next, NULL, &self, sizeof(playback *));
    }
}

bool playback_update(playback *self, player *playing, bool keeps_time, double now, double *deadline,
                     problem *why) {
    world *const sim = &playing->sim;
    const bool is_current = self->cues == cues_of(playing);
    if (task_collect(&self->reader, why) == OUTCOME_FAILURE && is_current) {
        return false;
    }
    if (!is_current && !self->reader.first) {
        follow_player(self, playing);
    }
    if (self->reader.first || self->failed || self->facts.kind == VIDEO_NONE) {
        return true;
    }
    const int64_t due = player_time_of_frame(playing, self->number);
    if (!keeps_time && player_frame_at(playing, sim->video_time) > self->number + MOST_SKIPPED) {
        sim->video_time = due;
    }
    const int64_t wanted = player_frame_at(playing, sim->video_time);
    if (wanted + MOST_SKIPPED < self->number) { /* a recording began on a frame that was stale */
        self->number = wanted;
        self->has_next = false;
    }
    if (self->has_next && wanted < self->number) {
        const double wait = fmin((double)(due - sim->video_time) / TICKS_PER_SECOND, LONGEST_WAIT);
        *deadline = sim->settings.paused ? *deadline : fmin(*deadline, now + wait);
        return true;
    }
    if (self->has_next) {
        show_next(self, playing);
    }
    self->number = wanted > self->number ? wanted : self->number;
    fit_view(self, playing);
    task_add(&self->reader, read_next, NULL, &self, sizeof(playback *));
    return true;
}
