/* Clumps stand in a ring, which leaves the middle open for the fish. They depend on the seed, the
 * picture's shape and the land. The view decides only whether the ring is wide or tall on a square
 * bed. */
#include "clumps.h"

#include "common/numbers.h"
#include "core/exact.h"
#include "roster.h"
#include "sim/ground.h"
#include "sim/rain.h"

/* The clump of each pad. The first clumps fill first, and stay unequal. */
static const uint8_t CLUMP_OF[] = {0, 0, 1, 0, 0, 1, 1, 0, 2, 0, 1, 2, 0, 2, 1, 0,
                                   3, 2, 3, 1, 0, 3, 2, 4, 3, 4, 1, 4, 3, 2, 4, 0};
/* Around the ring, in turns from its right or its left. */
static const double CLUMP_TURNS[] = {0.09, 0.57, 0.89, 0.39, 0.72};
static const double RING = 0.76;        /* of the pool's half size */
static const double WIDE_VIEW = 0.5625; /* a 16:9 window's height, as a share of its width */

static const range PAD_RADII = {0.36, 0.84};
static const range FLOWER_RADII = {0.42, 0.52};
static const range PETAL_RADII = {0.12, 0.16};
static const double SLACKS[] = {0.45, 0.25, 0.1, 0};

enum {
    TRIES = 400,
    PROBES = 72
};

static point towards(double turns, double length) {
    return (point){length * sine_of_turns(turns + 0.25), length * sine_of_turns(turns)};
}

/* Half of the probes lie on its rim, and half are spread inside like a sunflower's seeds. */
static bool is_in_water(const world *sim, point middle, double radius) {
    const double golden_turn = 0.381966;
    const mask *const land = ground_walls(sim);
    const point half = sim->map.pool_half;
    bool is = fabs(middle.x) + radius <= half.x && fabs(middle.y) + radius <= half.y;
    for (int32_t i = 0; is && land->levels && i < PROBES; i++) {
        const point arm = towards(i * golden_turn, radius * sqrt(fmin(2.0 * i / PROBES, 1)));
        const point probe = {middle.x + arm.x, middle.y + arm.y};
        is = mask_level(land, project(&sim->map, IN_POOL, IN_STAGE, probe), (point){0}) >
             UINT8_MAX / 2;
    }
    return is;
}

double clumps_slack(const world *sim, const body *self, point root) {
    for (int32_t i = 0; i < LENGTH_OF(SLACKS); i++) {
        if (is_in_water(sim, root, self->lily.radius + SLACKS[i])) {
            return SLACKS[i];
        }
    }
    return -1;
}

/* Pads lap over each other's rims, and a flower stands well over them. */
double clumps_spacing(const body *one, const body *other) {
    const bool flower_and_pad = (one->kind == BODY_FLOWER && other->kind == BODY_PAD) ||
                                (one->kind == BODY_PAD && other->kind == BODY_FLOWER);
    return (one->lily.radius + other->lily.radius) * (flower_and_pad ? 0.55 : 0.76);
}

static bool is_free(const world *sim, const body *self, point root) {
    const bodies *const all = &sim->bodies;
    for (const body *each = all->items; each < all->items + all->count; each++) {
        const bool is_in_way = body_is_rooted(self) ? body_is_rooted(each) : body_is_lily(each);
        if (each != self && is_in_way &&
            distance_between(each->lily.root, root) < clumps_spacing(self, each)) {
            return false;
        }
    }
    return true;
}

static void lie_at_root(body *self) {
    self->place[0] = self->before[0] = self->lily.root.x;
    self->place[2] = self->before[2] = self->lily.root.y;
}

