/* Scenes in the window: playing one, and saving what is there as one. */
#ifndef WINDOW_SCENES_H
#define WINDOW_SCENES_H

#include "app.h"
#include "files/scene_file.h"

/* Starts the water afresh. On failure nothing changes. */
bool scenes_start(app *state, const scene *work, settings all, problem *why);
void scenes_open_file(app *state, const char *path);
void scenes_open_built_in(app *state, built_in_scene which);
/* Beside the scene that is open, or else in the pictures folder. It replaces only its own save. */
void scenes_save(app *state);

/* Fills an empty scene with the settings, the picture and the sources as they are now. */
bool scenes_describe(const app *state, scene *work, problem *why);
/* Writes a scene and, if there is one, its mask beside it. The scene then names that mask. */
bool scenes_write(scene *work, const mask *shore_mask, const char *path, problem *why);

#endif
