/* Takes the steps of some chosen techniques, under any rules. The functions are as those of Syllabus. */
#pragma once

#include "engine/core/rules.h"
#include "engine/core/syllabus.h"

Deducer *deducer_open(const Grid *solution, int64_t *work);
void deducer_close(Deducer *deducer);
void deducer_advance(Deducer *deducer, const Grid *givens, TechniqueSet techniques, Deduced *deduced);
bool deducer_has_step(Deducer *deducer, const Grid *givens, int technique, const Deduced *deduced);
bool deducer_plant(Deducer *deducer, int technique, const Deduced *known, Random *random, Grid *givens);
