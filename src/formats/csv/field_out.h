/* Writes CSV that a spreadsheet program opens safely, whichever separator it expects. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* A failure to write shows in the stream's error flag. */
void field_out_write(FILE *stream, const char *text, bool is_first_of_row);
void field_out_end_row(FILE *stream);
