/* Rendering a file, as a job. `ripple render`, the Export page and recordings all drive this one.
 */
#ifndef EXPORT_RENDER_H
#define EXPORT_RENDER_H

#include "files/launch.h"
#include "output.h"
#include "view/view.h"

typedef struct render_job render_job;

/* It reads and writes nothing yet. The arguments stay the caller's, and must last as long as the
 * job. NULL on failure. */
render_job *render_create(const launch *asked, const char *path, output_kind kind, view *drawing,
                          problem *why);
/* It must have ended, or never have taken a step. */
void render_destroy(render_job *self);

/* Does a small piece of the work: at most one frame. The step that ends the job leaves either the
 * whole file, or all as it was. Warnings go to standard error. */
job_state render_step(render_job *self, problem *why);

/* These two may be called from any thread. */

/* From 0 to 1. */
double render_progress(const render_job *self);
/* The next step ends the job. */
void render_cancel(render_job *self);

#endif
