/* A target that keeps its pixels ends up as one that is drawn whole, and its land is left alone. */
#include "common/checks.h"
#include "common/numbers.h"
#include "files/scene_file.h"
#include "sim/ground.h"
#include "sim/worlds.h"
#include "support/random.h"
#include "view/view.h"

enum {
    POISON = 0x5A /* no frame has this alpha */
};

typedef struct kept_target {
    ripple_image pixels;
    kept_frame kept;
} kept_target;

/* Most of the test's time would go into scaling a whole one. */
static backdrop small_bed(int32_t bed) {
    backdrop whole;
    backdrop small;
    problem why;
    assert_done(backdrop_load(&whole, NULL, bed, false, &why) &&
                    backdrop_shrink(&whole, 300, &small, &why),
                &why);
    backdrop_free(&whole);
    return small;
}

static void open_scene(player *playing, const char *name, extent size) {
    document work = document_empty();
    problem why;
    assert_done(scene_read_built_in(&work, form_word(&SETTINGS[SETTING_SCENE].form, name), &why),
                &why);
    work.settings.size = size;
    work.settings.detail = 32;
    work.settings.threads = 1;
    backdrop under = small_bed(work.settings.bed);
    assert_done(player_open(playing, &work, &work.settings, &under, &why) &&
                    player_advance(playing, 0, &why),
                &why);
    document_free(&work);
}

static void advance(player *playing) {
    problem why;
    assert_done(player_advance(playing, playing->sim.time + ticks_of(0.05), &why), &why);
}

static size_t bytes_of(const ripple_image *image) {
    return (size_t)(image->pitch * image->height);
}

static void fit(kept_target *target, extent size) {
    problem why;
    if (!target->pixels.pixels || !same_extent(size, bitmap_size(&target->pixels))) {
        assert_done(bitmap_resize(&target->pixels, size, &why), &why);
        memset(target->pixels.pixels, POISON, bytes_of(&target->pixels));
        target->kept = (kept_frame){0};
    }
}

static void redraw(view *drawing, player *playing, kept_target *target) {
    problem why;
    fit(target, playing->sim.settings.size);
    assert_done(view_redraw(drawing, playing, &target->pixels, &target->kept, &why), &why);
}

static void draw_whole(view *drawing, player *playing, ripple_image *frame) {
    problem why;
    assert_done(bitmap_resize(frame, playing->sim.settings.size, &why), &why);
    memset(frame->pixels, POISON, bytes_of(frame));
    assert_done(view_draw(drawing, playing, frame, &why), &why);
}

static bool same_pixel(const ripple_image *a, const ripple_image *b, int32_t x, int32_t y) {
    return memcmp(bitmap_at(a, x, y), bitmap_at(b, x, y), BYTES_PER_PIXEL) == 0;
}

static bool holds(ripple_box box, int32_t x, int32_t y) {
    return x >= box.left && x < box.right && y >= box.top && y < box.bottom;
}

static void assert_same_outside(ripple_box changed, const ripple_image *now,
                                const ripple_image *before) {
    const bool is_resized = !same_extent(bitmap_size(now), bitmap_size(before));
    assert_true(changed.left >= 0 && changed.top >= 0 && changed.right <= now->width &&
                changed.bottom <= now->height);
    for (int32_t y = 0; y < now->height; y++) {
        for (int32_t x = 0; x < now->width; x++) {
            if (!holds(changed, x, y) && (is_resized || !same_pixel(now, before, x, y))) {
                fail_msg("the pixel at %d,%d has changed, outside the box", x, y);
            }
        }
    }
}

static void show_video_frame(player *playing, random_source *random) {
    problem why;
    assert_done(bitmap_resize(&playing->frame, (extent){64, 36}, &why), &why);
    random_fill(random, playing->frame.pixels, bytes_of(&playing->frame));
    player_note_frame(playing, playing->frame_number + 1);
}

static void paint(world *sim, random_source *random) {
    dab painted = {.kind = random_int(random, 0, 2) ? EVENT_PAINT_SHORE : EVENT_PAINT_WATER};
    painted.from.x = random_real(random, 0, 1);
    painted.from.y = random_real(random, 0, 1);
    painted.to = (point){painted.from.x + random_real(random, -0.6, 0.6), painted.from.y};
    painted.radius = random_real(random, 0.03, 0.2);
    shore_add(&sim->shore, painted);
}

