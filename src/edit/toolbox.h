/* Which tool is chosen, its knobs, and what a pointer is doing with it. */
#ifndef EDIT_TOOLBOX_H
#define EDIT_TOOLBOX_H

#include "framing.h"
#include "media/player.h"
#include "trail.h"

#define REACH 22.0 /* points around a handle or a line, within which a finger takes hold of it */

typedef enum tool {
    TOOL_RIPPLE,
    TOOL_FEED,
    TOOL_POINT,
    TOOL_LINE,
    TOOL_WALL,
    TOOL_BARRIER,
    TOOL_SLAB,
    TOOL_PRISM,
    TOOL_LENS,
    TOOL_SHORE,
    TOOL_SHALLOWS,
    TOOL_WATER,
    TOOL_RULER,
    TOOL_PROTRACTOR,
    TOOL_PROBE,
    TOOL_INTENSITY,
    TOOL_SELECT, /* these five mark a photo's land, in a close-up and under a tint */
    TOOL_MARK,
    TOOL_UNMARK,
    TOOL_SWIPE_WATER,
    TOOL_SWIPE_LAND,
    TOOL_ARROW,
    TOOL_CROP,
    TOOL_WATERLINE /* never chosen: a press on the line takes it up */
} tool;

static inline bool tool_marks(tool kind) {
    return kind >= TOOL_SELECT && kind <= TOOL_SWIPE_LAND;
}

static inline bool tool_swipes(tool kind) {
    return kind == TOOL_SWIPE_WATER || kind == TOOL_SWIPE_LAND;
}

static inline bool tool_paints(tool kind) {
    return (kind >= TOOL_SHORE && kind <= TOOL_WATER) || (tool_marks(kind) && !tool_swipes(kind));
}

static inline bool tool_measures(tool kind) {
    return kind >= TOOL_RULER && kind <= TOOL_INTENSITY;
}

static inline bool tool_arranges(tool kind) {
    return (kind >= TOOL_POINT && kind <= TOOL_LENS) || tool_measures(kind);
}

/* The piece that it places, or EVENT_DROP if it places none. */
event_kind tool_makes(tool kind);

/* Each fits two lines of 40 letters. */
extern const char *const TOOL_HINTS[];

/* The panel's values that are not settings. */
typedef enum knob {
    KNOB_FREQUENCY, /* hertz */
    KNOB_PHASE,     /* degrees */
    KNOB_GAPS,      /* 0 to 2 */
    KNOB_GAP,       /* cm */
    KNOB_SPACING,
    KNOB_BRUSH,    /* its width, in hundredths of the shorter side */
    KNOB_SHALLOWS, /* the speed of waves there, in hundredths */
    KNOB_COUNT
} knob;

typedef struct toolbox {
    tool chosen;
    double knobs[KNOB_COUNT]; /* for what is made next */
    int32_t selected;         /* a place among the pieces, or -1 */
    double density;           /* pixels of the view for each point of the desktop */
    bool shows_handles;
    framing offered;
    trail swiped;  /* while it is drawn, and until its cut has ended */
    point pointer; /* fractions of the view */
    bool is_pointing;
    bool is_steered; /* the arrows move the pointer, which is then drawn */
    bool is_shifted; /* Shift is held */
} toolbox;

toolbox toolbox_defaults(void);
/* A dab's. On the screen it is the same at any zoom. */
double tools_radius(const toolbox *tools, const world *sim);
bool tools_show_brush(const toolbox *tools);
/* Swipes and arrows are for a photo's own water, Select is for any other, and Feed needs fish. */
bool tool_applies(tool kind, const world *sim);
/* The tool that a press at a point of the view would use. */
tool tools_at(const toolbox *tools, const world *sim, point in_view);

typedef enum piece_grip {
    GRIP_WHOLE,
    GRIP_FROM,
    GRIP_TO,
    GRIP_TOP, /* of a shape */
    GRIP_IN,  /* the arms of a protractor */
    GRIP_OUT,
    GRIP_COUNT
} piece_grip;

/* What a pointer is doing with a tool. */
typedef struct tool_use {
    tool kind;
    point last;    /* on the stage; for the crop, in the view */
    int32_t held;  /* a place among the pieces, or -1 */
    piece as_left; /* that piece after this pointer's last move, to notice other changes */
    piece_grip grip;
    point offset;   /* on the stage, from the pointer to the part that it holds */
    point pressed;  /* in the view, in points */
    double density; /* the toolbox's */
    bool is_new, has_moved;
    bool sets_up_tank; /* placing the piece also changed the settings */
} tool_use;

#endif
