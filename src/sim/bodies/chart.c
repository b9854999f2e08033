/* A coarse grid of squares, each of which is land if any of a few points in it is. Distances
 * spread from those in two sweeps. */
#include "chart.h"

#include "common/numbers.h"
#include "sim/rain.h"

enum {
    STRAIGHT = 12, /* the distance to the next square */
    DIAGONAL = 17,
    SAMPLES = 4, /* along each side of a square */
    LEAST_WATER = 200
};

static const double HALF_DIAGONAL = 0.71; /* squares from a square's centre that its land reaches */

static point place_of(const chart *self, double x, double y) {
    return moved(self->corner, (point){x, y}, self->square);
}

/* `area` is in fractions of the mask, beyond which its edge goes on. */
static bool has_land(const mask *shore, crop area) {
    const extent size = shore->size;
    for (int32_t row = 0; row < SAMPLES; row++) {
        const double y = crop_to_picture(area, (point){0, (row + 0.5) / SAMPLES}).y;
        const uint8_t *const levels =
            shore->levels + (ptrdiff_t)clamped(y * size.height, 0, size.height - 1) * size.width;
        for (int32_t column = 0; column < SAMPLES; column++) {
            const double x = area.centre.x + area.size.x * ((column + 0.5) / SAMPLES - 0.5);
            if (levels[(ptrdiff_t)clamped(x * size.width, 0, size.width - 1)] < LEAST_WATER) {
                return true;
            }
        }
    }
    return false;
}

/* Forward for a `way` of 1, and back for -1. */
static void sweep(chart *self, ptrdiff_t way) {
    const ptrdiff_t columns = self->squares.width;
    const ptrdiff_t count = columns * self->squares.height;
    for (ptrdiff_t i = 0; i < count; i++) {
        int16_t *const here = &self->distances[way > 0 ? i : count - 1 - i];
        if (*here > 0) {
            const int16_t *const above = here - way * columns;
            const int32_t straight = smaller(here[-way], above[0]) + STRAIGHT;
            const int32_t diagonal = smaller(above[-1], above[1]) + DIAGONAL;
            *here = (int16_t)smaller(*here, smaller(straight, diagonal));
        }
    }
}

static void measure(chart *self) {
    int32_t count = 0;
    double sum = 0;
    for (int32_t y = 0; y < self->squares.height; y++) {
        for (int32_t x = 0; x < self->squares.width; x++) {
            const point at = crop_to_frame(self->sight, place_of(self, x + 0.5, y + 0.5));
            const int32_t distance = self->distances[y * self->squares.width + x];
            if (distance > 0 && fabs(at.x - 0.5) < 0.5 && fabs(at.y - 0.5) < 0.5) {
                count++;
                sum += distance;
            }
        }
    }
    self->area = count * self->square * self->square;
    self->openness = sum / larger(count, 1) / STRAIGHT * self->square;
}

void chart_draw(chart *self, const projection *map, const mask *shore) {
    const point span = moved(self->sight.size, (point){2, 2}, self->margin);
    /* The outermost squares lie beyond the span, and are land. */
    self->square = fmax(span.x, span.y) / (CHART_SIDE - 2);
    const extent size = self->squares =
        (extent){(int32_t)clamped(span.x / self->square + 2.01, 3, CHART_SIDE),
                 (int32_t)clamped(span.y / self->square + 2.01, 3, CHART_SIDE)};
    self->corner = moved(self->sight.centre, (point){size.width, size.height}, -self->square / 2);
    const crop first = project_crop(map, IN_POOL, IN_STAGE,
                                    (crop){place_of(self, 0.5, 0.5), {self->square, self->square}});
    for (int32_t y = 0; y < size.height; y++) {
        for (int32_t x = 0; x < size.width; x++) {
            const crop area = {crop_to_picture(first, (point){x + 0.5, y + 0.5}), first.size};
            const bool is_land = x % (size.width - 1) == 0 || y % (size.height - 1) == 0 ||
                                 (shore->levels && has_land(shore, area));
            self->distances[y * size.width + x] = is_land ? 0 : INT16_MAX;
        }
    }
    sweep(self, 1);
    sweep(self, -1);
    measure(self);
}

double chart_clearance(const chart *self, point at) {
    const extent size = self->squares;
    const double x = clamped((at.x - self->corner.x) / self->square - 0.5, 0, size.width - 1.001);
    const double y = clamped((at.y - self->corner.y) / self->square - 0.5, 0, size.height - 1.001);
    const int32_t column = (int32_t)x;
    const int32_t row = (int32_t)y;
    const int16_t *const above = &self->distances[row * size.width + column];
    const int16_t *const below = above + size.width;
    const double distance = mixed(mixed(above[0], above[1], x - column),
                                  mixed(below[0], below[1], x - column), y - row);
    return (distance / STRAIGHT - HALF_DIAGONAL) * self->square;
}

point chart_offshore(const chart *self, point at) {
    const double reach = self->square;
    return direction_of((point){chart_clearance(self, (point){at.x + reach, at.y}) -
                                    chart_clearance(self, (point){at.x - reach, at.y}),
                                chart_clearance(self, (point){at.x, at.y + reach}) -
                                    chart_clearance(self, (point){at.x, at.y - reach})});
}

double chart_room(const chart *self, const hull *body) {
    double least = INFINITY;
    for (int32_t i = 0; i < HULL_DISCS; i++) {
        least = fmin(least, chart_clearance(self, body->discs[i]));
    }
    return least - body->radius;
}

bool chart_is_open(const chart *self, point from, point to, double clearance) {
    const point way = direction_of(moved(to, from, -1));
    double left = distance_between(from, to);
    while (left > 0) {
        const double spare = chart_clearance(self, moved(to, way, -left)) - clearance;
        if (spare < 0) {
            return false;
        }
        left -= fmax(spare, self->square / 2);
    }
    return true;
}

point chart_anywhere(const chart *self, uint64_t *random) {
    const double x = rain_chance(random);
    return crop_to_picture(self->sight, (point){x, rain_chance(random)});
}
