/* How a fish lies in the water at one moment, and the room that it takes. */
#ifndef SIM_BODIES_POSE_H
#define SIM_BODIES_POSE_H

#include "common/geometry.h"

#include <math.h>

#define FISH_GIRTH 0.13 /* lengths from its spine that it keeps clear, for its tail's sweep too */
#define FISH_THICKNESS 0.2 /* fish whose depths differ by this much may cross */
#define FISH_HIGHEST 0.1
#define FISH_DEEPEST 0.9
#define FISH_MOST_BEND 2.2

enum {
    POSE_JOINTS = 13,
    HULL_DISCS = 6
};

typedef struct pose {
    point at;        /* of its shoulders, about which it turns, in the pool's units */
    point heading;   /* of length 1 */
    double length;   /* in the pool's units */
    double depth;    /* from 0 at the surface to 1 on the bed */
    double bends[2]; /* of its trunk and its tail, in radians for each length */
    double phase;    /* of its tail, in beats */
    double sweep;    /* of its tail, from 0 in a glide to 1 */
    double fins;     /* from 0, folded, to 1, spread */
} pose;

/* Discs along the spine, which hold the fish wherever its tail is in a beat. */
typedef struct hull {
    point discs[HULL_DISCS];
    double radius, depth;
} hull;

pose pose_between(const pose *from, const pose *to, double share);
/* Within the limits of a real fish, which a damaged recording may not keep to. */
pose pose_tamed(pose self);
/* From the nose to the tail's tip. */
void pose_spine(const pose *self, point joints[POSE_JOINTS]);
point pose_nose(const pose *self);
hull pose_hull(const pose *self);

/* The water between two hulls as seen from above, or `reach` if it is more. If it is less, `away`
 * is set to the direction from `other` to `self` where they are nearest. */
double hull_gap(const hull *self, const hull *other, double reach, point *away);
/* Whether they are at one depth, with less than `margin` between them. */
bool hulls_meet(const hull *a, const hull *b, double margin);

static inline point moved(point from, point by, double times) {
    return (point){from.x + by.x * times, from.y + by.y * times};
}

static inline double dot(point a, point b) {
    return a.x * b.x + a.y * b.y;
}

/* For directions, the sine of the turn from `a` to `b`. */
static inline double cross(point a, point b) {
    return a.x * b.y - a.y * b.x;
}

/* Of length 1, or 0 for no direction. */
static inline point direction_of(point line) {
    const double length = sqrt(dot(line, line));
    return length > 1e-12 ? (point){line.x / length, line.y / length} : (point){0, 0};
}

/* By about this many radians, and a little less for a large angle. It needs no sine. */
static inline point turned(point line, double angle) {
    const double half = angle / 2;
    const double scale = 1 / (1 + half * half);
    const point by = {(1 - half * half) * scale, angle * scale};
    return (point){line.x * by.x - line.y * by.y, line.x * by.y + line.y * by.x};
}

#endif
