/* The picture under the water: loading it aside, fading to it, and moving through a slideshow. */
#ifndef MEDIA_SLIDESHOW_H
#define MEDIA_SLIDESHOW_H

#include "common/names.h"
#include "job.h"
#include "settings/settings.h"

/* What the loading thread is given, and gives back. */
typedef struct delivery {
    names paths;   /* empty for the built-in bed */
    bool unlisted; /* the paths may hold folders */
    int32_t index, direction;
    bed_kind bed;
    ripple_image picture;
    bool failed; /* even with a picture, an earlier file may have been skipped */
    problem why;
} delivery;

/* A zeroed gallery is empty. */
typedef struct gallery {
    ripple_image picture;
    names paths;
    int32_t index;
    double shown_at; /* seconds */

    job loader;
    delivery loading, waiting;
    bool is_waiting;
    bool turning;         /* the latest wish was for another of the same pictures */
    int32_t wanted_index; /* and this is the one */

    ripple_image fade_from, fade_to, faded;
    double fade_began; /* seconds */
} gallery;

typedef struct app app;

/* Loads the first picture at once. With no path it is the bed. */
bool gallery_open(gallery *pictures, const char *path, bed_kind bed, problem *why);
void gallery_close(gallery *pictures);

/* Each starts loading. A folder, or several files, is a slideshow. The list is taken over. */
void gallery_show_files(app *state, names paths);
void gallery_show_bed(app *state);
void gallery_turn(app *state, int32_t direction);

/* Once a frame. Returns when it next has something to do; infinite for never. */
double gallery_tend(app *state, double now);
/* The file under the water, or NULL for the bed. */
const char *gallery_path(const gallery *pictures);

#endif
