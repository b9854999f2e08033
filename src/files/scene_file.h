/* A .ripple file, which holds a document. docs/scenes.md has the format. */
#ifndef FILES_SCENE_FILE_H
#define FILES_SCENE_FILE_H

#include "document.h"

#include <stdio.h>

#define SCENE_ENDING ".ripple"

bool is_scene_path(const char *path);

/* Each fills an empty document. Free it even if they fail. */
bool scene_read_file(document *work, const char *path, problem *why);
bool scene_read_bytes(document *work, const char *path, const uint8_t *bytes, size_t size,
                      problem *why);
/* For an autosave. A picture or mask that has gone is left out, and `missing` is then not empty.
 * `preferred` is the preferences that it will be laid over, or NULL if it opens as a scene. */
bool scene_read_autosave(document *work, const char *path, const settings *preferred,
                         problem *missing, problem *why);
/* `which` is a value of --scene. */
bool scene_read_built_in(document *work, int32_t which, problem *why);

/* Writes the given settings and all the events, for a file at `path`. A failed write shows in the
 * stream's error flag. */
bool scene_write(const document *work, FILE *stream, const char *path, problem *why);
/* The same as a file, which appears whole or not at all. */
bool scene_write_file(const document *work, const char *path, problem *why);
/* As scene_write_file, but the scene gets its own mask and depth: enclosed in it on a built-in bed,
 * or else copied beside it. The document then names those copies. */
bool scene_save(document *work, const char *path, problem *why);

/* A scene's path with another ending, which the caller frees. */
char *scene_path_with(const char *path, const char *ending);

#endif
