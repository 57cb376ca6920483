/* What no formula can see, and so a person must try: conditional formats, validations and pasting. */
#pragma once

#include "workbook/self_test/page.h"

/* With its heading. */
enum { TRIAL_ROWS = 6 };

void trials_write(const SelfTestPage *page, int top);
