/* Everything that touches the water is an event with a time, and waits its turn in one queue. */
#ifndef SIM_TIMELINE_H
#define SIM_TIMELINE_H

#include "common/resource.h"
#include "settings/settings.h"

/* Time is counted in whole ticks, so that equal moments are equal at every frame rate. */
enum {
    TICKS_PER_STEP = 1000,
    TICKS_PER_SECOND = STEPS_PER_SECOND * TICKS_PER_STEP
};

int64_t ticks_of(double seconds);

/* Real time with its stalls left out, so that the water never races to catch up. A zeroed clock
 * starts at its first reading. */
typedef struct play_clock {
    bool started;
    double last_reading, played; /* seconds */
} play_clock;

/* The ticks played so far, given any steady count of real seconds. */
int64_t clock_read(play_clock *clock, double real_seconds);

/* Positions are fractions of the width and height of the 2D view, or of the pool in 3D. */
typedef enum event_kind {
    EVENT_DROP,    /* x, y */
    EVENT_STROKE,  /* x, y to x, y: a finger drawn through the water */
    EVENT_FEED,    /* x, y: food is scattered there */
    EVENT_CARRY,   /* x, y, z in the pool's units, and a number: see bodies_carry */
    EVENT_LET_GO,  /* what is carried is released */
    EVENT_PAD,     /* a number from 1, and the x and z at which that pad is planted */
    EVENT_FLOWER,  /* likewise */
    EVENT_REPLANT, /* the seed places the lilies again */
    EVENT_PULSE,   /* every source sends one crest */
    EVENT_CALM,
    EVENT_SOURCE, /* these twelve add a piece of apparatus */
    EVENT_WALL,
    EVENT_SLAB,
    EVENT_PRISM,
    EVENT_LENS,
    EVENT_RULER,
    EVENT_PROTRACTOR,
    EVENT_PROBE,
    EVENT_INTENSITY,
    EVENT_ARROW,      /* a photo's water flows this way, and faster along a longer one */
    EVENT_MARK_WATER, /* a swipe, kept so that the next one can cut the photo again */
    EVENT_MARK_LAND,
    EVENT_NO_SOURCES,
    EVENT_NO_APPARATUS,
    EVENT_PAINT_SHORE,    /* a dab's ends, on the stage, and its radius */
    EVENT_PAINT_WATER,    /* likewise; the water is deep */
    EVENT_PAINT_SHALLOWS, /* likewise, and then the share of full speed that waves have there */
    EVENT_SELECT_SHORE,   /* a dab that spreads over all that looks like what it touches */
    EVENT_SELECT_WATER,
    EVENT_INVERT,    /* shore and water change places */
    EVENT_UNDO,      /* takes back the brush's last stroke */
    EVENT_KEEP_DABS, /* a count: the dabs after that many are taken back */
    EVENT_STEP,      /* takes one step, even while paused */
    EVENT_RESTART,   /* calm water, with its clock at this step and these ticks past it */
    EVENT_SEEK,      /* seconds into the video under the water, which plays on from there */
    EVENT_CAPTION,   /* its text, which may be empty */
    EVENT_SET,       /* a setting's new value */
    EVENT_PICTURE,   /* a file, or none for the bed */
    EVENT_MASK,      /* a file, or none */
    EVENT_DEPTH,     /* a file, or none */
    EVENT_BRUSHED,   /* likewise */
    EVENT_RIPPLES,   /* the file of the water's saved state */
    EVENT_FADE       /* seconds over which the present picture fades into the next */
} event_kind;

typedef struct event {
    int64_t time; /* ticks on the viewer's clock, which --speed does not change */
    event_kind kind;
    setting_id setting;
    value value;
    resource *file; /* shared by the timeline that holds the event; may be NULL */
    char *text;     /* of a caption; a timeline holds its own copy */
    size_t serial;  /* keeps events of equal time in order during a sort */
} event;

static inline bool event_is_dab(event_kind kind) {
    return kind >= EVENT_PAINT_SHORE && kind <= EVENT_INVERT;
}

static inline bool event_is_piece(event_kind kind) {
    return kind >= EVENT_SOURCE && kind <= EVENT_MARK_LAND;
}

/* A source, a wall, a shape or a meter. */
static inline bool event_is_tank_piece(event_kind kind) {
    return kind >= EVENT_SOURCE && kind <= EVENT_INTENSITY;
}

static inline bool event_is_swipe(event_kind kind) {
    return kind == EVENT_MARK_WATER || kind == EVENT_MARK_LAND;
}

static inline bool event_changes_apparatus(event_kind kind) {
    return kind >= EVENT_SOURCE && kind <= EVENT_NO_APPARATUS;
}

static inline bool event_plants(event_kind kind) {
    return kind >= EVENT_PAD && kind <= EVENT_REPLANT;
}

/* Whether it loads one of the shore's masks. */
static inline bool event_is_mask(event_kind kind) {
    return kind >= EVENT_MASK && kind <= EVENT_BRUSHED;
}

/* Whether it moves the water and leaves nothing behind, so that a loop repeats it. */
static inline bool event_stirs(event_kind kind) {
    return kind == EVENT_DROP || kind == EVENT_STROKE || kind == EVENT_FEED || kind == EVENT_PULSE;
}

/* Whether it needs a picture or a file, which the world cannot load itself. */
bool event_needs_files(const event *happening);

/* A zeroed timeline is empty. */
typedef struct timeline {
    event *events;
    size_t count;
    size_t taken; /* events before this one are in the past */
    size_t added; /* in all, which numbers the serials */
    bool is_unsorted;
} timeline;

void timeline_free(timeline *queue);
/* Events may be added in any order. */
void timeline_add(timeline *queue, event added);
/* These add an event at time 0. */
void timeline_note(timeline *queue, event_kind kind, value what);
void timeline_note_setting(timeline *queue, setting_id id, value chosen);
void timeline_note_file(timeline *queue, event_kind kind, resource *file);
/* Adds all of another's events, past ones too, this much later. */
void timeline_add_all(timeline *queue, const timeline *other, int64_t delay);
/* The next event at or before a time, or NULL. It is valid until the next add. */
const event *timeline_peek(timeline *queue, int64_t time);
/* The same, and it is then in the past. */
const event *timeline_take(timeline *queue, int64_t time);
void timeline_forget_past(timeline *queue);

static inline bool timeline_is_done(const timeline *queue) {
    return queue->taken == queue->count;
}

#endif
