/* The pool's walls bound its water. In 2D it goes on a little past the view. */
#include "habitat.h"

#include "ball.h"
#include "common/memory.h"
#include "common/numbers.h"
#include "sim/ground.h"

static const double USUAL_LENGTH = 0.26;       /* of the pool's shorter side */
static const double LEAST_LENGTH = 0.3;        /* in the pool's units */
static const double ROOM_EACH = 1.6;           /* squares of its length that a fish needs */
static const double LENGTH_PER_OPENNESS = 1.8; /* so that it can turn in narrow water */
static const double OUT_OF_SIGHT = 0.55;       /* usual lengths of water past the view's edge */

static double usual_length(const world *sim) {
    return USUAL_LENGTH * 2 * fmin(sim->map.pool_half.x, sim->map.pool_half.y);
}

/* A view may be far wider than its picture, but a figure must lie near the pool. */
static point within_reach(point at) {
    const double furthest = 10;
    return (point){clamped(at.x, -furthest, furthest), clamped(at.y, -furthest, furthest)};
}

/* What both the view and the frame show, since bars hide the rest. A close-up, or a cut from water
 * that is laid for another shape, is only a closer look at the same fish. */
static crop sight_of(const world *sim) {
    settings laid = sim->settings;
    laid.close_up = (close_up){0};
    if (laid.water_shape.width > 0 && laid.water_shape.height > 0) {
        laid.size = laid.water_shape;
        laid.water_shape = (extent){0};
    }
    const projection map = projection_of(&laid, sim->map.stage_aspect, sim->map.picture_aspect, 0);
    const crop view = map.view;
    const point first = moved(view.centre, view.size, -0.5);
    const point last = moved(view.centre, view.size, 0.5);
    const point low = {clamped(first.x, 0, 0.99), clamped(first.y, 0, 0.99)};
    const point high = {clamped(last.x, low.x + 0.01, 1), clamped(last.y, low.y + 0.01, 1)};
    const point least = within_reach(project(&map, IN_FRAME, IN_POOL, low));
    const point most = within_reach(project(&map, IN_FRAME, IN_POOL, high));
    return (crop){point_between(least, most, 0.5),
                  {fmax(most.x - least.x, 0.01), fmax(most.y - least.y, 0.01)}};
}

habitat *habitat_follow(world *sim) {
    if (!sim->habitat) {
        sim->habitat = allocate(sizeof *sim->habitat);
    }
    chart *const water = &sim->habitat->water;
    const crop sight = sight_of(sim);
    const double margin = settings_show_pool(&sim->settings) ? 0 : OUT_OF_SIGHT * usual_length(sim);
    if (!same_crop(sight, water->sight) || margin != water->margin ||
        sim->shores_laid != water->shore) {
        water->sight = sight;
        water->margin = margin;
        water->shore = sim->shores_laid;
        chart_draw(water, &sim->map, ground_walls(sim));
        sim->habitat->planned = 0;
    }
    return sim->habitat;
}

double habitat_fish_length(const world *sim) {
    const chart *const water = &sim->habitat->water;
    const double uncrowded = sqrt(water->area / (ROOM_EACH * larger(sim->settings.fish, 1)));
    return fmax(fmin(fmin(usual_length(sim), uncrowded), LENGTH_PER_OPENNESS * water->openness),
                LEAST_LENGTH);
}

hull habitat_ball(const world *sim) {
    const body *const ball = ball_of(sim);
    hull made = {
        .radius = ball && ball->place[1] < RIPPLE_SWELL_LEVEL + 2 * BALL_RADIUS ? BALL_RADIUS : 0};
    for (int32_t i = 0; ball && i < HULL_DISCS; i++) {
        made.discs[i] = (point){ball->place[0], ball->place[2]};
    }
    return made;
}

uint64_t habitat_random(const world *sim, uint32_t seed) {
    return (uint64_t)seed << 32 ^ (uint64_t)sim->step;
}
