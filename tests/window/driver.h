/* Works a window with made-up events, on a clock that moves only when a test moves it. */
#ifndef TESTS_WINDOW_DRIVER_H
#define TESTS_WINDOW_DRIVER_H

#include "common/scratch.h"
#include "window/window.h"

typedef struct rig {
    window under_test;
    double now;          /* seconds */
    gauges saved_gauges; /* as a snapshot's, they wait for their fonts */
    /* Shorthands into the window. */
    world *sim;
    player *playing;
    editor *editor;
    const settings *all;
} rig;

/* The arguments are split at spaces. Close it with rig_close, which frees it. */
rig *rig_open(const char *arguments);
/* 640x400 units over still water, with these arguments too. */
rig *rig_open_still(const char *arguments);
void rig_close(rig *self);

/* One tick, which fails the test if it touches a file, or waits for a child or a task. */
double tick(rig *self);
/* Draws a frame now. */
void draw(rig *self);
/* Moves the clock on, with a frame for each sixtieth of a second. */
void pass(rig *self, double seconds);
/* Lets background work end, with the clock stopped. */
void finish_jobs(rig *self);
/* Of the frame's pixels, as a snapshot would have them. */
uint64_t frame_hash(rig *self);

void send(rig *self, SDL_Event input);
void press_with(rig *self, SDL_Keycode key, uint16_t modifiers);
void press(rig *self, SDL_Keycode key);
void finger(rig *self, uint32_t type, SDL_TouchID screen_id, int32_t which, point at);
void button(rig *self, uint32_t type, uint32_t mouse, int32_t x, int32_t y);
void motion(rig *self, uint32_t mouse, int32_t x, int32_t y);
void drag(rig *self, int32_t x, int32_t y, int32_t to_x, int32_t to_y);
void drop_file(rig *self, const char *path);
/* The widget with this label, as the controls are now; or NULL. */
const widget *control_labelled(rig *self, const char *label);
/* The middle of that widget, in fractions of the window. It must be there, and is scrolled to. */
point find_control(rig *self, const char *label);
/* If it is open, as it is over a new photo. The water then fills the window. */
void close_panel(rig *self);
/* With a finger. */
void tap(rig *self, point at);
void tap_control(rig *self, const char *label);
/* As a control does. */
void run_command(rig *self, command_kind kind, double number);
void turn(rig *self, knob which, double number);
void type_caption(rig *self, const char *text);
void choose(rig *self, setting_id id, double number);

/* From a row of the list, where the newest is 0. */
void open_earlier_work(rig *self, int32_t row);
/* At a place in the window. */
bool is_land(const rig *self, int32_t x, int32_t y);

/* Writes a BMP of coloured squares, which differ with the seed. */
void put_picture(const char *path, extent size, uint8_t seed);
/* The scenes in a folder, oldest first. */
names scenes_in(const char *folder);

#endif
