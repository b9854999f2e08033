/* The gallery's pictures, of the built-in scenes and of what windows have kept. */
#include "common/text.h"
#include "driver.h"
#include "os/files.h"
#include "ui/thumbnails.h"

#include <stdlib.h>

#define AUTOSAVES ".config/ripple/autosave"

static const ripple_image *wait_for(thumbnails *all, int32_t scene, const char *path) {
    const ripple_image *picture = NULL;
    while (!(picture = path ? thumbnails_of_work(all, path) : thumbnails_of_scene(all, scene)) &&
           thumbnails_are_unfinished(all)) {
        SDL_Delay(1);
    }
    return picture;
}

static const ripple_image *newest_of(thumbnails *all, autosave_kind kind) {
    names kept = autosave_list(kind);
    assert_true(kept.count > 0);
    const ripple_image *const picture = wait_for(all, 0, kept.items[kept.count - 1]);
    names_free(&kept);
    return picture;
}

/* The mean difference in levels, with the second moved this far to the left. */
static double difference(const ripple_image *one, const ripple_image *other, int32_t shift) {
    assert_non_null(one);
    assert_non_null(other);
    const int32_t bytes = (THUMBNAIL_WIDTH - shift) * BYTES_PER_PIXEL;
    double sum = 0;
    for (int32_t y = 0; y < THUMBNAIL_HEIGHT; y++) {
        for (int32_t i = 0; i < bytes; i++) {
            sum += abs(bitmap_at(one, 0, y)[i] - bitmap_at(other, shift, y)[i]);
        }
    }
    return sum / bytes / THUMBNAIL_HEIGHT;
}

static void each_built_in_scene_has_its_own_and_none_is_blank(void **state) {
    (void)state;
    thumbnails all = {0};
    for (int32_t i = 0; i < form_word_count(&SETTINGS[SETTING_SCENE].form); i++) {
        const ripple_image *const picture = wait_for(&all, i, NULL);
        assert_true(difference(picture, picture, 3) > 1);
        for (int32_t before = 0; before < i; before++) {
            assert_true(difference(picture, thumbnails_of_scene(&all, before), 0) > 2);
        }
    }
    assert_false(thumbnails_are_unfinished(&all));
    thumbnails_free(&all);
}

/* Nothing else in that pond is orange. Those at the top or bottom edge are cut off. */
static void the_koi_pond_shows_koi(void **state) {
    (void)state;
    thumbnails all = {0};
    settings named = settings_defaults();
    assert_true(settings_parse(&named, SETTING_SCENE, "koi", &(problem){""}));
    const ripple_image *const picture = wait_for(&all, named.scene, NULL);
    int32_t orange = 0;
    for (int32_t i = THUMBNAIL_WIDTH * 20; i < THUMBNAIL_WIDTH * (THUMBNAIL_HEIGHT - 20); i++) {
        const uint8_t *const bgr = bitmap_at(picture, i % THUMBNAIL_WIDTH, i / THUMBNAIL_WIDTH);
        orange += bgr[2] > 120 && bgr[2] > 1.5 * bgr[1] && bgr[1] > bgr[0];
    }
    assert_in_range(orange, 700, 6000);
    thumbnails_free(&all);
}

static void only_what_is_still_asked_for_is_drawn(void **state) {
    (void)state;
    thumbnails all = {0};
    for (int32_t i = 0; i < 10; i++) {
        assert_null(thumbnails_of_scene(&all, i));
    }
    assert_non_null(wait_for(&all, 9, NULL));
    assert_null(thumbnails_of_scene(&all, 5));
    thumbnails_free(&all);
}

static void a_photo_shows_whole_and_a_recording_shows_its_rings(void **state) {
    (void)state;
    thumbnails all = {0};
    put_picture("a.bmp", (extent){THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT}, 1);
    rig *const user = rig_open_still("a.bmp --size=240x160");
    choose(user, SETTING_SEED, 7);
    drag(user, 100, 100, 120, 100);
    run_command(user, COMMAND_RECORD, 0);
    drag(user, 40, 60, 200, 60);
    pass(user, 2.5);
    finish_jobs(user);
    ripple_image photo = {0};
    problem why;
    assert_done(bitmap_resize(&photo, (extent){THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT}, &why), &why);
    memcpy(photo.pixels, user->playing->shown.pixels.pixels, (size_t)(photo.pitch * photo.height));
    const ripple_image *const still = newest_of(&all, AUTOSAVE_PLAIN | AUTOSAVE_DRAWING);
    assert_true(difference(still, &photo, 0) < difference(&photo, &photo, 1));
    assert_true(difference(still, newest_of(&all, AUTOSAVE_RECORDING), 0) > 0.02);
    bitmap_free(&photo);
    thumbnails_free(&all);
    rig_close(user);
}

static void a_tank_has_waves_even_if_it_was_left_slow_and_in_3d(void **state) {
    (void)state;
    thumbnails all = {0};
    put_text(AUTOSAVES "/000001-7-0-drawing.ripple",
             "version = 3\nbed = plain\nbreeze = 0\nmode = 3d\nspeed = 0.01\n"
             "point = 0.5,0.5,12\n");
    const ripple_image *const picture = newest_of(&all, AUTOSAVE_ANY);
    assert_true(difference(picture, picture, 3) > 5);
    thumbnails_free(&all);
}

static void damaged_work_has_none_and_the_oldest_make_room(void **state) {
    (void)state;
    thumbnails all = {0};
    put_text("words.jpg", "no picture");
    const char *const texts[] = {"", "version = 3\nwall = x\n", "picture = away.jpg\n",
                                 "picture = ../../../words.jpg\n"};
    for (int32_t i = 0; i < 4; i++) {
        char *const path = text_printed(AUTOSAVES "/00000%d-7-0-drawing.ripple", i + 1);
        put_text(path, texts[i]);
        assert_null(newest_of(&all, AUTOSAVE_ANY));
        free(path);
    }
    assert_non_null(wait_for(&all, 0, NULL));
    assert_non_null(wait_for(&all, 1, NULL));
    for (int32_t i = 0; i < MOST_THUMBNAILS; i++) {
        char *const path = text_printed("gone-%d.ripple", i);
        assert_null(wait_for(&all, 0, path));
        assert_non_null(thumbnails_of_scene(&all, 1));
        free(path);
    }
    assert_null(thumbnails_of_scene(&all, 0));
    thumbnails_free(&all);
}

static void new_work_never_takes_the_name_of_deleted_work(void **state) {
    (void)state;
    const document work = document_empty();
    char *first = NULL;
    char *second = NULL;
    problem why;
    assert_done(autosave_write(&work, AUTOSAVE_DRAWING, 0, &first, &why) &&
                    autosave_remove(first, &why) &&
                    autosave_write(&work, AUTOSAVE_DRAWING, 0, &second, &why),
                &why);
    assert_string_not_equal(first, second);
    free(first);
    free(second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_built_in_scene_has_its_own_and_none_is_blank),
        scratch_test(the_koi_pond_shows_koi),
        scratch_test(only_what_is_still_asked_for_is_drawn),
        scratch_test(a_photo_shows_whole_and_a_recording_shows_its_rings),
        scratch_test(a_tank_has_waves_even_if_it_was_left_slow_and_in_3d),
        scratch_test(damaged_work_has_none_and_the_oldest_make_room),
        scratch_test(new_work_never_takes_the_name_of_deleted_work),
    };
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
