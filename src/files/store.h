/* Files that are known by a checksum: the autosaves' photos and land, and the places of videos. */
#ifndef FILES_STORE_H
#define FILES_STORE_H

#include "common/problem.h"
#include "common/resource.h"

/* Never 0, so that 0 can stand for none. */
uint64_t content_id(const uint8_t *bytes, size_t size);

/* Puts a file that has been read into `folder`, unless its content is there already, under any
 * name. Returns its name there, for the caller to free. NULL on failure. */
char *store_put(const char *folder, const resource *file, problem *why);
/* The name that a file had before it was stored. */
const char *store_plain_name(const char *path);

/* A scene names a video by a link, "video/ID/NAME", which tells nothing of the user's folders. Only
 * this computer's preferences know the path of an ID. The caller frees each result. */

char *video_link_to(const char *path);
bool is_video_link(const char *text);
/* Whether a file has the link's NAME. */
bool video_link_names(const char *link, const char *path);
/* Where the video was last known to be, or else a file of its name beside the scene, or NULL. */
char *video_link_follow(const char *link, const char *scene_path);
/* For a video that has moved. */
bool video_link_update(const char *link, const char *path, problem *why);

#endif
