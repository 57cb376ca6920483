/* A line of a forum's post with its tags still in it, such as `[code]` and `[b]`. */
#pragma once

#include <stdbool.h>

bool forum_line_has_tags(const char *line);

/* Its pieces between the tags that begin or end a block, without those that only style text. The caller frees them. */
char **forum_line_split(const char *line);
