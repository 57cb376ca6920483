/* Why a step of the one ladder holds, in a player's words. */
#pragma once

#include "report/phrases.h"

/* As KindWording.explain. */
const char *latin_explain(Phrases phrases, const Step *step);

/* As KindWording.work_out. */
const char *latin_work_out(Phrases phrases, const Step *step, const Grid *position, const StruckOut *struck);
