/* A lake's 3D view, measured in its pixels. */
#include "common/checks.h"
#include "common/numbers.h"
#include "sim/worlds.h"
#include "stage.h"
#include "view/bank/bank.h"
#include "view/bank/diorama.h"

static const colour DARK = {40, 60, 90};
static const colour LIGHT = {220, 200, 160};

/* `frame` is an empty or owned bitmap. */
static void draw(const stage *set, const world *sim, ripple_image *frame) {
    problem why;
    pond *const flat = pond_create(1);
    pond_set_picture(flat, &set->picture);
    assert_done(bitmap_resize(frame, sim->settings.size, &why), &why);
    if (sim->settings.mode == MODE_2D) {
        assert_done(pond_draw(flat, sim, frame, &why), &why);
    } else {
        assert_done(bank_draw(pool_gpu(set->view), flat, sim, sim->settings.size, &why), &why);
        gpu_read(pool_gpu(set->view), frame);
    }
    pond_destroy(flat);
}

static world lake_of(const char *choices) {
    world sim = world_of("mode=3d horizon=0.5 detail=100", 1);
    change(&sim, choices);
    return sim;
}

static int32_t difference_at(const ripple_image *a, const ripple_image *b, int32_t x, int32_t y) {
    return abs(bitmap_at(a, x, y)[GREEN] - bitmap_at(b, x, y)[GREEN]);
}

/* In levels. */
static double mean_difference(const ripple_image *a, const ripple_image *b) {
    double sum = 0;
    for (int32_t i = 0; i < a->width * a->height; i++) {
        sum += difference_at(a, b, i % a->width, i / a->width);
    }
    return sum / (a->width * a->height);
}

static void the_glide_starts_from_the_2d_frame_with_its_waves(void **state) {
    stage *const set = *state;
    stage_paint(set, 7, DARK, LIGHT);
    const char *const cases[] = {"size=320x200", "size=181x320 sun=0,-4",
                                 "size=320x200 flood=on extend=0.4 fit=whole",
                                 "size=320x200 flow=200", "size=320x200 water-shape=200x200"};
    ripple_image flat = {0};
    ripple_image later = {0};
    for (int32_t i = 0; i < LENGTH_OF(cases); i++) {
        world sim = lake_of(cases[i]);
        change(&sim, "mode=2d breeze=0.5");
        drop_at(&sim, 0.5, 0.8);
        run_steps(&sim, 30);
        draw(set, &sim, &flat);
        change(&sim, "mode=3d overhead=1");
        draw(set, &sim, &set->frame);
        change(&sim, "mode=2d");
        run_steps(&sim, 20);
        draw(set, &sim, &later);
        assert_true(mean_difference(&set->frame, &flat) < 1);
        assert_true(mean_difference(&set->frame, &flat) < mean_difference(&later, &flat) / 3);
        world_close(&sim);
    }
    bitmap_free(&flat);
    bitmap_free(&later);
}

/* In pixels. */
static point middle_of_change(const ripple_image *a, const ripple_image *b) {
    double mass = 0;
    point sum = {0};
    for (int32_t y = 0; y < a->height; y++) {
        for (int32_t x = 0; x < a->width; x++) {
            const double weight = difference_at(a, b, x, y);
            mass += weight;
            sum = (point){sum.x + weight * (x + 0.5), sum.y + weight * (y + 0.5)};
        }
    }
    assert_true(mass > 0);
    return (point){sum.x / mass, sum.y / mass};
}

/* Where a spot of the picture shows, this many of its rows above the waterline. */
static point spot_seen(stage *set, const world *sim, int32_t rows) {
    ripple_image bare = {0};
    stage_paint(set, 1, DARK, DARK);
    draw(set, sim, &bare);
    for (int32_t y = -2; y < 2; y++) {
        memset(bitmap_at(&set->picture, 330, set->picture.height / 2 - rows + y), UINT8_MAX,
               4 * (size_t)BYTES_PER_PIXEL);
    }
    draw(set, sim, &set->frame);
    for (int32_t i = 0; i < bare.width * bare.height; i++) { /* the haze takes a trace of it */
        const int32_t x = i % bare.width;
        const int32_t y = i / bare.width;
        if (difference_at(&bare, &set->frame, x, y) < 8) {
            bitmap_at(&bare, x, y)[GREEN] = bitmap_at(&set->frame, x, y)[GREEN];
        }
    }
    const point place = middle_of_change(&bare, &set->frame);
    bitmap_free(&bare);
    return place;
}

/* Two marks on a post and their mirror images lie on one upright line, at heights of 3, 1, -1 and
 * -3. Any camera keeps them in line, and keeps their cross-ratio of 4 to 3. */
static void the_mirror_image_hangs_straight_below_from_any_place(void **state) {
    const char *const cameras[] = {"camera=0,0,0", "camera=-25,12,14", "camera=20,2,11"};
    double last_x = 0;
    for (int32_t i = 0; i < LENGTH_OF(cameras); i++) {
        world sim = lake_of(cameras[i]);
        point at[4];
        for (int32_t mark = 0; mark < 4; mark++) {
            at[mark] = spot_seen(*state, &sim, 90 - 60 * mark);
        }
        assert_true(distance_to_line(at[1], at[0], at[3]) < 0.5);
        assert_true(distance_to_line(at[2], at[0], at[3]) < 0.5);
        assert_near(distance_between(at[0], at[2]) * distance_between(at[1], at[3]) /
                        (distance_between(at[1], at[2]) * distance_between(at[0], at[3])),
                    4.0 / 3, 0.01);
        assert_true(fabs(at[0].x - last_x) > 5);
        last_x = at[0].x;
        world_close(&sim);
    }
}

