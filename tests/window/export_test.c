/* The Export page drives the render job on a thread, while the window goes on. */
#include "common/text.h"
#include "driver.h"
#include "files/scene_file.h"
#include "os/files.h"
#include "picture/picture.h"
#include "window/commands.h"

#include <stdlib.h>
#include <string.h>

enum {
    AS_GIF = 0,
    AS_STILL = 4,
    SQUARE = 2
};

static void finish_export(rig *user) {
    while (capture_is_busy(&user->under_test.capture)) {
        finish_jobs(user);
        draw(user);
    }
}

static void assert_same_pictures(const char *first, const char *second) {
    ripple_image a = {0};
    ripple_image b = {0};
    problem why;
    assert_done(picture_decode(&(resource){.path = (char *)first}, &a, &why) &&
                    picture_decode(&(resource){.path = (char *)second}, &b, &why),
                &why);
    assert_true(same_extent(bitmap_size(&a), bitmap_size(&b)));
    assert_memory_equal(a.pixels, b.pixels, (size_t)(a.pitch * a.height));
    bitmap_free(&a);
    bitmap_free(&b);
}

static void a_still_is_what_render_makes_of_its_scene_in_both_views(void **state) {
    static const char *const MODES[] = {"--mode=2d --stopwatch=running", "--mode=3d"};
    for (size_t i = 0; i < COUNT_OF(MODES); i++) {
        assert_int_equal(scratch_leave(state) | scratch_enter(state), 0);
        char arguments[VALUE_TEXT_BYTES] = "";
        text_append(arguments, sizeof arguments, "--size=160x96 --detail=40 --rain=20 %s",
                    MODES[i]);
        rig *const user = rig_open(arguments);
        const view_mode mode = user->all->mode;
        user->under_test.capture.options.part[EXPORT_FORMAT] = AS_STILL;
        run_command(user, COMMAND_EXPORT, 0);
        finish_export(user);
        draw(user);
        assert_int_equal(user->all->mode, mode); /* a 3D frame that failed would end in 2D */
        rig_close(user);

        names scenes = scenes_in("Pictures");
        assert_int_equal(scenes.count, 1);
        program child;
        problem why;
        assert_true(os_start(
            &child,
            (const char *[]){RIPPLE_PROGRAM, "render", scenes.items[0], "-o", "own.png", NULL},
            PIPE_FROM_PROGRAM));
        assert_done(os_finish(&child, &why), &why);
        char *const exported = scene_path_with(scenes.items[0], ".png");
        assert_same_pictures(exported, "own.png");
        free(exported);
        names_free(&scenes);
    }
}

static void a_loop_that_is_lengthened_says_so(void **state) {
    (void)state;
    rig *const user = rig_open("--size=64x40 --detail=32 --speed=0.5");
    user->under_test.capture.options.part[EXPORT_FORMAT] = AS_GIF;
    user->under_test.capture.options.part[EXPORT_SECONDS] = 1;
    run_command(user, COMMAND_EXPORT, 0);
    finish_export(user);
    assert_non_null(strstr(user->under_test.hud.overlay.notice, "lasts 6 seconds, not 1"));
    rig_close(user);
}

static void every_pixel_stops_at_what_an_mp4_can_play(void **state) {
    (void)state;
    rig *const user = rig_open_still("");
    export_options chosen = export_defaults();
    chosen.part[EXPORT_SIZE] = 1;
    const extent own = user->sim->settings.size;
    user->sim->settings.size = (extent){4032, 3024};
    for (int32_t is_gif = 0; is_gif < 2; is_gif++) {
        document work = export_describe(&chosen, user->editor);
        assert_true(same_extent(work.settings.size, is_gif ? work.window : (extent){3536, 2652}));
        document_free(&work);
        chosen.part[EXPORT_FORMAT] = AS_GIF;
    }
    user->sim->settings.size = own;
    rig_close(user);
}

/* Stirs the water under the Export page. */
static rig *open_for_still(const char *arguments, double shape) {
    rig *const user = rig_open(arguments);
    export_options *const chosen = &user->under_test.capture.options;
    chosen->part[EXPORT_FORMAT] = AS_STILL;
    chosen->part[EXPORT_SHAPE] = shape;
    chosen->part[EXPORT_SIZE] = true;
    user->under_test.hud.shows_panel = true;
    run_command(user, COMMAND_PAGE, PAGE_EXPORT);
    for (int32_t i = 0; i < 12; i++) {
        finish_jobs(user);
        pass(user, 0.037);
    }
    assert_false(ripple_field_is_still(user->sim->field));
    return user;
}

/* The mean distance, in levels, of the still from the screen's pixels from `left` on. The water
 * goes on while the still is made. */
