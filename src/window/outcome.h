/* What a piece of work has to tell the user. The words come with it, in a problem. */
#ifndef WINDOW_OUTCOME_H
#define WINDOW_OUTCOME_H

typedef enum outcome {
    OUTCOME_NONE,
    OUTCOME_NEWS,
    OUTCOME_CAPTION, /* news that takes time to read */
    OUTCOME_FAILURE
} outcome;

#endif
