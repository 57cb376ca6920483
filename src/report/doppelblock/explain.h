/* Why each Doppelblock step holds, in words that a beginner can follow. */
#pragma once

#include "report/phrases.h"

const char *doppelblock_explain(Phrases phrases, const Step *step);
