/* Nothing that the user made is lost: undo, saves, the autosave and recordings. */
#include "common/text.h"
#include "driver.h"
#include "files/scene_file.h"
#include "os/files.h"
#include "window/commands.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define AUTOSAVES ".config/ripple/autosave"

/* Values of --scene. */
#define LAKE form_word(&SETTINGS[SETTING_SCENE].form, "lake")
#define DOUBLE_SLIT form_word(&SETTINGS[SETTING_SCENE].form, "double-slit")

static void undo(rig *user) {
    press_with(user, SDLK_z, KMOD_LCTRL);
}

static void redo(rig *user) {
    press_with(user, SDLK_z, KMOD_LCTRL | KMOD_LSHIFT);
}

static void save(rig *user) {
    press_with(user, SDLK_s, KMOD_LCTRL);
}

/* A photo with a tilt, a stroke of shore and a source. */
static rig *open_own_work(void) {
    put_picture("photo.bmp", (extent){300, 200}, 1);
    rig *const user = rig_open_still("photo.bmp --tint=0.5"); /* which shows the shore */
    choose(user, SETTING_TILT, 40);
    run_command(user, COMMAND_TOOL, TOOL_SHORE);
    drag(user, 100, 100, 500, 100);
    run_command(user, COMMAND_TOOL, TOOL_POINT);
    drag(user, 300, 300, 300, 300);
    return user;
}

static void assert_has_stroke(const rig *user) {
    const mask *const land = shore_land(&user->sim->shore);
    assert_non_null(land->levels);
    assert_int_equal(mask_level(land, (point){0.5, 0.27}, (point){0}), 0);
    assert_int_equal(mask_level(land, (point){0.5, 0.5}, (point){0}), UINT8_MAX);
}

static void assert_own_work(const rig *user) {
    assert_true(same_extent(user->playing->shown.size, (extent){300, 200}));
    assert_near(user->all->tilt, 40, 0);
    assert_has_stroke(user);
    assert_int_equal(user->sim->apparatus.count, 1);
}

static int32_t count_scenes(const char *folder) {
    names scenes = scenes_in(folder);
    const int32_t count = scenes.count;
    names_free(&scenes);
    return count;
}

static void work_comes_back_after_quitting(void **state) {
    (void)state;
    rig *user = open_own_work();
    while (user->under_test.status == WINDOW_RUNNING) {
        press(user, SDLK_ESCAPE);
    }
    rig_close(user);
    user = rig_open("");
    assert_own_work(user);
    press(user, SDLK_r);
    rig_close(user);
    assert_int_equal(count_scenes(AUTOSAVES), 1);
}

