/* The camera: picking agrees with the matrix that draws, and each move keeps what it should. */
#include "common/checks.h"
#include "sim/surface.h"
#include "sim/worlds.h"
#include "support/random.h"
#include "view/pool/camera.h"

static orbit random_orbit(random_source *random) {
    orbit view = {.yaw = random_real(random, -180, 180)};
    view.pitch = random_real(random, 15, 90);
    view.distance = random_real(random, 9, 20);
    for (int32_t axis = 0; axis < 3; axis++) {
        view.target[axis] = random_real(random, 0, 2);
    }
    return view;
}

/* As fractions of the frame, from its top left corner. */
static point projected(const camera *lens, double x, double y, double z) {
    const vec4s clip =
        glms_mat4_mulv(camera_matrix(lens), (vec4s){{(float)x, (float)y, (float)z, 1}});
    assert_true(clip.z > -clip.w && clip.z < clip.w);
    return (point){(1 + clip.x / clip.w) / 2, (1 - clip.y / clip.w) / 2};
}

static void a_picked_point_projects_back_under_the_pointer(void **state) {
    (void)state;
    const char *const scenes[] = {"mode=3d rain=20 look=classic size=800x600",
                                  "mode=3d rain=20 size=500x900",
                                  "mode=3d rain=20 wave-height=2 size=1900x700"};
    random_source random = {1};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        world sim = world_of(scenes[i], 1.5);
        run_steps(&sim, 50);
        const point half = sim.map.pool_half;
        for (int32_t trial = 0; trial < 200; trial++) {
            const camera lens = camera_of(&sim, trial ? random_orbit(&random) : orbit_of(&sim));
            /* Aimed at the water, so it must hit, though perhaps a nearer crest. */
            point aim = {random_real(&random, -0.5, 0.5) * half.x, 0};
            aim.y = random_real(&random, -0.5, 0.5) * half.y;
            const point pointer = projected(&lens, aim.x, surface_at(&sim, aim).height, aim.y);
            point fractions = {0};
            assert_true(ray_meets_water(camera_ray(&lens, pointer), &sim, &fractions));
            const point hit = {(2 * fractions.x - 1) * half.x, (2 * fractions.y - 1) * half.y};
            const point back = projected(&lens, hit.x, surface_at(&sim, hit).height, hit.y);
            assert_near(back.x, pointer.x, 1e-4);
            assert_near(back.y, pointer.y, 1e-4);
        }
        world_close(&sim);
    }
}

static void picking_works_from_under_water_at_a_slant_and_in_the_glide(void **state) {
    (void)state;
    random_source random = {3};
    world sim = world_of("mode=3d rain=20", 1.3);
    run_steps(&sim, 50);
    const point half = sim.map.pool_half;
    int32_t hits[2] = {0}; /* from above and from below */
    for (int32_t trial = 0; trial < 1500; trial++) {
        orbit view = random_orbit(&random);
        view.pitch = random_real(&random, -90, 20);
        view.distance = random_real(&random, 0.5, 12);
        change(&sim, trial % 5 ? "overhead=0" : "overhead=0.6");
        const camera lens = camera_of(&sim, view);
        point pointer = {random_real(&random, 0, 1), 0};
        pointer.y = random_real(&random, 0, 1);
        const ray sight = camera_ray(&lens, pointer);
        point fractions = {0};
        if (ray_meets_water(sight, &sim, &fractions)) {
            const point hit = {(2 * fractions.x - 1) * half.x, (2 * fractions.y - 1) * half.y};
            const vec3s place = {{(float)hit.x, surface_at(&sim, hit).height, (float)hit.y}};
            const vec3s toward = glms_vec3_sub(place, lens.eye);
            assert_true(glms_vec3_dot(toward, sight.direction) > -1e-4);
            assert_near(glms_vec3_norm(glms_vec3_cross(toward, sight.direction)), 0, 1e-4);
            hits[lens.eye.y < RIPPLE_SWELL_LEVEL]++;
        }
    }
    assert_true(hits[0] > 200 && hits[1] > 200);
    world_close(&sim);
}

