/* The short help is the common jobs. The whole adds each option and key under its heading. */
#include "help.h"

#include "common/text.h"
#include "options.h"
#include "window/input/keys.h"

#include <string.h>

enum {
    LINE_COLUMNS = 80,
    INDENT = 2,
    MEANING_COLUMN = 26 /* where an option's meaning starts */
};

static const char SUMMARY[] = "Ripple puts water on a picture. Click it and it ripples.\n";

static void list_jobs(FILE *stream, const help_style *style) {
    style->heading(stream, "Open the window, where H lists the keys");
    style->example(stream, "ripple", "Your work, as you left it");
    style->example(stream, "ripple photo.jpg", "A photo, video or scene");
    style->example(stream, "ripple --mode 3d --ball", "The pool");
    style->example(stream, "ripple --scene double-slit", "A ripple tank");
    style->example(stream, "ripple --wallpaper photo.jpg", "A live wallpaper");
    style->example(stream, "ripple --screensaver holiday/", "A slideshow, until any key");
    style->heading(stream, "Write a clip, with no window");
    style->example(stream, "ripple render photo.jpg -o pond.gif", "A photo under water");
    style->example(stream, "ripple render lake.jpg --horizon auto -o lake.mp4",
                   "Its own water, moving");
    style->example(stream, "ripple render river.jpg --flow 200 -o river.mp4",
                   "Its own water, flowing");
    style->example(stream, "ripple render street.jpg --flood -o street.gif", "A flood");
    style->example(stream, "ripple render film.mp4 --rain 8 -o wet.mp4", "Rain on a video");
}

static void list_usage(FILE *stream, const help_style *style) {
    style->heading(stream, "Usage");
    style->row(stream, "ripple [FILE...] [OPTIONS]",
               "Open the window on pictures, a folder or a scene");
    style->row(stream, "ripple render [FILE] -o OUT [OPTIONS]", "Write a file; needs no display");
    style->row(stream, "ripple --help | --help=all | --version",
               "Print the common jobs, every option, or the version");
    style->paragraph(
        stream, "FILE is a picture, a video or a .ripple scene. OUT's ending decides what is "
                "written: a .png or .jpg holds the last frame, name%04d.png every frame, .obj the "
                "3D surface, .csv the tank's readings, .html a web page, and .gif, .mp4, .webm and "
                ".webp a clip. "
                "With --format, OUT holds every frame, and -o - is standard output.");
}

static void list_option(FILE *stream, const help_style *style, const setting *row) {
    char form[VALUE_TEXT_BYTES] = "";
    char name[VALUE_TEXT_BYTES] = "";
    char help[VALUE_TEXT_BYTES] = "";
    if (row->form.type != TYPE_SWITCH) {
        form_print(&row->form, form);
    }
    text_append(name, sizeof name, "--%s %s", row->name, form);
    setting_describe(row, help);
    style->row(stream, name, help);
}

void help_lay_out(FILE *stream, const help_style *style) {
    list_usage(stream, style);
    list_jobs(stream, style);
    for (setting_group group = 0; group < GROUP_COUNT; group++) {
        style->heading(stream, GROUP_TITLES[group]);
        for (int32_t i = 0; option_row(i); i++) {
            if (option_row(i)->group == group && option_row(i)->help) {
                list_option(stream, style, option_row(i));
            }
        }
    }
    help_line lines[MAX_HELP_LINES];
    for (int32_t i = 0, count = keys_list(lines, MODE_3D, false); i < count; i++) {
        char title[VALUE_TEXT_BYTES] = "";
        text_append(title, sizeof title, "Keys: %s", lines[i].meaning);
        if (lines[i].keys[0]) {
            style->row(stream, lines[i].keys, lines[i].meaning);
        } else {
            style->heading(stream, title);
        }
    }
    style->paragraph(stream, "Exit status: 0, 1 for a failure, 2 for wrong usage.");
}

static void print_heading(FILE *stream, const char *title) {
    (void)fprintf(stream, "\n%s:\n", title);
}

/* Prints the rest of a line that has reached `indent`, and wraps it to that column. */
static void print_wrapped(FILE *stream, int indent, const char *text) {
    const int room = LINE_COLUMNS - indent;
    while (strlen(text) > (size_t)room) {
        int length = room;
        while (length > 1 && text[length] != ' ' && text[length - 1] != '|') {
            length--;
        }
        (void)fprintf(stream, "%.*s\n%*s", length, text, indent, "");
        text += length + (text[length] == ' ');
    }
    (void)fprintf(stream, "%s\n", text);
}

static void print_row(FILE *stream, const char *name, const char *help) {
    if (INDENT + strlen(name) >= MEANING_COLUMN) {
        (void)fprintf(stream, "%*s", INDENT, "");
        print_wrapped(stream, INDENT, name);
        name = "";
    }
    (void)fprintf(stream, "%*s%-*s", INDENT, "", MEANING_COLUMN - INDENT, name);
    print_wrapped(stream, MEANING_COLUMN, help);
}

/* As a shell's comment, so that the whole line can be pasted. */
static void print_example(FILE *stream, const char *typed, const char *meaning) {
    (void)fprintf(stream, "  %-49s # %s\n", typed, meaning);
}

static void print_paragraph(FILE *stream, const char *text) {
    (void)fputc('\n', stream);
    print_wrapped(stream, 0, text);
}

static const help_style TERMINAL = {print_heading, print_row, print_example, print_paragraph};

void help_print_jobs(FILE *stream) {
    (void)fputs(SUMMARY, stream);
    list_jobs(stream, &TERMINAL);
    print_paragraph(stream, "Often added: --loop, --seconds 10, --size 1080x1920, --breeze 0.8, "
                            "--rain 20");
    print_paragraph(stream, "For every option and key, see ripple --help=all or man ripple.");
}

void help_print_all(FILE *stream) {
    (void)fputs(SUMMARY, stream);
    help_lay_out(stream, &TERMINAL);
}
