/* Says why a drawing was not read as a grid of its kind. */
#pragma once

#include "read/locate/drawn/reading.h"

/* The sentences on a reading that has faults. The caller frees them. */
char *drawing_refusal(const DrawnReading *reading, const char *place);
