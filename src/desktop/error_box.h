/* Shows an error to someone who started the program with a click, and so has no terminal. */
#ifndef DESKTOP_ERROR_BOX_H
#define DESKTOP_ERROR_BOX_H

#include "common/problem.h"

/* Waits until it is dismissed. Does nothing unless a desktop started the program. */
void error_box_offer(const problem *why);

#endif
