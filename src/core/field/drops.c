/* Ways to stir the water: a flat push, a smooth press, and a splash that presses for a while. */
#include "core/field/walls.h"

/* Any larger push ends at the same clamped height. */
static const double LARGEST_PUSH = 2.0 * RIPPLE_MAX_HEIGHT;

static const double SPLASH_PUSH = 1800; /* height added in a step, at strength 1 */
static const double SPLASH_BOBS = 7;
static const double STEPS_PER_BOB_PER_RADIUS = 2.3;
/* The grid makes shorter waves square, and damping holds longer ones in place. */
static const double FEWEST_STEPS_PER_BOB = 8;
static const double MOST_STEPS_PER_BOB = 24;
/* Bobbing slows by this share, so that outer rings lie closer together, as real ones do. */
static const double BOB_SLOWING = 0.16;

/* The cells inside the ring that may lie within `radius` of a line. */
static ripple_box cells_near(const ripple_field *field, double x0, double y0, double x1, double y1,
                             double radius) {
    if (!isfinite(x0 + y0 + x1 + y1) || !(radius > 0)) {
        return (ripple_box){0};
    }
    return (ripple_box){
        (int32_t)clamp_real((x0 < x1 ? x0 : x1) - radius, 1, field->columns),
        (int32_t)clamp_real((y0 < y1 ? y0 : y1) - radius, 1, field->rows),
        (int32_t)clamp_real((x0 > x1 ? x0 : x1) + radius + 1, 0, field->columns - 1),
        (int32_t)clamp_real((y0 > y1 ? y0 : y1) + radius + 1, 0, field->rows - 1),
    };
}

static double limited_push(double height) {
    return isnan(height) ? 0 : clamp_real(height, -LARGEST_PUSH, LARGEST_PUSH);
}

/* The push comes from a point dx, dy away, and does not reach a cell that the shore hides from it.
 */
static void raise_cell(ripple_field *field, int32_t x, int32_t y, double dx, double dy,
                       double height) {
    if (field->has_shore && !ripple_in_sight(field, x + 0.5 - dx, y + 0.5 - dy, x, y)) {
        return;
    }
    const size_t cell = cell_index(field, x, y);
    field->restless = STEPS_PER_REST_CHECK;
    field->now[cell] = clamp_height(field->now[cell] + round_int(height));
}

void ripple_field_push(ripple_field *field, float x, float y, float radius, float height) {
    const ripple_box box = cells_near(field, x, y, x, y, radius);
    const double push = limited_push(height);
    for (int32_t row = box.top; row < box.bottom; row++) {
        for (int32_t column = box.left; column < box.right; column++) {
            const double dx = column + 0.5 - x;
            const double dy = row + 0.5 - y;
            if (dx * dx + dy * dy <= (double)radius * radius) {
                raise_cell(field, column, row, dx, dy, push);
            }
        }
    }
    ripple_mirror_walls(field, field->now, box.top, box.bottom);
}

/* Returns the cells that it may have changed. */
static ripple_box press_water(ripple_field *field, float x0, float y0, float x1, float y1,
                              float radius, float height) {
    const ripple_box box = cells_near(field, x0, y0, x1, y1, radius);
    const double push = limited_push(height);
    const double line_x = (double)x1 - x0;
    const double line_y = (double)y1 - y0;
    const double length_squared = line_x * line_x + line_y * line_y;
    const double per_radius_squared = radius > 0 ? 1 / ((double)radius * radius) : 0;
    for (int32_t row = box.top; row < box.bottom; row++) {
        for (int32_t column = box.left; column < box.right; column++) {
            double dx = column + 0.5 - x0;
            double dy = row + 0.5 - y0;
            if (length_squared > 0) {
                const double along = clamp_real((dx * line_x + dy * line_y) / length_squared, 0, 1);
                dx -= along * line_x;
                dy -= along * line_y;
            }
            const double inside = 1 - (dx * dx + dy * dy) * per_radius_squared;
            if (inside > 0) {
                raise_cell(field, column, row, dx, dy, push * inside * inside * inside);
            }
        }
    }
    return box;
}

void ripple_field_press(ripple_field *field, float x0, float y0, float x1, float y1, float radius,
                        float height) {
    const ripple_box box = press_water(field, x0, y0, x1, y1, radius, height);
    ripple_mirror_walls(field, field->now, box.top, box.bottom);
}

/* Presses once more. Returns false, without pressing, when the splash has finished. */
static bool bob(ripple_field *field, splash *drop) {
    const double steps_per_bob = clamp_real(drop->radius * STEPS_PER_BOB_PER_RADIUS,
                                            FEWEST_STEPS_PER_BOB, MOST_STEPS_PER_BOB);
    const double spent = ++drop->age / (SPLASH_BOBS * steps_per_bob);
    if (spent >= 1) {
        return false;
    }
    const double bobs = SPLASH_BOBS * spent * (1 + BOB_SLOWING * (1 - spent));
    const double left = 1 - spent;
    const double push = -SPLASH_PUSH * drop->strength * left * left * left * sine_of_turns(bobs);
    press_water(field, drop->x[0], drop->y[0], drop->x[1], drop->y[1], drop->radius,
                (float)limited_push(push));
    return true;
}

void ripple_field_splash(ripple_field *field, float x, float y, float radius, float strength) {
    ripple_field_stroke(field, x, y, x, y, radius, strength);
}

void ripple_field_stroke(ripple_field *field, float x0, float y0, float x1, float y1, float radius,
                         float strength) {
    const ripple_box box = cells_near(field, x0, y0, x1, y1, radius);
    if (box.left >= box.right || box.top >= box.bottom || isnan(strength)) {
        return;
    }
    if (field->splash_count == MAX_SPLASHES) {
        field->splash_count--;
    }
    field->restless = STEPS_PER_REST_CHECK;
    splash *const drop = &field->splashes[field->splash_count++];
    *drop = (splash){{x0, x1}, {y0, y1}, radius, strength, 0};
    bob(field, drop);
    ripple_mirror_walls(field, field->now, box.top, box.bottom);
}

void ripple_bob_splashes(ripple_field *field) {
    int32_t kept = 0;
    for (int32_t i = 0; i < field->splash_count; i++) {
        if (bob(field, &field->splashes[i])) {
            field->splashes[kept++] = field->splashes[i];
        }
    }
    field->splash_count = kept;
    if (kept > 0) {
        ripple_mirror_walls(field, field->now, 0, field->rows);
    }
}
