/* Cages and signs that say less leave room for patterns that a puzzle of them would never need. */
#pragma once

#include "engine/core/random.h"
#include "engine/core/request.h"

/* As Syllabus.loosen: joins some cages to their neighbours, or drops a sign. */
void loosen_marks(const Request *request, Random *random, Grid *solution);
