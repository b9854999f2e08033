/* What `ripple render` does with all that the user left to it: size, length, rate and the loop. */
#ifndef CLI_PLAN_H
#define CLI_PLAN_H

#include "options.h"
#include "video/facts.h"

settings plan_settings(output_kind kind, const document *work, extent picture,
                       const video_facts *facts);

#endif
