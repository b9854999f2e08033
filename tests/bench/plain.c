/* One baseline. The build gives it its name and its compiler flags. */
#include "plain.h"

#include "support/rule.h"

const plain_loops PLAIN_NAME = {rule_step, rule_classic};
