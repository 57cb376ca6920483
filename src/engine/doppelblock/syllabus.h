/* Which techniques a Doppelblock has. */
#pragma once

#include "engine/core/syllabus.h"

extern const Syllabus doppelblock_syllabus;
