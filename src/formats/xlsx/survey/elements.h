/* The elements, in a sheet or in a part attached to one, that put cells to use or refer to them. */
#pragma once

#include "formats/xlsx/survey/survey.h"

#include <libxml/tree.h>

/* Surveys an element and all within it. They are known by their local names, so extensions count too. */
void elements_survey(Survey *survey, SheetSurvey *sheet, xmlNode *element);

/* The range in an element's `ref`, if it has one. */
bool element_range(const xmlNode *element, Range *range);

/* Whether a conditional format's `cfRule` is one that an earlier run added. */
bool element_is_own_rule(const xmlNode *rule);
