#include "workbook/print_setup.h"

#include <math.h>

#define SIDE_MARGIN_INCHES 0.5
#define END_MARGIN_INCHES 0.6

/* Kept spare, because programs and fonts measure a little differently, and one row too many doubles the pages. */
#define SPARE_HEIGHT 12.0
#define SPARE_WIDTH_FACTOR 1.15

PageArea print_setup_area(PaperSize paper) {
    /* Pages are the same on A4 and Letter, so that a book prints well on either. */
    if (paper.code == paper_a4.code || paper.code == paper_letter.code) {
        paper.width = floor(paper_a4.width);
        paper.height = paper_letter.height;
    }
    return (PageArea){.width = (paper.width - 2 * INCH * SIDE_MARGIN_INCHES) / SPARE_WIDTH_FACTOR,
                      .height = paper.height - 2 * INCH * END_MARGIN_INCHES - SPARE_HEIGHT};
}

void print_setup_apply(lxw_worksheet *sheet, PaperSize paper) {
    worksheet_set_paper(sheet, (uint8_t)paper.code);
    print_setup_margins(sheet);
}

void print_setup_margins(lxw_worksheet *sheet) {
    worksheet_set_margins(sheet, SIDE_MARGIN_INCHES, SIDE_MARGIN_INCHES, END_MARGIN_INCHES, END_MARGIN_INCHES);
    worksheet_center_horizontally(sheet);
}
