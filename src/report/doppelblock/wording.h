/* How Doppelblock is written. */
#pragma once

#include "report/wording.h"

extern const KindWording doppelblock_wording;
