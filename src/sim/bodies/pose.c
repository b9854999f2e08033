/* A spine is a chain of equal links. Each is turned by the bend of the fish's path, and by a wave
 * that runs back along it and grows toward the tail. */
#include "pose.h"

#include "common/numbers.h"
#include "core/exact.h"

enum {
    LINKS = POSE_JOINTS - 1,
    SHOULDERS = 3 /* the joint that a pose places */
};

static const double TRUNK = 0.33;     /* lengths behind the shoulders that take the first bend */
static const double HEAD_BEND = 0.55; /* of the trunk's, since the skull is stiff */
static const double WAVELENGTH = 1.05;

pose pose_between(const pose *from, const pose *to, double share) {
    const double beat = to->phase - from->phase;
    return (pose){
        point_between(from->at, to->at, share),
        direction_of(point_between(from->heading, to->heading, share)),
        mixed(from->length, to->length, share),
        mixed(from->depth, to->depth, share),
        {mixed(from->bends[0], to->bends[0], share), mixed(from->bends[1], to->bends[1], share)},
        from->phase + (beat - floor(beat + 0.5)) * share,
        mixed(from->sweep, to->sweep, share),
        mixed(from->fins, to->fins, share)};
}

pose pose_tamed(pose self) {
    const double longest = 8; /* in the pool's units */
    if (!(fabs(dot(self.heading, self.heading) - 1) < 0.01)) {
        self.heading = (point){1, 0};
    }
    self.length = clamped(self.length, 0.01, longest);
    self.depth = clamped(self.depth, FISH_HIGHEST, FISH_DEEPEST);
    for (int32_t i = 0; i < LENGTH_OF(self.bends); i++) {
        self.bends[i] = clamped(self.bends[i], -FISH_MOST_BEND, FISH_MOST_BEND);
    }
    self.sweep = clamped(self.sweep, 0, 1);
    self.fins = clamped(self.fins, 0, 1);
    return self;
}

/* Toward the nose. `slope` is the wave's. */
static point link_direction(const pose *self, int32_t link, double slope) {
    const double behind = (link + 0.5 - SHOULDERS) / LINKS;
    const double bend = behind < 0 ? self->bends[0] * behind * HEAD_BEND
                        : behind < TRUNK
                            ? self->bends[0] * behind
                            : self->bends[0] * TRUNK + self->bends[1] * (behind - TRUNK);
    return turned(self->heading, slope - bend);
}

/* `aside` is how far the wave moves each joint, in lengths. */
static void lay_chain(const pose *self, const double aside[POSE_JOINTS], point *joints) {
    const double link = self->length / LINKS;
    const point across = {-self->heading.y, self->heading.x};
    joints[SHOULDERS] = moved(self->at, across, aside[SHOULDERS] * self->length);
    for (int32_t i = SHOULDERS - 1; i >= 0; i--) {
        const double slope = (aside[i] - aside[i + 1]) * LINKS;
        joints[i] = moved(joints[i + 1], link_direction(self, i, slope), link);
    }
    for (int32_t i = SHOULDERS; i < LINKS; i++) {
        const double slope = (aside[i] - aside[i + 1]) * LINKS;
        joints[i + 1] = moved(joints[i], link_direction(self, i, slope), -link);
    }
}

void pose_spine(const pose *self, point joints[POSE_JOINTS]) {
    double aside[POSE_JOINTS];
    for (int32_t i = 0; i < POSE_JOINTS; i++) {
        const double along = (double)i / LINKS;
        /* Least at the head, and a tenth of the length at the tail's tip. */
        const double swing = 0.02 - 0.03 * along + 0.115 * along * along;
        aside[i] = self->sweep * swing * sine_of_turns(self->phase - along / WAVELENGTH);
    }
    lay_chain(self, aside, joints);
}

point pose_nose(const pose *self) {
    return moved(self->at, link_direction(self, 1, 0), self->length * SHOULDERS / LINKS);
}

hull pose_hull(const pose *self) {
    static const double STILL[POSE_JOINTS] = {0};
    point joints[POSE_JOINTS];
    lay_chain(self, STILL, joints);
    hull made = {.radius = FISH_GIRTH * self->length, .depth = self->depth};
    for (int32_t i = 0; i < HULL_DISCS; i++) {
        made.discs[i] = joints[2 * i + 1];
    }
    return made;
}

double hull_gap(const hull *self, const hull *other, double reach, point *away) {
    const double radii = self->radius + other->radius;
    const point apart = moved(self->discs[2], other->discs[2], -1);
    /* No disc is more than half a length from the third. */
    const double furthest = radii * (1 + 0.5 / FISH_GIRTH) + reach;
    if (dot(apart, apart) > furthest * furthest) {
        return reach;
    }
    point nearest = apart;
    double least = dot(apart, apart);
    for (int32_t i = 0; i < HULL_DISCS; i++) {
        for (int32_t j = 0; j < HULL_DISCS; j++) {
            const point line = moved(self->discs[i], other->discs[j], -1);
            if (dot(line, line) < least) {
                least = dot(line, line);
                nearest = line;
            }
        }
    }
    *away = direction_of(nearest);
    return fmin(sqrt(least) - radii, reach);
}

bool hulls_meet(const hull *a, const hull *b, double margin) {
    point away;
    return fabs(a->depth - b->depth) < FISH_THICKNESS && hull_gap(a, b, margin, &away) < margin;
}
