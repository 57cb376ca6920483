/* Several grids, named in one remark. */
#pragma once

#include <glib.h>

/* "A!B2:J10 and A!L2:T10"; past a few, "and 7 more". Takes an array of PairingGrid. The caller frees the text. */
char *place_list(const GPtrArray *grids);

/* The same, with the numbers in their labels: "3 (A!B2:J10) and 4 (A!L2:T10)". */
char *numbered_place_list(const GPtrArray *grids);
