/* libxlsxwriter can report success for a workbook whose parts were cut short by a full disk. This finds out. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

bool verify_workbook_is_whole(FILE *file);
