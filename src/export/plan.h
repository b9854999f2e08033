/* What a render does with all that the user left to it: size, length, rate and the loop. */
#ifndef EXPORT_PLAN_H
#define EXPORT_PLAN_H

#include "files/document.h"
#include "output.h"
#include "video/facts.h"

settings plan_settings(output_kind kind, const document *work, extent picture,
                       const video_facts *facts);
/* Whether the defaults leave nothing to move in a clip. `all` is the planned settings. */
bool plan_is_motionless(const document *work, const settings *all, const video_facts *facts);

#endif
