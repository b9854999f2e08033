#include "driver.h"

#include "cli/options.h"
#include "common/text.h"
#include "files/scene_file.h"
#include "os/files.h"
#include "support/hash.h"
#include "window/commands.h"
#include "window/update.h"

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
    assert_done(window_open(&self->under_test, &given.asked, &why), &why);
    options_free(&given);
    self->now = 1;
    self->editor = &self->under_test.workspace.editor;
    self->playing = &self->editor->player;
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
    assert_int_not_equal(self->under_test.status, WINDOW_FAILED);
    gauges_free(&self->saved_gauges);
    window_close(&self->under_test);
    SDL_Quit();
    free(self);
}

/* The linker sends the program's calls of these through here. */
static _Thread_local bool is_in_tick;

#define NEVER_IN_TICK(type, name, parameters, arguments)                                           \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters {                                                                \
        if (is_in_tick) {                                                                          \
            fail_msg("a tick waits in " #name);                                                    \
        }                                                                                          \
        return __real_##name arguments;                                                            \
    }

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,bugprone-macro-parentheses)
 */
NEVER_IN_TICK(FILE *, os_open, (const char *path, int flags, int mode), (path, flags, mode))
NEVER_IN_TICK(path_kind, os_path_kind, (const char *path), (path))
NEVER_IN_TICK(bool, os_list_folder, (const char *path, names *list), (path, list))
NEVER_IN_TICK(bool, os_remove, (const char *path), (path))
NEVER_IN_TICK(bool, os_finish, (program * child, problem *errors), (child, errors))
NEVER_IN_TICK(outcome, task_wait, (task_queue * queue, problem *message), (queue, message))

void __real_task_drain(task_queue *queue);
void __wrap_task_drain(task_queue *queue);
void __wrap_task_drain(task_queue *queue) {
    assert_false(is_in_tick);
    __real_task_drain(queue);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,bugprone-macro-parentheses) */

double tick(rig *self) {
    is_in_tick = true;
    const double deadline = window_tick(&self->under_test, self->now);
    is_in_tick = false;
    return deadline;
}

void draw(rig *self) {
    self->under_test.pacing.needs_redraw = true;
    self->under_test.pacing.next_frame = 0;
    tick(self);
}

void pass(rig *self, double seconds) {
    tick(self); /* which starts its clock */
    for (int64_t left = llround(seconds * STEPS_PER_SECOND); left > 0; left--) {
        self->now += 1.0 / STEPS_PER_SECOND;
        tick(self);
    }
}

static bool waits_for_files(const rig *self) {
    const workspace *const work = &self->under_test.workspace;
    return work->disk.first || work->prefetch.first || work->steps_wanted != 0 ||
           (self->under_test.commands_put_off && !self->editor->is_editing);
}

void finish_jobs(rig *self) {
    const window *const tested = &self->under_test;
    do {
        SDL_Delay(1);
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        tick(self);
    } while (waits_for_files(self) || tested->workspace.loading.first ||
             (tested->workspace.finder.is_wanted && !self->editor->is_editing) ||
             tested->chooser.tasks.first || self->sim->time < tested->workspace.skip_until);
}

/* A user is slower than the disk. */
static void finish_files(rig *self) {
    if (waits_for_files(self)) {
        finish_jobs(self);
    }
}

uint64_t frame_hash(rig *self) {
    ripple_image frame = {0};
    problem why;
    assert_done(
        bitmap_resize(&frame, self->all->size, &why) &&
            gauges_present(&self->saved_gauges, self->under_test.view, self->playing, &frame, &why),
        &why);
    const uint64_t hash =
        hash_bytes(HASH_START, frame.pixels, (size_t)(frame.pitch * frame.height));
    bitmap_free(&frame);
    return hash;
}

void send(rig *self, SDL_Event input) {
    window_event(&self->under_test, &input, self->now);
    if (self->under_test.status == WINDOW_QUITTING) {
        window_confirm_quit(&self->under_test);
    }
}

void press_with(rig *self, SDL_Keycode key, uint16_t modifiers) {
    const SDL_Keysym pressed = {SDL_GetScancodeFromKey(key), key, modifiers, 0};
    send(self, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = pressed}});
    send(self, (SDL_Event){.key = {.type = SDL_KEYUP, .keysym = pressed}});
    finish_files(self);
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

const widget *control_labelled(rig *self, const char *label) {
    const widget_list *const list = &self->under_test.hud.overlay.controls.widgets;
    window_list_controls(&self->under_test);
    for (int32_t i = 0; i < list->count; i++) {
        if (widget_takes_input(&list->items[i]) && same_text(list->items[i].label, label)) {
            return &list->items[i];
        }
    }
    return NULL;
}

point find_control(rig *self, const char *label) {
    overlay *const ui = &self->under_test.hud.overlay;
    const layer *const shown = &ui->layers[LAYER_CONTROLS];
    overlay_show_toolbar(ui, TOOLBAR_SECONDS);
    draw(self);
    if (shown->opacity == 0) {
        pass(self, 0.05);
    }
    const widget *const item = control_labelled(self, label);
    if (!item) {
        fail_msg("nothing is labelled %s", label);
        return (point){0};
    }
    if (item->zone == ZONE_BODY) {
        board_scroll(&ui->controls, item->place.y - ui->controls.scroll);
    }
    const box place = board_place(&ui->controls, (int32_t)(item - ui->controls.widgets.items));
    return (point){
        (shown->x + (place.x + place.width / 2) * ui->layout.scale) / ui->layout.window.width,
        (shown->y + (place.y + place.height / 2) * ui->layout.scale) / ui->layout.window.height};
}

void tap(rig *self, point at) {
    finger(self, SDL_FINGERDOWN, 1, 0, at);
    finger(self, SDL_FINGERUP, 1, 0, at);
    finish_files(self);
}

void tap_control(rig *self, const char *label) {
    tap(self, find_control(self, label));
}

static void run(rig *self, command asked) {
    problem message;
    hud_report(&self->under_test.hud, command_run(&self->under_test, asked, &message), &message);
    send(self, (SDL_Event){.type = SDL_USEREVENT}); /* after which the window settles */
    finish_files(self);
}

void run_command(rig *self, command_kind kind, double number) {
    run(self, (command){kind, .number = number});
}

void close_panel(rig *self) {
    if (self->under_test.hud.panel.is_open) {
        run_command(self, COMMAND_PANEL, 0);
    }
}

void turn(rig *self, knob which, double number) {
    run(self, (command){COMMAND_KNOB, number, .part = (int32_t)which});
}

void type_caption(rig *self, const char *text) {
    run(self, (command){COMMAND_CAPTION, .text = text});
}

void choose(rig *self, setting_id id, double number) {
    run(self, (command){COMMAND_SET, number, .setting = id});
}

void open_earlier_work(rig *self, int32_t row) {
    run_command(self, COMMAND_EARLIER_WORK, 0);
    run(self, (command){COMMAND_OPEN_EARLIER, .part = row});
    finish_jobs(self);
}

bool is_land(const rig *self, int32_t x, int32_t y) {
    const mask *const land = shore_land(&self->sim->shore);
    const point in_view = {(double)x / self->all->size.width, (double)y / self->all->size.height};
    return land->levels &&
           mask_level(land, project(&self->sim->map, IN_VIEW, IN_STAGE, in_view), (point){0}) == 0;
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
