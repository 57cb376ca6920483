/* The paper and margins with which every sheet of a book is printed. */
#pragma once

#include "book/paper.h"

#include <xlsxwriter.h>

/* What a page can safely hold, in any program. `paper` is one that a workbook can have. */
PageArea print_setup_area(PaperSize paper);

void print_setup_apply(lxw_worksheet *sheet, PaperSize paper);

/* The same without the paper, for a sheet that suits any. */
void print_setup_margins(lxw_worksheet *sheet);
