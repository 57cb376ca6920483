/* Pupils' names, files' names and other texts of the user's, as a message quotes and lists them. */
#pragma once

#include "base/string_pool.h"

/* The pool owns each result. */
const char *quoted_name(const char *name, StringPool *pool);

/* "Ada, Ben, Cy"; of more than `most`, the first so many and how many more. */
const char *name_list(const GPtrArray *names, guint most, StringPool *pool);

/* '"Ada", "Ben" and "Cy"'; of a great many, likewise. */
const char *quoted_name_list(const GPtrArray *names, StringPool *pool);