static double still_distance(rig *user, int32_t left, extent size) {
    window *const app = &user->under_test;
    ripple_image shown = {0};
    ripple_image still = {0};
    problem why;
    assert_done(bitmap_resize(&shown, user->all->size, &why) &&
                    gauges_present(&app->hud.gauges, app->view, user->playing, &shown, &why),
                &why);
    command_run(app, (command){.kind = COMMAND_EXPORT}, &why);
    pass(user, 0.05);
    finish_export(user);
    rig_close(user);
    names scenes = scenes_in("Pictures");
    char *const path = scene_path_with(scenes.items[0], ".png");
    assert_done(picture_decode(&(resource){.path = path}, &still, &why), &why);
    assert_true(same_extent(bitmap_size(&still), size));
    double sum = 0;
    for (int32_t y = 0; y < size.height; y++) {
        for (int32_t i = 0; i < size.width * BYTES_PER_PIXEL; i++) {
            sum += i % 4 < 3 ? abs(bitmap_at(&still, 0, y)[i] - bitmap_at(&shown, left, y)[i]) : 0;
        }
    }
    assert_int_equal(remove(path) | remove(scenes.items[0]), 0);
    free(path);
    names_free(&scenes);
    bitmap_free(&shown);
    bitmap_free(&still);
    return sum / (3.0 * size.width * size.height);
}

#define STIRRED "--size=320x200 --detail=40 --rain=20 --drop=0.5,0.8 "

static void a_still_is_the_frame_on_the_screen(void **state) {
    (void)state;
    static const char *const VIEWS[] = {
        STIRRED "--bed=tiles --speed=0.7", STIRRED "--bed=tiles --look=classic",
        STIRRED "--bed=tiles --mode=3d", STIRRED "--scene=double-slit --stopwatch=running"};
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        rig *const user = open_for_still(VIEWS[i], 0);
        if (i == 1) {
            choose(user, SETTING_PAUSED, true);
        }
        assert_near(still_distance(user, 0, (extent){320, 200}), 0, 0);
    }
}

static void a_cropped_still_has_the_same_waves_in_the_same_places(void **state) {
    (void)state;
    static const char *const VIEWS[] = {STIRRED "photo.bmp", STIRRED "photo.bmp --tilt=40",
                                        STIRRED "photo.bmp --horizon=0.3"};
    put_picture("photo.bmp", (extent){260, 200}, 1);
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        assert_near(still_distance(open_for_still(VIEWS[i], 0), 30, (extent){260, 200}), 0, 0);
        rig *const user = open_for_still(VIEWS[i], SQUARE);
        timeline events = {0};
        timeline_note_setting(&events, SETTING_FOCUS, (value){{1, 0.5}});
        assert_true(editor_play(user->editor, &events, &(problem){""}));
        assert_near(still_distance(user, 90, (extent){200, 200}), 0, 0);
    }
}

static void a_still_of_a_video_has_the_frame_that_showed(void **state) {
    (void)state;
    program child;
    problem why;
    assert_true(os_start(&child,
                         (const char *[]){"ffmpeg", "-v", "error", "-f", "lavfi", "-i",
                                          "testsrc2=s=320x200:r=25:d=1", "film.mp4", NULL},
                         PIPE_FROM_PROGRAM));
    assert_done(os_finish(&child, &why), &why);
    rig *const user = open_for_still(STIRRED "film.mp4", 0);
    while (user->playing->frame_number < 3) {
        pass(user, 0.02);
        SDL_Delay(5);
    }
    assert_near(still_distance(user, 0, (extent){320, 200}), 0, 0);
}

static void a_cancelled_export_leaves_nothing(void **state) {
    (void)state;
    rig *const user = rig_open_still("--rain=20");
    const exporter *const running = &user->under_test.capture.exporter;
    user->under_test.capture.options.part[EXPORT_FORMAT] = AS_GIF;
    user->under_test.capture.options.part[EXPORT_SECONDS] = 30;
    for (int32_t has_begun = 0; has_begun < 2; has_begun++) {
        command_run(&user->under_test, (command){.kind = COMMAND_EXPORT}, &(problem){""});
        while (has_begun && !(running->job && running->job->progress > 0)) {
            finish_jobs(user);
            assert_true(capture_is_busy(&user->under_test.capture));
        }
        run_command(user, COMMAND_CANCEL, 0);
        finish_export(user);
        assert_int_equal(remove("Videos"), 0); /* which only an empty folder allows */
    }
    rig_close(user);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    const struct CMUnitTest tests[] = {
        scratch_test(a_still_is_what_render_makes_of_its_scene_in_both_views),
        scratch_test(a_loop_that_is_lengthened_says_so),
        scratch_test(every_pixel_stops_at_what_an_mp4_can_play),
        scratch_test(a_still_is_the_frame_on_the_screen),
        scratch_test(a_cropped_still_has_the_same_waves_in_the_same_places),
        scratch_test(a_still_of_a_video_has_the_frame_that_showed),
        scratch_test(a_cancelled_export_leaves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
