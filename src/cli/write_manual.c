/* A step of the build: prints the help as a manual page. */
#include "help.h"

#include <ripple/base.h>

#include <ctype.h>
#include <stdlib.h>

/* Keeps roff from taking a line for a request, or an option's dashes for hyphens. */
static void print_text(FILE *stream, const char *text) {
    (void)fputs("\\&", stream);
    for (; *text; text++) {
        if (*text == '-' || *text == '\\') {
            (void)fputc('\\', stream);
        }
        (void)fputc(*text == '\n' ? ' ' : *text, stream);
        if (*text == '|') {
            (void)fputs("\\:", stream); /* a long list of choices may break here */
        }
    }
    (void)fputc('\n', stream);
}

static void print_heading(FILE *stream, const char *title) {
    (void)fputs(".SH ", stream);
    for (; *title; title++) {
        (void)fputc(toupper((unsigned char)*title), stream);
    }
    (void)fputc('\n', stream);
}

static void print_row(FILE *stream, const char *name, const char *help) {
    (void)fputs(".TP\n.B\n", stream);
    print_text(stream, name);
    print_text(stream, help);
}

static void print_paragraph(FILE *stream, const char *text) {
    (void)fputs(".PP\n", stream);
    print_text(stream, text);
}

int main(void) {
    (void)printf(".TH RIPPLE 1 \"\" \"Ripple %s\"\n.nh\n.ad l\n", ripple_version());
    print_heading(stdout, "Name");
    (void)puts("ripple \\- put water on a picture, and make it ripple");
    help_lay_out(stdout, &(help_style){print_heading, print_row, print_row, print_paragraph});
    print_heading(stdout, "Environment");
    print_row(stdout, "RIPPLE_ERROR_BOX",
              "If 1, an error that ends the window shows in a message box too; if 0, never. "
              "Unset, it shows when standard error is the desktop's log.");
    print_heading(stdout, "Files");
    print_row(stdout, "$XDG_CONFIG_HOME/ripple/preferences.ini",
              "The settings that the window remembers, by default under ~/.config");
    print_row(stdout, "$XDG_CONFIG_HOME/ripple/autosave/", "Your work as you left it, as scenes");
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
