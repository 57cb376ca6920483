/* The gradebook's figures for the whole class. */
#pragma once

#include "classroom/marks/term.h"
#include "workbook/writer.h"

typedef struct {
    int pupils_by_status[WORK_STATUSES];
    int scores;  /* the pupils who have one */
    double mean; /* of their shares */
} ClassSummary;

ClassSummary class_summary_of(const Marks *marks);

/* A sheet with a column for each week, and a chart. */
void gradebook_write_summary(WorkbookWriter *writer, const Term *term);