/* Random places are tried ever further off, which leaves uneven gaps. */
void clumps_root(const world *sim, body *self, point near) {
    uint64_t random = self->seed;
    lily *const plant = &self->lily;
    plant->root = near;
    plant->slack = -1;
    for (int32_t i = 0; i < TRIES && plant->slack < 0; i++) {
        const double share = (double)i / TRIES;
        const point arm = towards(rain_chance(&random), 0.3 + share * (6 + 8 * share * share));
        const point root = {near.x + arm.x, near.y + arm.y * mixed(0.75, 1, share)};
        if (is_free(sim, self, root) && (plant->slack = clumps_slack(sim, self, root)) >= 0) {
            plant->root = root;
        }
    }
    lie_at_root(self);
}

static point clump_middle(const world *sim, int32_t clump) {
    const uint32_t mirrors = bodies_seed(sim, BODY_KIND_COUNT, 0);
    uint64_t random = bodies_seed(sim, BODY_KIND_COUNT, clump + 1);
    const point half = sim->map.pool_half;
    point arm = towards(CLUMP_TURNS[clump] + 0.06 * (rain_chance(&random) - 0.5), RING);
    arm = (point){arm.x * half.x * (mirrors & 1 ? 1 : -1), arm.y * half.y * (mirrors & 2 ? 1 : -1)};
    if (half.x != half.y) {
        return arm;
    }
    /* A view shows only a band of a square bed. */
    const settings *const all = &sim->settings;
    const extent view = all->water_shape.width > 0 ? all->water_shape : all->size;
    arm.y *= WIDE_VIEW;
    return view.width >= view.height ? arm : (point){arm.y, arm.x};
}

/* Where it was planted, if that is still water. */
static body launch(const world *sim, body made, int32_t number, double radius, point near) {
    const lily_plot chosen =
        body_is_rooted(&made) ? sim->planting[made.kind - BODY_PAD][number] : (lily_plot){0};
    made.lily = (lily){radius, chosen.root, .heading = made.seed * 0x1p-32};
    made.lily.slack = chosen.is_planted ? clumps_slack(sim, &made, chosen.root) : -1;
    if (made.lily.slack < 0) {
        clumps_root(sim, &made, chosen.is_planted ? chosen.root : near);
    }
    lie_at_root(&made);
    made.lily.opacity = made.lily.slack >= 0;
    return made;
}

static double radius_in(range radii, uint32_t seed) {
    return mixed(radii.low, radii.high, seed % 256 / 255.0);
}

body pad_launch(const world *sim, int32_t number) {
    const body made = {BODY_PAD, .seed = bodies_seed(sim, BODY_PAD, number)};
    /* Steps of the golden ratio mix old leaves with young ones in any few. */
    const double age = fmod(0.85 + number * 0.618 + made.seed % 256 / 2560.0, 1);
    return launch(sim, made, number, mixed(PAD_RADII.low, PAD_RADII.high, age),
                  clump_middle(sim, CLUMP_OF[number % LENGTH_OF(CLUMP_OF)]));
}

static point flowers_clump(const world *sim, int32_t flower) {
    static const uint8_t CLUMPS[] = {0, 1, 0, 2, 3, 1, 4, 2};
    return clump_middle(sim, CLUMPS[flower % LENGTH_OF(CLUMPS)]);
}

body flower_launch(const world *sim, int32_t number) {
    const body made = {BODY_FLOWER, .seed = bodies_seed(sim, BODY_FLOWER, number)};
    return launch(sim, made, number, radius_in(FLOWER_RADII, made.seed),
                  flowers_clump(sim, number));
}

/* It has drifted from its flower, some of the way to the middle. */
body petal_launch(const world *sim, int32_t number) {
    const body made = {BODY_PETAL, .seed = bodies_seed(sim, BODY_PETAL, number)};
    uint64_t random = made.seed;
    const point inward =
        point_between(flowers_clump(sim, number / 2), (point){0, 0}, 0.7 * rain_chance(&random));
    const point aside = towards(rain_chance(&random), 1);
    return launch(sim, made, number, radius_in(PETAL_RADII, made.seed),
                  (point){inward.x + aside.x, inward.y + aside.y});
}
