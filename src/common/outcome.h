/* What a piece of work has to tell the user. The words come with it, in a `problem`. */
#ifndef COMMON_OUTCOME_H
#define COMMON_OUTCOME_H

#include "problem.h"

typedef enum outcome {
    OUTCOME_NONE,
    OUTCOME_NEWS,
    OUTCOME_CAPTION, /* news that takes time to read */
    OUTCOME_FAILURE
} outcome;

/* Each fills in a message and is that outcome, for `return NEWS(message, ...)`. */
#define NEWS(message, ...) (problem_describe(message, __VA_ARGS__), OUTCOME_NEWS)
#define CAPTION(message, ...) (problem_describe(message, __VA_ARGS__), OUTCOME_CAPTION)

#endif
