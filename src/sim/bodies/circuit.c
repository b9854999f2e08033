/* A circuit is an oval that a second harmonic bends out of true. Each fish tries circuits by
 * chance, and keeps the first that is clear of land and of the fish before it at every moment. */
#include "circuit.h"

#include "common/memory.h"
#include "common/numbers.h"
#include "core/exact.h"
#include "sim/rain.h"

#include <stdlib.h>

enum {
    MOMENTS = 128, /* of a lap, at which fish are compared */
    STRIDE = 49,   /* through them, so that a clash shows early */
    ROAMING_TRIES = 600,
    HOVERING_TRIES = 400,
    LANES = 4
};

static const double SHORTEST = 3.7;   /* lengths round a circuit */
static const double TIGHTEST = 0.26;  /* the radius of a turn, in lengths */
static const double SURGE = 0.28;     /* of the mean speed, gained in a burst and lost in a glide */
static const double MARGIN = 0.06;    /* lengths, for what happens between moments */
static const double RESTING = 0.12;   /* the share of fish that hover by choice */
static const double BEAT_RATE = 1.05; /* a second */

static point round_by(double turns) {
    return (point){sine_of_turns(turns + 0.25), sine_of_turns(turns)};
}

static point twice(point round) {
    return (point){round.x * round.x - round.y * round.y, 2 * round.x * round.y};
}

static point summed(const circuit *self, point first, point second) {
    const point *const axes = self->axes;
    const point oval = moved(moved((point){0, 0}, axes[0], first.x), axes[1], first.y);
    return moved(moved(oval, axes[2], second.x), axes[3], second.y);
}

/* In units a lap. */
static point velocity_at(const circuit *self, double way) {
    const point first = round_by(way);
    const point second = twice(first);
    return summed(self, (point){-TAU * first.y, TAU * first.x},
                  (point){-2 * TAU * second.y, 2 * TAU * second.x});
}

static pose hovering(const circuit *self, double time) {
    const point sway = round_by(time + self->start);
    const point heading = turned(self->axes[0], 0.14 * sway.y);
    return (pose){moved(self->centre, self->axes[0], 0.04 * self->length * sway.x),
                  heading,
                  self->length,
                  self->depth + self->dive * sway.x,
                  {0.7 * sway.x, 0.9 * sway.y},
                  self->beats * time + self->start,
                  0.3 + 0.12 * twice(sway).y,
                  0.8 + 0.2 * sine_of_turns(self->beats * time)};
}

pose circuit_pose(const circuit *self, double time) {
    if (self->hovers) {
        return hovering(self, time);
    }
    /* The speed rises while the tail beats, which is while `burst.x` is above 0. */
    const point burst = round_by(self->bursts * time + 7 * self->start);
    const double way = time + self->start - SURGE * burst.x / (TAU * self->bursts);
    const point first = round_by(way);
    const point offset = summed(self, first, twice(first));
    const point velocity = velocity_at(self, way);
    const double reach = 0.3; /* lengths over which each bend is taken */
    const double back = reach * self->length / fmax(sqrt(dot(velocity, velocity)), 1e-9);
    const point heading = direction_of(velocity);
    const point trunk = direction_of(velocity_at(self, way - back));
    const point tail = direction_of(velocity_at(self, way - 2 * back));
    const double stiffness = 0.65; /* the tail swings wide of the path */
    const double drive = eased(0.35 + 0.8 * burst.x);
    return (pose){
        moved(self->centre, offset, 1),
        heading,
        self->length,
        self->depth + self->dive * sine_of_turns(time + 3 * self->start),
        {stiffness * cross(trunk, heading) / reach, stiffness * cross(tail, trunk) / reach},
        self->beats * time + self->start,
        mixed(0.2, self->sweep, drive),
        mixed(0.65, 0.25, drive)};
}

static double between(uint64_t *random, double low, double high) {
    return mixed(low, high, rain_chance(random));
}

