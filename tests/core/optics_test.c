/* The water look against its optics written out plainly, in floating point, and what the eye
 * would notice: roundness, smoothness in space and in time, and a fade with no pop. */
#include "fields.h"
#include "ponds.h"
#include "support/testing.h"

#include <math.h>
#include <stdlib.h>

typedef struct strengths {
    double refraction, tint, highlights;
} strengths;

typedef struct shape {
    double x, y, focus;
} shape;

static double limited(double number, double low, double high) {
    return fmin(fmax(number, low), high);
}

/* Beyond the ring lies the water's mirror image, upside down. */
static double height(const ripple_field *field, int32_t x, int32_t y) {
    const int32_t right = ripple_field_columns(field) - 1;
    const int32_t bottom = ripple_field_rows(field) - 1;
    const double sign = (x < 0 || x > right ? -1 : 1) * (y < 0 || y > bottom ? -1 : 1);
    return sign * height_of(field, right - abs(right - abs(x)), bottom - abs(bottom - abs(y)));
}

static shape cell_shape(const ripple_field *field, int32_t x, int32_t y) {
    const double dx = (height(field, x + 1, y) - height(field, x - 1, y)) / 2;
    const double dy = (height(field, x, y + 1) - height(field, x, y - 1)) / 2;
    const double corners = height(field, x - 1, y - 1) + height(field, x + 1, y - 1) +
                           height(field, x - 1, y + 1) + height(field, x + 1, y + 1);
    const double crest = 1.25 * (2 * height(field, x, y) - corners / 2);
    const double steepness = sqrt(dx * dx + dy * dy + crest * crest);
    const double ease = steepness > 2.2 ? (steepness - 2.2) / (steepness * (steepness + 58)) : 0;
    return (shape){dx * ease, dy * ease, crest * ease};
}

static double spline(double distance) {
    const double d = fabs(distance);
    return d < 0.5 ? 0.75 - d * d : (1.5 - d) * (1.5 - d) / 2;
}

static shape shape_at(const ripple_field *field, double x, double y) {
    shape sum = {0};
    for (int32_t i = 0; i < 9; i++) {
        const int32_t column = (int32_t)x + i % 3 - 1;
        const int32_t row = (int32_t)y + i / 3 - 1;
        const double weight = spline(column + 0.5 - x) * spline(row + 0.5 - y);
        const shape cell = cell_shape(field, column, row);
        sum = (shape){sum.x + weight * cell.x, sum.y + weight * cell.y,
                      sum.focus + weight * cell.focus};
    }
    return sum;
}

static int32_t reflected(int32_t at, int32_t length) {
    return at < 0 ? -1 - at : (at < length ? at : 2 * length - 1 - at);
}

static double bilinear(const ripple_image *picture, double x, double y, int32_t colour) {
    double sum = 0;
    for (int32_t i = 0; i < 4; i++) {
        const int32_t column = (int32_t)floor(x) + i % 2;
        const int32_t row = (int32_t)floor(y) + i / 2;
        sum += (1 - fabs(x - column)) * (1 - fabs(y - row)) *
               pixel_at(picture, reflected(column, picture->width),
                        reflected(row, picture->height))[colour];
    }
    return sum;
}

static double plain_level(const ripple_image *picture, shape s, double x, double y, double cell,
                          strengths by, int32_t colour) {
    static const double absorbed[3] = {0.16, 0.24, 0.56};
    static const double scattered[3] = {26, 8, 0};
    const double shift = 2.8 * cell * by.refraction;
    const double seen = bilinear(picture, x + s.x * shift, y + s.y * shift, colour) *
                            (1 - by.tint * absorbed[colour]) +
                        by.tint * scattered[colour];
    const double lean = s.y + s.x / 2;
    const double band = fmax(pow(fmax(s.focus, 0), 2) - 4 * (s.x * s.x + s.y * s.y), 0);
    const double sky = 88 * pow(limited(lean / 0.6, 0, 1), 2);
    const double miss = pow(s.x - 0.2, 2) + pow(s.y - 0.4, 2);
    const double glint = 260 * pow(fmax(1 - miss / (90.0 / 8192), 0), 2);
    const double gain = 0.18 * s.focus + 0.66 * band + 0.17 * lean - sky / 512;
    const double blue = colour == 0 ? 0.17 * 128 * fabs(lean) : 0;
    return limited(seen + by.highlights * (seen * gain + sky + glint + blue), 0, 255);
}

