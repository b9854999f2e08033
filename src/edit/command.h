/* What a key or a control asks for. window/commands.c carries it out. */
#ifndef EDIT_COMMAND_H
#define EDIT_COMMAND_H

#include "settings/settings.h"

typedef enum command_kind {
    COMMAND_NONE,
    COMMAND_SET,    /* the number is the new value of one part of the setting */
    COMMAND_ADJUST, /* a switch or a word goes to its next state, and a number changes by this */
    COMMAND_SWITCH_VIEW,
    COMMAND_RAIN,
    COMMAND_FEED, /* at the pointer, or else in the middle */
    COMMAND_PAUSE,
    COMMAND_ONE_STEP,
    COMMAND_NEXT_BED,
    COMMAND_NEXT_WAVES,
    COMMAND_HOME,
    COMMAND_DIVE,
    COMMAND_VIEWPOINT, /* the number is a viewpoint */
    COMMAND_FIND_WATERLINE,
    COMMAND_SWIPE, /* uses the one that has just been drawn */
    COMMAND_STOP_FLOW,
    COMMAND_INVERT,
    COMMAND_TOOL,
    COMMAND_KNOB, /* the part is a knob, and the number its new value */
    COMMAND_REMOVE,
    COMMAND_CAPTION, /* the text is the whole of it, and "" removes it */
    COMMAND_CALM,
    COMMAND_START_AGAIN,

    COMMAND_UNDO, /* from here on they are not edits of the water */
    COMMAND_REDO,
    COMMAND_OPEN,
    COMMAND_PASTE,
    COMMAND_TURN, /* of the slideshow, by 1 or -1 */
    COMMAND_SCENE,
    COMMAND_EARLIER_WORK, /* lists it */
    COMMAND_OPEN_EARLIER, /* for these two, the part is an item's place in the list */
    COMMAND_DELETE_EARLIER,
    COMMAND_SAVE,
    COMMAND_SAVE_AS,
    COMMAND_SAVE_DATA,
    COMMAND_SNAPSHOT,
    COMMAND_RECORD,
    COMMAND_EXPORT_OPTION, /* the number is the new value of one part of the export */
    COMMAND_EXPORT,
    COMMAND_CANCEL, /* for these two, the part is a row of the exports */
    COMMAND_SHOW_FILE,
    COMMAND_COPY_LINK,
    COMMAND_WALLPAPER,
    COMMAND_WALLPAPER_AT_LOGIN,
    COMMAND_NO_WALLPAPER,

    COMMAND_PANEL, /* opens it, or hides it with the tool still in hand */
    COMMAND_CLOSE, /* hides it and puts the tool down */
    COMMAND_PAGE,  /* opens the panel at it */
    COMMAND_MORE,
    COMMAND_TYPE,  /* starts or ends the typing of a caption */
    COMMAND_STEER, /* the arrows take the pointer, or give it back */
    COMMAND_HELP,
    COMMAND_METER,
    COMMAND_FULL_SCREEN,
    COMMAND_BACK_OUT
} command_kind;

typedef enum panel_page {
    PAGE_POND, /* the three jobs */
    PAGE_PHOTO,
    PAGE_TANK,
    PAGE_GALLERY,
    PAGE_EXPORT,
    PAGE_COUNT
} panel_page;

typedef enum viewpoint {
    FROM_ABOVE,
    AS_LAKE,
    AS_FLOOD,
    VIEWPOINT_COUNT
} viewpoint;

typedef struct command {
    command_kind kind;
    double number;
    setting_id setting;
    int32_t part;
    const char *text; /* borrowed until the command has been run */
} command;

#endif
