/* Which techniques the shapes of any rules have. */
#pragma once

#include "engine/core/syllabus.h"

extern const Syllabus latin_syllabus;
