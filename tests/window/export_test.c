/* The export sheet queues render jobs, which run on a thread, while the window goes on. */
#include "common/text.h"
#include "driver.h"
#include "files/scene_file.h"
#include "os/files.h"
#include "picture/picture.h"
#include "window/commands.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static void pick(rig *user, export_preset preset, export_format format, double seconds) {
    double *const part = user->under_test.capture.options.part;
    part[EXPORT_PRESET] = preset;
    part[EXPORT_FORMAT] = format;
    part[EXPORT_SECONDS] = seconds;
}

static outcome ask(rig *user, command_kind kind, int32_t row) {
    return command_run(&user->under_test, (command){kind, .part = row}, &(problem){""});
}

static const export_list *exports_of(const rig *user) {
    return &user->under_test.capture.exporter.list;
}

static const char *notice_of(const rig *user) {
    return user->under_test.hud.overlay.notice;
}

/* Its first line, which lasts until the next call. */
static const char *run_program(const char *const *arguments) {
    static char line[VALUE_TEXT_BYTES];
    program child;
    problem why;
    assert_true(os_start(&child, arguments, PIPE_FROM_PROGRAM));
    line[0] = '\0';
    (void)(fgets(line, sizeof line, child.pipe) != NULL);
    line[strcspn(line, "\n")] = '\0';
    assert_done(os_finish(&child, &why), &why);
    return line;
}

static const char *probe(const char *path, const char *entries) {
    return run_program((const char *[]){"ffprobe", "-v", "error", "-show_entries", entries, "-of",
                                        "csv=p=0", path, NULL});
}

static void put_film(const char *source) {
    run_program(
        (const char *[]){"ffmpeg", "-v", "error", "-f", "lavfi", "-i", source, "film.mp4", NULL});
}

static void finish_export(rig *user) {
    const capture *const making = &user->under_test.capture;
    while (making->is_saving || making->exporter.tasks.first) {
        SDL_Delay(5);
        finish_jobs(user);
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
        put_picture("photo.bmp", (extent){160, 96}, 1);
        char arguments[VALUE_TEXT_BYTES] = "";
        text_append(arguments, sizeof arguments,
                    "photo.bmp --as-is=off --size=160x96 --detail=40 --rain=20 %s", MODES[i]);
        rig *const user = rig_open(arguments);
        const view_mode mode = user->all->mode;
        pick(user, PRESET_OWN_SIZE, AS_STILL, 1);
        run_command(user, COMMAND_EXPORT, 0);
        finish_export(user);
        draw(user);
        assert_int_equal(user->all->mode, mode); /* a 3D frame that failed would end in 2D */
        rig_close(user);
        run_program((const char *[]){RIPPLE_PROGRAM, "render", "Pictures/photo-ripple.ripple", "-o",
                                     "own.png", NULL});
        assert_same_pictures("Pictures/photo-ripple.png", "own.png");
    }
}

static void assert_summary(const rig *user, const char *expected) {
    char text[EXPORT_TEXT_BYTES];
    export_summary(&user->under_test.capture.options, user->playing, text);
    assert_string_equal(text, expected);
}

