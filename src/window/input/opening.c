/* Each way gathers a list of paths, and hands it to opening_open. */
#include "opening.h"

#include "common/numbers.h"
#include "common/text.h"
#include "os/files.h"
#include "window/app.h"
#include "window/scenes.h"
#include "window/setup.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_QUOTE = 80 /* bytes of pasted text in a notice */
};

static const char *const CHOOSERS[][6] = {
    {"zenity", "--file-selection", "--multiple", "--separator=\n", "--title=Open in Ripple", NULL},
    {"kdialog", "--getopenfilename", ".", "--multiple", "--separate-output", NULL}};

void opening_open(app *state, names paths) {
    if (paths.count == 1 && is_scene_path(paths.items[0])) {
        app_notice(state, "Opening %s", path_name(paths.items[0]));
        scenes_open_file(state, paths.items[0]);
        names_free(&paths);
        return;
    }
    if (paths.count == 1) {
        const char *const name = path_name(paths.items[0]);
        app_notice(state, "Opening %s", *name ? name : paths.items[0]);
    } else {
        app_notice(state, "A slideshow of %d files: the arrow keys move through it", paths.count);
    }
    gallery_show_files(state, paths);
}

static void decode_percents(char *text) {
    char *out = text;
    for (const char *in = text; *in; out++) {
        const bool coded = in[0] == '%' && isxdigit((uint8_t)in[1]) && isxdigit((uint8_t)in[2]);
        *out = (char)(coded ? strtol((char[]){in[1], in[2], '\0'}, NULL, 16) : in[0]);
        in += coded ? 3 : 1;
    }
    *out = '\0';
}

/* Frees the line, unless it is itself the path. */
static char *path_in_line(char *line) {
    if (!line || os_path_kind(line) != PATH_MISSING) {
        return line;
    }
    char *start = line + strspn(line, " \t");
    char *end = start + strlen(start);
    while (end > start && (end[-1] == ' ' || end[-1] == '\t')) {
        end--;
    }
    if (end - start >= 2 && (*start == '"' || *start == '\'') && end[-1] == *start) {
        start++;
        end--;
    }
    *end = '\0';
    char *home = NULL;
    if (strncmp(start, "file://", strlen("file://")) == 0) {
        start += strlen("file://");
        start += strcspn(start, "/"); /* past the name of this computer */
        decode_percents(start);
    } else if (strncmp(start, "~/", 2) == 0 && (home = os_user_folder(FOLDER_HOME))) {
        start++;
    }
    char *const path = *start ? text_printed("%s%s", home ? home : "", start) : NULL;
    free(home);
    free(line);
    return path;
}

names paths_in_text(const char *text) {
    names paths = {0};
    for (const char *at = text; *(at += strspn(at, "\r\n")); at += strcspn(at, "\r\n")) {
        char *const path = path_in_line(text_printed("%.*s", (int)strcspn(at, "\r\n"), at));
        if (path && os_path_kind(path) != PATH_MISSING) {
            names_add(&paths, path);
        } else {
            free(path);
        }
    }
    return paths;
}

/* The bytes of the first line that are worth quoting, cut between letters. */
static int quoted_length(const char *text) {
    const size_t line = strcspn(text, "\r\n");
    int length = line < LONGEST_QUOTE ? (int)line : LONGEST_QUOTE;
    while (length > 0 && ((uint8_t)text[length] & 0xC0) == 0x80) {
        length--;
    }
    return length;
}

static void open_text(app *state, const char *text) {
    static const char ADVICE[] = "copy a picture's path, or drop the file here";
    const names paths = paths_in_text(text);
    if (paths.count > 0) {
        opening_open(state, paths);
        return;
    }
    problem why;
    text += strspn(text, " \t\r\n");
    if (*text) {
        problem_describe(&why, "'%.*s' is not a file on this computer; %s", quoted_length(text),
                         text, ADVICE);
    } else {
        problem_describe(&why, "there is no text to open; %s", ADVICE);
    }
    app_complain(state, &why);
}

void opening_paste(app *state) {
    char *const text = SDL_GetClipboardText();
    open_text(state, text ? text : "");
    SDL_free(text);
}

static void listen_to_chooser(void *context) {
    opening *const files = context;
    for (char line[PROBLEM_BYTES]; fgets(line, sizeof line, files->chooser.pipe);) {
        if (line[0] != '\n') {
            names_add(&files->picked, text_printed("%.*s", (int)strcspn(line, "\n"), line));
        }
    }
}

void opening_choose(app *state) {
    opening *const files = &state->files;
    const char *const desktop = SDL_getenv("XDG_CURRENT_DESKTOP");
    const int32_t first = desktop && strstr(desktop, "KDE");
    for (int32_t i = 0; i < LENGTH_OF(CHOOSERS) && !files->listener.busy; i++) {
        if (os_start(&files->chooser, CHOOSERS[(first + i) % LENGTH_OF(CHOOSERS)],
                     PIPE_FROM_PROGRAM)) {
            job_start(&files->listener, listen_to_chooser, files);
        }
    }
    if (files->listener.busy) {
        app_notice(state, "Choose a picture");
    } else {
        app_complain(
            state,
            &(problem){"there is no file chooser: drop a picture on the window, paste its path "
                       "with Ctrl+V, or install zenity or kdialog"});
    }
}

static void open_gathered(app *state, names *paths) {
    if (paths->count > 0) {
        opening_open(state, *paths);
        *paths = (names){0};
    }
}

void opening_handle(app *state, const SDL_Event *input) {
    opening *const files = &state->files;
    if (input->type == SDL_DROPFILE) {
        names_add(&files->dropped, text_printed("%s", input->drop.file));
        SDL_free(input->drop.file);
    } else if (input->type == SDL_DROPTEXT) {
        open_text(state, input->drop.file);
        SDL_free(input->drop.file);
    } else if (input->type == SDL_DROPCOMPLETE) {
        open_gathered(state, &files->dropped);
    } else if (job_collect(&files->listener)) {
        problem ignored;
        os_finish(&files->chooser, &ignored);
        open_gathered(state, &files->picked);
    }
}

void opening_close(opening *files) {
    problem ignored;
    os_kill(&files->chooser);
    job_await(&files->listener);
    os_finish(&files->chooser, &ignored);
    names_free(&files->dropped);
    names_free(&files->picked);
}
