/* A command is a list of words, so no name is ever quoted or split. */
#include "ffmpeg.h"

#include "common/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
    COMMAND_BYTES = 1024
};

void command_add(command_line *line, const char *format, ...) {
    char text[COMMAND_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (const char *at = text; *(at += strspn(at, " ")); at += strcspn(at, " ")) {
        line->broken |= !names_add(&line->words, text_printed("%.*s", (int)strcspn(at, " "), at));
    }
}

void command_add_file(command_line *line, const char *path) {
    line->broken |= !names_add(&line->words, text_printed("file:%s", path));
}

void command_add_input(command_line *line, const char *path) {
    command_add(line, "-protocol_whitelist file -format_whitelist "
                      "mov,matroska,avi,gif,mpegts,mpeg,ogg,flv,asf,mxf,nut,yuv4mpegpipe -i");
    command_add_file(line, path);
}

bool command_start(command_line *line, program *child, program_pipe piped, problem *why) {
    const char **const words =
        line->broken ? NULL : calloc((size_t)line->words.count + 1, sizeof *words);
    bool started = words || FAIL_NO_MEMORY(why);
    if (started) {
        memcpy(words, line->words.items, (size_t)line->words.count * sizeof *words);
        started =
            os_start(child, words, piped) ||
            FAIL(why,
                 "clips and video need the %s program, which did not start (%s); install ffmpeg, "
                 "on Debian or Ubuntu with: sudo apt install ffmpeg",
                 words[0], strerror(errno));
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