static void the_summary_is_what_ffprobe_finds(void **state) {
    static const struct {
        const char *arguments;
        export_preset preset;
        export_format format;
        bool loops;
        const char *summary, *path, *size;
        double seconds;
    } CASES[] = {{"odd.bmp --speed=0.5", PRESET_SMALL_GIF, AS_MP4, true, "65 × 41, a 6 s loop",
                  "Videos/odd-small.gif", "65,41", 6},
                 {"odd.bmp", PRESET_OWN_SIZE, AS_MP4, true, "64 × 40, a 3 s loop",
                  "Videos/odd-ripple.mp4", "64,40", 3},
                 {"odd.bmp --breeze=0", PRESET_OWN_SIZE, AS_WEBM, true, "65 × 41, a 1 s loop",
                  "Videos/odd-ripple.webm", "65,41", 1},
                 {"film.mp4", PRESET_STORY, AS_MP4, false, "1080 × 1920, a 1 s clip",
                  "Videos/film-story.mp4", "1080,1920", 1},
                 {"--scene=double-slit", PRESET_POST, AS_STILL, true, "1080 × 1350, a still",
                  "Pictures/double-slit-post.png", "1080,1350", 0},
                 {"--mode=3d --bed=plain", PRESET_SQUARE, AS_STILL, true, "1080 × 1080, a still",
                  "Pictures/pool-square.png", "1080,1080", 0}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(scratch_leave(state) | scratch_enter(state), 0);
        put_picture("odd.bmp", (extent){65, 41}, 1);
        put_film("testsrc2=s=64x40:r=2:d=2");
        char arguments[VALUE_TEXT_BYTES] = "";
        text_append(arguments, sizeof arguments, "--size=64x40 --detail=32 --as-is=off %s",
                    CASES[i].arguments);
        rig *const user = rig_open(arguments);
        export_options *const chosen = &user->under_test.capture.options;
        pick(user, CASES[i].preset, CASES[i].format, 1);
        chosen->part[EXPORT_LOOPS] = CASES[i].loops;
        assert_summary(user, CASES[i].summary);
        assert_string_equal(export_folder(chosen), CASES[i].seconds ? "~/Videos" : "~/Pictures");
        run_command(user, COMMAND_EXPORT, 0);
        finish_export(user);
        assert_non_null(strstr(notice_of(user), CASES[i].path));
        assert_true(i > 0 || strstr(notice_of(user), "lasts 6 seconds, not 1"));
        rig_close(user);
        assert_string_equal(probe(CASES[i].path, "stream=width,height"), CASES[i].size);
        assert_near(strtod(probe(CASES[i].path, "format=duration"), NULL), CASES[i].seconds, 0.05);
    }
}

static void a_photo_gets_the_preset_that_suits_it_until_one_is_chosen(void **state) {
    (void)state;
    static const struct {
        extent size;
        export_preset preset;
    } PHOTOS[] = {{{800, 600}, PRESET_OWN_SIZE},
                  {{3024, 4032}, PRESET_POST},
                  {{2160, 3840}, PRESET_STORY},
                  {{3000, 3000}, PRESET_SQUARE},
                  {{4032, 3024}, PRESET_SCREEN}};
    put_picture("photo.bmp", (extent){64, 40}, 1);
    rig *const user = rig_open_still("photo.bmp");
    export_options *const chosen = &user->under_test.capture.options;
    const extent own = user->playing->shown.size;
    for (size_t i = 0; i < COUNT_OF(PHOTOS); i++) {
        user->playing->shown.size = PHOTOS[i].size;
        export_suggest(chosen, user->playing);
        assert_near(chosen->part[EXPORT_PRESET], PHOTOS[i].preset, 0);
    }
    pick(user, PRESET_OWN_SIZE, AS_MP4, 8);
    export_suggest(chosen, user->playing);
    assert_summary(user, "3536 × 2652, an 8 s loop"); /* the most that players take */
    pick(user, PRESET_OWN_SIZE, AS_WEBM, 6);
    assert_summary(user, "4032 × 3024, a 6 s loop");
    user->playing->shown.size = own;
    run_command(user, COMMAND_NEXT_BED, 0);
    finish_jobs(user);
    assert_false(export_offers_preset(PRESET_OWN_SIZE, user->playing));
    assert_near(chosen->part[EXPORT_PRESET], PRESET_SCREEN, 0);
    rig_close(user);
}

