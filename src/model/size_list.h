/* The sizes that a kind of puzzle has, for a message. */
#pragma once

/* "4, 6 or 9", from sizes that end with 0. The caller frees it. */
char *size_list(const int *sizes);
