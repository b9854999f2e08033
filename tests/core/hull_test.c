/* A hull's wake and its ride, from standing still to many times the waves' speed. */
#include "fields.h"
#include "support/testing.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum {
    COLUMNS = 160,
    ROWS = 130,
    BOAT_X = 120,
    BOAT_Y = ROWS / 2,
    STEPS = 200
};

static const double WAVE_SPEED = 0.70710678;
static const float SPEEDS[] = {0.03F, 0.1F, 0.3F, 0.5F, 0.7F, 0.78F, 1, 1.5F, 2.5F, 5, 30};

typedef struct voyage {
    ripple_field *field;
    ripple_hull hull;
    int32_t peak;      /* of the water, over the whole voyage */
    double worst_jolt; /* the most that the hull's rise has changed in a step */
    double last_rise;
} voyage;

static voyage new_voyage(float speed, float beam, int32_t damping) {
    const voyage made = {.field = still_field(COLUMNS, ROWS, RIPPLE_SIMD_AUTO),
                         .hull = {.x = BOAT_X,
                                  .y = BOAT_Y + 0.5F,
                                  .dx = speed,
                                  .length = 2.5F * beam,
                                  .beam = beam,
                                  .strength = 1}};
    assert_int_equal(ripple_field_set_damping(made.field, damping), RIPPLE_OK);
    assert_int_equal(ripple_field_set_border(made.field, 16), RIPPLE_OK);
    return made;
}

/* The field follows the hull, as a game's camera would. */
static void sail(voyage *trip, int32_t steps) {
    for (int32_t step = 0; step < steps; step++) {
        const int32_t right = (int32_t)(trip->hull.x + trip->hull.dx) - BOAT_X;
        trip->hull.x += trip->hull.dx - (float)right;
        ripple_field_scroll(trip->field, right, 0);
        ripple_field_advance(trip->field);
        const double height = trip->hull.height;
        ripple_field_sail(trip->field, &trip->hull);
        const double rise = trip->hull.height - height;
        trip->worst_jolt = fmax(trip->worst_jolt, fabs(rise - trip->last_rise));
        trip->last_rise = rise;
        const int32_t peak = step % 4 == 0 ? peak_of(trip->field) : 0;
        trip->peak = peak > trip->peak ? peak : trip->peak;
    }
}

static void a_hull_at_rest_makes_no_wave(void **state) {
    (void)state;
    voyage trip = new_voyage(0, 6, 7);
    sail(&trip, 10);
    assert_true(ripple_field_is_still(trip.field));
    assert_near(trip.hull.height, 0, 0);
    ripple_field_destroy(trip.field);
}

static void no_speed_size_or_damping_nears_the_clamp(void **state) {
    (void)state;
    const float beams[] = {2, 6, 30};
    for (size_t i = 0; i < COUNT_OF(SPEEDS) * COUNT_OF(beams); i++) {
        const float beam = beams[i % COUNT_OF(beams)];
        voyage trip = new_voyage(SPEEDS[i / COUNT_OF(beams)], beam, i % 2 ? 9 : 12);
        sail(&trip, STEPS);
        if (trip.peak < 40 || trip.peak > RIPPLE_MAX_HEIGHT / 2 || trip.worst_jolt > 80) {
            fail_msg("at %g, a beam of %g reaches %d and jolts by %g", trip.hull.dx, beam,
                     trip.peak, trip.worst_jolt);
        }
        ripple_field_destroy(trip.field);
    }
}

static void nor_does_a_hull_in_shallows(void **state) {
    (void)state;
    static uint8_t depths[COLUMNS * ROWS];
    for (int32_t depth = 0; depth < 255; depth += 50) {
        voyage trip = new_voyage(0.1F + (float)depth / 340, 6, 9);
        memset(depths, depth, sizeof depths);
        for (int32_t leg = 0; leg < 10; leg++) {
            assert_int_equal(ripple_field_set_depth(trip.field, depths), RIPPLE_OK);
            sail(&trip, STEPS / 10);
        }
        assert_in_range(trip.peak, depth > 0 ? 40 : 0, RIPPLE_MAX_HEIGHT / 2);
        ripple_field_destroy(trip.field);
    }
}

/* A blob is one broad mound. Waves are crests and troughs in turn, here along the hull's track. */
static void a_slow_hull_makes_waves_and_no_blob(void **state) {
    (void)state;
    for (size_t i = 0; SPEEDS[i] < 0.6F; i++) {
        voyage trip = new_voyage(SPEEDS[i], 6, 7);
        sail(&trip, STEPS);
        double sum = 0;
        int32_t turns = 0;
        for (int32_t x = BOAT_X - 45; x < BOAT_X + 20; x++) {
            const int32_t here = height_of(trip.field, x, BOAT_Y + 4);
            const int32_t rise = height_of(trip.field, x + 2, BOAT_Y + 4) - here;
            turns += rise * (here - height_of(trip.field, x - 2, BOAT_Y + 4)) < 0;
            sum += here;
        }
        assert_true(turns >= 12);
        /* The damping's shift alone lifts any stirred water by up to half of 2^damping. */
        assert_near(sum / 65, 0, 64);
        assert_in_range(trip.peak, 40, 1000);
        ripple_field_destroy(trip.field);
    }
}

