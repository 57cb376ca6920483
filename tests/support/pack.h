/* Zip archives from text, in which a form feed begins each part: "\fNAME\nCONTENT". */
#pragma once

#include <stdio.h>

/* Returns a temporary file. Of two parts with one name, readers take the later. */
FILE *pack_parts(const char *text, size_t length);
