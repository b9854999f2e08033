/* From the command line, or a file, to a scene and its shore. The window and render share it. */
#ifndef WINDOW_SETUP_H
#define WINDOW_SETUP_H

#include "cli/options.h"
#include "files/scene_file.h"

bool is_scene_path(const char *path);

/* Fills an empty scene: from its file, if there is one, and then from the flags. A lone picture
 * becomes its picture. Free it even if this fails. */
bool setup_scene(const options *given, scene *work, problem *why);
/* Opens a world with these settings and the scene's mask. On failure there is nothing to close. */
bool setup_world(world *sim, const scene *work, const settings *all, double picture_aspect,
                 problem *why);

#endif
