/* A whim is a place in plain sight, with a depth and a pace. Food outranks it, and fright outranks
 * food. Land and neighbours then bend the way that was chosen. Distances are in the fish's lengths.
 */
#include "will.h"

#include "common/numbers.h"
#include "core/exact.h"
#include "food.h"
#include "habitat.h"
#include "sim/rain.h"

enum {
    GOAL_TRIES = 24,
    GOALS_COMPARED = 3
};

static const double RESTING = 0.14;      /* the share of whims that are to rest */
static const double SURFACING = 0.16;    /* and to cruise just under the surface */
static const double ARRIVED = 0.55;      /* from its goal */
static const double TURNING_ROOM = 0.36; /* from land, within which it only goes on */
static const double CURL = 0.6;          /* into the meander, in radians for each length */
static const double EASY_CLIMB = 0.07;   /* depth a second */
static const double QUICK_CLIMB = 0.4;
static const double FLIGHT_SPEED = 3.2;
static const double FEEDING_SPEED = 0.8;
static const double NEWS_SPEED = 2.2; /* lengths a second at which fish learn of food */
static const double KEEN = 0.4;       /* its haste as it goes for a morsel */
static const double MOUTH = 0.14;     /* from the nose, within which it sucks a morsel in */
static const double SHY_OF_LAND = 0.4;
static const double SHY_OF_FISH = 0.45;
static const double TOUCHING = 0.09; /* nearer than this, it fends off with its fins */

temper temper_of(uint32_t seed) {
    uint64_t random = seed;
    temper made;
    made.size = mixed(0.74, 1.2, rain_chance(&random));
    made.vigour = mixed(0.27, 0.4, rain_chance(&random)) / sqrt(made.size);
    made.company = mixed(0.1, 0.55, rain_chance(&random));
    made.level = mixed(0.2, 0.7, rain_chance(&random));
    made.nerve = rain_chance(&random);
    return made;
}

/* A fish close by that is going somewhere, or NULL. */
static const fish *companion(const world *sim, const body *self, uint64_t *random) {
    const bodies *const all = &sim->bodies;
    const fish *best = NULL;
    double nearest = INFINITY;
    for (const body *each = all->items; each < all->items + all->count; each++) {
        if (each != self && is_swimming(each) && each->fish.pace > 0) {
            const double far = distance_between(each->fish.now.at, self->fish.now.at) *
                               (0.5 + rain_chance(random));
            best = far < nearest ? &each->fish : best;
            nearest = fmin(far, nearest);
        }
    }
    return best;
}

/* Of a few places that it can swim straight to, it likes best one that is ahead and not too near.
 * With none, it goes on toward more open water. */
static point next_goal(const chart *water, const fish *koi, const fish *leader, uint64_t *random) {
    const pose *const now = &koi->now;
    const bool can_turn =
        koi->blocked == 0 && chart_clearance(water, now->at) > TURNING_ROOM * now->length;
    point best =
        moved(now->at, moved(now->heading, chart_offshore(water, now->at), 0.8), now->length);
    double most = -INFINITY;
    const double clearance = fmin(0.2 * now->length, 0.9 * chart_clearance(water, now->at));
    for (int32_t try = 0, found = 0; try < GOAL_TRIES && found < GOALS_COMPARED; try++) {
        point goal = chart_anywhere(water, random);
        if (leader && try < GOALS_COMPARED) {
            goal = point_between(leader->goal, goal, 0.15);
        } else if (try < GOAL_TRIES / 2 && try % 2 == 0) {
            /* Straight ways cross the middle most, so goals must favour the edges. */
            const point off = crop_to_frame(water->sight, goal);
            goal = crop_to_picture(water->sight, (point){mixed(0.03, 0.97, eased(eased(off.x))),
                                                         mixed(0.05, 0.95, eased(eased(off.y)))});
        } else if (try >= GOAL_TRIES / 2) {
            goal = point_between(now->at, goal, 0.35);
        }
        const point line = moved(goal, now->at, -1);
        if ((can_turn || dot(line, now->heading) > 0) &&
            chart_clearance(water, goal) > 0.25 * now->length &&
            chart_is_open(water, now->at, goal, clearance)) {
            const double liking = dot(direction_of(line), now->heading) +
                                  fmin(sqrt(dot(line, line)) / now->length, 2) +
                                  1.5 * rain_chance(random);
            best = liking > most ? goal : best;
            most = fmax(liking, most);
            found++;
        }
    }
    return best;
}

