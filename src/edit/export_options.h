/* An export is the open work as a scene, with a preset's size, a format and a length. Here is all
 * that the export sheet shows. Only export_defaults touches a file. */
#ifndef EDIT_EXPORT_OPTIONS_H
#define EDIT_EXPORT_OPTIONS_H

#include "editor.h"
#include "framing.h"
#include "media/output_kind.h"

enum {
    EXPORT_TEXT_BYTES = 160,
    EXPORT_ROWS = 5 /* the most exports that are listed, and so the most that may be unfinished */
};

typedef enum export_preset {
    PRESET_STORY,
    PRESET_POST,
    PRESET_SQUARE,
    PRESET_SCREEN,
    PRESET_4K,
    PRESET_SMALL_GIF,
    PRESET_OWN_SIZE,
    EXPORT_PRESET_COUNT
} export_preset;

typedef enum export_format {
    AS_MP4,
    AS_WEBM,
    AS_WEBP,
    AS_GIF,
    AS_STILL,
    AS_PAGE,
    EXPORT_FORMAT_COUNT
} export_format;

typedef enum export_part {
    EXPORT_PRESET,
    EXPORT_FORMAT,
    EXPORT_SECONDS,
    EXPORT_LOOPS,
    EXPORT_PART_COUNT
} export_part;

typedef struct export_options {
    double part[EXPORT_PART_COUNT];
    bool lacks[EXPORT_FORMAT_COUNT];                             /* these cannot be written here */
    export_preset suggested;                                     /* for the open work */
    char videos[EXPORT_TEXT_BYTES], pictures[EXPORT_TEXT_BYTES]; /* the folders, as shown */
} export_options;

typedef enum export_state {
    EXPORT_WAITING,
    EXPORT_RENDERING,
    EXPORT_DONE,
    EXPORT_FAILED
} export_state;

typedef struct export_status {
    char name[EXPORT_TEXT_BYTES]; /* of the file, without its folder */
    export_state state;
    int32_t percent;
} export_status;

/* Exports and recordings, oldest first. A finished one stays until its row is needed. */
typedef struct export_list {
    export_status rows[EXPORT_ROWS];
    int32_t count;
} export_list;

export_options export_defaults(void);
/* Leaves out the formats that are not offered, and chooses the first of the rest. */
void export_limit_formats(export_options *chosen, bool (*is_offered)(output_kind kind));
/* Keeps the preset to the one that suits the open work, unless the user has chosen another. */
void export_suggest(export_options *chosen, const player *playing);

const char *export_preset_name(int32_t preset);
bool export_offers_preset(int32_t preset, const player *playing);
const char *export_format_name(int32_t format);
/* Whether it makes a difference to the file now. */
bool export_has_part(const export_options *chosen, export_part part);
bool export_is_still(const export_options *chosen);
/* The size and length that the file will have, such as "1080 × 1920, a 6 s loop". */
void export_summary(const export_options *chosen, const player *playing,
                    char text[EXPORT_TEXT_BYTES]);
/* Where it will go, such as "~/Videos". */
const char *export_folder(const export_options *chosen);

/* These two show the file's crop while the sheet is open. */

/* The pond shows the whole picture, with a crop to drag. */
framing export_framing(const export_options *chosen, const player *playing);
/* 3D, the classic look and a picture that is kept whole have no crop, so their view takes the
 * file's shape. With a crop, it takes that of its room. */
extent export_view_shape(const export_options *chosen, const player *playing, extent room);

/* Such as "boats-story", for the caller to free. */
char *export_stem(const export_options *chosen, const editor *edited);
const char *export_ending(const export_options *chosen);
/* That of the first kind of clip that is offered. */
const char *export_recording_ending(const export_options *chosen);
/* The scene to render, for the caller to free. */
document export_describe(const export_options *chosen, const editor *edited);
/* Makes that scene show the frame that the player does. */
bool export_hold_still(document *work, const player *playing, problem *why);

#endif