static const char *const CHANGES[] = {"size=200x112",
                                      "size=300x70",
                                      "size=130x150",
                                      "fit=whole",
                                      "fit=bars",
                                      "fit=cover",
                                      "horizon=off",
                                      "horizon=off fit=whole",
                                      "horizon=0.3",
                                      "horizon=0.6",
                                      "flood=on",
                                      "flood=off",
                                      "flow=100",
                                      "flow=off",
                                      "breeze=0",
                                      "breeze=0.6",
                                      "rain=80",
                                      "rain=0",
                                      "tint=0.8",
                                      "tint=0.1",
                                      "soft-edge=3",
                                      "soft-edge=0",
                                      "refraction=2",
                                      "tilt=40",
                                      "fish=3 lilies=4",
                                      "fish=0 lilies=0",
                                      "sun=clock hour=20.3",
                                      "sun=clock hour=20.6",
                                      "sun=28,46",
                                      "close-up=2,.1,.2",
                                      "close-up=1.2,-.3,0",
                                      "close-up=0",
                                      "detail=40"};
/* Each lasts for one frame, and is then undone by the second of its pair. */
static const char *const VISITS[][2] = {{"horizon=off look=classic", "look=water"},
                                        {"horizon=off contrast=on", "contrast=off"},
                                        {"mode=3d", "mode=2d"}};

/* Returns what ends a visit, if it has begun one. */
static const char *do_something(player *playing, random_source *random) {
    const int32_t choice = random_int(random, 0, 19);
    if (choice == 0) {
        show_video_frame(playing, random);
    } else if (choice == 1) {
        const int64_t now = playing->sim.time;
        const int32_t bed = random_int(random, 0, 1);
        backdrop next = small_bed(bed);
        player_preload(playing, &next);
        timeline_add(&playing->queue, (event){now, EVENT_FADE, .value = {{0.2}}});
        timeline_add(&playing->queue, (event){now, EVENT_SET, SETTING_BED, .value = {{bed}}});
    } else if (choice == 2) {
        const char *const *const visit = VISITS[random_int(random, 0, COUNT_OF(VISITS) - 1)];
        change(&playing->sim, visit[0]);
        return visit[1];
    } else if (choice < 6) {
        paint(&playing->sim, random);
    } else if (choice < 8) {
        drop_at(&playing->sim, 0.5, 0.8);
    } else {
        change(&playing->sim, CHANGES[random_int(random, 0, COUNT_OF(CHANGES) - 1)]);
    }
    return "";
}

/* Each play opens with these, which chance seldom brings together: fish beside land, bars that come
 * and go, and a frame that reaches past the view. */
static const char *const OPENING[] = {"horizon=off fish=12 lilies=8",
                                      "fish=0 lilies=0",
                                      "size=300x70 fit=whole",
                                      "fit=bars",
                                      "fit=whole",
                                      "horizon=0.4",
                                      "water-shape=160x90 close-up=1.5,0,-.1",
                                      "sun=clock hour=20.3",
                                      "tint=0.7 soft-edge=2",
                                      "close-up=0 size=200x112 fit=cover",
                                      "water-shape=0x0"};

/* Returns what ends a visit, if it has begun one. */
static const char *direct(player *playing, int32_t frame, random_source *random) {
    const size_t frames_each = 5;
    if ((size_t)frame >= frames_each * COUNT_OF(OPENING)) {
        return random_int(random, 0, 2) == 0 ? do_something(playing, random) : "";
    }
    if (frame == 1) { /* over the fish */
        shore_add(&playing->sim.shore, (dab){{0, 0.5}, {1, 0.5}, 0.15, .kind = EVENT_PAINT_SHORE});
    }
    if ((size_t)frame % frames_each == 0) {
        change(&playing->sim, OPENING[(size_t)frame / frames_each]);
    }
    return "";
}

