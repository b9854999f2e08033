/* Dropped files and copied text, and a slideshow on a clock that the tests move. */
#include "common/text.h"
#include "driver.h"
#include "os/files.h"
#include "window/input/pasted.h"

#include <stdlib.h>
#include <sys/stat.h>

static void put_grey(const char *path, uint8_t level) {
    SDL_Surface *const surface = SDL_CreateRGBSurfaceWithFormat(0, 8, 5, 24, SDL_PIXELFORMAT_BGR24);
    SDL_FillRect(surface, NULL, SDL_MapRGB(surface->format, level, level, level));
    folders_make_for(path);
    assert_int_equal(SDL_SaveBMP(surface, path), 0);
    SDL_FreeSurface(surface);
}

static void drop(rig *user, uint32_t type, const char *text) {
    send(user, (SDL_Event){.drop = {.type = type, .file = SDL_strdup(text)}});
} /* NOLINT(clang-analyzer-unix.Malloc): the handler frees the text, as it does SDL's own */

static void end_drop(rig *user) {
    send(user, (SDL_Event){.type = SDL_DROPCOMPLETE});
}

static void assert_loads(rig *user, const char *path) {
    finish_jobs(user);
    assert_non_null(user->playing->shown.file);
    assert_string_equal(user->playing->shown.file->path, path);
}

static rig *open_album(void) {
    put_grey("album/1.bmp", 0);
    put_grey("album/2.bmp", 200);
    put_grey("album/10", 50);
    put_grey("album/11.bmp", 90);
    put_grey("album/.hidden.bmp", 9);
    put_grey("album/inner/1.bmp", 9);
    put_text("album/0.txt", "notes");
    assert_int_equal(mkfifo("album/pipe", S_IRUSR | S_IWUSR), 0);
    rig *const user = rig_open_still("--size=64x40");
    drop(user, SDL_DROPFILE, "album");
    end_drop(user);
    assert_loads(user, "album/1.bmp");
    assert_int_equal(user->under_test.workspace.slideshow.paths.count, 4);
    return user;
}

static void files_dropped_together_are_one_slideshow(void **state) {
    (void)state;
    put_grey("b 100%41.bmp", 10);
    put_grey("a '水'.bmp", 20);
    put_text("damaged.bmp", "BM");
    rig *const user = rig_open_still("--look=water");
    drop(user, SDL_DROPFILE, "b 100%41.bmp");
    drop(user, SDL_DROPFILE, "damaged.bmp");
    drop(user, SDL_DROPFILE, "a '水'.bmp");
    end_drop(user);
    assert_loads(user, "b 100%41.bmp");
    press(user, SDLK_RIGHT);
    assert_loads(user, "a '水'.bmp");
    press(user, SDLK_LEFT);
    assert_loads(user, "b 100%41.bmp");
    drop(user, SDL_DROPTEXT, "damaged.bmp");
    assert_loads(user, "b 100%41.bmp");
    drop(user, SDL_DROPTEXT, "a '水'.bmp\r\n");
    assert_loads(user, "a '水'.bmp");
    rig_close(user);
}

static void a_dropped_scene_plays_and_a_faulty_one_changes_nothing(void **state) {
    (void)state;
    put_grey("scenes/floor.bmp", 10);
    put_text("scenes/tank.ripple", "picture = floor.bmp\nrain = 7\n");
    put_text("faulty.ripple", "rain = 9\nrian = 9\n");
    rig *const user = rig_open_still("--look=water");
    drop(user, SDL_DROPFILE, "scenes/tank.ripple");
    end_drop(user);
    assert_loads(user, "scenes/floor.bmp");
    drop_file(user, "faulty.ripple");
    assert_near(user->sim->settings.rain, 7, 0);
    rig_close(user);
}

static void quick_presses_add_up_in_either_direction(void **state) {
    (void)state;
    rig *const user = open_album();
    press(user, SDLK_RIGHT);
    press(user, SDLK_LEFT);
    assert_loads(user, "album/1.bmp");
    press(user, SDLK_LEFT);
    press(user, SDLK_LEFT);
    press(user, SDLK_LEFT);
    assert_loads(user, "album/2.bmp");
    rig_close(user);
}

static void an_arrow_does_not_undo_a_drop_that_is_loading(void **state) {
    (void)state;
    rig *const user = open_album();
    drop(user, SDL_DROPTEXT, "album/inner");
    press(user, SDLK_RIGHT);
    assert_loads(user, "album/inner/1.bmp");
    rig_close(user);
}

static void slides_fade_into_one_another_by_themselves(void **state) {
    (void)state;
    rig *const user = open_album();
    pass(user, 11.9);
    assert_loads(user, "album/1.bmp");
    while (!user->under_test.workspace.pending) {
        pass(user, 1.0 / 60);
    }
    assert_loads(user, "album/2.bmp");
    int32_t level = 0;
    for (int32_t frame = 0; frame < 60; frame++) {
        problem why;
        const int32_t shown = player_picture(user->playing, &why)->pixels[0];
        assert_in_range(shown, level, level + 20);
        level = shown;
        pass(user, 1.0 / 30);
    }
    assert_int_equal(level, 200);
    rig_close(user);
}

static void copied_text_gives_the_files_that_it_names(void **state) {
    put_text("a b%20.png", "");
    const char *const home = *state;
    static const char *const FORMS[][2] = {{"", "/a b%20.png"},
                                           {" \"", "/a b%20.png\"\t"},
                                           {"'", "/a b%20.png'\r\n"},
                                           {"copy\nfile://", "/a%20b%2520.png"},
                                           {"file://localhost", "/%61 b%2520.png\n\n"}};
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        char lines[PROBLEM_BYTES] = "";
        text_append(lines, sizeof lines, "%s%s%s\n~/a b%%20.png\n~/gone\n\"\"", FORMS[i][0], home,
                    FORMS[i][1]);
        names paths;
        problem why;
        assert_done(paths_in_text(lines, &paths, &why), &why);
        assert_int_equal(paths.count, 2);
        assert_true(os_same_file(paths.items[0], "a b%20.png"));
        assert_string_equal(paths.items[0], paths.items[1]);
        names_free(&paths);
    }
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        scratch_test(files_dropped_together_are_one_slideshow),
        scratch_test(a_dropped_scene_plays_and_a_faulty_one_changes_nothing),
        scratch_test(quick_presses_add_up_in_either_direction),
        scratch_test(an_arrow_does_not_undo_a_drop_that_is_loading),
        scratch_test(slides_fade_into_one_another_by_themselves),
        scratch_test(copied_text_gives_the_files_that_it_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
