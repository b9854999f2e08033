/* The document that is open in the window. It changes only through events that are handed in here,
 * so that undo, the autosave and a recording see every change. */
#ifndef EDIT_EDITOR_H
#define EDIT_EDITOR_H

#include "history.h"

/* A zeroed one is closed. */
typedef struct editor {
    player player;
    origin origin;
    saved_file *saved_files; /* all that any origin has had */
    undo_step *undo, *redo;
    bool is_editing;      /* the top step of undo is still growing */
    int64_t typing_until; /* until this tick, a change of the caption joins the top step */

    timeline happened;     /* events since the window last emptied it */
    settings preferences;  /* as this window knows them */
    settings chosen;       /* the user's own choices, since the window last emptied it */
    int64_t changes;       /* counts the changes to what a scene saves */
    int64_t saved_changes; /* that count at the last save */
} editor;

/* As player_open. `path` is the scene's file, or NULL. */
bool editor_open(editor *self, const document *work, const settings *all, backdrop *under,
                 const char *path, problem *why);
void editor_close(editor *self);

/* It goes on past events that fail, and the problem is the first one's. */
bool editor_advance(editor *self, int64_t time, problem *why);

/* Each makes the events happen now, and frees them. */
/* Without a step of undo. */
bool editor_play(editor *self, timeline *events, problem *why);
/* As part of a step of undo, if they change anything that it brings back. */
bool editor_edit(editor *self, timeline *events, problem *why);
/* As a step of its own. The result is new work, which has no saved file yet. */
bool editor_start_new_work(editor *self, timeline *events, problem *why);
/* The next edit begins another step. */
void editor_end_edit(editor *self);

/* Notes a choice for the preferences. An edit does that by itself. */
void editor_prefer(editor *self, setting_id id, value chosen);

/* Opens a scene, as a step of undo. On failure nothing changes. */
bool editor_replace(editor *self, const document *scene, const char *path, problem *why);
/* Takes the top step of `undo` or `redo`, which must be there. */
bool editor_restore(editor *self, undo_step **stack, problem *why);

/* Whether it holds a shore, apparatus or a caption that the user has changed by hand. */
bool editor_is_drawn(const editor *self);
/* Whether it is to stay in the autosave folder when other work follows: it is drawn, or it is a
 * photo or a scene's file that the user has changed in any way. */
bool editor_is_own_work(const editor *self);
/* As player_describe, with the open scene's drops and strokes, and a first pulse if the sources
 * would otherwise lie idle. */
document editor_describe(const editor *self);

#endif
