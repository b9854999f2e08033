/* The tools: marking shore, placing, moving and removing sources, and framing a photo. */
#ifndef WINDOW_INPUT_TOOLS_H
#define WINDOW_INPUT_TOOLS_H

#include "framing.h"
#include "media/player.h"

typedef enum tool {
    TOOL_RIPPLE,
    TOOL_SHORE,
    TOOL_WATER,
    TOOL_POINT,
    TOOL_LINE,
    TOOL_SELECT, /* these three mark a photo's land, in a close-up and under a tint */
    TOOL_MARK,
    TOOL_UNMARK,
    TOOL_CROP,
    TOOL_WATERLINE /* never chosen: a press on the line takes it up */
} tool;

static inline bool tool_marks(tool kind) {
    return kind >= TOOL_SELECT && kind <= TOOL_UNMARK;
}

extern const char *const TOOL_HINTS[];

enum {
    BRUSH_PERCENTS = 200 /* the panel gives its width, in hundredths of the shorter side */
};

typedef struct toolbox {
    tool chosen;
    double brush;      /* a dab's radius */
    double wavelength; /* of a first source */
    framing offered;
    point pointer; /* fractions of the view */
    bool is_pointing;
} toolbox;

toolbox toolbox_defaults(void);
/* A dab's. On the screen it is the same at any zoom. */
double tools_radius(const toolbox *tools, const world *sim);
bool tools_show_brush(const toolbox *tools);
/* The tool that a press at a point of the view would use. */
tool tools_at(const toolbox *tools, const world *sim, point in_view);
/* That of the newest source, which the next one gets too. */
double tools_wavelength(const toolbox *tools, const world *sim);

/* What a pointer is doing with a tool. */
typedef struct tool_use {
    tool kind;
    point last;     /* on the stage; for the crop, in the view */
    int32_t source; /* the one it holds */
    bool is_new, has_moved;
} tool_use;

/* Each adds the events that it makes. Positions are an event's fractions. */
/* For new sources, and all those that are there. */
void tools_set_wavelength(toolbox *tools, const world *sim, double wavelength, timeline *events);
tool_use tools_press(const toolbox *tools, tool kind, const player *playing, point in_water,
                     timeline *events);
void tools_drag(const toolbox *tools, tool_use *use, const world *sim, point in_water,
                timeline *events);
/* Returns whether it removed a source. */
bool tools_release(const tool_use *use, const world *sim, timeline *events);

#endif
