#include "driver.h"

#include "cli/options.h"
#include "common/text.h"
#include "files/scene_file.h"
#include "os/files.h"
#include "support/hash.h"
#include "window/commands.h"

#include <stdlib.h>

enum {
    MOST_WORDS = 24
};

rig *rig_open(const char *arguments) {
    char text[PROBLEM_BYTES] = "";
    const char *words[MOST_WORDS] = {"--threads=1"};
    int32_t count = 1;
    text_append(text, sizeof text, "%s", arguments);
    for (char *word = strtok(text, " "); word && count < MOST_WORDS; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    rig *const self = calloc(1, sizeof *self);
    options given;
    problem why;
    assert_non_null(self);
    assert_done(options_parse(&given, count, words, &why), &why);
    assert_done(window_open(&self->under_test, &given.asked, NULL, &why), &why);
    options_free(&given);
    self->now = 1;
    self->open = &self->under_test.work.open;
    self->playing = &self->open->playing;
    self->sim = &self->playing->sim;
    self->all = &self->sim->settings;
    return self;
}

rig *rig_open_still(const char *arguments) {
    char text[PROBLEM_BYTES] = "";
    text_append(text, sizeof text, "--size=640x400 --drop=-1,-1 --breeze=0 %s", arguments);
    return rig_open(text);
}

void rig_close(rig *self) {
    assert_int_not_equal(self->under_test.life, WINDOW_FAILED);
    window_close(&self->under_test);
    free(self);
}

void draw(rig *self) {
    self->under_test.pace.is_stale = true;
    self->under_test.pace.next_frame = 0;
    window_tick(&self->under_test, self->now);
}

void pass(rig *self, double seconds) {
    window_tick(&self->under_test, self->now); /* which starts its clock */
    for (int64_t left = llround(seconds * STEPS_PER_SECOND); left > 0; left--) {
        self->now += 1.0 / STEPS_PER_SECOND;
        window_tick(&self->under_test, self->now);
    }
}

void finish_jobs(rig *self) {
    const window *const tested = &self->under_test;
    do {
        SDL_Delay(1);
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        window_tick(&self->under_test, self->now);
    } while (tested->work.files.worker.busy || tested->work.keeper.writer.busy ||
             tested->work.dialog.listener.busy || tested->captures.shot.writer.busy ||
             self->sim->time < tested->work.unseen_until);
}

uint64_t frame_hash(rig *self) {
    ripple_image frame = {0};
    problem why;
    assert_done(bitmap_resize(&frame, self->all->size, &why) &&
                    view_draw(self->under_test.out.drawing, self->playing, &frame, &why) &&
                    gauges_stamp(&self->under_test.over.dials, self->sim, &frame, &why),
                &why);
    const uint64_t hash =
        hash_bytes(HASH_START, frame.pixels, (size_t)(frame.pitch * frame.height));
    bitmap_free(&frame);
    return hash;
}

void send(rig *self, SDL_Event input) {
    window_event(&self->under_test, &input, self->now);
}

void press_with(rig *self, SDL_Keycode key, uint16_t modifiers) {
    const SDL_Keysym pressed = {SDL_GetScancodeFromKey(key), key, modifiers, 0};
    send(self, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = pressed}});
    send(self, (SDL_Event){.key = {.type = SDL_KEYUP, .keysym = pressed}});
}

void press(rig *self, SDL_Keycode key) {
    press_with(self, key, KMOD_NONE);
}

void finger(rig *self, uint32_t type, SDL_TouchID screen_id, int32_t which, point at) {
    send(self, (SDL_Event){.tfinger = {.type = type,
                                       .touchId = screen_id,
                                       .fingerId = which,
                                       .x = (float)at.x,
                                       .y = (float)at.y}});
}

void button(rig *self, uint32_t type, uint32_t mouse, int32_t x, int32_t y) {
    send(self,
         (SDL_Event){
             .button = {.type = type, .which = mouse, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
}

void motion(rig *self, uint32_t mouse, int32_t x, int32_t y) {
    send(self, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .which = mouse, .x = x, .y = y}});
}

void drag(rig *self, int32_t x, int32_t y, int32_t to_x, int32_t to_y) {
    button(self, SDL_MOUSEBUTTONDOWN, 0, x, y);
    for (int32_t i = 1; i <= 4; i++) {
        motion(self, 0, x + (to_x - x) * i / 4, y + (to_y - y) * i / 4);
    }
    button(self, SDL_MOUSEBUTTONUP, 0, to_x, to_y);
}

void drop_file(rig *self, const char *path) {
    send(self, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the window frees the text */
    send(self, (SDL_Event){.type = SDL_DROPCOMPLETE});
    finish_jobs(self);
}

static void run(rig *self, command asked) {
    problem said;
    hud_report(&self->under_test.over, command_run(&self->under_test, asked, &said), &said);
    send(self, (SDL_Event){.type = SDL_USEREVENT}); /* after which the window settles */
}

void run_command(rig *self, command_kind kind, double number) {
    run(self, (command){kind, .number = number});
}

void turn(rig *self, knob which, double number) {
    run(self, (command){COMMAND_KNOB, number, .part = (int32_t)which});
}

void choose(rig *self, setting_id id, double number) {
    run(self, (command){COMMAND_SET, number, .setting = id});
}

void put_picture(const char *path, extent size, uint8_t seed) {
    SDL_Surface *const surface =
        SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 24, SDL_PIXELFORMAT_BGR24);
    for (int32_t i = 0; i < 64; i++) {
        const SDL_Rect square = {size.width * (i % 8) / 8, size.height * (i / 8) / 8, size.width,
                                 size.height};
        SDL_FillRect(surface, &square, (uint32_t)(i * 0x3F1D5B + seed * 0x5B3F1D));
    }
    folders_make_for(path);
    assert_int_equal(SDL_SaveBMP(surface, path), 0);
    SDL_FreeSurface(surface);
}

names scenes_in(const char *folder) {
    names all = {0};
    names scenes = {0};
    (void)os_list_folder(folder, &all);
    names_sort(&all);
    for (int32_t i = 0; i < all.count; i++) {
        (void)(is_scene_path(all.items[i]) && names_add(&scenes, text_printed("%s", all.items[i])));
    }
    names_free(&all);
    return scenes;
}
