/* The tank's tools: the brush that paints shore, and placing, moving and removing sources. */
#ifndef WINDOW_INPUT_TOOLS_H
#define WINDOW_INPUT_TOOLS_H

#include "media/player.h"

typedef enum tool {
    TOOL_RIPPLE,
    TOOL_SHORE,
    TOOL_WATER,
    TOOL_POINT,
    TOOL_LINE
} tool;

extern const char *const TOOL_HINTS[];

enum {
    BRUSH_PERCENTS = 200 /* the panel gives its width, in hundredths of the shorter side */
};

typedef struct toolbox {
    tool chosen;
    double brush;      /* a dab's radius */
    double wavelength; /* of a first source */
} toolbox;

toolbox toolbox_defaults(void);
/* That of the newest source, which the next one gets too. */
double tools_wavelength(const toolbox *tools, const world *sim);

/* What a pointer is doing with a tool. */
typedef struct tool_use {
    tool kind;
    point last;     /* on the stage */
    int32_t source; /* the one it holds */
    bool is_new, has_moved;
} tool_use;

/* Each adds the events that it makes. Positions are an event's fractions. */
/* For new sources, and all those that are there. */
void tools_set_wavelength(toolbox *tools, const world *sim, double wavelength, timeline *events);
tool_use tools_press(const toolbox *tools, const player *playing, point in_water, timeline *events);
void tools_drag(const toolbox *tools, tool_use *use, const world *sim, point in_water,
                timeline *events);
/* Returns whether it removed a source. */
bool tools_release(const tool_use *use, const world *sim, timeline *events);

#endif
