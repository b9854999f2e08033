/* The apparatus as lines and labels on the water, where either view shows it. */
#ifndef UI_MARKS_H
#define UI_MARKS_H

#include "edit/toolbox.h"
#include "paint.h"

enum {
    MOST_MARKS = 2048,
    LABEL_BYTES = 20
};

/* A line with round ends, or a label at its start. It has no padding, so bytes can be compared. */
typedef struct mark {
    point from, to; /* points */
    double width;
    colour ink;
    char label[LABEL_BYTES];
} mark;

typedef struct mark_list {
    mark items[MOST_MARKS];
    int32_t count;
} mark_list;

extern const colour SOURCE_INK, PROBE_INK, INTENSITY_INK;

/* `frame` is the view's size in points. With `tools`, which may be NULL, come the handles, swipes
 * and arrows that the tool in hand needs. */
void marks_gather(mark_list *marks, const world *sim, const toolbox *tools, point frame);
/* The box around all the marks. */
box marks_bounds(const painter *brush, const mark_list *marks);
/* On a sheet whose top left corner is at this point of the view. */
void marks_paint(const painter *brush, const mark_list *marks, point corner);

#endif
