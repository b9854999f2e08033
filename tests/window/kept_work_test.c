/* Work is found by its photo, outlasts that photo, can be deleted, and is not dropped at a quit. */
#include "common/text.h"
#include "driver.h"
#include "files/scene_file.h"
#include "os/files.h"

#include <stdlib.h>
#include <sys/stat.h>

#define AUTOSAVES ".config/ripple/autosave"

static const extent PHOTO = {300, 200};

static void paint(rig *user, int32_t y) {
    run_command(user, COMMAND_TOOL, TOOL_SHORE);
    drag(user, 100, y, 500, y);
}

static void leave_work_on(const char *photo, uint8_t seed) {
    put_picture(photo, PHOTO, seed);
    rig *const user = rig_open_still(photo);
    paint(user, 100);
    choose(user, SETTING_TILT, 20);
    rig_close(user);
}

static int32_t count_files(const char *folder, const char *ending) {
    names all = {0};
    int32_t count = 0;
    (void)os_list_folder(folder, &all);
    for (int32_t i = 0; i < all.count; i++) {
        count += text_ends_with(all.items[i], ending);
    }
    names_free(&all);
    return count;
}

static void assert_work_is_back(rig *user) {
    assert_non_null(user->playing->shown.file);
    assert_near(user->all->tilt, 20, 0);
    assert_true(is_land(user, 300, 100) && !is_land(user, 300, 200));
}

static void a_photo_brings_back_its_work_under_any_name(void **state) {
    (void)state;
    leave_work_on("a.bmp", 1);
    put_picture("other.bmp", PHOTO, 2);
    put_picture("elsewhere/b.bmp", PHOTO, 1);
    assert_true(os_remove("a.bmp"));
    rig *user = rig_open_still("other.bmp");
    assert_false(shore_exists(&user->sim->shore));
    drop_file(user, "elsewhere/b.bmp");
    assert_work_is_back(user);
    paint(user, 300);
    drop_file(user, "elsewhere/b.bmp"); /* while its newest stroke is not yet written */
    assert_true(is_land(user, 300, 300));
    drop_file(user, "other.bmp");
    assert_false(shore_exists(&user->sim->shore));
    rig_close(user);
    user = rig_open_still("elsewhere/b.bmp");
    assert_work_is_back(user);
    assert_true(is_land(user, 300, 300));
    rig_close(user);
    assert_int_equal(count_files(AUTOSAVES, "-drawing.ripple"), 1);
}

static void a_setting_alone_is_work_on_a_photo_but_looking_is_not(void **state) {
    (void)state;
    put_picture("a.bmp", PHOTO, 1);
    rig *user = rig_open_still("a.bmp");
    run_command(user, COMMAND_VIEWPOINT, AS_LAKE);
    for (uint8_t seed = 2; seed < 5; seed++) {
        put_picture("b.bmp", PHOTO, seed);
        drop_file(user, "b.bmp");
    }
    rig_close(user);
    assert_int_equal(count_files(AUTOSAVES "/files", ".bmp"), 2);
    user = rig_open_still("a.bmp");
    assert_true(settings_have_lake(user->all));
    rig_close(user);
}

static void work_of_release_1_1_is_found_by_its_photo(void **state) {
    (void)state;
    put_picture("a.bmp", PHOTO, 1);
    put_picture("copy.bmp", PHOTO, 1);
    put_text(AUTOSAVES "/000003-77-drawing.ripple",
             "version = 2\npicture = ../../../a.bmp\ntilt = 20\nshore = .1,.27,.9,.27,.05\n");
    rig *const user = rig_open_still("copy.bmp");
    assert_work_is_back(user);
    rig_close(user);
}

static void the_latest_work_outlasts_its_photo_which_is_kept_once(void **state) {
    (void)state;
    leave_work_on("a.bmp", 1);
    assert_true(os_remove("a.bmp"));
    rig *const user = rig_open_still("");
    assert_work_is_back(user);
    run_command(user, COMMAND_START_AGAIN, 0);
    close_panel(user);
    paint(user, 300);
    rig_close(user);
    assert_int_equal(count_files(AUTOSAVES, "-drawing.ripple"), 2);
    assert_int_equal(count_files(AUTOSAVES "/files", "a.bmp"), 1);
}

static void undoing_a_photo_keeps_the_work_on_it(void **state) {
    (void)state;
    leave_work_on("a.bmp", 1);
    rig *user = rig_open_still("--bed=tiles");
    drop_file(user, "a.bmp");
    press_with(user, SDLK_z, KMOD_LCTRL);
    assert_null(user->playing->shown.file);
    rig_close(user);
    user = rig_open_still("a.bmp");
    assert_work_is_back(user);
    rig_close(user);
}

