/* Long work goes a step at a time, and each step says how it stands. */
#ifndef EXPORT_JOB_H
#define EXPORT_JOB_H

typedef enum job_state {
    JOB_RUNNING,
    JOB_DONE,
    JOB_FAILED,
    JOB_CANCELLED
} job_state;

#endif
