/* For a mistyped word, the nearest that is right. Lists of words end with NULL. */
#pragma once

/* NULL if none is near. */
const char *suggest_nearest(const char *typed, const char *const *words);

/* "Did you mean easy? Choose from: easy, hard." The caller frees it. */
char *suggest_choices(const char *typed, const char *const *words);