/* The targets take turns. */
static void play_at_random(const char *scene, uint64_t seed, int32_t target_count) {
    random_source random = {seed};
    player playing;
    open_scene(&playing, scene, (extent){200, 112});
    view *const drawing = view_create(NULL);
    view *const other = view_create(NULL);
    kept_target targets[2] = {0};
    ripple_image frames[2] = {0};
    ripple_image aside = {0};
    const char *ending = "";
    int32_t partly_changed = 0;
    for (int32_t frame = 0; frame < 250; frame++) {
        change(&playing.sim, ending);
        ending = direct(&playing, frame, &random);
        advance(&playing);
        if (random_int(&random, 0, 15) == 0) {
            draw_whole(drawing, &playing, &aside); /* as for a snapshot */
        }
        kept_target *const target = &targets[frame % target_count];
        ripple_image *const expected = &frames[frame % 2];
        /* Only one view at a time can have a hidden window for 3D. */
        draw_whole(playing.sim.settings.mode == MODE_3D ? drawing : other, &playing, expected);
        redraw(drawing, &playing, target);
        assert_memory_equal(target->pixels.pixels, expected->pixels, bytes_of(expected));
        assert_same_outside(target->kept.changed, expected, &frames[1 - frame % 2]);
        partly_changed += !same_extent(box_extent(target->kept.changed), bitmap_size(expected));
    }
    assert_true(partly_changed > 25);
    for (int32_t i = 0; i < 2; i++) {
        bitmap_free(&targets[i].pixels);
        bitmap_free(&frames[i]);
    }
    bitmap_free(&aside);
    view_destroy(drawing);
    view_destroy(other);
    player_close(&playing);
}

static void one_kept_target_follows_every_change(void **state) {
    (void)state;
    play_at_random("lake", 1, 1);
    play_at_random("stream", 2, 1);
}

static void two_kept_targets_take_turns(void **state) {
    (void)state;
    play_at_random("lake", 3, 2);
    play_at_random("stream", 4, 2);
}

/* Whether the scene has no water within a tile to either side of a pixel, or 2 rows up or down. */
static bool is_far_from_water(const world *sim, extent size, int32_t x, int32_t y) {
    for (int32_t down = -2; down <= 2; down += 2) {
        for (int32_t across = -66; across <= 66; across++) {
            const point at = {clamped((x + across + 0.5) / size.width, 0, 1),
                              clamped((y + down + 0.5) / size.height, 0, 1)};
            if (!ground_is_dry(sim, at)) {
                return false;
            }
        }
    }
    return true;
}

/* Returns the share of the frame that was left unwritten. */
static double unwritten_share(const char *scene, const char *choices) {
    const extent size = {1280, 720};
    player playing;
    open_scene(&playing, scene, size);
    change(&playing.sim, choices);
    view *const drawing = view_create(NULL);
    kept_target target = {0};
    ripple_image expected = {0};
    advance(&playing);
    redraw(drawing, &playing, &target);
    advance(&playing);
    memset(target.pixels.pixels, POISON, bytes_of(&target.pixels));
    redraw(drawing, &playing, &target);
    draw_whole(drawing, &playing, &expected);
    int32_t unwritten = 0;
    for (int32_t y = 0; y < size.height; y++) {
        for (int32_t x = 0; x < size.width; x++) {
            const bool is_written = bitmap_at(&target.pixels, x, y)[3] != POISON;
            unwritten += !is_written;
            if (is_written && x % 16 == 0 && y % 8 == 0) {
                assert_false(is_far_from_water(&playing.sim, size, x, y));
            }
            if (is_written && !(same_pixel(&target.pixels, &expected, x, y) &&
                                holds(target.kept.changed, x, y))) {
                fail_msg("the pixel at %d,%d is wrong, or lies outside the box", x, y);
            }
        }
    }
    bitmap_free(&target.pixels);
    bitmap_free(&expected);
    view_destroy(drawing);
    player_close(&playing);
    return (double)unwritten / (size.width * size.height);
}

static void land_and_sky_stay_unwritten(void **state) {
    (void)state;
    const double lake = unwritten_share("lake", "");
    const double stream = unwritten_share("stream", "");
    const double at_dusk = unwritten_share("lake", "sun=clock hour=20.3 rain=30");
    assert_true(lake > 0.5 && lake < 0.55);
    assert_true(at_dusk == lake);
    assert_true(stream > 0.5 && stream < 0.7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_kept_target_follows_every_change),
        cmocka_unit_test(two_kept_targets_take_turns),
        cmocka_unit_test(land_and_sky_stay_unwritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
