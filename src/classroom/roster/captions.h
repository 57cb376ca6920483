/* The captions of a header in two rows, such as "Parent" and "Child" above two columns headed "Name". */
#pragma once

#include "classroom/roster/header.h"

/* Whether a caption, which may be NULL, says that the columns under it are about adults. "Teacher: Hill" does not. */
bool roster_is_caption_of_adults(const char *caption);

/* Makes the headings under such captions in the row above those of adults, if that leaves a name for the pupils. */
void roster_apply_captions(const RosterRow *above, RosterHeader *header);