/* The share of the frame in which the floor shows through level water. */
static double floor_in_view(const world *sim, const camera *lens) {
    const int32_t side = 40;
    const point half = sim->map.pool_half;
    const float rim = (float)surface_rim_level(sim);
    int32_t count = 0;
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            const ray sight = camera_ray(lens, (point){(x + 0.5) / side, (y + 0.5) / side});
            const vec3s down = bent_by_water(sight.direction);
            const vec3s mouth = glms_vec3_muladds(
                sight.direction, (rim - sight.origin.y) / sight.direction.y, sight.origin);
            const vec3s entry = glms_vec3_muladds(
                sight.direction, ((float)RIPPLE_SWELL_LEVEL - rim) / sight.direction.y, mouth);
            const vec3s end =
                glms_vec3_muladds(down, ((float)FLOOR_LEVEL - entry.y) / down.y, entry);
            count += down.y < 0 && fmaxf(fabsf(mouth.x), fabsf(end.x)) < half.x &&
                     fmaxf(fabsf(mouth.z), fabsf(end.z)) < half.y;
        }
    }
    return (double)count / side / side;
}

/* The box around the rim's outer corners, in fractions of the frame. */
static void find_rim(const world *sim, const camera *lens, range box[2]) {
    const point half = sim->map.pool_half;
    box[0] = box[1] = (range){INFINITY, -INFINITY};
    for (int32_t corner = 0; corner < 4; corner++) {
        const point seen =
            projected(lens, (corner % 2 ? 1 : -1) * (half.x + RIM_WIDTH), surface_rim_level(sim),
                      (corner / 2 ? 1 : -1) * (half.y + RIM_WIDTH));
        box[0] = (range){fmin(box[0].low, seen.x), fmax(box[0].high, seen.x)};
        box[1] = (range){fmin(box[1].low, seen.y), fmax(box[1].high, seen.y)};
    }
}

static void a_distance_of_zero_fits_the_whole_pool_to_any_frame(void **state) {
    (void)state;
    const char *const views[] = {"camera=0,0,0", "look=classic", "camera=0,21,0",
                                 "camera=130,50,0,0,0,0,1"};
    random_source random = {4};
    for (size_t trial = 0; trial < 200; trial++) {
        world sim = world_of("mode=3d detail=32", exp(random_real(&random, -1.7, 1.7)));
        change(&sim, views[trial % COUNT_OF(views)]);
        sim.settings.size = (extent){(int32_t)(600 * exp(random_real(&random, -1, 1.3))), 600};
        const camera lens = camera_now(&sim);
        range box[2];
        find_rim(&sim, &lens, box);
        assert_true(fmin(box[0].low, box[1].low) > 0 && fmax(box[0].high, box[1].high) < 1);
        assert_true(fmax(box[0].high - box[0].low, box[1].high - box[1].low) > 0.95);
        world_close(&sim);
    }
}

static void the_water_home_shows_the_picture_upright_and_large(void **state) {
    (void)state;
    const struct {
        const char *scene;
        double picture, least_share;
    } shapes[] = {{"mode=3d size=800x600", 1, 0.35},
                  {"mode=3d size=1920x1080", 1.6, 0.3},
                  {"mode=3d size=1920x1080", 0.67, 0.15},
                  {"mode=3d size=1080x1920", 0.67, 0.3},
                  {"mode=3d size=1080x1920", 1.6, 0.12}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        world sim = world_of(shapes[i].scene, shapes[i].picture);
        const camera lens = camera_now(&sim);
        const point top_left = projected(&lens, -1, FLOOR_LEVEL, -1);
        const point top_right = projected(&lens, 1, FLOOR_LEVEL, -1);
        assert_near(top_left.y, top_right.y, 1e-5);
        assert_true(top_left.x < top_right.x &&
                    top_left.y < projected(&lens, -1, FLOOR_LEVEL, 1).y);
        assert_true(floor_in_view(&sim, &lens) > shapes[i].least_share);
        world_close(&sim);
    }
}