static void take_whim(const world *sim, body *self, temper own) {
    fish *const koi = &self->fish;
    const chart *const water = &sim->habitat->water;
    uint64_t random = habitat_random(sim, self->seed);
    const point off = moved(koi->now.at, water->sight.centre, -1);
    const bool may_rest = koi->pace > 0 && koi->blocked == 0 &&
                          fabs(off.x) < 0.45 * water->sight.size.x &&
                          fabs(off.y) < 0.45 * water->sight.size.y;
    if (rain_chance(&random) < RESTING && may_rest) {
        koi->pace = 0;
        koi->patience = mixed(4, 10, rain_chance(&random));
        return;
    }
    const fish *const leader =
        rain_chance(&random) < own.company ? companion(sim, self, &random) : NULL;
    koi->goal = next_goal(water, koi, leader, &random);
    koi->pace = own.vigour * mixed(0.7, 1.35, rain_chance(&random));
    koi->level = rain_chance(&random) < SURFACING
                     ? FISH_HIGHEST
                     : own.level + mixed(-0.25, 0.25, rain_chance(&random));
    koi->patience =
        3 + 1.3 * distance_between(koi->goal, koi->now.at) / koi->now.length / koi->pace;
}

static double climb_to(const fish *koi, double level, double quickest) {
    return clamped((level - koi->now.depth) * 8 * quickest, -quickest, quickest);
}

static will wander(const world *sim, body *self, temper own) {
    fish *const koi = &self->fish;
    const bool has_arrived =
        koi->pace > 0 && distance_between(koi->goal, koi->now.at) < ARRIVED * koi->now.length;
    /* Where there is nowhere to go, it must not look again at every step. */
    if (koi->patience <= 0 || (has_arrived && sim->step % 8 == 0)) {
        take_whim(sim, self, own);
    }
    const point straight =
        koi->pace > 0 ? direction_of(moved(koi->goal, koi->now.at, -1)) : koi->now.heading;
    /* It meanders, by a slow wave that is its own. */
    const double wave = fmod((double)sim->step / STEPS_PER_SECOND * own.vigour / 3 + own.nerve, 1);
    const double meander = (fabs(4 * wave - 2) - 1) * (koi->pace > 0 ? 0.5 : 0.12);
    return (will){turned(straight, meander), koi->pace,
                  .climb = climb_to(koi, koi->level, EASY_CLIMB),
                  .curl = clamped(4 * sine_of_turns(wave + 0.5), -1, 1) * CURL};
}

/* The morsel that it can reach soonest, of those that it has learnt of. NULL if there is none. */
static body *morsel_for(world *sim, const fish *koi, temper own) {
    const point nose = pose_nose(&koi->now);
    body *best = NULL;
    double least = INFINITY;
    for (body *each = sim->bodies.items; each < sim->bodies.items + sim->bodies.count; each++) {
        if (!food_is_afloat(each)) {
            continue;
        }
        const point line = moved(each->morsel.at, koi->now.at, -1);
        const double far = distance_between(each->morsel.at, nose) / koi->now.length;
        const double effort = far - 0.6 * dot(direction_of(line), koi->now.heading);
        if (effort < least && each->morsel.age > 1.3 - own.nerve + far / NEWS_SPEED &&
            chart_is_open(&sim->habitat->water, koi->now.at, each->morsel.at, 0)) {
            least = effort;
            best = each;
        }
    }
    return best;
}

