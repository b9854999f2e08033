/* Angles are taken on the water, in cells, so that they are true in any view. */
#include "handles.h"

#include "common/numbers.h"
#include "core/exact.h"
#include "sim/surface.h"
#include "sim/tank/shapes.h"

static const float NEAREST_DEPTH = 0.2F; /* nothing closer to the eye is seen */
static const double MARGIN = 0.03; /* of the water that shows, between a handle and its edge */

sight sight_of(const world *sim, point frame) {
    sight made = {sim, .frame = frame};
    if (settings_show_bank(&sim->settings)) {
        made.bank = diorama_of(sim, orbit_of(sim));
    } else if (sim->settings.mode == MODE_3D) {
        const camera lens = camera_now(sim);
        made.to_clip = camera_matrix(&lens);
        made.level = (float)surface_mean_level(sim);
    }
    return made;
}

point seen_at(const sight *eye, point on_stage) {
    point at = project(&eye->sim->map, IN_STAGE, IN_VIEW, on_stage);
    if (settings_show_bank(&eye->sim->settings)) {
        at = diorama_on_screen(&eye->bank, eye->sim, at);
    } else if (eye->sim->settings.mode == MODE_3D) {
        const point in_pool = project(&eye->sim->map, IN_STAGE, IN_POOL, on_stage);
        const vec4s clip = glms_mat4_mulv(
            eye->to_clip, (vec4s){{(float)in_pool.x, eye->level, (float)in_pool.y, 1}});
        const double per_depth = clip.w > NEAREST_DEPTH ? 0.5 / clip.w : NAN;
        at = (point){0.5 + clip.x * per_depth, 0.5 - clip.y * per_depth};
    }
    return (point){at.x * eye->frame.x, at.y * eye->frame.y};
}

static point in_cells(const world *sim, point on_stage) {
    return project(&sim->map, IN_STAGE, IN_CELLS, on_stage);
}

/* In cells. */
static point way_between(const world *sim, point from, point to) {
    const point start = in_cells(sim, from);
    const point end = in_cells(sim, to);
    return (point){end.x - start.x, end.y - start.y};
}

static point moved_by(const world *sim, point on_stage, point cells, double times) {
    const point start = in_cells(sim, on_stage);
    return project(&sim->map, IN_CELLS, IN_STAGE,
                   (point){start.x + times * cells.x, start.y + times * cells.y});
}

point protractor_point(const world *sim, const piece *protractor, double degrees, double out) {
    const point normal = way_between(sim, protractor->from, protractor->to);
    const double sine = sine_of_turns(degrees / 360);
    const double cosine = sine_of_turns(degrees / 360 + 0.25);
    return moved_by(
        sim, protractor->from,
        (point){normal.x * cosine + normal.y * sine, normal.y * cosine - normal.x * sine}, out);
}

double protractor_degrees(const world *sim, const piece *protractor, point on_stage) {
    const point normal = way_between(sim, protractor->from, protractor->to);
    const point way = way_between(sim, protractor->from, on_stage);
    return atan2(way.x * normal.y - way.y * normal.x, way.x * normal.x + way.y * normal.y) /
           radians(1);
}

/* A side of a wall or a shape, with the point of it that is nearest to somewhere. */
typedef struct side {
    const piece *of;
    point from, to, foot;
    double distance; /* as it is seen */
} side;

static void consider_sides(const sight *eye, const piece *one, point at, side *nearest) {
    const world *const sim = eye->sim;
    const outline around = one->kind == EVENT_WALL ? (outline){{one->from, one->to}, 2}
                                                   : shape_outline(one, sim->map.stage_aspect);
    for (int32_t i = 0; i < around.count && !piece_is_point(one); i++) {
        side each = {one, around.corners[i], .to = around.corners[(i + 1) % around.count]};
        const point line = way_between(sim, each.from, each.to);
        const point away = way_between(sim, each.from, at);
        const double along =
            (away.x * line.x + away.y * line.y) / (line.x * line.x + line.y * line.y);
        /* A side of a lens has the slope of its arc only at its middle. */
        each.foot =
            moved_by(sim, each.from, line, one->kind == EVENT_LENS ? 0.5 : clamped(along, 0, 1));
        each.distance = distance_between(seen_at(eye, at), seen_at(eye, each.foot));
        *nearest = each.distance < nearest->distance ? each : *nearest;
    }
}

const piece *protractor_snap(const sight *eye, piece *protractor, double reach) {
    const world *const sim = eye->sim;
    side nearest = {.distance = reach};
    for (int32_t i = 0; i < sim->apparatus.count; i++) {
        const piece *const each = &sim->apparatus.items[i];
        if (each->kind == EVENT_WALL || is_shape(each->kind)) {
            consider_sides(eye, each, protractor->from, &nearest);
        }
    }
    if (!nearest.of) {
        return NULL;
    }
    const point line = way_between(sim, nearest.from, nearest.to);
    const point normal = way_between(sim, protractor->from, protractor->to);
    const double times = copysign(hypot(normal.x, normal.y) / hypot(line.x, line.y),
                                  normal.x * line.y - normal.y * line.x);
    protractor->from = stage_tidy(nearest.foot);
    protractor->to = stage_tidy(moved_by(sim, protractor->from, (point){line.y, -line.x}, times));
    return nearest.of;
}

bool has_handle(const piece *one, piece_grip handle) {
    switch (handle) {
    case GRIP_TO:
        return !piece_is_point(one);
    case GRIP_TOP:
        return is_shape(one->kind);
    case GRIP_IN:
    case GRIP_OUT:
        return one->kind == EVENT_PROTRACTOR;
    default:
        return handle == GRIP_FROM;
    }
}

point handle_anchor(const world *sim, const piece *one, piece_grip handle) {
    if (handle == GRIP_IN || handle == GRIP_OUT) {
        return protractor_point(sim, one, one->arms[handle - GRIP_IN], 1);
    }
    if (handle == GRIP_TOP) {
        return shape_top(one, sim->map.stage_aspect);
    }
    return handle == GRIP_TO ? one->to : one->from;
}

/* The share of the way from `at` toward `other` that first lies within the margins. */
static double share_outside(double at, double other) {
    const double inside = clamped(at, MARGIN, 1 - MARGIN);
    const double share = (inside - at) / (other - at);
    return share > 0 && share < 1 ? share : 0;
}

point handle_place(const world *sim, const piece *one, piece_grip handle) {
    const point anchor = handle_anchor(sim, one, handle);
    const point base = one->kind == EVENT_PROTRACTOR || one->kind == EVENT_ARROW
                           ? one->from
                           : point_between(one->from, one->to, 0.5);
    double share = 0;
    for (space in = IN_VIEW; in <= IN_FRAME; in++) {
        const point at = project(&sim->map, IN_STAGE, in, anchor);
        const point other = project(&sim->map, IN_STAGE, in, base);
        share = fmax(share, fmax(share_outside(at.x, other.x), share_outside(at.y, other.y)));
    }
    return point_between(anchor, base, one->kind == EVENT_ARROW ? 0 : share);
}
