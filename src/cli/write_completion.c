/* A step of the build: prints bash completion for every option. */
#include "options.h"

#include <stdio.h>
#include <stdlib.h>

/* Bash makes three words of --look=water. */
static const char OPENING[] =
    "# Bash completion for ripple, written by its build.\n"
    "_ripple() {\n"
    "    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]}\n"
    "    local joined='' choices=''\n"
    "    if [[ $word == = ]]; then\n"
    "        word='' joined='='\n"
    "    elif [[ $option == = ]]; then\n"
    "        option=${COMP_WORDS[COMP_CWORD - 2]} joined='='\n"
    "    fi\n"
    "    [[ $option != -o ]] || option=--output\n"
    "    case $option$joined in\n";

static const char CLOSING[] =
    "'\n"
    "        else\n"
    "            ((COMP_CWORD > 1)) || choices=render\n"
    "            compopt -o filenames\n"
    "            mapfile -t COMPREPLY < <(compgen -W \"$choices\" -f -- \"$word\")\n"
    "            return\n"
    "        fi\n"
    "        ;;\n"
    "    esac\n"
    "    mapfile -t COMPREPLY < <(compgen -W \"$choices\" -- \"$word\")\n"
    "}\n"
    "complete -F _ripple ripple\n";

static void print_values(const setting *row) {
    if (row->form.type == TYPE_SWITCH) {
        (void)printf("    --%s=) choices='%s", row->name, row->form.words ? "" : "on off");
    } else {
        (void)printf("    --%s | --%s=) choices='", row->name, row->name);
    }
    for (const char *const *word = row->form.words; word && *word; word++) {
        (void)printf("%s ", *word);
    }
    (void)puts(row->form.type == TYPE_PATH ? "'; compopt -o default ;;" : "' ;;");
}

int main(void) {
    (void)fputs(OPENING, stdout);
    for (int32_t i = 0; option_row(i); i++) {
        print_values(option_row(i));
    }
    (void)fputs("    *)\n        if [[ $word == -* ]]; then\n            choices='", stdout);
    for (int32_t i = 0; option_row(i); i++) {
        (void)printf(" --%s", option_row(i)->name);
    }
    (void)fputs(CLOSING, stdout);
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
