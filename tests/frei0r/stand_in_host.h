/* A host that passes for ffmpeg. */
#ifndef TESTS_FREI0R_STAND_IN_HOST_H
#define TESTS_FREI0R_STAND_IN_HOST_H

/* "seconds" or "milliseconds": how the filter reads this host's time. Or what went wrong. */
const char *unit_taken_by(const char *module_path);

#endif