/* How many hungry fish are nearer to a point, and face it. */
static int32_t rivals_at(const world *sim, const fish *koi, point at) {
    const bodies *const all = &sim->bodies;
    const double far = distance_between(koi->hull.discs[0], at);
    int32_t rivals = 0;
    for (const body *each = all->items; each < all->items + all->count; each++) {
        rivals += is_swimming(each) && each->fish.chewing == 0 &&
                  distance_between(each->fish.hull.discs[0], at) < far &&
                  dot(moved(at, each->fish.now.at, -1), each->fish.now.heading) > 0;
    }
    return rivals;
}

/* It sinks and swims on for a while, which makes way for the next. */
static void leave_food(fish *koi, temper own, double seconds) {
    koi->chewing = koi->patience = seconds;
    koi->goal = moved(koi->now.at, koi->now.heading, 3 * koi->now.length);
    koi->level = own.level + 0.2;
    koi->pace = 1.2 * own.vigour;
}

/* The nearest slow down and rise to it. The rest mill about it, lower down. */
static will feed(world *sim, fish *koi, temper own, body *food) {
    const point nose = pose_nose(&koi->now);
    const point line = moved(food->morsel.at, nose, -1);
    const double far = sqrt(dot(line, line)) / koi->now.length;
    const point way = direction_of(moved(food->morsel.at, koi->now.at, -1));
    if (far < MOUTH && koi->now.depth < FISH_HIGHEST + 0.07) {
        food_take(sim, food, nose);
        leave_food(koi, own, 1.2);
    } else if (koi->blocked > 0.25) {
        leave_food(koi, own, 2 + own.nerve);
    }
    const int32_t rivals = rivals_at(sim, koi, food->morsel.at);
    if (rivals >= 2) {
        const double ring = 0.25 + 0.22 * sqrt(rivals);
        const double veer = clamped(1.6 * (1 + ring - far), 0, 2.6);
        return (will){turned(way, cross(way, koi->now.heading) > 0 ? veer : -veer),
                      clamped(0.3 * far, 0.4, FEEDING_SPEED),
                      climb_to(koi, own.level + 0.15, 2 * EASY_CLIMB), .haste = 0.2};
    }
    const double facing = clamped(dot(way, koi->now.heading), 0.2, 1);
    return (will){way, fmin(0.16 + 0.7 * far, FEEDING_SPEED) * facing,
                  far < 3 ? climb_to(koi, FISH_HIGHEST, QUICK_CLIMB) : 0,
                  moved((point){0, 0}, direction_of(line), far < 0.4 ? 0.15 : 0), .haste = KEEN};
}

static void mind_land(const chart *water, const fish *koi, double shyness, will *wish) {
    const pose *const now = &koi->now;
    const point head = koi->hull.discs[0];
    /* It looks no further than the water is clear, and so never through a wall. */
    const double look = fmin((0.2 + koi->speed) * now->length, 0.9 * chart_clearance(water, head));
    const point ahead = moved(head, now->heading, look);
    const double near = 1 - chart_clearance(water, ahead) / (SHY_OF_LAND * now->length);
    if (near > 0) {
        const point offshore = chart_offshore(water, ahead);
        const double head_on = fmax(-dot(offshore, now->heading), 0);
        wish->way = moved(wish->way, offshore, 2 * shyness * near * (0.3 + head_on));
        wish->speed *= 1 - 0.75 * fmin(near, 1) * head_on;
    }
    /* With land at both its head and its tail, it would wedge itself by turning, so it lies along
     * the bank. */
    const point tail = koi->hull.discs[HULL_DISCS - 1];
    const point off_head = chart_offshore(water, head);
    if (fmax(chart_clearance(water, head), chart_clearance(water, tail)) < 1.6 * koi->hull.radius &&
        dot(off_head, chart_offshore(water, tail)) < -0.6) {
        const point along = {-off_head.y, off_head.x};
        wish->way = moved(off_head, along, dot(along, moved(head, tail, -1)) > 0 ? 2 : -2);
    }
    for (int32_t i = 0; i < HULL_DISCS; i++) {
        const point disc = koi->hull.discs[i];
        const double room = (chart_clearance(water, disc) - koi->hull.radius) / now->length;
        if (room < TOUCHING) {
            wish->slide = moved(wish->slide, chart_offshore(water, disc), 2.5 * (TOUCHING - room));
        }
    }
}

