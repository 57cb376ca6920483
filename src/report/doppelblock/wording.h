/* The sentences of Doppelblock. */
#pragma once

#include "report/wording.h"

extern const KindWording doppelblock_wording;
