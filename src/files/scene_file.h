/* A .ripple file, which holds a document. docs/methods/scene-files.md has the format. */
#ifndef FILES_SCENE_FILE_H
#define FILES_SCENE_FILE_H

#include "document.h"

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

/* The given settings and all the events as INI, with each file's path as it is. The caller frees
 * the result, which has this name. NULL on failure. */
resource *scene_text(const document *work, const char *name, problem *why);
/* Writes a file that holds all that the scene needs but videos, and tells nothing private. It
 * appears whole or not at all. */
bool scene_save(const document *work, const char *path, problem *why);

/* A scene's path with another ending, which the caller frees. */
char *scene_path_with(const char *path, const char *ending);

#endif