static void a_ray_past_the_pool_meets_nothing(void **state) {
    (void)state;
    world sim = world_of("mode=3d look=classic", 1);
    const ray misses[] = {{{{0, 5, 0}}, {{0, 1, 0}}},
                          {{{0, 5, 12}}, {{0, 0, -1}}},
                          {{{6.5F, 5, 0}}, {{0, -1, 0}}},
                          {{{0, 1.6F, 12}}, {{0, 0, -1}}}};
    point fractions = {0};
    for (size_t i = 0; i < COUNT_OF(misses); i++) {
        assert_false(ray_meets_water(misses[i], &sim, &fractions));
    }
    assert_true(ray_meets_water((ray){{{3, 5, -3}}, {{0, -1, 0}}}, &sim, &fractions));
    assert_near(fractions.x, 0.75, 1e-6);
    assert_near(fractions.y, 0.25, 1e-6);
    world_close(&sim);
}

static void the_classic_home_shows_more_water_than_wood(void **state) {
    (void)state;
    world sim = world_of("mode=3d look=classic size=800x600", 1);
    const camera lens = camera_now(&sim);
    const double far = projected(&lens, 0, RIPPLE_SWELL_LEVEL, -6).y;
    const double near = projected(&lens, 0, surface_rim_level(&sim), 6).y;
    assert_true(near - far > 0.5);
    assert_true(near - far > 4 * (projected(&lens, 0, 0, 6).y - near));
    world_close(&sim);
}

static void each_move_keeps_what_it_should(void **state) {
    (void)state;
    random_source random = {2};
    world sim = world_of("mode=3d", 1);
    for (int32_t trial = 0; trial < 200; trial++) {
        const orbit view = random_orbit(&random);
        const double yaw = random_real(&random, -400, 400);
        const double pitch = random_real(&random, -200, 200);
        const camera start = camera_of(&sim, view);

        const camera turned = camera_of(&sim, orbit_turned(view, yaw, pitch));
        assert_near(glms_vec3_distance(turned.eye, start.eye), 0, 1e-4);

        const camera swung = camera_of(&sim, orbit_swung(view, yaw, pitch));
        const point target = projected(&swung, view.target[0], view.target[1], view.target[2]);
        assert_near(target.x, 0.5, 1e-5);
        assert_near(target.y, 0.5, 1e-5);
        assert_true(swung.up.y > -1e-6);

        const camera flown = camera_of(&sim, orbit_flown(view, (vec3s){{1, 2, 3}}));
        const vec3s moved = glms_vec3_sub(flown.eye, start.eye);
        assert_near(glms_vec3_dot(moved, start.right), 1, 1e-4);
        assert_near(glms_vec3_dot(moved, start.up), 2, 1e-4);
        assert_near(glms_vec3_dot(moved, start.forward), 3, 1e-4);

        const camera zoomed = camera_of(&sim, orbit_zoomed(view, 0.75));
        assert_near(glms_vec3_dot(glms_vec3_sub(zoomed.eye, start.eye), start.forward),
                    view.distance / 4, 1e-4);
        /* A distance of 0 would send the camera home. */
        assert_true(orbit_zoomed(view, 0).distance > 0);
    }
    world_close(&sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picked_point_projects_back_under_the_pointer),
        cmocka_unit_test(picking_works_from_under_water_at_a_slant_and_in_the_glide),
        cmocka_unit_test(a_distance_of_zero_fits_the_whole_pool_to_any_frame),
        cmocka_unit_test(the_water_home_shows_the_picture_upright_and_large),
        cmocka_unit_test(a_ray_past_the_pool_meets_nothing),
        cmocka_unit_test(the_classic_home_shows_more_water_than_wood),
        cmocka_unit_test(each_move_keeps_what_it_should),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
