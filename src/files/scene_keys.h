/* The keys of a scene file that stand for events, shared by its reader and its writer. */
#ifndef FILES_SCENE_KEYS_H
#define FILES_SCENE_KEYS_H

#include "sim/timeline.h"

typedef struct event_key {
    const char *name;
    event_kind kind;
    value_form form;
    bool is_timed : 1;       /* its last number, which may be left out, is its time */
    bool is_path : 1;        /* it names a file, and has no form */
    int8_t parts[MAX_PARTS]; /* for each number of the event, the typed one to use, from 1; or 0 */
} event_key;

/* Ends with a row that has no name. Of the rows for one kind, the shortest comes first. */
extern const event_key EVENT_KEYS[];
extern const value_form TIME_FORM;

/* The first row for a kind. */
const event_key *event_key_for(event_kind kind);

/* The nearest event that a scene can hold. Whatever the window does passes through this. */
event event_within_limits(event wanted);

/* Reorders the numbers as they were typed into an event's value. */
value event_value_of(const event_key *key, value typed);

#endif
