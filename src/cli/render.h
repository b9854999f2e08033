/* `ripple render`: frames to a file or a pipe, with no window. */
#ifndef CLI_RENDER_H
#define CLI_RENDER_H

#include "options.h"

bool render_run(const options *given, problem *why);

#endif
