/* A web page that shows living water: one HTML file, which holds the tag's script and a scene. */
#ifndef EXPORT_PAGE_H
#define EXPORT_PAGE_H

#include "media/player.h"
#include "os/files.h"
#include "page_script.h"

/* Shows the water as the player has it at its first moment, in the shape of its size. The title and
 * the drops come from `work`. */
bool page_write(draft *file, const document *work, const player *playing, problem *why);

#endif