/* A current lays the picture on the water. A post there is as upright as one on the far shore. */
static void what_stands_in_the_water_does_not_lean(void **state) {
    const char *const cameras[] = {"camera=0,0,0", "camera=-14,9,12"};
    for (int32_t i = 0; i < LENGTH_OF(cameras); i++) {
        world sim = lake_of("flow=90 flow-speed=0.1");
        change(&sim, cameras[i]);
        const point top = spot_seen(*state, &sim, 90);
        const point foot = spot_seen(*state, &sim, -90);
        assert_true(distance_to_line(spot_seen(*state, &sim, 10), top, foot) < 0.5);
        world_close(&sim);
    }
}

static void a_click_makes_a_ring_under_the_pointer(void **state) {
    stage *const set = *state;
    stage_paint(set, 1, LIGHT, LIGHT);
    const struct {
        const char *choices;
        point pointer;
    } cases[] = {{"camera=0,0,0", {0.5, 0.8}},           {"camera=0,0,0", {0.78, 0.85}},
                 {"camera=-27,12,13", {0.3, 0.8}},       {"size=360x640", {0.5, 0.7}},
                 {"flow=90 flow-speed=0.1", {0.4, 0.7}}, {"overhead=0.5", {0.6, 0.8}}};
    ripple_image calm = {0};
    for (int32_t i = 0; i < LENGTH_OF(cases); i++) {
        world sim = lake_of(cases[i].choices);
        const point pointer = cases[i].pointer;
        const diorama seen = diorama_of(&sim, orbit_of(&sim));
        point in_view;
        assert_false(diorama_find_water(&seen, &sim, (point){0.5, 0.3}, &in_view));
        assert_true(diorama_find_water(&seen, &sim, pointer, &in_view));
        assert_true(distance_between(diorama_on_screen(&seen, &sim, in_view), pointer) < 0.01);
        draw(set, &sim, &calm);
        drop_at(&sim, in_view.x, in_view.y);
        run_steps(&sim, 5);
        draw(set, &sim, &set->frame);
        const point ring = middle_of_change(&calm, &set->frame);
        assert_near(ring.x, pointer.x * calm.width, 3);
        assert_near(ring.y, pointer.y * calm.height, 3);
        world_close(&sim);
    }
    bitmap_free(&calm);
}

static point cell_on_screen(const diorama *seen, const world *sim, double x, double y) {
    return diorama_on_screen(seen, sim, project(&sim->map, IN_CELLS, IN_VIEW, (point){x, y}));
}

/* A circle on level water is flattened by the sine of the angle at which it is seen. */
static void rings_in_open_water_are_round_both_near_and_far(void **state) {
    (void)state;
    world sim = lake_of("size=400x400 camera=0,8,12");
    const diorama seen = diorama_of(&sim, orbit_of(&sim));
    const double x = sim.map.cells.width / 2.0;
    for (int32_t y = 10; y < sim.map.cells.height * 2 / 3; y += 50) {
        const point at = cell_on_screen(&seen, &sim, x, y);
        const double wide = cell_on_screen(&seen, &sim, x + 1, y).x - at.x;
        const double tall = cell_on_screen(&seen, &sim, x, y + 1).y - at.y;
        const double sine = glms_vec3_dot(seen.to_dip, (vec3s){{0.5F, (float)at.y, 1}});
        assert_near(tall / wide / sine, 1, 0.03);
    }
    world_close(&sim);
}

/* Of the mirror image that is on the screen. */
static double share_that_rings(const world *sim) {
    const diorama seen = diorama_of(sim, orbit_of(sim));
    const int32_t side = 40;
    double shown = 0;
    double ringing = 0;
    for (int32_t i = 0; i < side * side; i++) {
        const int32_t row = i / side;
        const point at = {(i % side + 0.5) / side, (row + 0.5) / side};
        const vec3s place = glms_mat3_mulv(seen.to_hinged, (vec3s){{(float)at.x, (float)at.y, 1}});
        if (fabs(place.x / place.z - 0.5) < 0.5 && fabs(place.y / place.z - 0.75) < 0.25) {
            shown++;
            ringing += diorama_find_water(&seen, sim, at, &(point){0});
        }
    }
    return ringing / shown;
}

/* The first two are home views. */
static void the_camera_stays_where_the_water_can_be_clicked(void **state) {
    (void)state;
    const char *const cameras[] = {
        "camera=0,0,0",     "size=360x640",   "camera=180,-60,3,0,-5,0,0",    "camera=90,90,100",
        "camera=-90,0,100", "camera=40,0,10", "camera=-100,0,0.1,50,50,-50,3"};
    for (int32_t i = 0; i < LENGTH_OF(cameras); i++) {
        world sim = lake_of(cameras[i]);
        const orbit kept = orbit_of(&sim);
        assert_true(fabs(kept.yaw) <= 30 && kept.pitch >= 0 && kept.pitch <= 15);
        assert_near(share_that_rings(&sim), 1, i < 2 ? 0.01 : 0.03);
        world_close(&sim);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_glide_starts_from_the_2d_frame_with_its_waves),
        cmocka_unit_test(the_mirror_image_hangs_straight_below_from_any_place),
        cmocka_unit_test(what_stands_in_the_water_does_not_lean),
        cmocka_unit_test(a_click_makes_a_ring_under_the_pointer),
        cmocka_unit_test(rings_in_open_water_are_round_both_near_and_far),
        cmocka_unit_test(the_camera_stays_where_the_water_can_be_clicked)};
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
