/* Which cells lie under a picture, a chart, a shape or a control. */
#pragma once

#include "formats/xlsx/survey/survey.h"

#include <libxml/tree.h>

/* False for an element that anchors nothing to the sheet, or nothing that shows. */
bool anchor_range(const SheetSurvey *sheet, const xmlNode *element, Range *range);
