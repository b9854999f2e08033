/* Follows the video's clock through the script, as a player will: a seek sets it, a pause stops it,
 * and another picture puts it back to 0. */
#include "soundtrack.h"

#include <math.h>

static const double SHORTEST_PIECE = 0.001; /* seconds */

typedef struct listener {
    soundtrack *heard;
    int64_t start;            /* ticks, of the clip */
    int64_t time, video_time; /* ticks, as far as it has listened */
    bool is_paused, is_full;
    const resource *picture;
    video_facts facts;
} listener;

bool events_seek(const timeline *events) {
    bool seeks = false;
    for (size_t i = 0; i < events->count; i++) {
        seeks |= events->events[i].kind == EVENT_SEEK;
    }
    return seeks;
}

/* A file that cannot be examined is silent. The player reports it. */
static void change_picture(listener *self, const resource *picture) {
    self->picture = picture;
    self->video_time = 0;
    self->facts = (video_facts){0};
    if (picture && !picture->bytes) {
        video_examine(picture->path, &self->facts, &(problem){""});
    }
}

static void add_piece(listener *self, double begins, double seconds, double from) {
    soundtrack *const heard = self->heard;
    if (seconds < SHORTEST_PIECE) {
        return;
    }
    self->is_full = heard->count == MOST_SOUND_PIECES;
    if (!self->is_full) {
        heard->pieces[heard->count++] = (sound_piece){self->picture->path,
                                                      self->facts.sound.track,
                                                      begins,
                                                      seconds,
                                                      from,
                                                      fmin(seconds, self->facts.seconds)};
    }
}

/* What starts within the video is one piece up to the video's end, and another from then on. */
static void listen_until(listener *self, int64_t time) {
    const sound_kind kind = self->facts.sound.kind;
    const int64_t first = self->time > self->start ? self->time : self->start;
    if (!self->is_paused && time > first && self->picture && self->facts.seconds > 0 &&
        kind != SOUND_NONE && kind != SOUND_UNREADABLE) {
        const double begins = (double)(first - self->start) / TICKS_PER_SECOND;
        const double seconds = (double)(time - first) / TICKS_PER_SECOND;
        const double played = (double)(self->video_time + first - self->time) / TICKS_PER_SECOND;
        const double from = fmod(played, self->facts.seconds);
        const double rest = from > 0 ? fmin(self->facts.seconds - from, seconds) : 0;
        add_piece(self, begins, rest, from);
        add_piece(self, begins + rest, seconds - rest, 0);
    }
    self->video_time += self->is_paused ? 0 : time - self->time;
    self->time = time;
}

bool soundtrack_plan(soundtrack *self, const document *work, int64_t start, int64_t end) {
    listener ear = {self, start, .is_paused = work->settings.paused};
    timeline queue = {0};
    self->count = 0;
    change_picture(&ear, work->picture);
    timeline_add_all(&queue, &work->script, 0);
    for (const event *due; !ear.is_full && (due = timeline_take(&queue, end));) {
        if (due->kind == EVENT_SEEK) {
            listen_until(&ear, due->time);
            ear.video_time = ticks_of(due->value.part[0]);
        } else if (due->kind == EVENT_SET && due->setting == SETTING_PAUSED) {
            listen_until(&ear, due->time);
            ear.is_paused = due->value.part[0] != 0;
        } else if (due->kind == EVENT_PICTURE && !same_resource(ear.picture, due->file)) {
            listen_until(&ear, due->time);
            change_picture(&ear, due->file);
        }
    }
    listen_until(&ear, end);
    timeline_free(&queue);
    return !ear.is_full;
}
