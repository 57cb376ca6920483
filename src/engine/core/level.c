#include "engine/core/level.h"

#include <stddef.h>

const char *const level_names[] = {"beginner", "easy", "medium", "hard", "expert", "extreme", NULL};