static void work_and_a_recording_come_back_after_a_kill(void **state) {
    (void)state;
    const pid_t child = fork();
    if (child == 0) {
        rig *const user = open_own_work();
        press(user, SDLK_v);
        pass(user, 2.1);
        finish_jobs(user);
        (void)raise(SIGKILL);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    rig *const user = rig_open("");
    assert_own_work(user);
    assert_true(ripple_field_is_still(user->sim->field));
    open_earlier_work(user, 0);
    assert_own_work(user);
    assert_true(user->under_test.workspace.editor.undo->parts & PART_SCRIPT);
    assert_int_equal(count_scenes(AUTOSAVES), 2);
    rig_close(user);
}

static void whatever_replaces_the_work_is_one_undo_away(void **state) {
    (void)state;
    put_picture("other.bmp", (extent){50, 80}, 2);
    put_text("other.ripple", "rain = 3\nat = 0.1\ntint = 1\npoint = .5,.5,9\n");
    rig *const user = open_own_work();
    press(user, SDLK_SPACE);
    const uint64_t own = frame_hash(user);
    for (int32_t way = 0; way < 5; way++) {
        static const command_kind COMMANDS[] = {COMMAND_NEXT_BED, COMMAND_SCENE,
                                                COMMAND_START_AGAIN};
        if (way < 3) {
            run_command(user, COMMANDS[way], DOUBLE_SLIT);
        } else {
            drop_file(user, way == 3 ? "other.bmp" : "other.ripple");
        }
        close_panel(user);
        pass(user, 1);
        const settings replaced = *user->all;
        const int32_t sources = user->sim->apparatus.count;
        assert_int_not_equal(frame_hash(user), own);
        undo(user);
        assert_own_work(user);
        redo(user);
        assert_int_equal(user->sim->apparatus.count, sources);
        for (setting_id id = 0; id < SETTING_COUNT; id++) {
            assert_true(same_value(settings_get(user->all, id), settings_get(&replaced, id)));
        }
        undo(user);
        pass(user, 1);
        ripple_field_calm(user->sim->field);
        assert_own_work(user);
        assert_true(user->all->paused);
    }
    rig_close(user);
}

static void a_drawing_outlasts_other_work_and_other_starts(void **state) {
    (void)state;
    rig *user = open_own_work();
    run_command(user, COMMAND_SCENE, LAKE);
    rig_close(user);
    put_picture("other.bmp", (extent){50, 80}, 2);
    for (int32_t i = 0; i < 3; i++) {
        rig_close(rig_open("other.bmp"));
    }
    assert_int_equal(count_scenes(AUTOSAVES), 2);
    user = rig_open("");
    assert_false(shore_exists(&user->sim->shore));
    open_earlier_work(user, 1);
    assert_own_work(user);
    rig_close(user);
}

static void old_work_whose_picture_has_gone_opens_without_it_and_waits_for_it(void **state) {
    (void)state;
    put_text(AUTOSAVES "/000001-77-drawing.ripple",
             "version = 2\npicture = ../../../photo.bmp\ntilt = 40\nshore = "
             ".1,.27,.9,.27,.05\npoint = .5,.7,9\n");
    rig *user = rig_open("");
    assert_null(user->playing->shown.file);
    assert_has_stroke(user);
    rig_close(user);
    put_picture("photo.bmp", (extent){300, 200}, 1);
    user = rig_open("");
    assert_own_work(user);
    rig_close(user);
}

static void work_is_saved_even_if_its_pictures_folder_has_moved(void **state) {
    (void)state;
    put_picture("here/photo.bmp", (extent){300, 200}, 1);
    rig *user = rig_open_still("here/photo.bmp --mask=here/photo.bmp");
    assert_int_equal(rename("here", "away"), 0);
    run_command(user, COMMAND_TOOL, TOOL_SHORE);
    drag(user, 100, 100, 500, 100);
    save(user);
    rig_close(user);
    names saved = scenes_in("Pictures");
    assert_int_equal(saved.count, 1);
    user = rig_open(saved.items[0]);
    assert_true(user->playing->shown.file && is_land(user, 300, 100));
    names_free(&saved);
    rig_close(user);
}

static void a_masked_photo_is_kept_once_and_outlasts_a_scene(void **state) {
    (void)state;
    put_picture("photo.bmp", (extent){300, 200}, 1);
    for (int32_t i = 0; i < 3; i++) {
        rig *const user = rig_open_still("photo.bmp --mask=photo.bmp");
        run_command(user, COMMAND_SCENE, LAKE);
        rig_close(user);
    }
    names kept = autosave_list(AUTOSAVE_DRAWING);
    assert_int_equal(kept.count, 1);
    assert_contains(text_in(kept.items[0]), "mask = ");
    names_free(&kept);
}

static void a_slideshow_waits_for_a_drawing(void **state) {
    (void)state;
    put_picture("album/1.bmp", (extent){30, 20}, 1);
    put_picture("album/2.bmp", (extent){30, 20}, 2);
    rig *const user = rig_open_still("album --size=64x40");
    finish_jobs(user);
    run_command(user, COMMAND_TOOL, TOOL_SHORE);
    drag(user, 10, 10, 30, 10);
    pass(user, 13);
    finish_jobs(user);
    assert_string_equal(user->playing->shown.file->path, "album/1.bmp");
    press(user, SDLK_RIGHT);
    finish_jobs(user);
    assert_string_equal(user->playing->shown.file->path, "album/2.bmp");
    undo(user);
    assert_string_equal(user->playing->shown.file->path, "album/1.bmp");
    assert_true(is_land(user, 20, 10));
    rig_close(user);
}

static void undo_takes_a_preference_back_to_what_it_was(void **state) {
    (void)state;
    put_text(".config/ripple/preferences.ini", "version = 1\ntint = 0.25\n");
    rig *user = rig_open_still("--scene=double-slit");
    run_command(user, COMMAND_START_AGAIN, 0);
    undo(user);
    rig_close(user);
    user = rig_open_still("--bed=tiles");
    assert_near(world_tint(user->sim), 0.25, 0);
    assert_int_equal(user->all->damping, settings_defaults().damping);
    rig_close(user);
}

static void redo_goes_on_with_a_scenes_script(void **state) {
    (void)state;
    put_text("timed.ripple", "at = 0.5\ntilt = 30\n");
    rig *const user = rig_open_still("--size=64x40");
    drop_file(user, "timed.ripple");
    undo(user);
    pass(user, 1);
    redo(user);
    pass(user, 0.4);
    assert_near(user->all->tilt, 0, 0);
    pass(user, 0.2);
    assert_near(user->all->tilt, 30, 0);
    rig_close(user);
}

static void undo_leaves_an_opened_scene_and_the_view_alone(void **state) {
    (void)state;
    rig *const user = rig_open_still("--scene=double-slit");
    run_command(user, COMMAND_TOOL, TOOL_SHORE);
    drag(user, 400, 100, 500, 100);
    press(user, SDLK_SPACE);
    for (int32_t i = 0; i < 3; i++) {
        undo(user);
        assert_false(shore_exists(&user->sim->shore));
        assert_int_equal(user->sim->apparatus.count, 2);
        assert_true(user->all->paused);
    }
    redo(user);
    assert_true(is_land(user, 450, 100));
    undo(user);
    drag(user, 400, 200, 400, 200);
    redo(user);
    assert_true(is_land(user, 400, 200) && !is_land(user, 450, 100));
    rig_close(user);
}

static void a_faulty_mask_in_a_scene_changes_nothing(void **state) {
    (void)state;
    put_text("bad.png", "\x89PNG");
    put_text("bad.ripple", "mask = bad.png\ntilt = 3\n");
    rig *const user = open_own_work();
    drop_file(user, "bad.ripple");
    assert_own_work(user);
    redo(user);
    assert_own_work(user);
    rig_close(user);
}

static void a_save_replaces_only_an_earlier_save_of_the_same_work(void **state) {
    (void)state;
    rig *const user = open_own_work();
    save(user);
    choose(user, SETTING_TINT, 0.25);
    save(user);
    assert_int_equal(count_scenes("Pictures"), 1);
    char *const first = text_printed("%s", user->editor->origin.saved->path);
    run_command(user, COMMAND_START_AGAIN, 0);
    save(user);
    press(user, SDLK_b);
    save(user);
    assert_int_equal(count_scenes("Pictures"), 3);
    undo(user);
    undo(user);
    assert_string_equal(user->editor->origin.saved->path, first);
    rig_close(user);
    rig *const reader = rig_open(first);
    assert_own_work(reader);
    assert_near(reader->all->tint, 0.25, 0);
    rig_close(reader);
    free(first);
}

static void assert_saved_with_land_and_tint(const char *path) {
    document saved = document_empty();
    problem why;
    assert_done(scene_read_file(&saved, path, &why), &why);
    assert_near(saved.settings.tint, 0.25, 0);
    assert_non_null(saved.mask);
    document_free(&saved);
}

static void save_as_takes_the_choosers_name(void **state) {
    char *const path = text_printed("%s", getenv("PATH"));
    put_text("zenity", "#!/bin/sh\n[ \"$2\" = --save ] && echo 'my lake'\n");
    put_text("my lake.ripple", "another's");
    assert_int_equal(chmod("zenity", S_IRWXU), 0);
    setenv("PATH", *state, 1);
    rig *const user = open_own_work();
    press_with(user, SDLK_s, KMOD_LCTRL | KMOD_LSHIFT);
    finish_jobs(user);
    setenv("PATH", path, 1);
    choose(user, SETTING_TINT, 0.25);
    save(user);
    assert_saved_with_land_and_tint("my lake-2.ripple");
    assert_string_equal(text_in("my lake.ripple"), "another's");
    rig_close(user);
    free(path);
}

/* A key that is sent and not pressed leaves the disk no time. */
static void send_ctrl(rig *user, SDL_Keycode key) {
    send(user,
         (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = KMOD_LCTRL}}});
}