/* Within two cells of an edge the library estimates the slope across it. */
static void compare_with_plain(int32_t width, int32_t height_in_pixels, strengths by) {
    random_source random = {(uint64_t)width};
    ripple_field *const field = still_field(64, 40, RIPPLE_SIMD_AUTO);
    rain_on(field, 70, &random);
    const ripple_image picture = new_noise(width, height_in_pixels, 0, &random);
    const ripple_image frame = new_noise(width, height_in_pixels, 0, &random);
    ripple_water *const water = new_water(field, &picture);
    set_strengths(water, (float)by.refraction, (float)by.tint, (float)by.highlights);
    assert_int_equal(ripple_water_render(water, field, 1, &frame), RIPPLE_OK);
    const double cell = width / 64.0;
    double total = 0;
    double worst = 0;
    int32_t count = 0;
    for (int32_t y = (int32_t)ceil(2 * cell); y < height_in_pixels - 2 * cell; y++) {
        for (int32_t x = (int32_t)ceil(2 * cell); x < width - 2 * cell; x++) {
            const shape s = shape_at(field, (x + 0.5) / cell, (y + 0.5) / cell);
            for (int32_t colour = 0; colour < 3; colour++, count++) {
                const double error = fabs(pixel_at(&frame, x, y)[colour] -
                                          plain_level(&picture, s, x, y, cell, by, colour));
                total += error;
                worst = fmax(worst, error);
            }
        }
    }
    /* Noise is the worst picture: half a subpixel moves it by up to 2 levels on each axis. */
    assert_near(total / count, 0, 0.9);
    assert_near(worst, 0, 6 + 7 * by.highlights);
    ripple_water_destroy(water);
    ripple_field_destroy(field);
    free(picture.pixels);
    free(frame.pixels);
}

static void frames_match_the_plain_optics(void **state) {
    (void)state;
    compare_with_plain(320, 200, (strengths){1, 0.5, 1});
    compare_with_plain(408, 255, (strengths){2, 1, 2});
    compare_with_plain(128, 80, (strengths){0.3, 0, 0});
    compare_with_plain(640, 400, (strengths){0, 0.2, 0.7});
}

/* One click in the middle of grey water, with 4 pixels to a cell. */
typedef struct click {
    ripple_field *field;
    ripple_water *water;
    ripple_image frame;
} click;

enum {
    GREY = 128,
    CLICK_CELLS = 200,
    CLICK_PIXELS = 4 * CLICK_CELLS
};

static int make_click(void **state) {
    click *const made = test_malloc(sizeof *made);
    made->field = still_field(CLICK_CELLS, CLICK_CELLS, RIPPLE_SIMD_AUTO);
    made->frame = new_grey(CLICK_PIXELS, CLICK_PIXELS, GREY);
    made->water = new_water(made->field, &made->frame);
    set_strengths(made->water, 1, 0, 1);
    ripple_field_splash(made->field, CLICK_CELLS / 2.0F, CLICK_CELLS / 2.0F, 4.5F, 1);
    *state = made;
    return 0;
}

static int free_click(void **state) {
    click *const made = *state;
    ripple_water_destroy(made->water);
    ripple_field_destroy(made->field);
    free(made->frame.pixels);
    test_free(made);
    return 0;
}

static void show(const click *pond, int32_t steps, float blend) {
    for (int32_t step = 0; step < steps; step++) {
        ripple_field_advance(pond->field);
    }
    assert_int_equal(ripple_water_render(pond->water, pond->field, blend, &pond->frame), RIPPLE_OK);
}

