/* The survey of the parts that are attached to sheets: tables, pivot tables, comments, drawings and their charts. */
#pragma once

#include "formats/xlsx/survey/survey.h"

/* The sheets must have been surveyed. A part that cannot be read is passed over, since a copy keeps it as it is. */
void attachments_survey(Survey *survey, const Workbook *workbook);
