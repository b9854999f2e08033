/* What a breeze shows: its sway and light against the swell's slopes in double precision, and that
 * light is only moved. */
#include "breezes.h"
#include "fields.h"
#include "support/testing.h"

#include <math.h>
#include <string.h>

static const double PI = 3.141592653589793;
static const double DEPTH_CELLS = 50; /* a slope of 1 shifts a ray this far */
static const double SUN_CELLS = 9;    /* from a crest to its light, under a sun on the horizon */
static const double SUN_SHARE = 0.46; /* of the bed's light */

enum {
    WIDTH = 240,
    HEIGHT = 160,
    CELL = 2, /* pixels */
    COLUMNS = WIDTH / CELL,
    ROWS = HEIGHT / CELL,
    CELLS = COLUMNS * ROWS,
    BEYOND = 20, /* cells outside the picture from which light can reach it */
    BLUE = 0,
    GREEN = 1
};

/* A number for each cell. */
typedef struct map {
    double at[ROWS][COLUMNS];
} map;

/* Over the cells that are at least `inset` from an edge. */
static double correlation(const map *a, const map *b, int32_t inset) {
    double n = 0;
    double sum_a = 0;
    double sum_b = 0;
    double aa = 0;
    double bb = 0;
    double ab = 0;
    for (int32_t y = inset; y < ROWS - inset; y++) {
        for (int32_t x = inset; x < COLUMNS - inset; x++) {
            n++;
            sum_a += a->at[y][x];
            sum_b += b->at[y][x];
            aa += a->at[y][x] * a->at[y][x];
            bb += b->at[y][x] * b->at[y][x];
            ab += a->at[y][x] * b->at[y][x];
        }
    }
    return (n * ab - sum_a * sum_b) / sqrt((n * aa - sum_a * sum_a) * (n * bb - sum_b * sum_b));
}

static double mean_level(const ripple_image *image, int32_t channel, int32_t left, int32_t top,
                         int32_t width, int32_t height) {
    double sum = 0;
    for (int32_t y = top; y < top + height; y++) {
        for (int32_t x = left; x < left + width; x++) {
            sum += pixel_at(image, x, y)[channel];
        }
    }
    return sum / (width * height);
}

static void read_levels(map *levels, const ripple_image *image, int32_t channel) {
    for (int32_t y = 0; y < ROWS; y++) {
        for (int32_t x = 0; x < COLUMNS; x++) {
            levels->at[y][x] = mean_level(image, channel, x * CELL, y * CELL, CELL, CELL);
        }
    }
}

static void subtract(map *from, const map *part) {
    for (int32_t y = 0; y < ROWS; y++) {
        for (int32_t x = 0; x < COLUMNS; x++) {
            from->at[y][x] -= part->at[y][x];
        }
    }
}

/* At a point in cells, to the right and down. */
static void slopes_at(const windy_pond *pond, double x, double y, double seconds,
                      double slopes[2]) {
    const ripple_sample sample =
        ripple_swell_sample(pond->swell, (x - COLUMNS / 2.0) / pond->cells_per_unit,
                            (y - ROWS / 2.0) / pond->cells_per_unit, seconds);
    slopes[0] = -sample.normal[0] / sample.normal[1];
    slopes[1] = -sample.normal[2] / sample.normal[1];
}

static void the_picture_sways_with_the_swells_slopes(void **state) {
    (void)state;
    static map slopes[2];
    static map still;
    static map shift;
    const ripple_image ramps = new_grey(WIDTH, HEIGHT, 0);
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        pixel_at(&ramps, i % WIDTH, i / WIDTH)[BLUE] = (uint8_t)(i % WIDTH);
        pixel_at(&ramps, i % WIDTH, i / WIDTH)[GREEN] = (uint8_t)(i / WIDTH);
    }
    const windy_pond pond = new_windy_pond(still_field(COLUMNS, ROWS, RIPPLE_SIMD_AUTO), ramps);
    set_strengths(pond.water, 2, 0, 0);
    for (int32_t y = 0; y < ROWS; y++) {
        for (int32_t x = 0; x < COLUMNS; x++) {
            double here[2];
            slopes_at(&pond, x + 0.5, y + 0.5, 4, here);
            slopes[0].at[y][x] = here[0];
            slopes[1].at[y][x] = here[1];
        }
    }
    for (int32_t axis = 0; axis < 2; axis++) {
        read_levels(&still, &ramps, axis);
        draw_at(&pond, 4);
        read_levels(&shift, &pond.frame, axis);
        subtract(&shift, &still);
        assert_near(correlation(&shift, &slopes[axis], 6), 1, 0.04);
        draw_at(&pond, 9);
        read_levels(&shift, &pond.frame, axis);
        subtract(&shift, &still);
        assert_near(correlation(&shift, &slopes[axis], 6), 0, 0.25);
    }
    destroy_pond(&pond);
}

