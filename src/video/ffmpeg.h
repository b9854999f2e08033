/* Running the ffmpeg and ffprobe programs, with no shell and on local files only. */
#ifndef VIDEO_FFMPEG_H
#define VIDEO_FFMPEG_H

#include "os/system.h"

/* A zeroed command is empty. */
typedef struct command_line {
    names words;
} command_line;

/* Adds our own text, split at its spaces. */
PRINTF_LIKE(2) void command_add(command_line *line, const char *format, ...);
/* Adds a user's path as one word, which cannot be taken for an option or an address. */
void command_add_file(command_line *line, const char *path);
/* The same, as an input that must be a plain video file and not a playlist. */
void command_add_input(command_line *line, const char *path);

/* Frees the command. */
bool command_start(command_line *line, program *child, program_pipe piped, problem *why);
/* Waits for its end. A failure gives ffmpeg's reason. */
bool command_finish(program *child, problem *why);

typedef enum ffmpeg_severity {
    FFMPEG_WARNING,
    FFMPEG_ERROR
} ffmpeg_severity;

/* Where the first message of at least this severity starts in a standard error, or NULL. With
 * `-v level+...` ffmpeg marks its own lines, which tells them from a library's or the loader's. */
const char *ffmpeg_message(const char *errors, ffmpeg_severity least);

typedef enum command_result {
    COMMAND_DONE,
    COMMAND_FAILED,
    COMMAND_NOT_RUN
} command_result;

/* Runs it to its end, and adds the lines that it wrote to `output`. `errors` is its standard error,
 * or why it was not run. */
command_result command_read(command_line *line, names *output, problem *errors);

typedef enum ffmpeg_part {
    FFMPEG_ENCODER,
    FFMPEG_DECODER, /* by the name of its codec */
    FFMPEG_FILTER
} ffmpeg_part;

/* These two run the program, which takes a tenth of a second. If it gives no answer they find no
 * fault, and the real command then says what is wrong. */
bool ffmpeg_lacks(ffmpeg_part part, const char *name);
/* Fails if "ffmpeg" or "ffprobe" is older than we support, and otherwise leaves `why` alone. */
bool ffmpeg_check_version(const char *name, problem *why);

#endif
