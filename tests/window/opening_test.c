/* Dropped files and copied text, and a slideshow on a clock that the tests move. */
#include "common/text.h"
#include "driver.h"
#include "os/files.h"

#include <stdlib.h>
#include <sys/stat.h>

static void put_grey(const char *path, uint8_t level) {
    SDL_Surface *const surface = SDL_CreateRGBSurfaceWithFormat(0, 8, 5, 24, SDL_PIXELFORMAT_BGR24);
    SDL_FillRect(surface, NULL, SDL_MapRGB(surface->format, level, level, level));
    folders_make_for(path);
    assert_int_equal(SDL_SaveBMP(surface, path), 0);
    SDL_FreeSurface(surface);
}

static void drop(app *window, uint32_t type, const char *text) {
    window_handle(window, &(SDL_Event){.drop = {.type = type, .file = SDL_strdup(text)}});
} /* NOLINT(clang-analyzer-unix.Malloc): the handler frees the text, as it does SDL's own */

static void end_drop(app *window) {
    window_handle(window, &(SDL_Event){.type = SDL_DROPCOMPLETE});
}

/* At time 0 nothing has begun to fade, and no slide is due. */
static void finish_loading(app *window) {
    gallery_tend(window, 0);
    while (window->pictures.loader.busy) {
        SDL_WaitEventTimeout(NULL, 10);
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        gallery_tend(window, 0);
    }
}

static void assert_loads(app *window, const char *path) {
    finish_loading(window);
    assert_non_null(gallery_path(&window->pictures));
    assert_string_equal(gallery_path(&window->pictures), path);
}

static void open_album(app *window) {
    put_grey("album/1.bmp", 0);
    put_grey("album/2.bmp", 200);
    put_grey("album/10", 50);
    put_grey("album/11.bmp", 90);
    put_grey("album/.hidden.bmp", 9);
    put_grey("album/inner/1.bmp", 9);
    put_text("album/0.txt", "notes");
    assert_int_equal(mkfifo("album/pipe", S_IRUSR | S_IWUSR), 0);
    open_window(window, "--look=water");
    drop(window, SDL_DROPFILE, "album");
    end_drop(window);
    assert_loads(window, "album/1.bmp");
    assert_int_equal(window->pictures.paths.count, 4);
}

static void files_dropped_together_are_one_slideshow(void **state) {
    (void)state;
    app window;
    put_grey("b 100%41.bmp", 10);
    put_grey("a '水'.bmp", 20);
    put_text("damaged.bmp", "BM");
    open_window(&window, "--look=water");
    drop(&window, SDL_DROPFILE, "b 100%41.bmp");
    drop(&window, SDL_DROPFILE, "damaged.bmp");
    drop(&window, SDL_DROPFILE, "a '水'.bmp");
    end_drop(&window);
    assert_loads(&window, "b 100%41.bmp");
    press(&window, SDLK_RIGHT);
    assert_loads(&window, "a '水'.bmp");
    press(&window, SDLK_LEFT);
    assert_loads(&window, "b 100%41.bmp");
    drop(&window, SDL_DROPTEXT, "damaged.bmp");
    assert_loads(&window, "b 100%41.bmp");
    drop(&window, SDL_DROPTEXT, "a '水'.bmp\r\n");
    assert_loads(&window, "a '水'.bmp");
    window_close(&window);
}

static void a_dropped_scene_plays_and_a_faulty_one_changes_nothing(void **state) {
    (void)state;
    app window;
    put_grey("scenes/floor.bmp", 10);
    put_text("scenes/tank.ripple", "picture = floor.bmp\nrain = 7\n");
    put_text("faulty.ripple", "rain = 9\nrian = 9\n");
    open_window(&window, "--look=water");
    drop(&window, SDL_DROPFILE, "scenes/tank.ripple");
    end_drop(&window);
    assert_loads(&window, "scenes/floor.bmp");
    drop(&window, SDL_DROPFILE, "faulty.ripple");
    end_drop(&window);
    assert_near(window.sim.settings.rain, 7, 0);
    window_close(&window);
}

static void quick_presses_add_up_in_either_direction(void **state) {
    (void)state;
    app window;
    open_album(&window);
    press(&window, SDLK_RIGHT);
    gallery_tend(&window, 0);
    press(&window, SDLK_LEFT);
    assert_loads(&window, "album/1.bmp");
    press(&window, SDLK_LEFT);
    gallery_tend(&window, 0);
    press(&window, SDLK_LEFT);
    press(&window, SDLK_LEFT);
    assert_loads(&window, "album/2.bmp");
    window_close(&window);
}

static void an_arrow_does_not_undo_a_drop_that_is_loading(void **state) {
    (void)state;
    app window;
    open_album(&window);
    drop(&window, SDL_DROPTEXT, "album/inner");
    gallery_tend(&window, 0);
    press(&window, SDLK_RIGHT);
    assert_loads(&window, "album/inner/1.bmp");
    window_close(&window);
}

static void slides_fade_into_one_another_by_themselves(void **state) {
    (void)state;
    app window;
    open_album(&window);
    const double settled = window.pictures.shown_at + 2;
    gallery_tend(&window, settled);
    gallery_tend(&window, gallery_tend(&window, settled));
    assert_loads(&window, "album/2.bmp");
    int32_t level = 0;
    for (int32_t frame = 0; frame < 60; frame++) {
        gallery_tend(&window, window.pictures.fade_began + frame / 30.0);
        assert_in_range(window.pixels->pixels[0], level, level + 20);
        level = window.pixels->pixels[0];
    }
    assert_int_equal(level, 200);
    window_close(&window);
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
        names paths = paths_in_text(lines);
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