/* Shares a ray among the four nearest cells. */
static void land_ray(map *light, double x, double y) {
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t column = (int32_t)floor(x - 0.5) + corner % 2;
        const int32_t row = (int32_t)floor(y - 0.5) + corner / 2;
        if (column >= 0 && column < COLUMNS && row >= 0 && row < ROWS) {
            light->at[row][column] += (1 - fabs(x - 0.5 - column)) * (1 - fabs(y - 0.5 - row));
        }
    }
}

/* Sends a ray through each cell. It bends toward the higher water, and away from the sun. */
static void trace_rays(map *light, const windy_pond *pond, double seconds, double around,
                       double up) {
    const double slant = SUN_CELLS * cos(up * PI / 180);
    memset(light, 0, sizeof *light);
    for (int32_t y = -BEYOND; y < ROWS + BEYOND; y++) {
        for (int32_t x = -BEYOND; x < COLUMNS + BEYOND; x++) {
            double slopes[2];
            slopes_at(pond, x + 0.5, y + 0.5, seconds, slopes);
            land_ray(light, x + 0.5 + DEPTH_CELLS * slopes[0] - slant * sin(around * PI / 180),
                     y + 0.5 + DEPTH_CELLS * slopes[1] + slant * cos(around * PI / 180));
        }
    }
    for (int32_t i = 0; i < CELLS; i++) {
        double *const level = &light->at[i / COLUMNS][i % COLUMNS];
        *level = sqrt(1 - SUN_SHARE + SUN_SHARE * *level);
    }
}

static double likeness(const windy_pond *pond, double seconds, const map *expected) {
    static map seen;
    draw_at(pond, seconds);
    read_levels(&seen, &pond->frame, GREEN);
    return correlation(&seen, expected, 0);
}

static void the_light_is_that_of_refracted_rays_from_the_sun(void **state) {
    (void)state;
    static const float SUNS[][2] = {{28, 46}, {110, 10}, {-120, 30}};
    static map expected;
    const windy_pond pond = new_grey_pond(WIDTH, HEIGHT, CELL);
    set_strengths(pond.water, 0, 0, 1);
    for (size_t i = 0; i < COUNT_OF(SUNS); i++) {
        const double seconds = 4 + 7 * (double)i;
        set_swell(pond.swell, RIPPLE_SWELL_WIND, 120 * (double)i);
        trace_rays(&expected, &pond, seconds, SUNS[i][0], SUNS[i][1]);
        set_sun(pond.water, SUNS[i][0], SUNS[i][1]);
        assert_near(likeness(&pond, seconds, &expected), 1, 0.12);
        assert_near(likeness(&pond, seconds + 5, &expected), 0, 0.25);
        set_sun(pond.water, SUNS[i][0] + 180, SUNS[i][1]);
        assert_near(likeness(&pond, seconds, &expected), 0, 0.25);
    }
    destroy_pond(&pond);
}

