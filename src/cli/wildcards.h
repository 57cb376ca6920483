/* The * and ? of a path, for shells that leave them to the program. */
#pragma once

/*
 * The paths that match, whatever their letter case, in order; or the word itself if none does. Hidden files and the
 * locks of open workbooks match only a name that starts as they do. The caller frees them with g_strfreev().
 */
char **wildcards_expand(const char *word);
