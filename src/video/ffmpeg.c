/* A command is a list of words, so no name is ever quoted or split. */
#include "ffmpeg.h"

#include "common/text.h"
#include "os/advice.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
    COMMAND_BYTES = 2048,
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
        line->lacked_memory |=
            !names_add(&line->words, text_printed("%.*s", (int)strcspn(at, " "), at));
    }
}

void command_add_file(command_line *line, const char *path) {
    line->lacked_memory |= !names_add(&line->words, text_printed("file:%s", path));
}

void command_add_input(command_line *line, const char *path) {
    command_add(line, "-protocol_whitelist file -format_whitelist "
                      "mov,matroska,avi,gif,apng,mpegts,mpeg,ogg,flv,asf,mxf,nut,yuv4mpegpipe -i");
    command_add_file(line, path);
}

bool command_start(command_line *line, program *child, program_pipe piped, problem *why) {
    const char **const words =
        line->lacked_memory ? NULL : calloc((size_t)line->words.count + 1, sizeof *words);
    bool started =
        (words || FAIL_NO_MEMORY(why)) && (!os_interrupted() || FAIL(why, "interrupted"));
    if (started) {
        memcpy(words, line->words.items, (size_t)line->words.count * sizeof *words);
        started = os_start(child, words, piped) ||
                  FAIL(why, "clips and video need the %s program, which did not start (%s); %s",
                       words[0], strerror(errno), ADVICE_FFMPEG);
    }
    free(words);
    names_free(&line->words);
    return started;
}

bool command_finish(program *child, problem *why) {
    problem said;
    /* ffmpeg ends with status 0 after some failed writes, but all that it prints is an error. */
    if (os_finish(child, &said) && !said.text[0]) {
        return true;
    }
    said.text[strcspn(said.text, "\r\n")] = '\0';
    return FAIL(why, "ffmpeg stopped: %s",
                said.text[0] ? said.text : "it gave no reason, and may have been killed");
}

/* Whether a line of one of ffmpeg's lists, such as " V....D libx264  H.264", is for this name. */
static bool lists_name(const char *text, const char *name, char flag) {
    const char *const flags = text + strspn(text, " ");
    const char *listed = flags + strcspn(flags, " ");
    listed += strspn(listed, " ");
    return (!flag || flags[0] == flag) && strcspn(listed, " ") == strlen(name) &&
           strncmp(listed, name, strlen(name)) == 0;
}

bool ffmpeg_lacks(ffmpeg_part part, const char *name) {
    static const char *const LISTS[] = {
        [FFMPEG_ENCODER] = "encoders", [FFMPEG_DECODER] = "codecs", [FFMPEG_FILTER] = "filters"};
    command_line line = {0};
    program child;
    problem ignored;
    command_add(&line, "ffmpeg -v error -%s", LISTS[part]);
    if (!command_start(&line, &child, PIPE_FROM_PROGRAM, &ignored)) {
        return false;
    }
    bool answered = false;
    bool found = false;
    for (char text[COMMAND_BYTES]; fgets(text, sizeof text, child.pipe);) {
        answered = true;
        found = found || lists_name(text, name, part == FFMPEG_DECODER ? 'D' : '\0');
    }
    return os_finish(&child, &ignored) && answered && !found;
}

static bool is_too_old(const char *name) {
    static const char LIBRARY[] = "libavformat";
    command_line line = {0};
    program child;
    problem ignored;
    command_add(&line, "%s -version", name);
    if (!command_start(&line, &child, PIPE_FROM_PROGRAM, &ignored)) {
        return false;
    }
    bool is_older = false;
    for (char text[COMMAND_BYTES]; fgets(text, sizeof text, child.pipe);) {
        if (strncmp(text, LIBRARY, strlen(LIBRARY)) == 0) {
            char *rest = NULL;
            const long major = strtol(text + strlen(LIBRARY), &rest, 10);
            const long minor = *rest == '.' ? strtol(rest + 1, NULL, 10) : 0;
            is_older = major < OLDEST_MAJOR || (major == OLDEST_MAJOR && minor < OLDEST_MINOR);
        }
    }
    os_finish(&child, &ignored);
    return is_older;
}

bool ffmpeg_check_version(const char *name, problem *why) {
    return !is_too_old(name) ||
           FAIL(why, "video needs ffmpeg 5.1 or later, and this %s is older; install a newer one",
                name);
}
