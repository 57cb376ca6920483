/* For a mistyped word, the nearest that is right. */
#pragma once

/* " Did you mean WORD?" with `prefix` before the word, or "" if none of `words` is near. They end with NULL. */
char *suggestion(const char *typed, const char *const *words, const char *prefix);
