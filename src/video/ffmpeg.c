/* A command is a list of words, so no name is ever quoted or split. */
#include "ffmpeg.h"

#include "common/memory.h"
#include "common/numbers.h"
#include "common/text.h"
#include "os/advice.h"
#include "picture/picture.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
    COMMAND_BYTES = 2048,
    WORD_BYTES = 64,
    /* A build from git has no release number, so ffmpeg 5.1 is known by its libavformat. */
    OLDEST_MAJOR = 59,
    OLDEST_MINOR = 27
};

void command_add(command_line *line, const char *format, ...) {
    char text[COMMAND_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (const char *at = text; *(at += strspn(at, " ")); at += strcspn(at, " ")) {
        names_add(&line->words, text_printed("%.*s", (int)strcspn(at, " "), at));
    }
}

void command_add_file(command_line *line, const char *path) {
    names_add(&line->words, text_printed("file:%s", path));
}

void command_add_input(command_line *line, const char *path) {
    if (same_text(picture_format_of(path), "APNG")) { /* ffmpeg looks only at the first chunks */
        command_add(line, "-f apng");
    }
    command_add(line, "-protocol_whitelist file -format_whitelist "
                      "mov,matroska,avi,gif,apng,mpegts,mpeg,ogg,flv,asf,mxf,nut,yuv4mpegpipe -i");
    command_add_file(line, path);
}

bool command_start(command_line *line, program *child, program_pipe piped, problem *why) {
    names *const words = &line->words;
    words->items = array_grow(words->items, (size_t)words->count, sizeof *words->items);
    words->items[words->count] = NULL;
    const bool started =
        (!os_interrupted() || FAIL(why, "interrupted")) &&
        (os_start(child, (const char *const *)words->items, piped) ||
         FAIL(why, "clips and video need the %s program, which did not start (%s); %s",
              words->items[0], strerror(errno), ADVICE_FFMPEG));
    names_free(words);
    return started;
}

const char *ffmpeg_message(const char *errors, ffmpeg_severity least) {
    static const char *const MARKS[] = {"[warning] ", "[error] ", "[fatal] "};
    const char *first = NULL;
    for (int32_t i = (int32_t)least; i < LENGTH_OF(MARKS); i++) {
        const char *const mark = strstr(errors, MARKS[i]);
        first = mark && (!first || mark < first) ? mark + strlen(MARKS[i]) : first;
    }
    return first;
}

bool command_finish(program *child, problem *why) {
    problem errors;
    const bool succeeded = os_finish(child, &errors);
    /* ffmpeg 5.1 ends with status 0 after these two failures. */
    const char *reason = strstr(errors.text, "Error writing trailer");
    reason = reason ? reason : strstr(errors.text, "Error closing file");
    if (succeeded && !reason) {
        return true;
    }
    reason = reason ? reason : ffmpeg_message(errors.text, FFMPEG_ERROR);
    reason = reason ? reason : errors.text;
    reason = *reason ? reason : "it gave no reason, and may have been killed";
    return FAIL(why, "ffmpeg stopped: %.*s", (int)strcspn(reason, "\r\n"), reason);
}

command_result command_read(command_line *line, names *output, problem *errors) {
    program child;
    if (!command_start(line, &child, PIPE_FROM_PROGRAM, errors)) {
        return COMMAND_NOT_RUN;
    }
    for (char text[COMMAND_BYTES]; fgets(text, sizeof text, child.pipe);) {
        names_add(output, text_printed("%.*s", (int)strcspn(text, "\r\n"), text));
    }
    return os_finish(&child, errors) ? COMMAND_DONE : COMMAND_FAILED;
}

bool ffmpeg_lacks(ffmpeg_part part, const char *name) {
    static const char *const LISTS[] = {
        [FFMPEG_ENCODER] = "encoders", [FFMPEG_DECODER] = "codecs", [FFMPEG_FILTER] = "filters"};
    command_line line = {0};
    names rows = {0};
    problem ignored;
    command_add(&line, "ffmpeg -v error -%s", LISTS[part]);
    bool lacks = command_read(&line, &rows, &ignored) == COMMAND_DONE && rows.count > 0;
    for (int32_t i = 0; lacks && i < rows.count; i++) { /* such as " V....D libx264  H.264" */
        char flags[WORD_BYTES];
        char listed[WORD_BYTES];
        lacks = sscanf(rows.items[i], "%63s %63s", flags, listed) != 2 ||
                !same_text(listed, name) || (part == FFMPEG_DECODER && flags[0] != 'D');
    }
    names_free(&rows);
    return lacks;
}

bool ffmpeg_check_version(const char *name, problem *why) {
    static const char LIBRARY[] = "libavformat";
    command_line line = {0};
    names rows = {0};
    problem ignored;
    command_add(&line, "%s -version", name);
    (void)command_read(&line, &rows, &ignored);
    bool is_older = false;
    for (int32_t i = 0; i < rows.count; i++) {
        if (strncmp(rows.items[i], LIBRARY, strlen(LIBRARY)) == 0) {
            char *rest = NULL;
            const long major = strtol(rows.items[i] + strlen(LIBRARY), &rest, 10);
            const long minor = *rest == '.' ? strtol(rest + 1, NULL, 10) : 0;
            is_older = major < OLDEST_MAJOR || (major == OLDEST_MAJOR && minor < OLDEST_MINOR);
        }
    }
    names_free(&rows);
    return !is_older ||
           FAIL(why, "video needs ffmpeg 5.1 or later, and this %s is older; install a newer one",
                name);
}