static void edits_to_a_reopened_scene_are_kept(void **state) {
    (void)state;
    put_text("mine.ripple", "bed = tiles\n");
    rig *user = rig_open_still("mine.ripple");
    choose(user, SETTING_TILT, 35);
    rig_close(user);
    put_picture("a.bmp", PHOTO, 1);
    user = rig_open_still("");
    press(user, SDLK_r);
    rig_close(user);
    rig_close(rig_open_still("a.bmp"));
    user = rig_open_still("");
    open_earlier_work(user, 1);
    assert_near(user->all->tilt, 35, 0);
    rig_close(user);
}

static void deleting_takes_two_presses_and_frees_the_photo(void **state) {
    (void)state;
    leave_work_on("a.bmp", 1);
    leave_work_on("b.bmp", 2);
    rig *const user = rig_open_still("--bed=tiles");
    const kept_work *const list = &user->under_test.workspace.earlier.list;
    run_command(user, COMMAND_EARLIER_WORK, 0);
    draw(user);
    assert_int_equal(list->paths.count, 2);
    assert_contains(list->titles.items[0], "b.bmp");
    assert_near(list->megabytes, 2 * 0.18, 0.02);
    run_command(user, COMMAND_DELETE_EARLIER, 0);
    assert_int_equal(list->paths.count, 2);
    run_command(user, COMMAND_DELETE_EARLIER, 0);
    draw(user);
    assert_int_equal(list->paths.count, 1);
    assert_contains(list->titles.items[0], "a.bmp");
    assert_int_equal(count_files(AUTOSAVES "/files", ".bmp"), 1);
    assert_int_equal(os_path_kind("b.bmp"), PATH_FILE);
    rig_close(user);
}

static void a_scene_that_is_named_like_an_autosave_is_left_alone(void **state) {
    (void)state;
    put_text("000001-1-drawing.ripple", "shore = .1,.2,.9,.2,.05\n");
    rig *const user = rig_open_still("");
    drop_file(user, "000001-1-drawing.ripple");
    paint(user, 300);
    rig_close(user);
    assert_int_equal(os_path_kind("000001-1-drawing.ripple"), PATH_FILE);
}

static void work_whose_picture_is_away_stays_whole(void **state) {
    (void)state;
    static const char OLD[] = AUTOSAVES "/000003-77-drawing.ripple";
    put_text(OLD, "version = 2\npicture = ../../../a.bmp\nshore = .1,.27,.9,.27,.05\n");
    rig *const user = rig_open_still("--bed=tiles");
    open_earlier_work(user, 0);
    assert_true(shore_exists(&user->sim->shore));
    rig_close(user);
    assert_contains(text_in(OLD), "a.bmp");
}

static void a_slideshow_neither_hides_work_nor_piles_it_up(void **state) {
    (void)state;
    leave_work_on("album/1.bmp", 1);
    put_picture("album/2.bmp", PHOTO, 2);
    rig *user = rig_open_still("album");
    finish_jobs(user);
    press(user, SDLK_r);
    for (int32_t i = 0; i < 4; i++) {
        press(user, SDLK_RIGHT);
        finish_jobs(user);
    }
    assert_work_is_back(user);
    for (int32_t i = 0; i < 6; i++) {
        press_with(user, i % 2 ? SDLK_y : SDLK_z, KMOD_LCTRL);
        pass(user, 0.5);
        finish_jobs(user);
    }
    rig_close(user);
    assert_int_equal(count_files(AUTOSAVES, "-drawing.ripple"), 1);
    user = rig_open_still("album/1.bmp");
    assert_work_is_back(user);
    rig_close(user);
}

static void flags_leave_the_earlier_state_in_the_list(void **state) {
    (void)state;
    leave_work_on("a.bmp", 1);
    rig_close(rig_open_still("a.bmp --tilt=50"));
    rig *const user = rig_open_still("--bed=tiles");
    open_earlier_work(user, 1);
    assert_work_is_back(user);
    rig_close(user);
}

static void the_open_work_stays_deleted(void **state) {
    (void)state;
    leave_work_on("a.bmp", 1);
    rig *const user = rig_open_still("a.bmp");
    run_command(user, COMMAND_EARLIER_WORK, 0);
    run_command(user, COMMAND_DELETE_EARLIER, 0);
    run_command(user, COMMAND_DELETE_EARLIER, 0);
    rig_close(user);
    assert_int_equal(count_files(AUTOSAVES, SCENE_ENDING) + count_files(AUTOSAVES "/files", ""), 0);
}

