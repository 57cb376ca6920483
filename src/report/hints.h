/* All that a job needs to give a hint: the steps, their sentences and their JSON, or else each square's options. */
#pragma once

#include "report/hint_candidates.h"
#include "report/hint_record.h"
#include "report/hint_sentence.h"
#include "report/hint_steps.h"
