/* Hands each command to the part of the window that carries it out. */
#ifndef WINDOW_COMMANDS_H
#define WINDOW_COMMANDS_H

#include "state.h"

outcome command_run(window *self, command asked, problem *message);

#endif
