/* A cut tells a photo's water from its land, by the swipes on it, and lays the brush's work on top.
 * Its result is pixels, which the document keeps. */
#ifndef MEDIA_CUT_H
#define MEDIA_CUT_H

#include "photo/swipe.h"
#include "player.h"

/* It holds all that it needs, so the player may change while it runs. */
typedef struct cut {
    resource *memory;     /* of the picture */
    ripple_image picture; /* the part that is the stage */
    crop part;            /* where that lies in the whole */
    swipe swipes[2 * MAX_SWIPES];
    size_t swipe_count;
    bool has_new_swipe;
    bool frees_line; /* a new swipe of water lies above the line that the user has set */

    /* The run replaces these. Land that no cut made is the user's own, and joins the brush's. */
    resource *land, *brushed;
    double waterline; /* a fraction of the picture's height */
} cut;

/* Whether the player shows a still photo, whose outline holds for every frame. */
bool cut_suits(const player *playing);
/* Whether it has swipes or the brush's work, which any picture may be cut by. */
bool cut_is_guided(const player *playing);
/* Whether the work asks for a first cut: it has swipes, or --horizon auto and no land. Work that
 * goes on to change its picture or its land gets none. */
bool cut_is_due(const player *playing);

/* `coming` are events that will happen along with the result. */
cut cut_of(const player *playing, const timeline *coming);
/* On any thread. Where no water is found, all is land. A new swipe is refused if the brush has
 * decided the whole picture. */
bool cut_run(cut *self, problem *why);
/* Adds the events that give the player the result. */
void cut_note(const cut *self, timeline *events);
void cut_free(cut *self);

/* Plays the first moment of a player that has just opened, and makes its cut if one is due, or if
 * there are `new_swipes`. It waits, so it is not for use inside a tick. */
bool cut_at_start(player *playing, bool new_swipes, problem *why);

#endif
