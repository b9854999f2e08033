/* A .ripple file: settings, the picture and the mask, sources and timed events. docs/scenes.md
 * has the format. */
#ifndef FILES_SCENE_FILE_H
#define FILES_SCENE_FILE_H

#include "sim/timeline.h"

#include <stdio.h>

#define SCENE_ENDING ".ripple"

/* It owns its strings, each of which may be NULL. The paths open from the working folder. */
typedef struct scene {
    settings settings;
    char *picture, *mask, *caption;
    timeline events;
} scene;

scene scene_empty(void);
void scene_free(scene *work);

/* Each fills an empty scene. Free it even if they fail. */
bool scene_read_file(scene *work, const char *path, problem *why);
bool scene_read_bytes(scene *work, const char *path, const uint8_t *bytes, size_t size,
                      problem *why);
bool scene_read_built_in(scene *work, built_in_scene which, problem *why);

/* Writes the given settings and all the events, for a file at `path`. A failed write shows in the
 * stream's error flag. */
bool scene_write(const scene *work, FILE *stream, const char *path, problem *why);

/* Whether a scene may hold a setting: those about the machine and the output it may not. */
bool scene_holds(setting_id id);

#endif
