/* The 3D surface: the sum of sines written out, the ripples on top, and the rim above both. */
#include "common/checks.h"
#include "common/numbers.h"
#include "sim/surface.h"
#include "support/random.h"
#include "worlds.h"

static point random_place(const world *sim, random_source *random) {
    const point half = sim->map.pool_half;
    const double x = random_real(random, -half.x, half.x);
    return (point){x, random_real(random, -half.y, half.y)};
}

static double plain_height(ripple_waves kind, double x, double z, double seconds) {
    const double origin = kind == RIPPLE_WAVES_CORNER ? 6 : 0;
    const double d = kind == RIPPLE_WAVES_PARALLEL ? x : hypot(x - origin, z - origin);
    const double theta = PI / 2 * d + 100 * PI / 75 * seconds;
    return 1.15 + 20 * 2 * (0.2 / 20) * pow((sin(theta) + 1) / 2, 3);
}

static void calm_water_follows_the_formula(void **state) {
    (void)state;
    const char *const kinds[] = {"waves=corner", "waves=centre", "waves=parallel"};
    const double h = 1e-6;
    random_source random = {1};
    world sim = world_of("mode=3d look=classic", 1);
    for (ripple_waves kind = RIPPLE_WAVES_CORNER; kind <= RIPPLE_WAVES_PARALLEL; kind++) {
        change(&sim, kinds[kind]);
        for (int32_t trial = 0; trial < 200; trial++) {
            run_steps(&sim, 1);
            const double t = (double)sim.step / 60;
            const point at = random_place(&sim, &random);
            const ripple_sample got = surface_at(&sim, at);
            const double dx =
                plain_height(kind, at.x + h, at.y, t) - plain_height(kind, at.x - h, at.y, t);
            const double dz =
                plain_height(kind, at.x, at.y + h, t) - plain_height(kind, at.x, at.y - h, t);
            const double length = sqrt(dx * dx + 4 * h * h + dz * dz);
            assert_near(got.height, plain_height(kind, at.x, at.y, t), 1e-6);
            assert_near(got.normal[0], -dx / length, 1e-5);
            assert_near(got.normal[1], 2 * h / length, 1e-5);
            assert_near(got.normal[2], -dz / length, 1e-5);
        }
    }
    world_close(&sim);
}

static void the_mean_level_is_the_average_height(void **state) {
    (void)state;
    world sim = world_of("mode=3d waves=parallel sharpness=4.5 wave-height=1.5", 1);
    double sum = 0;
    for (int32_t i = 0; i < 400; i++) {
        sum += surface_at(&sim, (point){i / 100.0, 0}).height; /* one wavelength */
    }
    assert_near(surface_mean_level(&sim), sum / 400, 1e-5);
    world_close(&sim);
}

static void the_highest_water_stays_below_the_rim(void **state) {
    (void)state;
    const char *const scenes[] = {"look=classic", "look=classic wave-height=2", "waves=mixed",
                                  "waves=mixed wave-height=2 sharpness=1",
                                  "waves=centre detail=32"};
    random_source random = {2};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        world sim = world_of(scenes[i], 1);
        change(&sim, "mode=3d");
        ripple_field_push(sim.field, 0, 0, 10000, RIPPLE_MAX_HEIGHT);
        double highest = 0;
        for (int32_t trial = 0; trial < 5000; trial++) {
            highest = fmax(highest, surface_at(&sim, random_place(&sim, &random)).height);
        }
        assert_true(highest > surface_mean_level(&sim) + 0.1);
        assert_true(highest < surface_rim_level(&sim));
        world_close(&sim);
    }
}

static void a_drop_dents_the_pool_where_it_fell(void **state) {
    (void)state;
    world sim = world_of("mode=3d look=classic wave-height=0", 1);
    drop_at(&sim, 0.75, 0.25);
    assert_true(surface_at(&sim, (point){3, -3}).height < 1.14);
    assert_near(surface_at(&sim, (point){-3, 3}).height, 1.15, 1e-6);
    assert_near(surface_at(&sim, (point){3, 3}).height, 1.15, 1e-6);
    /* A hollow's normals lean toward its middle. */
    assert_true(surface_at(&sim, (point){3.12, -3}).normal[0] < -0.1);
    assert_true(surface_at(&sim, (point){3, -3.12}).normal[2] > 0.1);
    world_close(&sim);
}

static void the_texture_holds_what_the_surface_adds(void **state) {
    (void)state;
    world sim = world_of("mode=3d wave-height=0 detail=40 rain=30", 1.5);
    run_steps(&sim, 40);
    assert_true(disturbance_of(&sim).energy > 0);
    const extent cells = sim.map.cells;
    const point half = sim.map.pool_half;
    ripple_texel *const texels =
        test_malloc((size_t)cells.width * (size_t)cells.height * sizeof *texels);
    surface_ripples(&sim, texels);
    for (int32_t y = 0; y < cells.height; y++) {
        for (int32_t x = 0; x < cells.width; x++) {
            const ripple_texel texel = texels[y * cells.width + x];
            const ripple_sample got =
                surface_at(&sim, (point){half.x * ((2.0 * x + 1) / cells.width - 1),
                                         half.y * ((2.0 * y + 1) / cells.height - 1)});
            assert_near(got.height, 1.15 + texel.height, 1e-6);
            assert_near(-got.normal[0] / got.normal[1], texel.slope_x, 1e-5);
            assert_near(-got.normal[2] / got.normal[1], texel.slope_z, 1e-5);
        }
    }
    test_free(texels);
    world_close(&sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(calm_water_follows_the_formula),
        cmocka_unit_test(the_mean_level_is_the_average_height),
        cmocka_unit_test(the_highest_water_stays_below_the_rim),
        cmocka_unit_test(a_drop_dents_the_pool_where_it_fell),
        cmocka_unit_test(the_texture_holds_what_the_surface_adds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
