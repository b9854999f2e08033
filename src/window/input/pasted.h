/* The files that copied or dropped text names. */
#ifndef WINDOW_INPUT_PASTED_H
#define WINDOW_INPUT_PASTED_H

#include "common/names.h"
#include "common/problem.h"

/* One a line, perhaps quoted, under ~, or as file:// addresses. It fails if there is none. */
bool paths_in_text(const char *text, names *paths, problem *why);

#endif
