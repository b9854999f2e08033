/* A step of the build: prints bash completion for the table of settings. */
#include "settings/settings.h"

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
    "    case $option$joined in\n"
    "    -o | --output | --output= | --mask | --mask= | --depth | --depth=) compopt -o default ;;\n"
    "    --monitor | --monitor=) choices=all ;;\n"
    "    --drop | --drop= | --window-id | --window-id=) ;;\n";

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
        (void)printf("    --%s=) choices='on off' ;;\n", row->name);
        return;
    }
    (void)printf("    --%s | --%s=) choices='", row->name, row->name);
    for (const char *const *word = row->form.words; word && *word; word++) {
        (void)printf("%s ", *word);
    }
    (void)puts("' ;;");
}

int main(void) {
    (void)fputs(OPENING, stdout);
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        print_values(&SETTINGS[id]);
    }
    (void)fputs("    *)\n"
                "        if [[ $word == -* ]]; then\n"
                "            choices='--output --drop --mask --depth --monitor --window-id --root"
                " --help --version",
                stdout);
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        (void)printf(" --%s", SETTINGS[id].name);
    }
    (void)fputs(CLOSING, stdout);
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
