/* A hull's wake, and its ride.
 *
 * A steady push that moves more slowly than the waves makes none: it only carries a dent along. So
 * the bow and the stern beat, as a pitching boat's do, and send out rings that crowd ahead. From
 * about the waves' speed on, the bow also leaves a stroke in each step, and their rings add up to
 * the crests of a V. Every push levels off with speed, so no speed reaches the clamp. */
#include "core/field/field.h"

#include <float.h>

static const double WAVE_SPEED = 0.7071; /* cells a step, in deep water */
/* The radius of the bow, in cells. The grid cannot draw a finer one's waves, and a blunter one
 * makes none. */
static const double SMALLEST_RADIUS = 2;
static const double LARGEST_RADIUS = 8;
static const double USUAL_RADIUS = 3; /* pushes are for this; a larger bow's are spread thinner */

/* Speeds are in multiples of the waves'. */
static const double BEAT_PUSH = 220; /* height added in a step, at the highest speed */
static const double HALF_BEAT_SPEED = 0.25;
static const double STERN_SHARE = -0.4;
static const double STEPS_PER_BEAT = 5;      /* and 2 more for each cell of the radius */
static const double STROKE_STRENGTH = -0.05; /* negative, so that a crest leads */
static const double STROKE_WIDENING = 1.3;
static const double FIRST_STROKE_SPEED = 0.75; /* they reach full strength at 1 more */

/* The hull rides on a damped spring, and so follows waves but not every step of them. */
static const double STIFFNESS = 0.04; /* it would swing once in 31 steps */
static const double SETTLING = 0.15;  /* the share of its rise that it loses in a step */
static const double AT_REST = 0.01;   /* heights */

/* The share of full speed at which waves travel under the hull. */
static double wave_share(const ripple_field *field, const ripple_hull *hull) {
    const size_t cell = cell_index(field, (int32_t)clamp_real(hull->x, 0, field->columns - 1),
                                   (int32_t)clamp_real(hull->y, 0, field->rows - 1));
    return field->lag ? sqrt(1 + field->lag[cell] / 32768.0) : 1;
}

/* Keeps a double that is too large for a float from being undefined. */
static float to_float(double number) {
    return (float)clamp_real(number, -FLT_MAX, FLT_MAX);
}

typedef struct track {
    float x[2], y[2];
} track;

/* The line along which a point of the keel has just moved. It lies `steps` of travel ahead. */
static track track_of(const ripple_hull *hull, double steps) {
    const double x = hull->x + steps * hull->dx;
    const double y = hull->y + steps * hull->dy;
    return (track){{to_float(x - hull->dx), to_float(x)}, {to_float(y - hull->dy), to_float(y)}};
}

static void press_along(ripple_field *field, track line, double radius, double height) {
    ripple_field_press(field, line.x[0], line.y[0], line.x[1], line.y[1], (float)radius,
                       to_float(height));
}

static void make_wake(ripple_field *field, ripple_hull *hull, double cells_per_step) {
    const double radius = clamp_real(hull->beam / 2.0, SMALLEST_RADIUS, LARGEST_RADIUS);
    const double turns = clamp_real(hull->phase, 0, 1) + 1 / (STEPS_PER_BEAT + 2 * radius);
    hull->phase = (float)(turns - floor(turns));

    /* Slow waves carry less away, so in shallows the same push would pile the water up. */
    const double share = wave_share(field, hull);
    const double thinning = fmin(USUAL_RADIUS / radius, 1);
    const double strength = hull->strength * share * share * thinning;
    const double speed = cells_per_step / (WAVE_SPEED * fmax(share, 0.1));
    const double to_bow = fmax(hull->length - radius, 0) / 2 / cells_per_step;
    const track bow = track_of(hull, to_bow);
    const double beat =
        BEAT_PUSH * strength * speed / (speed + HALF_BEAT_SPEED) * sine_of_turns(turns);
    press_along(field, bow, radius, beat);
    press_along(field, track_of(hull, -to_bow), radius, beat * STERN_SHARE);
    if (speed > FIRST_STROKE_SPEED) {
        /* A wider stroke also bobs more slowly, and overlaps more others. */
        const double share_of_each = thinning * sqrt(thinning);
        const double grown = fmin(speed - FIRST_STROKE_SPEED, 1);
        ripple_field_stroke(field, bow.x[0], bow.y[0], bow.x[1], bow.y[1],
                            (float)(radius * STROKE_WIDENING),
                            to_float(STROKE_STRENGTH * strength * share_of_each * grown));
    }
}

/* The mean of nine points amidships. */
static double level_under(const ripple_field *field, const ripple_hull *hull) {
    const double apart = clamp_real(hull->beam / 4.0, 0, RIPPLE_MAX_SIDE);
    double sum = 0;
    for (int32_t down = -1; down <= 1; down++) {
        for (int32_t across = -1; across <= 1; across++) {
            const float x = to_float(hull->x + across * apart);
            sum += ripple_field_sample(field, x, to_float(hull->y + down * apart), 1).height;
        }
    }
    return sum / 9;
}

/* A height or a rise that no water could have given, such as not-a-number, counts as 0. */
static double plausible(float number) {
    return fabsf(number) <= 4 * RIPPLE_MAX_HEIGHT ? number : 0;
}

static void ride(ripple_hull *hull, double level) {
    const double height = plausible(hull->height);
    const double rise = plausible(hull->rise) * (1 - SETTLING) + (level - height) * STIFFNESS;
    const bool is_at_rest = fabs(height) < AT_REST && fabs(rise) < AT_REST * STIFFNESS;
    hull->rise = is_at_rest ? 0 : (float)rise;
    hull->height = is_at_rest ? 0 : (float)(height + rise);
}

void ripple_field_sail(ripple_field *field, ripple_hull *hull) {
    ride(hull, level_under(field, hull));
    const double cells_per_step = sqrt((double)hull->dx * hull->dx + (double)hull->dy * hull->dy);
    const double all = cells_per_step + hull->x + hull->y + hull->length + hull->strength;
    if (cells_per_step > 0 && isfinite(all) && hull->beam > 0 && hull->strength != 0) {
        make_wake(field, hull, cells_per_step);
    }
}
