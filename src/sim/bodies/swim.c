/* Only the tail adds speed, in a surge at each stroke. It beats in bursts, and the fish glides
 * between them. Rates are for a second, and speeds in the fish's lengths. */
#include "swim.h"

#include "common/numbers.h"
#include "core/exact.h"

static const double STEP_SECONDS = 1.0 / STEPS_PER_SECOND;
static const double THRUST = 0.3;     /* at a full sweep and one beat a second */
static const double DRAG = 0.11;      /* the share of its speed that a slow glide loses */
static const double FAST_DRAG = 0.36; /* and more, for each length a second */
static const double BRAKE = 1.1;      /* likewise, with its fins against the water */
static const double SLOWEST = 0.78;   /* of the speed that it wants, at which a burst starts */
static const double FASTEST = 1.2;    /* and at which it ends */
static const double EASY_TURN = 0.75; /* radians */
static const double HASTY_TURN = 7;
static const double FASTEST_SLIDE = 0.35;

/* Moves toward the goal, by a share of the way that the rate gives. */
static double toward(double from, double goal, double rate) {
    return mixed(from, goal, fmin(rate * STEP_SECONDS, 1));
}

/* From -1 to 1. With its way behind it, it keeps to the side that it has started on. */
static double helm_for(const fish *self, point way) {
    const double aside = cross(self->now.heading, way);
    const double ahead = dot(self->now.heading, way);
    if (ahead >= 0) {
        return aside;
    }
    return aside + (ahead < -0.7 ? 2 * self->turn : 0) >= 0 ? 1 : -1;
}

/* A burst is a whole number of strokes, and each is half a beat. */
static void beat_tail(fish *self, will wish, double helm, pose *next) {
    const double wanted = wish.speed > 0.03 ? wish.speed * (1 - 0.25 * fabs(helm)) : 0;
    if (self->beats <= 0 && self->speed < SLOWEST * wanted) {
        self->beats = 1;
    }
    const bool drives = self->beats > 0;
    const double idle = 0.3; /* it is never stiff, and sculls even in a glide */
    const double rate = drives ? 0.68 + fmin(wanted, 1) + 2 * wish.haste * wish.haste : 0.33;
    next->sweep = toward(next->sweep, drives ? clamped(0.42 + 1.3 * wanted, 0, 1) : idle,
                         drives ? 3.5 + 16 * wish.haste : 2.6);
    next->phase += rate * STEP_SECONDS;
    next->phase -= floor(next->phase);
    if (drives) {
        self->beats -= rate * STEP_SECONDS;
        self->beats += self->beats <= 0 && self->speed < FASTEST * wanted ? 0.5 : 0;
        const double stroke = 1 + 0.8 * sine_of_turns(2 * next->phase + 0.35);
        const double need = self->speed < 1.5 * wanted ? 1 + wish.haste : 0.3;
        self->speed +=
            THRUST * next->sweep * next->sweep * rate * rate * stroke * need * STEP_SECONDS;
    }
    const double braking = clamped((self->speed - 1.6 * wanted) * 5, 0, 1);
    self->speed = toward(self->speed, 0, DRAG + FAST_DRAG * self->speed + BRAKE * braking);
    const double hovering = clamped(1 - self->speed / 0.16, 0, 1);
    const double spread = (drives ? 0.22 : 0.55) - 0.25 * self->speed + 0.35 * fabs(helm) +
                          0.6 * braking + hovering * (0.3 + 0.2 * sine_of_turns(2 * next->phase));
    next->fins = toward(next->fins, clamped(spread, 0, 1), 4 + 8 * wish.haste);
}

pose swim(fish *self, will wish) {
    pose next = self->now;
    self->speed = clamped(self->speed, 0, 4);
    const double helm = helm_for(self, direction_of(wish.way));
    beat_tail(self, wish, helm, &next);

    /* It turns hardest while its tail drives it. */
    const double hardest = mixed(EASY_TURN * (0.45 + 1.2 * self->speed + 0.4 * next.sweep),
                                 HASTY_TURN, wish.haste * wish.haste * wish.haste);
    self->turn = toward(self->turn, helm * hardest, 2.5 + 16 * wish.haste * wish.haste);
    next.heading = direction_of(turned(next.heading, self->turn * STEP_SECONDS));
    /* The bend passes back along the body as the body passes along its path. */
    const double bend = clamped(wish.curl + self->turn / (0.15 + 0.7 * self->speed),
                                -FISH_MOST_BEND, FISH_MOST_BEND);
    next.bends[0] = toward(next.bends[0], bend, 3 + 6 * self->speed + 10 * wish.haste);
    next.bends[1] = toward(next.bends[1], next.bends[0], 1.2 + 3 * self->speed);

    const double slide = fmin(sqrt(dot(wish.slide, wish.slide)), FASTEST_SLIDE);
    self->slide = point_between(self->slide, moved((point){0, 0}, direction_of(wish.slide), slide),
                                7 * STEP_SECONDS);
    next.at =
        moved(next.at, moved(self->slide, next.heading, self->speed), next.length * STEP_SECONDS);
    self->climb = toward(self->climb, clamped(wish.climb, -0.45, 0.45), 4);
    next.depth = clamped(next.depth + self->climb * STEP_SECONDS, FISH_HIGHEST, FISH_DEEPEST);
    return next;
}