/* Stirs the water, framed as the sheet frames it. */
static rig *open_for_still(const char *arguments, export_preset preset) {
    rig *const user = rig_open(arguments);
    timeline events = {0};
    pick(user, preset, AS_STILL, 1);
    framing_update(&(framing){0}, export_framing(&user->under_test.capture.options, user->playing),
                   user->sim, &events);
    assert_true(editor_play(user->editor, &events, &(problem){""}));
    for (int32_t i = 0; i < 4; i++) {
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
    ask(user, COMMAND_EXPORT, 0);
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

#define STIRRED "--detail=40 --rain=20 --drop=0.5,0.8 --as-is=off "
#define SMALL STIRRED "--size=320x200 "

static void a_still_is_the_frame_on_the_screen(void **state) {
    (void)state;
    static const char *const VIEWS[] = {SMALL "photo.bmp --speed=0.7",
                                        SMALL "photo.bmp --look=classic",
                                        SMALL "photo.bmp --mode=3d"};
    put_picture("photo.bmp", (extent){320, 200}, 1);
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        rig *const user = open_for_still(VIEWS[i], PRESET_OWN_SIZE);
        if (i == 1) {
            choose(user, SETTING_PAUSED, true);
        }
        assert_near(still_distance(user, 0, (extent){320, 200}), 0, 0);
    }
    rig *const user =
        open_for_still(STIRRED "--size=1920x1080 --mode=2d --scene=double-slit --stopwatch=running",
                       PRESET_SCREEN);
    assert_near(still_distance(user, 0, (extent){1920, 1080}), 0, 0);
}

static void a_cropped_still_has_the_same_waves_in_the_same_places(void **state) {
    (void)state;
    static const char *const VIEWS[] = {"", "--tilt=40", "--horizon=0.3"};
    put_picture("photo.bmp", (extent){260, 200}, 1);
    put_picture("large.bmp", (extent){1200, 1080}, 2);
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        char *const small = text_printed(SMALL "photo.bmp %s", VIEWS[i]);
        char *const large = text_printed(STIRRED "--size=1240x1080 large.bmp %s", VIEWS[i]);
        assert_near(still_distance(open_for_still(small, PRESET_OWN_SIZE), 30, (extent){260, 200}),
                    0, 0);
        rig *const user = open_for_still(large, PRESET_SQUARE);
        timeline events = {0};
        timeline_note_setting(&events, SETTING_FOCUS, (value){{1, 0.5}});
        assert_true(editor_play(user->editor, &events, &(problem){""}));
        assert_near(still_distance(user, 140, (extent){1080, 1080}), 0, 0);
        free(small);
        free(large);
    }
}

static void a_still_of_a_video_has_the_frame_that_showed(void **state) {
    (void)state;
    put_film("testsrc2=s=320x200:r=25:d=1");
    rig *const user = open_for_still(SMALL "film.mp4", PRESET_OWN_SIZE);
    while (user->playing->frame_number < 3) {
        pass(user, 0.02);
        SDL_Delay(5);
    }
    assert_near(still_distance(user, 0, (extent){320, 200}), 0, 0);
}

enum {
    GREYS_A_FRAME = 8 /* by which each frame of a counting film is lighter */
};

/* Of a counting film, once the window has read all that is due. */
static int32_t number_shown(rig *user) {
    do {
        finish_jobs(user);
    } while (user->under_test.playback.reader.first);
    return (bitmap_at(&user->playing->frame, 0, 0)[1] + GREYS_A_FRAME / 2) / GREYS_A_FRAME;
}

static void a_recording_has_the_video_frames_that_showed(void **state) {
    (void)state;
    put_film("color=s=64x40:r=25:d=1,format=gbrp,geq=r=N*8:g=N*8:b=N*8,format=yuv420p");
    rig *const user = rig_open_still("film.mp4 --size=64x40 --detail=32 --as-is=off");
    for (int32_t i = 0; i < 14; i++) {
        number_shown(user);
        pass(user, 0.05);
    }
    assert_int_equal(number_shown(user), 17);
    int32_t shown[60];
    run_command(user, COMMAND_RECORD, 0);
    for (int32_t i = 0; i < 60; i++) {
        shown[i] = number_shown(user);
        if (i == 10 || i == 30) {
            run_command(user, COMMAND_PAUSE, 0);
        } else if (i == 40) { /* which opens the video again, at another size */
            choose(user, SETTING_FIT, FIT_WHOLE);
        }
        pass(user, 1.0 / 60);
    }
    assert_true(shown[0] == 17 && shown[10] == 21 && shown[30] == 21 && shown[59] == 33 - 25);
    run_command(user, COMMAND_RECORD, 0);
    finish_export(user);
    rig_close(user);
    names takes = scenes_in("Videos");
    char *const path = scene_path_with(takes.items[0], ".mp4");
    const char *const greys = run_program(
        (const char *[]){"ffmpeg", "-v", "error", "-i", path, "-vf",
                         "scale=1:1,format=gray,lut=c0=65+val/8+0.5", "-f", "rawvideo", "-", NULL});
    assert_true(strlen(greys) >= 60);
    for (int32_t i = 0; i < 60; i++) {
        assert_int_equal(greys[i] - 'A', shown[i]);
    }
    free(path);
    names_free(&takes);
}

