/* Lines such as `diagonal:9:...`, whose squares would pass for a plain Sudoku's though their rules differ. */
#pragma once

/* The name of the kind whose line stands in a text; or NULL. */
const char *other_kind_in(const char *text);
