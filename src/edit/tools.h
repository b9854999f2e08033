/* Using a tool: painting shore and shallows, arranging apparatus, and framing a photo. */
#ifndef EDIT_TOOLS_H
#define EDIT_TOOLS_H

#include "toolbox.h"

/* A bed has no proportions of its own, so the first thing that is drawn on it takes the view's. */
bool tools_would_fix_shape(const player *playing);

/* Positions are IN_VIEW. */
/* Whether a press with this tool is the tool's, and not a drop. */
bool tools_want_press(const toolbox *tools, tool kind, const world *sim, point in_water);
/* Each adds the events that it makes. */
tool_use tools_press(toolbox *tools, tool kind, const player *playing, point in_water,
                     timeline *events);
void tools_drag(toolbox *tools, tool_use *use, const world *sim, point in_water, timeline *events);

#endif
