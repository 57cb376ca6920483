/* A link to a web page that holds a puzzle in its path, query or fragment. It is only ever read as text. */
#pragma once

#include <stdbool.h>

/* Whether a line has a link. */
bool link_is_in(const char *line);

/* The line with its escapes undone, and the parts of its links as fields of a list. The caller frees it. */
char *link_take_apart(const char *line);

/* Whether a link has a part that is long enough to be a puzzle in some site's own code. */
bool link_has_packed_part(const char *line);