/* Along a line from the centre, square to the sky so that only focused light shows. */
static int32_t brightness(const click *pond, int32_t distance) {
    const double centre = CLICK_PIXELS / 2.0;
    return pixel_at(&pond->frame, (int32_t)(centre + distance * 2 / sqrt(5)),
                    (int32_t)(centre - distance / sqrt(5)))[1] -
           GREY;
}

static void a_click_is_a_train_of_rings_that_span_a_third_of_a_window(void **state) {
    const int32_t third = 384 / 3 * 4; /* pixels, of a 16:9 window at the default detail */
    show(*state, 130, 1);
    int32_t rings = 0;
    int32_t outermost = 0;
    bool lit = false;
    for (int32_t distance = 0; distance < CLICK_PIXELS / 2; distance++) {
        const int32_t level = brightness(*state, distance);
        if (!lit && level >= 6) {
            rings++;
            outermost = distance;
        }
        lit = level >= 6 || (lit && level > 0);
    }
    assert_true(rings >= 3);
    assert_true(2 * outermost >= third);
}

static void the_rings_are_round(void **state) {
    const click *const pond = *state;
    show(pond, 90, 1);
    const double pi = acos(-1);
    double nearest = INFINITY;
    double furthest = 0;
    for (int32_t degrees = 0; degrees < 90; degrees += 5) {
        /* The deepest trough of the leading ring. */
        double found = 0;
        double deepest = 0;
        for (int32_t tenths = 560; tenths < 640; tenths++) {
            const double r = tenths / 10.0;
            const double level =
                ripple_field_sample(pond->field,
                                    (float)(CLICK_CELLS / 2.0 + r * cos(degrees * pi / 180)),
                                    (float)(CLICK_CELLS / 2.0 + r * sin(degrees * pi / 180)), 1)
                    .height;
            found = level < deepest ? r : found;
            deepest = fmin(level, deepest);
        }
        nearest = fmin(nearest, found);
        furthest = fmax(furthest, found);
    }
    assert_true(nearest > 56 && furthest / nearest < 1.03);
}

static void the_rings_fade_out_with_no_pop(void **state) {
    const click *const pond = *state;
    int32_t last = INT32_MAX;
    for (show(pond, 200, 1); !ripple_field_is_still(pond->field); show(pond, 10, 1)) {
        int32_t strongest = 0;
        for (int32_t i = 0; i < CLICK_PIXELS * CLICK_PIXELS; i += 7) {
            const int32_t level = abs(pond->frame.pixels[(ptrdiff_t)i * 4 + 1] - GREY);
            strongest = level > strongest ? level : strongest;
        }
        assert_true(last == INT32_MAX || strongest >= last / 2 - 1);
        last = strongest;
    }
    assert_true(last <= 1);
}

/* As at --speed 0.1: a blend that flattened the crests between steps would make them pulse. */
static void slow_motion_does_not_pulse(void **state) {
    const click *const pond = *state;
    show(pond, 110, 1);
    double least = INFINITY;
    double most = 0;
    for (int32_t tenth = 0; tenth <= 10; tenth++) {
        show(pond, 0, (float)tenth / 10);
        double contrast = 0;
        for (int32_t i = 0; i < CLICK_PIXELS * CLICK_PIXELS; i++) {
            contrast += abs(pond->frame.pixels[(ptrdiff_t)i * 4 + 1] - GREY);
        }
        least = fmin(least, contrast);
        most = fmax(most, contrast);
    }
    assert_true(least > 500 && most / least < 1.03);
}

int main(void) {
#define ON_A_CLICK(test) cmocka_unit_test_setup_teardown(test, make_click, free_click)
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_match_the_plain_optics),
        ON_A_CLICK(a_click_is_a_train_of_rings_that_span_a_third_of_a_window),
        ON_A_CLICK(the_rings_are_round),
        ON_A_CLICK(the_rings_fade_out_with_no_pop),
        ON_A_CLICK(slow_motion_does_not_pulse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
