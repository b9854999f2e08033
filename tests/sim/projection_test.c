/* The projection, against its own inverse, libripple's formulas and plain arithmetic. */
#include "common/checks.h"
#include "common/numbers.h"
#include "sim/projection.h"
#include "support/random.h"

static projection random_projection(random_source *random) {
    settings all = settings_defaults();
    const int32_t kind = random_int(random, 0, 5);
    all.size = (extent){random_int(random, 100, 3000), random_int(random, 100, 3000)};
    all.mode = kind == 0 ? MODE_3D : MODE_2D;
    all.look = kind == 1 ? LOOK_CLASSIC : LOOK_WATER;
    all.tilt = kind == 2 ? random_real(random, 1, 80) : 0;
    all.horizon = kind >= 4 ? random_real(random, 0.1, 0.6) : HORIZON_OFF;
    all.flood = kind == 5;
    all.extend = random_real(random, 0, 1);
    all.fit = (fit_kind)random_int(random, FIT_COVER, FIT_BARS);
    all.focus = (point){random_real(random, 0, 1), random_real(random, 0, 1)};
    all.close_up.zoom = random_int(random, 0, 3) ? 0 : random_real(random, 1, 4);
    return projection_of(&all, random_real(random, 0.4, 2.5), random_real(random, 0.4, 2.5), 0.5);
}

static void a_point_on_the_water_comes_back_from_every_space(void **state) {
    (void)state;
    random_source random = {1};
    for (int32_t trial = 0; trial < 3000; trial++) {
        const projection map = random_projection(&random);
        const double top = map.is_lake ? map.horizon + 0.01 : 0;
        const point start = {random_real(&random, 0, 1), top + random_real(&random, 0, 1)};
        const space first = (space)random_int(&random, IN_VIEW, IN_POOL);
        const space second = (space)random_int(&random, IN_VIEW, IN_POOL);
        const point there = project(&map, first, second, project(&map, IN_FRAME, first, start));
        const point back = project(&map, second, IN_FRAME, there);
        assert_near(back.x, start.x, 1e-7);
        assert_near(back.y, start.y, 1e-7);
    }
}

static void the_picture_is_never_stretched_in_the_water_look(void **state) {
    (void)state;
    random_source random = {2};
    for (int32_t trial = 0; trial < 1000; trial++) {
        settings all = settings_defaults();
        all.size = (extent){random_int(&random, 100, 3000), random_int(&random, 100, 3000)};
        all.fit = (fit_kind)random_int(&random, FIT_COVER, FIT_BARS);
        const double aspect = random_real(&random, 0.4, 2.5);
        const projection map = projection_of(&all, random_real(&random, 0.4, 2.5), aspect, 0.5);
        const point shown = projection_shown(&map, IN_VIEW, IN_PICTURE).size;
        assert_near(aspect * shown.x / shown.y, aspect_of(all.size), 1e-9);
    }
}

static void bars_lie_outside_the_cells(void **state) {
    (void)state;
    settings all = settings_defaults();
    all.size = (extent){400, 100};
    all.fit = FIT_BARS;
    const projection map = projection_of(&all, 2, 2, 0.5);
    assert_near(project(&map, IN_VIEW, IN_CELLS, (point){0.25, 0}).x, 0, 1e-9);
    assert_near(project(&map, IN_VIEW, IN_CELLS, (point){0.75, 0}).x, map.cells.width, 1e-9);
}

static void a_flood_below_the_picture_starts_at_its_foot(void **state) {
    (void)state;
    settings all = settings_defaults();
    all.size = (extent){200, 150};
    all.horizon = 1;
    all.flood = true;
    all.extend = 0.5;
    all.fit = FIT_WHOLE;
    const projection map = projection_of(&all, 2, 2, 0.5);
    assert_near(map.horizon, 2.0 / 3, 1e-6);
    assert_near(project(&map, IN_PICTURE, IN_CELLS, (point){0.5, 1}).y, 0, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_on_the_water_comes_back_from_every_space),
        cmocka_unit_test(the_picture_is_never_stretched_in_the_water_look),
        cmocka_unit_test(bars_lie_outside_the_cells),
        cmocka_unit_test(a_flood_below_the_picture_starts_at_its_foot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
