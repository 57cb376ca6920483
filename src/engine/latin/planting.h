/* Large subsets and fish turn up too seldom to wait for, so a puzzle for one begins with the givens that set it up. */
#pragma once

#include "engine/core/syllabus.h"
#include "engine/latin/logic/techniques.h"

/* Shows some squares of the solution. They may spoil the pattern by chance. False for any other technique. */
bool plant_pattern(const Rules *rules, const uint8_t *solution, const Deduced *known, Technique technique,
                   Random *random, uint8_t *givens);