static void photos_that_are_only_looked_at_are_not_kept_beside_a_source(void **state) {
    (void)state;
    rig *const user = rig_open_still("");
    run_command(user, COMMAND_TOOL, TOOL_POINT);
    drag(user, 300, 300, 300, 300);
    for (uint8_t seed = 1; seed < 4; seed++) {
        put_picture("a.bmp", PHOTO, seed);
        drop_file(user, "a.bmp");
    }
    rig_close(user);
    assert_int_equal(count_files(AUTOSAVES, "-drawing.ripple"), 1);
}

static void close_window(rig *user) {
    send(user, (SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}});
    finish_jobs(user);
}

/* With a chooser that prints this, and a folder for autosaves that cannot be made. */
static rig *open_with_nowhere_to_keep(const char *folder, const char *chosen) {
    char *const script = text_printed("#!/bin/sh\necho '%s'\n", chosen);
    put_text("zenity", script);
    free(script);
    assert_int_equal(chmod("zenity", S_IRWXU), 0);
    setenv("PATH", folder, 1);
    put_text(".config", "a file");
    put_picture("a.bmp", PHOTO, 1);
    rig *const user = rig_open_still("a.bmp");
    paint(user, 100);
    choose(user, SETTING_TILT, 20);
    return user;
}

static void quitting_offers_another_place_for_work_that_cannot_be_kept(void **state) {
    rig *user = open_with_nowhere_to_keep(*state, "rescued.ripple");
    close_window(user);
    assert_int_equal(user->under_test.status, WINDOW_RUNNING);
    close_window(user);
    assert_int_equal(user->under_test.status, WINDOW_DONE);
    rig_close(user);
    user = rig_open_still("rescued.ripple");
    assert_work_is_back(user);
    rig_close(user);
}

static void quitting_twice_gives_the_work_up(void **state) {
    rig *const user = open_with_nowhere_to_keep(*state, "");
    close_window(user);
    assert_int_equal(user->under_test.status, WINDOW_RUNNING);
    assert_contains(user->under_test.hud.overlay.notice, "could not be kept");
    close_window(user);
    assert_int_equal(user->under_test.status, WINDOW_DONE);
    rig_close(user);
    assert_int_equal(count_files("Pictures", SCENE_ENDING), 0);
}

static void work_that_gave_way_is_missed_too_and_written_when_it_can_be(void **state) {
    rig *user = open_with_nowhere_to_keep(*state, "");
    put_picture("b.bmp", PHOTO, 2);
    drop_file(user, "b.bmp");
    close_window(user);
    assert_int_equal(user->under_test.status, WINDOW_RUNNING);
    assert_contains(user->under_test.hud.overlay.notice, "earlier work");
    assert_true(os_remove(".config"));
    rig_close(user);
    user = rig_open_still("a.bmp");
    assert_work_is_back(user);
    rig_close(user);
}

static void a_signal_saves_such_work_among_the_pictures(void **state) {
    rig *const user = open_with_nowhere_to_keep(*state, "");
    send(user, (SDL_Event){.type = SDL_QUIT});
    assert_int_equal(user->under_test.status, WINDOW_DONE);
    rig_close(user);
    assert_int_equal(count_files("Pictures", SCENE_ENDING), 1);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        scratch_test(a_photo_brings_back_its_work_under_any_name),
        scratch_test(a_setting_alone_is_work_on_a_photo_but_looking_is_not),
        scratch_test(work_of_release_1_1_is_found_by_its_photo),
        scratch_test(the_latest_work_outlasts_its_photo_which_is_kept_once),
        scratch_test(undoing_a_photo_keeps_the_work_on_it),
        scratch_test(edits_to_a_reopened_scene_are_kept),
        scratch_test(deleting_takes_two_presses_and_frees_the_photo),
        scratch_test(a_scene_that_is_named_like_an_autosave_is_left_alone),
        scratch_test(work_whose_picture_is_away_stays_whole),
        scratch_test(a_slideshow_neither_hides_work_nor_piles_it_up),
        scratch_test(flags_leave_the_earlier_state_in_the_list),
        scratch_test(the_open_work_stays_deleted),
        scratch_test(photos_that_are_only_looked_at_are_not_kept_beside_a_source),
        scratch_test(work_that_gave_way_is_missed_too_and_written_when_it_can_be),
        scratch_test(quitting_offers_another_place_for_work_that_cannot_be_kept),
        scratch_test(quitting_twice_gives_the_work_up),
        scratch_test(a_signal_saves_such_work_among_the_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