/* It passes over or under one that is in its way, and also turns aside and slows. It swims a little
 * the way that those near it do. */
static void mind_fish(const fish *koi, const fish *other, bool is_first, double shyness,
                      will *wish) {
    const double length = koi->now.length;
    const double reach = SHY_OF_FISH * length;
    const double below = koi->now.depth - other->now.depth;
    const double level =
        clamped((1.3 * FISH_THICKNESS - fabs(below)) / (0.3 * FISH_THICKNESS), 0, 1);
    point away = {0, 0};
    const double gap = level > 0 ? hull_gap(&koi->hull, &other->hull, reach, &away) : reach;
    if (gap >= reach) {
        return;
    }
    const double near = fmin(1 - gap / reach, 1) * level;
    const bool goes_under = below == 0 ? is_first : below > 0;
    wish->climb += (goes_under ? 0.3 : -0.3) * near * near;
    const double head_on = fmax(-dot(away, koi->now.heading), 0);
    wish->way = moved(wish->way, away, shyness * near * near * (0.25 + head_on));
    wish->way = moved(wish->way, other->now.heading, 0.2 * shyness * near);
    wish->speed *= 1 - 0.8 * near * near * head_on;
    if (gap < TOUCHING * length && fabs(below) < 1.05 * FISH_THICKNESS) {
        wish->slide = moved(wish->slide, away, 3 * (TOUCHING - gap / length));
    }
}

/* A hand may throw the ball anywhere, so it is not a wall: a fish only veers off and dives. */
static void mind_ball(const hull *ball, const fish *koi, will *wish) {
    const double reach = SHY_OF_FISH * koi->now.length;
    point away = {0, 0};
    const double gap = ball->radius > 0 ? hull_gap(&koi->hull, ball, reach, &away) : reach;
    if (gap < reach) {
        const double near = fmin(1 - gap / reach, 1);
        const double head_on = fmax(-dot(away, koi->now.heading), 0);
        wish->way = moved(wish->way, away, 2 * near * (0.3 + head_on));
        wish->speed *= 1 - 0.75 * near * head_on;
        wish->slide = moved(wish->slide, away, 0.35 * near * near * near);
        wish->climb += QUICK_CLIMB * near * near * near;
    }
}

will will_of(world *sim, body *self) {
    fish *const koi = &self->fish;
    const temper own = temper_of(self->seed);
    body *const food = koi->fright > 0.3 || koi->chewing > 0 ? NULL : morsel_for(sim, koi, own);
    will wish = food ? feed(sim, koi, own, food) : wander(sim, self, own);
    if (koi->fright > 0) {
        const double fear = koi->fright * koi->fright;
        wish.way = point_between(wish.way, koi->escape, fmin(3 * koi->fright, 1));
        wish.speed = fmax(wish.speed, FLIGHT_SPEED * fear *
                                          clamped(1 + dot(koi->escape, koi->now.heading), 0.3, 1));
        wish.climb += QUICK_CLIMB * fear;
        wish.haste = fmax(wish.haste, koi->fright);
    }
    const double shyness = wish.haste == KEEN ? 0.3 : 1;
    for (const body *each = sim->bodies.items; each < sim->bodies.items + sim->bodies.count;
         each++) {
        if (each != self && is_swimming(each)) {
            mind_fish(koi, &each->fish, self < each, shyness, &wish);
        }
    }
    const hull ball = habitat_ball(sim);
    mind_ball(&ball, koi, &wish);
    mind_land(&sim->habitat->water, koi, shyness, &wish);
    if (koi->blocked > 2) {
        wish.slide = moved(wish.slide, koi->now.heading, -0.2); /* it backs out */
    }
    return wish;
}
