/* The puzzles of a chapter that has a File. */
#pragma once

#include "batch/generator.h"
#include "jobs/plans/chapter_orders.h"

/*
 * Reads those that the row picks, with each AnalysisPart of `wanted`, and keeps the generator from repeating them.
 * It passes over any that the generator has avoided or reserved. The job is told of faults, and the plan of mistakes.
 */
void own_puzzles_read(ChapterOrder *chapter, PlanFile *plan, Job *job, Generator *generator, unsigned wanted);

/* Whether a file has a puzzle that is of this KindId without being told so. */
bool own_puzzles_show_kind(const Job *job, const char *path, int kind);
