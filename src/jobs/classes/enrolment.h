/* Gives pupils their place in a key, by a job's options: puzzles, codes, symbols, language and print. */
#pragma once

#include "classroom/class_key.h"
#include "jobs/common/seed.h"

/*
 * `pupils` are Pupil, and come after any that the key has. Says what was decided for single pupils. For an empty key,
 * the options become the class's.
 */
bool enrol_pupils(Job *job, const GArray *pupils, const Seed *seed, ClassKey *key, GError **error);