static void a_still_during_a_fade_has_both_pictures(void **state) {
    (void)state;
    put_picture("old.bmp", (extent){320, 200}, 1);
    put_picture("new.bmp", (extent){320, 200}, 2);
    rig *const user = open_for_still(SMALL "old.bmp", PRESET_OWN_SIZE);
    timeline events = {0};
    resource *const next = resource_at("new.bmp");
    timeline_note(&events, EVENT_FADE, (value){{0.4}});
    timeline_note_file(&events, EVENT_PICTURE, next);
    resource_free(next);
    assert_true(editor_play(user->editor, &events, &(problem){""}));
    pass(user, 0.2);
    assert_true(fade_is_on(&user->playing->fade));
    assert_near(still_distance(user, 0, (extent){320, 200}), 0, 0);
}

static rig *open_photo(const char *name) {
    char arguments[VALUE_TEXT_BYTES] = "";
    put_picture(name, (extent){64, 40}, 1);
    text_append(arguments, sizeof arguments, "%s --size=64x40 --detail=32 --as-is=off", name);
    rig *const user = rig_open(arguments);
    pick(user, PRESET_OWN_SIZE, AS_STILL, 1);
    return user;
}

/* It is far too long to end by itself. */
static void start_long_export(rig *user) {
    pick(user, PRESET_SCREEN, AS_MP4, 3000);
    assert_int_equal(ask(user, COMMAND_EXPORT, 0), OUTCOME_NONE);
    while (exports_of(user)->rows[0].state == EXPORT_WAITING) {
        finish_jobs(user);
    }
    assert_int_equal(exports_of(user)->rows[0].state, EXPORT_RENDERING);
    pick(user, PRESET_OWN_SIZE, AS_STILL, 1);
}

static void cancelled_exports_leave_nothing(void **state) {
    (void)state;
    rig *const user = open_photo("boats.bmp");
    start_long_export(user);
    ask(user, COMMAND_EXPORT, 0);
    ask(user, COMMAND_CANCEL, 1);
    assert_string_equal(exports_of(user)->rows[0].name, "boats-screen.mp4");
    ask(user, COMMAND_CANCEL, 0);
    assert_int_equal(exports_of(user)->count, 0);
    rig_close(user);
    assert_int_equal(remove("Videos"), 0); /* which only an empty folder allows */
    assert_int_equal(os_path_kind("Pictures"), PATH_MISSING);
}

static void exports_and_recordings_queue_and_outlast_the_window(void **state) {
    (void)state;
    put_text("Pictures/boats-ripple-2.png", "mine");
    rig *const user = open_photo("boats.bmp");
    start_long_export(user);
    press(user, SDLK_v);
    pass(user, 0.1);
    for (int32_t i = 2; i <= EXPORT_ROWS; i++) { /* the recording is to have a row */
        assert_int_equal(ask(user, COMMAND_EXPORT, 0),
                         i < EXPORT_ROWS ? OUTCOME_NONE : OUTCOME_FAILURE);
    }
    press(user, SDLK_v);
    assert_int_equal(exports_of(user)->count, EXPORT_ROWS);
    assert_int_equal(exports_of(user)->rows[EXPORT_ROWS - 1].state, EXPORT_WAITING);
    char *const recording = text_printed("Videos/%s", exports_of(user)->rows[EXPORT_ROWS - 1].name);
    ask(user, COMMAND_CANCEL, 0);
    rig_close(user);
    assert_string_equal(probe(recording, "stream=width,height"), "64,40");
    assert_same_pictures("Pictures/boats-ripple.png", "Pictures/boats-ripple-3.png");
    assert_same_pictures("Pictures/boats-ripple.png", "Pictures/boats-ripple-4.png");
    assert_string_equal(text_in("Pictures/boats-ripple-2.png"), "mine");
    free(recording);
}

