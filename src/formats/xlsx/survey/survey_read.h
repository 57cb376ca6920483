/* Reads a workbook a second time, for its survey. Only a job that writes a copy pays for that. */
#pragma once

#include "formats/xlsx/survey/survey.h"

/* Borrows the workbook. The caller keeps libxml2 silent. */
Survey *survey_read(const Workbook *workbook, GError **error);
