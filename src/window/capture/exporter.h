/* An export is the open work saved as a scene, with a shape and a length, for `ripple render`. */
#ifndef WINDOW_CAPTURE_EXPORTER_H
#define WINDOW_CAPTURE_EXPORTER_H

#include "window/editor.h"

#define EXPORT_FORMAT_NAMES "GIF", "MP4", "WebM", "WebP", "Still"
#define EXPORT_SHAPE_NAMES "Own", "16:9", "1:1", "9:16"
#define EXPORT_SIZE_NAMES "For sharing", "Every pixel"

typedef enum export_part {
    EXPORT_FORMAT, /* these three are places among the names */
    EXPORT_SHAPE,
    EXPORT_SIZE,
    EXPORT_SECONDS,
    EXPORT_LOOPS,
    EXPORT_PART_COUNT
} export_part;

/* What the Export page says. */
typedef struct export_wish {
    double part[EXPORT_PART_COUNT];
} export_wish;

export_wish export_defaults(void);
/* Of the crop that it makes, or 0 for the picture's own shape. */
double export_aspect(const export_wish *wish);
bool export_is_still(const export_wish *wish);
const char *export_ending(const export_wish *wish);
/* Returns the scene's path, which the caller frees, or NULL. */
char *export_write_scene(const export_wish *wish, const editor *open, problem *why);

#endif
