/* Lists the usage, then each option and key under its heading. */
#include "help.h"

#include "common/text.h"
#include "options.h"
#include "window/input/keys.h"

#include <string.h>

enum {
    NAME_COLUMNS = 24
};

static void list_usage(FILE *stream, const help_style *style) {
    style->heading(stream, "Usage");
    style->row(stream, "ripple [FILE...] [OPTIONS]",
               "Open the window on pictures, a folder or a scene");
    style->row(stream, "ripple render [FILE] -o OUT [OPTIONS]", "Write a file; needs no display");
    style->row(stream, "ripple --help | --version", "Print this help, or the version");
    style->paragraph(
        stream,
        "FILE is a picture, a video or a .ripple scene. OUT's ending decides what is written:\n"
        "a .png or .jpg holds the last frame, name%04d.png every frame, .obj the 3D surface,\n"
        ".csv the tank's readings, and .gif, .mp4, .webm and .webp a clip. With --format, OUT\n"
        "holds every frame, and -o - is standard output.");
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
    for (setting_group group = 0; group < GROUP_COUNT; group++) {
        style->heading(stream, GROUP_TITLES[group]);
        for (int32_t i = 0; option_row(i); i++) {
            if (option_row(i)->group == group && option_row(i)->help) {
                list_option(stream, style, option_row(i));
            }
        }
    }
    help_line lines[MAX_HELP_LINES];
    for (int32_t i = 0, count = keys_list(lines, MODE_3D); i < count; i++) {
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

static void print_row(FILE *stream, const char *name, const char *help) {
    if (strlen(name) >= NAME_COLUMNS) {
        (void)fprintf(stream, "  %s\n", name);
        name = "";
    }
    (void)fprintf(stream, "  %-*s%s\n", NAME_COLUMNS, name, help);
}

static void print_paragraph(FILE *stream, const char *text) {
    (void)fprintf(stream, "\n%s\n", text);
}

void help_print(FILE *stream) {
    (void)fputs("Ripple puts water on a picture. Click it and it ripples.\n", stream);
    help_lay_out(stream, &(help_style){print_heading, print_row, print_paragraph});
}
