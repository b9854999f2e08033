/* Hands each command to the part of the window that carries it out. */
#ifndef WINDOW_COMMANDS_H
#define WINDOW_COMMANDS_H

#include "state.h"

outcome command_run(window *self, command asked, problem *message);
/* Tells the user its outcome. An empty command does nothing. */
void command_run_and_report(window *self, command asked);
/* Runs those that were put off for a cut of the photo, once it has ended. */
void command_resume(window *self);

#endif
