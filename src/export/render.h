/* Rendering a file, as a job. `ripple render`, exports and recordings all drive it. */
#ifndef EXPORT_RENDER_H
#define EXPORT_RENDER_H

#include "files/launch.h"
#include "media/plan.h"
#include "media/soundtrack.h"
#include "output.h"
#include "ui/gauges.h"
#include "video/video.h"

#include <stdatomic.h>

typedef enum render_phase {
    PHASE_OPEN,
    PHASE_DRAW, /* the next frame, once the water has reached its time */
    PHASE_WRITE,
    PHASE_FINISH,
    PHASE_COMMIT
} render_phase;

/* What a window showed that its scene does not hold. */
typedef struct glimpse {
    meters readings;
    fade fade; /* whose time is 0 at that moment */
} glimpse;

/* Fill in the first five members, which it borrows, and zero the rest. It holds nothing before its
 * first step or after its last. */
typedef struct render_job {
    const launch *request;
    const char *path;
    output_kind kind;
    view *view;
    const glimpse *seen; /* for a still to show, or NULL */

    /* These two are for any thread. */
    _Atomic double progress;  /* from 0 to 1 */
    atomic_bool is_cancelled; /* set it, and the next step ends the job */

    problem notes; /* what the plan changed or could not keep, with "; " before each */

    render_phase phase;
    int32_t frames_done;
    document work;
    player player;
    video *movie;
    int64_t movie_of;      /* the player's `loads` */
    int32_t movie_began;   /* the frame of the output at which it was opened */
    bool keeps_video_time; /* as a window does; or else the video has a frame for each of ours */
    soundtrack sound;
    loop loop;
    gauges gauges;
    bool has_warned; /* about the tank, which is done once */
    ripple_image frame;
    output output;
} render_job;

/* Does a small piece of the work: at most one frame. The step that ends the job leaves either the
 * whole file, or all as it was. Warnings go to standard error. */
job_state render_step(render_job *self, problem *why);

#endif
