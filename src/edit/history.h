/* Steps of undo and redo. A step holds the parts of the document that an edit changed, as they were
 * before it (for undo) or after it (for redo). They are restored by events, so a recording replays
 * that too. */
#ifndef EDIT_HISTORY_H
#define EDIT_HISTORY_H

#include "media/player.h"

/* The file that one piece of work is saved in. A save ends in the background, when that work may
 * have gone into the history, so both point at this. */
typedef struct saved_file {
    char *path; /* owned; NULL until a save has succeeded */
    struct saved_file *next;
} saved_file;

/* Where the document came from, and where it goes. */
typedef struct origin {
    char *opened;      /* the scene's path; owned, or NULL */
    saved_file *saved; /* one of the editor's, or NULL */
    timeline stirs;    /* the scene's drops, strokes and pulses, for saving it again */
    int32_t built_in;  /* a value of --scene, or -1 */
    bool is_drawn;     /* its shore or apparatus has been changed by hand */
    bool is_edited;    /* anything has been, a setting too */
    bool is_kept;      /* it was opened from among the kept drawings */
    bool is_slide;     /* a slideshow showed it, without the work that its photo may have */
    bool has_timed_changes;
} origin;

void origin_free(origin *from);
origin origin_copy(const origin *from);

typedef enum document_part {
    PART_SHORE = 1, /* land and depth */
    PART_APPARATUS = 2,
    PART_PICTURE = 4,
    PART_CAPTION = 8,
    PART_ORIGIN = 16,
    PART_SCRIPT = 32, /* what is still to happen */
    PART_LILIES = 64,
    ALL_PARTS = 127
} document_part;

typedef struct undo_step {
    document_part parts;
    document work; /* of its settings, the given ones count */
    origin origin;
    settings preferences;
    struct undo_step *next;
} undo_step;

/* Puts the player's whole state on top of a stack, as a step of no parts yet. */
void history_push(undo_step **stack, const player *playing, const settings *preferences);
void history_pop(undo_step **stack);
void history_clear(undo_step **stack);

/* Whether it changes what a saved document holds. */
bool event_is_saved(const event *change);
/* Whether any of these events changes what undo brings back. */
bool history_tracks(const timeline *events);
/* Adds to a step the parts that these events change. */
void step_include(undo_step *step, const timeline *events);
/* Removes the parts that did not change after all. Returns whether any are left. */
bool step_trim(undo_step *step, const player *playing);
/* Adds the events that put a document's land and depth in the place of all that there is. */
void land_events(const document *work, timeline *events);
/* Adds the events that lead from the player's state to the step's. */
void step_events(const undo_step *step, const player *playing, timeline *events);
/* Such as "shore" or "rain". */
const char *step_name(const undo_step *step);

#endif