/* Gives it a shape of this many lengths round. False if that has too sharp a corner. */
static bool shape(circuit *self, double lengths, uint64_t *random) {
    const point along = self->axes[0];
    const point across =
        moved((point){0, 0}, (point){-along.y, along.x}, rain_chance(random) < 0.5 ? 1 : -1);
    const double freedom = clamped((lengths - SHORTEST) / 3, 0.25, 1);
    const bool is_eight = lengths > 7 && rain_chance(random) < 0.4;
    self->axes[1] =
        moved((point){0, 0}, across, is_eight ? 0.1 : 1 - freedom * between(random, 0.35, 0.7));
    self->axes[2] = moved((point){0, 0}, across, between(random, -0.3, 0.3) * freedom);
    self->axes[3] =
        moved((point){0, 0}, across, is_eight ? 0.42 : between(random, -0.2, 0.2) * freedom);
    double round = 0;
    double sharpest = 0;
    point last = velocity_at(self, 0);
    for (int32_t i = 1; i <= 32; i++) {
        const point next = velocity_at(self, i / 32.0);
        const double stretch = sqrt(dot(next, next)) / 32;
        round += stretch;
        sharpest = fmax(sharpest, distance_between(direction_of(last), direction_of(next)) /
                                      fmax(stretch, 1e-9));
        last = next;
    }
    for (int32_t i = 0; i < LENGTH_OF(self->axes); i++) {
        self->axes[i] = moved((point){0, 0}, self->axes[i], lengths * self->length / round);
    }
    return sharpest * round / lengths < 1 / TIGHTEST;
}

/* Later tries are shorter and keep to a lane of depth, since they fit more easily. */
static bool propose(circuit *self, const chart *water, double seconds, int32_t try,
                    uint64_t *random) {
    const double ease = clamped(1.4 - 1.4 * try / ROAMING_TRIES, 0, 1);
    const double lane = floor(rain_chance(random) * LANES) / (LANES - 1);
    self->hovers = try >= ROAMING_TRIES;
    self->centre = point_between(water->sight.centre, chart_anywhere(water, random), 0.8);
    self->axes[0] = direction_of(round_by(rain_chance(random)));
    self->start = rain_chance(random);
    self->dive = try < ROAMING_TRIES / 8 ? 0.1 : 0.015;
    self->depth =
        clamped(mixed(0.13, 0.85, lane), FISH_HIGHEST + self->dive, FISH_DEEPEST - self->dive);
    self->bursts = fmax(round(seconds / between(random, 3, 4.5)), 1);
    self->beats = round(seconds * BEAT_RATE * between(random, 0.9, 1.1) / (self->hovers ? 2 : 1));
    const double speed = between(random, 0.36, 0.5) * fmin(sqrt(CIRCUIT_SECONDS / seconds), 1) *
                         mixed(0.45, 1, ease);
    self->sweep = fmin(0.35 + 1.3 * speed, 1);
    return self->hovers || shape(self, fmax(speed * seconds, SHORTEST), random);
}

/* `hulls` holds every moment of each circuit, and this one's are filled in. */
static bool is_clear(const circuit *all, int32_t index, const chart *water, const hull *ball,
                     hull *hulls) {
    const double margin = MARGIN * all[index].length;
    for (int32_t i = 0; i < MOMENTS; i++) {
        const int32_t moment = i * STRIDE % MOMENTS;
        const pose now = circuit_pose(&all[index], (double)moment / MOMENTS);
        const hull *const own = &hulls[index * MOMENTS + moment];
        hulls[index * MOMENTS + moment] = pose_hull(&now);
        const point seen = crop_to_frame(water->sight, now.at);
        if (fmax(fabs(seen.x - 0.5), fabs(seen.y - 0.5)) > 0.5) {
            return false; /* a loop is short, so none of it is spent out of sight */
        }
        point away;
        if (chart_room(water, own) < margin / 2 ||
            (ball->radius > 0 && hull_gap(own, ball, margin, &away) < 0)) {
            return false;
        }
        for (int32_t j = 0; j < index; j++) {
            const hull *const other = &hulls[j * MOMENTS + moment];
            if (all[j].has_room && fabs(own->depth - other->depth) < FISH_THICKNESS + 0.008 &&
                hull_gap(own, other, margin, &away) < margin) {
                return false;
            }
        }
    }
    return true;
}

void circuits_plan(circuit *all, int32_t count, const chart *water, const hull *ball,
                   double lap_seconds, uint64_t seed) {
    hull *const hulls = allocate(sizeof(hull) * MOMENTS * (size_t)count);
    for (int32_t i = 0; i < count; i++) {
        const bool rests =
            (rain_chance(&seed) < RESTING && i > 2) || lap_seconds < LEAST_CIRCUIT_SECONDS;
        all[i].has_room = false;
        for (int32_t try = rests ? ROAMING_TRIES : 0;
             !all[i].has_room && try < ROAMING_TRIES + HOVERING_TRIES; try++) {
            all[i].has_room = propose(&all[i], water, lap_seconds, try, &seed) &&
                              is_clear(all, i, water, ball, hulls);
        }
    }
    free(hulls);
}