static void saves_that_outrun_the_disk_keep_their_own_state_and_file(void **state) {
    (void)state;
    rig *const user = open_own_work();
    problem message;
    send_ctrl(user, SDLK_s);
    command_run(&user->under_test, (command){COMMAND_SET, 0.25, .setting = SETTING_TINT}, &message);
    send_ctrl(user, SDLK_s);
    command_run(&user->under_test, (command){.kind = COMMAND_START_AGAIN}, &message);
    send_ctrl(user, SDLK_s);
    send_ctrl(user, SDLK_z);
    assert_null(user->editor->origin.saved->path);
    finish_jobs(user);
    assert_int_equal(count_scenes("Pictures"), 2);
    assert_saved_with_land_and_tint(user->editor->origin.saved->path);
    rig_close(user);
}

static void quick_undos_wait_in_turn_for_their_pictures(void **state) {
    (void)state;
    static const char *const PATHS[] = {"0.bmp", "1.bmp", "2.bmp", "3.bmp"};
    rig *const user = rig_open_still("--size=64x40");
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        put_picture(PATHS[i], (extent){30, 20}, (uint8_t)i);
        drop_file(user, PATHS[i]);
    }
    for (int32_t i = 0; i < 3; i++) {
        send_ctrl(user, SDLK_z);
    }
    assert_string_equal(user->playing->shown.file->path, "2.bmp"); /* which was still in memory */
    finish_jobs(user);
    assert_string_equal(user->playing->shown.file->path, "0.bmp");
    assert_true(os_remove("2.bmp")); /* the history has its bytes */
    redo(user);
    redo(user);
    assert_string_equal(user->playing->shown.file->path, "2.bmp");
    rig_close(user);
}

