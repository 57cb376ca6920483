/*
 * What a translation must keep of its English: printf's placeholders, the {fields} of the page and the add-in, and the
 * names of ‹options›. A user's translation becomes a format, so nothing else may pass.
 */
#pragma once

#include "base/error.h"

typedef struct {
    bool is_format;  /* the library prints it */
    bool has_fields; /* the page or the add-in fills it in */
    bool is_counted; /* it is a plural form, which may say its count in words */
} SentenceUse;

bool placeholders_check(const char *english, const char *translation, SentenceUse use, GError **error);