static void the_list_keeps_the_newest_and_tells_of_a_failure(void **state) {
    (void)state;
    put_text("Videos", "a file");
    rig *const user = open_photo(".%04d.bmp");
    const export_status *const rows = exports_of(user)->rows;
    for (int32_t i = 0; i <= EXPORT_ROWS; i++) {
        pick(user, PRESET_OWN_SIZE, i < EXPORT_ROWS ? AS_STILL : AS_GIF, 1);
        ask(user, COMMAND_EXPORT, 0);
        finish_export(user);
    }
    assert_int_equal(exports_of(user)->count, EXPORT_ROWS);
    assert_string_equal(rows[0].name, "_04d-ripple-2.png");
    assert_int_equal(rows[0].state, EXPORT_DONE);
    assert_int_equal(rows[0].percent, 100);
    assert_int_equal(rows[EXPORT_ROWS - 1].state, EXPORT_FAILED);
    assert_non_null(strstr(notice_of(user), "Videos/_04d-ripple"));
    rig_close(user);
}

static void put_stand_in(const char *path, int32_t status) {
    char *const script =
        text_printed("#!/bin/sh\nprintf '%%s|' \"$@\" > asked\nexit %d\n", (int)status);
    put_text(path, script);
    assert_int_equal(chmod(path, S_IRWXU), 0);
    free(script);
}

static void show_file(rig *user) {
    ask(user, COMMAND_SHOW_FILE, 0);
    finish_jobs(user);
}

static void a_finished_export_is_shown_in_the_file_manager(void **state) {
    (void)state;
    rig *const user = open_photo("a,'$x#é.bmp");
    ask(user, COMMAND_EXPORT, 0);
    finish_export(user);
    char *const programs = text_copy(getenv("PATH"));
    SDL_setenv("PATH", "bin", 1);
    show_file(user);
    assert_non_null(strstr(notice_of(user), "No file manager would show"));
    put_stand_in("bin/xdg-open", 0);
    put_stand_in("bin/dbus-send", 0);
    show_file(user);
    assert_non_null(strstr(text_in("asked"), "FileManager1.ShowItems|array:string:file:///"));
    assert_true(
        text_ends_with(text_in("asked"), "/Pictures/a%2C%27%24x%23%C3%A9-ripple.png|string:|"));
    put_stand_in("bin/dbus-send", 1);
    show_file(user);
    assert_true(text_ends_with(text_in("asked"), "/Pictures/|"));
    assert_int_equal(remove("Pictures/a,'$x#é-ripple.png"), 0);
    show_file(user);
    assert_non_null(strstr(notice_of(user), "has been moved or deleted"));
    SDL_setenv("PATH", programs, 1);
    free(programs);
    rig_close(user);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    const struct CMUnitTest tests[] = {
        scratch_test(a_still_is_what_render_makes_of_its_scene_in_both_views),
        scratch_test(the_summary_is_what_ffprobe_finds),
        scratch_test(a_photo_gets_the_preset_that_suits_it_until_one_is_chosen),
        scratch_test(a_still_is_the_frame_on_the_screen),
        scratch_test(a_cropped_still_has_the_same_waves_in_the_same_places),
        scratch_test(a_still_of_a_video_has_the_frame_that_showed),
        scratch_test(a_recording_has_the_video_frames_that_showed),
        scratch_test(a_still_during_a_fade_has_both_pictures),
        scratch_test(cancelled_exports_leave_nothing),
        scratch_test(exports_and_recordings_queue_and_outlast_the_window),
        scratch_test(the_list_keeps_the_newest_and_tells_of_a_failure),
        scratch_test(a_finished_export_is_shown_in_the_file_manager),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
