/* Prints the usage, then each setting and key under its heading. */
#include "help.h"

#include "common/text.h"
#include "keys.h"

#include <string.h>

enum {
    NAME_COLUMNS = 24
};

static const char USAGE[] =
    "Ripple puts water on a picture. Click it and it ripples.\n\n"
    "Usage:\n"
    "  ripple [FILE...] [OPTIONS]              open the window on pictures, a folder or a scene\n"
    "  ripple render [FILE] -o OUT [OPTIONS]   write a file; needs no display\n"
    "  ripple --help | --version\n\n"
    "FILE is a picture, a video or a .ripple scene. OUT's ending decides what is written: .png "
    "and\n"
    ".jpg hold the last frame, name%04d.png every frame, .obj the 3D surface, and .gif, .mp4, "
    ".webm\n"
    "and .webp a clip. With --format, OUT holds every frame, and -o - is standard output.\n";

static void print_row(FILE *stream, const char *name, const char *help) {
    if (strlen(name) >= NAME_COLUMNS) {
        (void)fprintf(stream, "  %s\n", name);
        name = "";
    }
    (void)fprintf(stream, "  %-*s%s\n", NAME_COLUMNS, name, help);
}

static void print_setting(FILE *stream, const setting *row) {
    char form[VALUE_TEXT_BYTES] = "";
    char name[VALUE_TEXT_BYTES] = "";
    char help[VALUE_TEXT_BYTES] = "";
    if (row->form.type != TYPE_SWITCH) {
        form_print(&row->form, form);
    }
    text_append(name, sizeof name, "--%s %s", row->name, form);
    setting_describe(row, help);
    print_row(stream, name, help);
}

void help_print(FILE *stream) {
    (void)fputs(USAGE, stream);
    for (setting_group group = 0; group < GROUP_COUNT; group++) {
        (void)fprintf(stream, "\n%s:\n", GROUP_TITLES[group]);
        if (group == GROUP_WATER) {
            print_row(stream, "--drop X,Y[,T]",
                      "A drop at fractions of the width and height, at T seconds; repeatable");
            print_row(stream, "--mask FILE",
                      "A picture in which white is water and black is shore");
        }
        for (setting_id id = 0; id < SETTING_COUNT; id++) {
            if (SETTINGS[id].group == group) {
                print_setting(stream, &SETTINGS[id]);
            }
        }
    }
    (void)fputs("\nIn the window:\n", stream);
    help_line lines[MAX_HELP_LINES];
    for (int32_t i = 0, count = keys_list(lines); i < count; i++) {
        print_row(stream, lines[i].keys, lines[i].meaning);
    }
    (void)fputs("\nExit status: 0, 1 for a failure, 2 for wrong usage.\n", stream);
}