static void a_take_outlasts_folders_that_cannot_be_written(void **state) {
    (void)state;
    put_text("Videos", "a file");
    put_text(".config", "a file");
    rig *const user = open_own_work();
    press(user, SDLK_v);
    pass(user, 0.1);
    press(user, SDLK_v);
    assert_true(user->under_test.capture.recorder.has_take);
    assert_true(os_remove(".config"));
    press(user, SDLK_v);
    names kept = autosave_list(AUTOSAVE_RECORDING);
    rig_close(user);
    assert_int_equal(kept.count, 1);
    rig *const reader = rig_open(kept.items[0]);
    assert_own_work(reader);
    rig_close(reader);
    names_free(&kept);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        scratch_test(work_and_a_recording_come_back_after_a_kill),
        scratch_test(work_comes_back_after_quitting),
        scratch_test(whatever_replaces_the_work_is_one_undo_away),
        scratch_test(a_drawing_outlasts_other_work_and_other_starts),
        scratch_test(old_work_whose_picture_has_gone_opens_without_it_and_waits_for_it),
        scratch_test(work_is_saved_even_if_its_pictures_folder_has_moved),
        scratch_test(a_masked_photo_is_kept_once_and_outlasts_a_scene),
        scratch_test(a_slideshow_waits_for_a_drawing),
        scratch_test(undo_takes_a_preference_back_to_what_it_was),
        scratch_test(redo_goes_on_with_a_scenes_script),
        scratch_test(undo_leaves_an_opened_scene_and_the_view_alone),
        scratch_test(a_faulty_mask_in_a_scene_changes_nothing),
        scratch_test(a_save_replaces_only_an_earlier_save_of_the_same_work),
        scratch_test(save_as_takes_the_choosers_name),
        scratch_test(saves_that_outrun_the_disk_keep_their_own_state_and_file),
        scratch_test(quick_undos_wait_in_turn_for_their_pictures),
        scratch_test(a_take_outlasts_folders_that_cannot_be_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