static void the_mean_level_stays_that_of_still_water(void **state) {
    (void)state;
    static const int32_t SIZES[][3] = {{240, 160, 1}, {333, 177, 2}, {300, 500, 3}};
    static const double BREEZES[] = {0.1, 0.4, 0.7, 1};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        const windy_pond pond = new_grey_pond(SIZES[i][0], SIZES[i][1], SIZES[i][2]);
        for (size_t j = 0; j < COUNT_OF(BREEZES); j++) {
            set_swell(pond.swell, RIPPLE_SWELL_BREEZE, BREEZES[j]);
            set_sun(pond.water, 100 * (float)j, 30 * (float)((i + j) % 4));
            draw_at(&pond, 3 * (double)(i + j));
            for (int32_t channel = 0; channel < 3; channel++) {
                const double mean =
                    mean_level(&pond.frame, channel, 0, 0, SIZES[i][0], SIZES[i][1]);
                assert_near(mean, GREY, 0.05 * GREY);
            }
        }
        destroy_pond(&pond);
    }
}

/* Light that came only from inside the picture would leave the sun's side dark. */
static void the_borders_are_as_bright_as_the_middle(void **state) {
    (void)state;
    enum {
        STRIP = 3,
        FRAMES = 16
    };
    static const int32_t STRIPS[][4] = {{0, 0, WIDTH, STRIP},
                                        {0, HEIGHT - STRIP, WIDTH, STRIP},
                                        {0, 0, STRIP, HEIGHT},
                                        {WIDTH - STRIP, 0, STRIP, HEIGHT}};
    const windy_pond pond = new_grey_pond(WIDTH, HEIGHT, CELL);
    set_swell(pond.swell, RIPPLE_SWELL_BREEZE, 1);
    for (int32_t around = 45; around < 360; around += 180) {
        set_sun(pond.water, (float)around, 5);
        double excess[COUNT_OF(STRIPS)] = {0};
        for (int32_t frame = 0; frame < FRAMES; frame++) {
            draw_at(&pond, 1.3 * frame);
            const double middle =
                mean_level(&pond.frame, GREEN, WIDTH / 4, HEIGHT / 4, WIDTH / 2, HEIGHT / 2);
            for (size_t i = 0; i < COUNT_OF(STRIPS); i++) {
                const int32_t *const box = STRIPS[i];
                excess[i] +=
                    mean_level(&pond.frame, GREEN, box[0], box[1], box[2], box[3]) - middle;
            }
        }
        for (size_t i = 0; i < COUNT_OF(STRIPS); i++) {
            assert_near(excess[i] / FRAMES, 0, 0.03 * GREY);
        }
    }
    destroy_pond(&pond);
}

/* Summed over a range of columns. */
static double change_in(const map *change, int32_t first, int32_t last) {
    double sum = 0;
    for (int32_t y = 0; y < ROWS; y++) {
        for (int32_t x = first; x <= last; x++) {
            sum += fabs(change->at[y][x]);
        }
    }
    return sum;
}

/* Under a low sun it lands beside the ring, where the ring's own shading does not reach. */
static void a_ring_throws_light_away_from_the_sun(void **state) {
    (void)state;
    static map without;
    static map with;
    for (int32_t side = -1; side <= 1; side += 2) {
        const windy_pond pond = new_grey_pond(WIDTH, HEIGHT, CELL);
        set_strengths(pond.water, 0, 0, 1);
        set_sun(pond.water, 90 * (float)side, 0);
        draw_at(&pond, 2);
        read_levels(&without, &pond.frame, GREEN);
        ripple_field_splash(pond.field, COLUMNS / 2.0F, ROWS / 2.0F, 4.5F, 1);
        for (int32_t step = 0; step < 14; step++) {
            ripple_field_advance(pond.field);
        }
        draw_at(&pond, 2);
        read_levels(&with, &pond.frame, GREEN);
        subtract(&with, &without);
        int32_t edge = 0;
        while (height_of(pond.field, edge, ROWS / 2) == 0) {
            edge++;
        }
        const double left = change_in(&with, 0, edge - 3);
        const double right = change_in(&with, COLUMNS - edge + 2, COLUMNS - 1);
        assert_true((side > 0 ? left : right) > 100 + 10 * (side > 0 ? right : left));
        destroy_pond(&pond);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_sways_with_the_swells_slopes),
        cmocka_unit_test(the_light_is_that_of_refracted_rays_from_the_sun),
        cmocka_unit_test(the_mean_level_stays_that_of_still_water),
        cmocka_unit_test(the_borders_are_as_bright_as_the_middle),
        cmocka_unit_test(a_ring_throws_light_away_from_the_sun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
