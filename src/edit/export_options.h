/* An export is the open work as a scene, with a format, a shape and a length. */
#ifndef EDIT_EXPORT_OPTIONS_H
#define EDIT_EXPORT_OPTIONS_H

#include "editor.h"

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
typedef struct export_options {
    double part[EXPORT_PART_COUNT];
} export_options;

export_options export_defaults(void);
/* Of the crop that it makes, or 0 for the picture's own shape. */
double export_aspect(const export_options *chosen);
bool export_is_still(const export_options *chosen);
const char *export_ending(const export_options *chosen);
/* The scene to render, for the caller to free. */
document export_describe(const export_options *chosen, const editor *edited);
/* Makes that scene show the frame that the player does. */
bool export_hold_still(document *work, const player *playing, problem *why);
/* The whole picture's, for which the Export page lays the water that a still is cut from. */
extent export_water_shape(const player *playing);

#endif
