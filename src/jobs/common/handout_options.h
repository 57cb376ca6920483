/* What the jobs that write a handout share: its options, and what is said of it afterwards. */
#pragma once

#include "jobs/common/book_assets.h"
#include "lesson/handout.h"

#define HANDOUT_OPTIONS OPT_PAPER, OPT_LARGE_PRINT, OPT_TITLE, OPT_STYLE, OPT_FONT

/* The options borrow from the job and the assets. Their symbols are for the caller to set. */
bool handout_options_read(Job *job, BookStyle usual_style, BookAssets *assets, BookOptions *options, GError **error);

/* As handout_finish(), with a warning if the paper was too small. */
bool handout_finish_for(Job *job, Handout *handout, GError **error);
