/* Plays a document: its world, the events still to come, and the files that they name. The window
 * and `render` each have one, so whatever one of them can play, the other can. */
#ifndef MEDIA_PLAYER_H
#define MEDIA_PLAYER_H

#include "fade.h"
#include "files/document.h"
#include "named_file.h"
#include "sim/simulation.h"

/* A zeroed one is closed. */
typedef struct player {
    world sim;
    timeline queue;
    backdrop shown;
    backdrop standby;         /* loaded ahead, or shown last, so that going back is quick */
    named_file *loaded_ahead; /* for events that are still to come */
    bool reduces;             /* as backdrop_load does */
    ripple_image reduced;     /* what the world sees, if `shown` is huge; or else empty */
    /* The land, depth and brushed masks as they were loaded, if in the quick form. Until the next
     * dab they need no packing to be described. */
    resource *packed[SHORE_MASKS];
    int64_t loads; /* changes with `shown` */

    ripple_image frame;   /* of a video, in the place of its first; empty until there is one */
    int64_t frame_number; /* of that one, from 0, at player_video_rate */
    fade fade;
    extent window;    /* pixels, of the window that shows it beside a panel; or zeroed */
    int64_t revision; /* changes with the pixels under the water */
} player;

/* The backdrop is taken over, and `all` is used in place of the document's settings. Close it even
 * if this fails. */
bool player_open(player *self, const document *work, const settings *all, backdrop *under,
                 problem *why);
void player_close(player *self);

/* As world_advance, but it takes every kind of event. After a failure the last event taken is the
 * one that failed, and advancing again goes on from there. */
bool player_advance(player *self, int64_t time, problem *why);
/* Whether the lake's waterline is only a guess. The message says so either way. */
bool player_waterline_is_guessed(const player *self, problem *message);
/* Whether frames will stay the same until the next event, a video aside. */
bool player_is_still(const player *self);

/* What would have to be read from the disk for `due`, one of `events`, to happen now. The caller
 * loads it and hands it back. NULL if nothing is missing. Without this, the event loads its own
 * file, and waits for it. */
named_file *player_missing_file(player *self, const timeline *events, const event *due);
/* Takes over a list of loaded files. */
void player_add_files(player *self, named_file *list);
void player_drop_files(player *self);
/* Takes over a backdrop that an event is about to ask for. */
void player_preload(player *self, backdrop *next);
/* The frames a second at which a window plays the video. */
double player_video_rate(const player *self);
/* At that rate: the frame that shows at a time on the video's clock, and when a frame begins. */
int64_t player_frame_at(const player *self, int64_t video_time);
int64_t player_time_of_frame(const player *self, int64_t number);
/* To be called when `frame` has changed. */
void player_note_frame(player *self, int64_t number);
void player_end_fade(player *self);
/* What lies under the water now. It lasts until the revision changes. NULL on failure. */
const ripple_image *player_picture(player *self, problem *why);

/* One of the shore's masks as it is now, in the quick form, for the caller to free; or NULL. */
resource *player_mask(const player *self, event_kind kind);
/* As shore_flatten. */
bool player_flatten(player *self, problem *why);
/* All that is there now, with its land as pixels, for the caller to free. A setting is given if it
 * is SAVED and not the default. */
document player_describe(const player *self);
/* The same without its land, which takes time to pack. */
document player_outline(const player *self);

#endif
