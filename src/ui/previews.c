/* Each is a player of its own over a small copy of the photo, changed by the very edit that
 * choosing it would make. */
#include "previews.h"

#include "common/memory.h"
#include "edit/edits.h"
#include "media/cut.h"
#include "picture/scale.h"
#include "view/view.h"

#include <math.h>
#include <stdlib.h>

static const extent FRAME = {420, 240};
static const int32_t LONGEST_COPY = 640; /* pixels */
/* Waves and rings are large for the frame, so that they can be made out. */
static const int32_t DETAIL = 96;
static const double BREEZE = 0.6;
static const double RAIN = 1.5;

typedef struct preview {
    player playing;
    view *drawing;
    ripple_image frame;
} preview;

typedef struct preview_set {
    preview each[VIEWPOINT_COUNT];
    int64_t loads; /* the photo's player's */
    play_clock clock;
} preview_set;

typedef struct request {
    previews *owner;
    preview_set *made;
    backdrop photo;
} request;

static void free_set(preview_set *set) {
    for (viewpoint which = 0; set && which < VIEWPOINT_COUNT; which++) {
        view_destroy(set->each[which].drawing);
        player_close(&set->each[which].playing);
        bitmap_free(&set->each[which].frame);
    }
    free(set);
}

static bool draw(preview *one, int64_t time, problem *why) {
    return player_advance(&one->playing, time, why) &&
           view_draw(one->drawing, &one->playing, &one->frame, why);
}

/* The frame is wide, so the middle of an upright photo may hold none of its water. */
static void keep_waterline_in_frame(player *playing) {
    const value focus = {{0.5, fmax(playing->sim.map.waterline, 0.5)}};
    if (settings_have_lake(&playing->sim.settings)) {
        timeline_add(&playing->queue, (event){0, EVENT_SET, SETTING_FOCUS, .value = focus});
    }
}

static bool prepare(preview *one, viewpoint which, const backdrop *small, problem *why) {
    document work = document_empty();
    settings *const all = &work.settings;
    backdrop under = backdrop_share(small);
    all->size = FRAME;
    all->detail = DETAIL;
    all->breeze = BREEZE;
    all->rain = RAIN;
    all->threads = 1;
    one->drawing = view_create(NULL);
    if (!player_open(&one->playing, &work, all, &under, why)) {
        return false;
    }
    edit made = edit_of((command){COMMAND_VIEWPOINT, .number = which}, &one->playing, MODE_2D,
                        &(toolbox){0});
    timeline_add_all(&one->playing.queue, &made.events, 0);
    timeline_free(&made.events);
    if (!cut_at_start(&one->playing, false, why) || !player_advance(&one->playing, 0, why)) {
        return false;
    }
    keep_waterline_in_frame(&one->playing);
    return bitmap_resize(&one->frame, FRAME, why) && draw(one, 0, why);
}

static bool prepare_all(void *data, problem *why) {
    const request *const asked = data;
    backdrop small;
    const bool is_scaled = backdrop_shrink(&asked->photo, LONGEST_COPY, &small, why);
    for (viewpoint which = 0; is_scaled && which < VIEWPOINT_COUNT; which++) {
        if (!prepare(&asked->made->each[which], which, &small, why)) {
            bitmap_free(&asked->made->each[which].frame);
        }
    }
    backdrop_free(&small);
    return true;
}

static outcome receive(void *data, bool done, problem *message) {
    (void)done;
    (void)message;
    request *const asked = data;
    backdrop_free(&asked->photo);
    asked->owner->ready = asked->made;
    return OUTCOME_NONE;
}

void previews_update(previews *self, const player *photo, double now) {
    problem why;
    task_collect(&self->maker, &why);
    if (self->ready && (!photo || photo->loads != self->ready->loads)) {
        free_set(self->ready);
        self->ready = NULL;
    }
    if (photo && !self->ready && !self->maker.first) {
        const request asked = {self, allocate(sizeof *asked.made), backdrop_share(&photo->shown)};
        asked.made->loads = photo->loads;
        task_add(&self->maker, prepare_all, receive, &asked, sizeof asked);
    }
    for (viewpoint which = 0; self->ready && which < VIEWPOINT_COUNT; which++) {
        preview *const one = &self->ready->each[which];
        if (one->frame.pixels && !draw(one, clock_read(&self->ready->clock, now), &why)) {
            bitmap_free(&one->frame);
        }
    }
}

const ripple_image *previews_get(const previews *self, viewpoint which) {
    const ripple_image *const frame = self->ready ? &self->ready->each[which].frame : NULL;
    return frame && frame->pixels ? frame : NULL;
}

void previews_free(previews *self) {
    task_drain(&self->maker);
    free_set(self->ready);
}
