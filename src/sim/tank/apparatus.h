/* What stands in the water: a tank's sources, straight walls, shapes and meters, and a photo's
 * arrows and swipes. Each piece lies between two ends. */
#ifndef SIM_APPARATUS_H
#define SIM_APPARATUS_H

#include "sim/timeline.h"

/* Waves then travel at 21 cm/s, as they do in a real tank that is 5 mm deep. */
#define CM_PER_CELL 0.5

enum {
    MAX_SOURCES = 64,
    MAX_WALLS = 32,
    MAX_SHAPES = 8, /* of each kind */
    SHAPE_KINDS = 3,
    MAX_ARROWS = 32,
    MAX_SWIPES = 128, /* over water, and as many over land */
    METER_KINDS = 4,  /* there is at most one of each */
    MAX_PIECES = MAX_SOURCES + MAX_WALLS + SHAPE_KINDS * MAX_SHAPES + MAX_ARROWS + 2 * MAX_SWIPES +
                 METER_KINDS
};

typedef struct piece {
    event_kind kind;
    point from, to; /* fractions of the stage; equal for a point */

    /* Of a source. */
    double wavelength; /* cells */
    double speed;      /* of a moving point or of waves in a shape, as a share of the waves' own */
    double phase;      /* degrees by which it leads */

    /* Of a wall, in cm. */
    double gap;     /* the width of each gap; 0 for none */
    double spacing; /* from the middle of one gap to the other's; 0 for a single gap */

    double breadth; /* of a shape, across its line, as a share of that line's length */

    /* Of a protractor, whose ends are its centre and the tip of its normal: the incident and the
     * outgoing arm, in degrees anticlockwise from that normal. */
    double arms[2];
} piece;

typedef struct apparatus {
    piece items[MAX_PIECES];
    int32_t count;
} apparatus;

/* At step n it has made n / period + offset turns. The offset is 0 until the period changes, and
 * then keeps the turns from jumping. */
typedef struct cycle {
    double period; /* steps; 0 if there is no such cycle */
    double offset; /* turns */
} cycle;

/* A source as it runs. */
typedef struct oscillator {
    piece source;
    cycle wave; /* without the source's own phase */
    cycle trip; /* of a moving source, there and back */
} oscillator;

/* In the order of the apparatus. */
typedef struct oscillators {
    oscillator items[MAX_SOURCES];
    int32_t count;
} oscillators;

static inline bool is_shape(event_kind kind) {
    return kind >= EVENT_SLAB && kind <= EVENT_LENS;
}

static inline bool is_meter(event_kind kind) {
    return kind >= EVENT_RULER && kind <= EVENT_INTENSITY;
}

static inline bool piece_is_point(const piece *one) {
    return one->from.x == one->to.x && one->from.y == one->to.y;
}

/* A piece is stored, and replayed, as the event that places it. */
piece piece_of_event(const event *placed);
void piece_note(timeline *events, const piece *one);
bool same_piece(const piece *a, const piece *b);

/* Applies an event that adds or removes pieces. A meter replaces any other of its kind. */
bool apparatus_apply(apparatus *all, const event *change, problem *why);
/* Adds the events that make these the only pieces. */
void apparatus_note(timeline *events, const apparatus *all);
int32_t apparatus_count(const apparatus *all, event_kind kind);
/* The last of a kind, or NULL. */
const piece *apparatus_newest(const apparatus *all, event_kind kind);
/* Removes every piece of a kind. */
void apparatus_remove(apparatus *all, event_kind kind);
void apparatus_remove_at(apparatus *all, int32_t place);
bool apparatus_has_meter(const apparatus *all);
/* A source, a wall, a shape or a meter. */
bool apparatus_has_tank_piece(const apparatus *all);
/* Whether any of these events, past ones too, places a source or a meter. */
bool events_make_tank(const timeline *events);

#endif
