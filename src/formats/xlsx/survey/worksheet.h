/* The survey of a worksheet part: its formulas, the sizes of its lines, and the sections around its rows. */
#pragma once

#include "formats/xlsx/survey/survey.h"

/* The part must have been read once already, which holds it to the limits. */
bool worksheet_survey(Survey *survey, SheetSurvey *sheet, Package *package, GError **error);