/* Where the wake first rises to 100 on a row, coming from ahead. */
static double front_at(const ripple_field *field, int32_t y) {
    int32_t x = COLUMNS - 2;
    while (x > 0 && height_of(field, x, y) < 100) {
        x--;
    }
    assert_true(x > 0);
    const double height = height_of(field, x, y);
    return x + (height - 100) / (height - height_of(field, x + 1, y));
}

static void a_fast_wake_is_a_v_at_machs_angle(void **state) {
    (void)state;
    const float speeds[] = {1, 1.4F, 2, 3.5F};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        voyage trip = new_voyage(speeds[i], 6, 9);
        sail(&trip, STEPS);
        const int32_t inner = 6;
        const int32_t outer = speeds[i] > 3 ? 22 : 36;
        for (int32_t side = -1; side <= 1; side += 2) {
            const double behind = front_at(trip.field, BOAT_Y + side * inner) -
                                  front_at(trip.field, BOAT_Y + side * outer);
            assert_near(atan2(outer - inner, behind), asin(WAVE_SPEED / speeds[i]), 0.04);
        }
        ripple_field_destroy(trip.field);
    }
}

static void the_water_and_the_hull_come_to_rest(void **state) {
    (void)state;
    voyage trip = new_voyage(1.2F, 6, RIPPLE_DEFAULT_DAMPING);
    sail(&trip, 60);
    assert_true(trip.hull.height > 100);
    trip.hull.dx = 0;
    sail(&trip, 700);
    assert_true(ripple_field_is_still(trip.field));
    assert_near(trip.hull.height, 0, 0);
    ripple_field_destroy(trip.field);
}

static void a_hull_settles_on_the_level_and_bobs_on_rings(void **state) {
    (void)state;
    voyage trip = new_voyage(0, 6, 7);
    ripple_field_push(trip.field, BOAT_X, BOAT_Y, 20, 1000);
    for (int32_t step = 0; step < 120; step++) {
        ripple_field_sail(trip.field, &trip.hull);
    }
    assert_near(trip.hull.height, 1000, 1);
    ripple_field_calm(trip.field);
    sail(&trip, 120);
    ripple_field_splash(trip.field, BOAT_X - 25, BOAT_Y, 6, 1);
    double lowest = 0;
    double highest = 0;
    trip.worst_jolt = 0;
    for (int32_t step = 0; step < 120; step++) {
        sail(&trip, 1);
        lowest = fmin(lowest, trip.hull.height);
        highest = fmax(highest, trip.hull.height);
    }
    assert_true(lowest < -100 && highest > 100);
    assert_true(trip.worst_jolt < (highest - lowest) / 8);
    ripple_field_destroy(trip.field);
}

static void any_number_is_safe(void **state) {
    (void)state;
    const float odd[] = {NAN, INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, 1e-44F, 0, -3, 1e9F};
    static const uint8_t DEPTHS[24 * 20] = {[250] = 200};
    ripple_field *const field = still_field(24, 20, RIPPLE_SIMD_AUTO);
    for (size_t i = 0; i < 20 * COUNT_OF(odd); i++) {
        ripple_hull hull = {12, 10, 1, 0.5F, 10, 4, 1, 0, 0, 0};
        float *const numbers[] = {&hull.x,      &hull.y,    &hull.dx,       &hull.dy,
                                  &hull.length, &hull.beam, &hull.strength, &hull.height,
                                  &hull.rise,   &hull.phase};
        *numbers[i % COUNT_OF(numbers)] = odd[i / 20];
        assert_int_equal(ripple_field_set_depth(field, i % 20 < 10 ? NULL : DEPTHS), RIPPLE_OK);
        ripple_field_sail(field, &hull);
        ripple_field_advance(field);
        assert_in_bounds(field);
        assert_true(isfinite(hull.height));
    }
    ripple_field_destroy(field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hull_at_rest_makes_no_wave),
        cmocka_unit_test(no_speed_size_or_damping_nears_the_clamp),
        cmocka_unit_test(nor_does_a_hull_in_shallows),
        cmocka_unit_test(a_slow_hull_makes_waves_and_no_blob),
        cmocka_unit_test(a_fast_wake_is_a_v_at_machs_angle),
        cmocka_unit_test(the_water_and_the_hull_come_to_rest),
        cmocka_unit_test(a_hull_settles_on_the_level_and_bobs_on_rings),
        cmocka_unit_test(any_number_is_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
