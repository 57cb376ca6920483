/* The overview and the man page, written from the library's tables so that they cannot differ from it. */
#pragma once

#include <stdio.h>

void manual_print_overview(FILE *stream);
void manual_print_man_page(void);
