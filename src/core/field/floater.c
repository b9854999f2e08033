/* A floater's drift. It slides down the water's mean slope, which only rocks it to and fro. What
 * carries it off is the waves' momentum: where water rises on a slope, a wave is travelling down
 * that slope. */
#include "ripple/floater.h"

#include "core/field/field.h"

/* Speeds are in cells a step, and slopes in heights a cell. */
static const double SLIDE = 3e-4;       /* the speed that a slope of 1 adds in a step */
static const double STEEPEST = 120;     /* a slope beyond this adds no more */
static const double MOST_PUSH = 0.005;  /* the speed that the strongest waves add in a step */
static const double HALF_PUSH = 500;    /* the rise times the slope that gives half of that */
static const double DRAG = 0.035;       /* the share of its speed through the water that it loses */
static const double TILT_FOLLOWS = 0.3; /* the share of the way to the water's slope, in a step */
static const double HEAVY_RADIUS = 6;   /* cells: waves move such a floater half as much */
static const double AT_REST = 1e-6;

/* Its centre, and a ring within its rim. */
static const double FEELERS[][2] = {{0, 0},     {0.7, 0},    {-0.7, 0},   {0, 0.7},    {0, -0.7},
                                    {0.5, 0.5}, {-0.5, 0.5}, {0.5, -0.5}, {-0.5, -0.5}};
enum {
    FEELER_COUNT = sizeof FEELERS / sizeof *FEELERS
};

typedef struct felt_water {
    double slope[2], momentum[2];
} felt_water;

static felt_water feel(const ripple_field *field, const ripple_floater *floater) {
    felt_water mean = {0};
    for (int32_t i = 0; i < FEELER_COUNT; i++) {
        const double x = floater->x + FEELERS[i][0] * floater->radius;
        const double y = floater->y + FEELERS[i][1] * floater->radius;
        if (!(x >= 1 && x < field->columns - 1 && y >= 1 && y < field->rows - 1)) {
            continue;
        }
        const size_t cell = cell_index(field, (int32_t)x, (int32_t)y);
        const int16_t *const now = field->now + cell;
        const int16_t *const before = field->before + cell;
        for (int32_t axis = 0; axis < 2; axis++) {
            const ptrdiff_t gap = axis ? field->columns : 1;
            const double slope = (now[gap] - now[-gap] + before[gap] - before[-gap]) / 4.0;
            mean.slope[axis] += slope / FEELER_COUNT;
            mean.momentum[axis] -= (*now - *before) * slope / FEELER_COUNT;
        }
    }
    return mean;
}

static bool is_dry(const ripple_field *field, double x, double y) {
    return x >= 0 && x < field->columns && y >= 0 && y < field->rows &&
           is_shore(field, cell_index(field, (int32_t)x, (int32_t)y));
}

static float settled(double number) {
    return fabs(number) < AT_REST ? 0
                                  : (float)clamp_real(number, -RIPPLE_MAX_SIDE, RIPPLE_MAX_SIDE);
}

void ripple_field_carry(const ripple_field *field, ripple_floater *floater, float stream_x,
                        float stream_y) {
    if (!isfinite((double)floater->x + floater->y + floater->radius + floater->dx + floater->dy +
                  floater->tilt[0] + floater->tilt[1] + stream_x + stream_y)) {
        return;
    }
    const felt_water water = feel(field, floater);
    const double momentum =
        sqrt(water.momentum[0] * water.momentum[0] + water.momentum[1] * water.momentum[1]);
    const double stream[2] = {stream_x, stream_y};
    const double lightness = HEAVY_RADIUS / (HEAVY_RADIUS + fabsf(floater->radius));
    float speed[2] = {floater->dx, floater->dy};
    for (int32_t axis = 0; axis < 2; axis++) {
        const double push = MOST_PUSH * water.momentum[axis] / (momentum + HALF_PUSH) -
                            SLIDE * clamp_real(water.slope[axis], -STEEPEST, STEEPEST);
        speed[axis] = settled(speed[axis] + push * lightness + (stream[axis] - speed[axis]) * DRAG);
        floater->tilt[axis] =
            settled(floater->tilt[axis] + (water.slope[axis] - floater->tilt[axis]) * TILT_FOLLOWS);
    }
    /* One axis at a time, so that it slides along a bank. */
    const bool is_afloat = !is_dry(field, floater->x, floater->y);
    floater->dx = is_afloat && is_dry(field, floater->x + speed[0], floater->y) ? 0 : speed[0];
    floater->x += floater->dx;
    floater->dy = is_afloat && is_dry(field, floater->x, floater->y + speed[1]) ? 0 : speed[1];
    floater->y += floater->dy;
}
