/* The self-test's one page, on which its parts stand below each other in the same columns. */
#pragma once

#include "base/string_pool.h"
#include "workbook/writer.h"

enum { NUMBER_COLUMN, NAME_COLUMN, EXPECTED_COLUMN, RESULT_COLUMN, OUTCOME_COLUMN, FORMULA_COLUMN, HIDDEN_COLUMN };

typedef struct {
    WorkbookWriter *writer;
    lxw_worksheet *sheet;
    StringPool *pool;
    const char *right, *wrong; /* outcomes, which formulas can tell apart */
} SelfTestPage;
