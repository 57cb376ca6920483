/* Records as rows of CSV, under a header of the first record's keys. */
#pragma once

#include "report/record.h"

#include <stdio.h>

typedef struct {
    FILE *stream;  /* borrowed */
    json_t *first; /* whose keys are the columns; NULL before any row. The owner of the CsvOut releases it. */
} CsvOut;

void csv_out_row(CsvOut *out, json_t *record);
