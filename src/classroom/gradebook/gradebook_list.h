/* A sheet of the gradebook that is a list. Rows are written cell by cell, and the first row brings the headings. */
#pragma once

#include "workbook/writer.h"

#define PERCENT_FORMAT "0%"

typedef struct {
    const char *heading;
    double width; /* in points */
    Alignment alignment;
} ListColumn;

typedef struct {
    WorkbookWriter *writer; /* borrowed */
    lxw_worksheet *sheet;
    Address next;
    int columns;
    double row_lines, heading_lines; /* the most that a cell has so far */
    double height;                   /* of the rows that are ended, in points */
} ListSheet;

/* The column, widened by up to as much again if a word of this text would be broken in it. */
ListColumn list_column_for(ListColumn column, const char *text);

/* The same for the name of any level. */
ListColumn list_column_for_levels(ListColumn column, const Words *words);

/* It prints one page wide, with its headings on every page. */
ListSheet list_sheet_add(WorkbookWriter *writer, const char *name);

/* Each fills the next cell, and returns it. A text may be NULL. */
Address list_put_text(ListSheet *list, ListColumn column, const char *text, CellFormat format);
Address list_put_number(ListSheet *list, ListColumn column, double number, CellFormat format);

/* A number, or an empty cell for 0. */
void list_put_seconds(ListSheet *list, ListColumn column, int seconds);

/* Columns for a pupil's identifier and email, either of which may be NULL. */
void list_put_id(ListSheet *list, const char *id);
void list_put_email(ListSheet *list, const char *email);

void list_put_pupil(ListSheet *list, const char *name, CellFormat format);

void list_end_row(ListSheet *list);

/* Lets the rows so far be sorted and filtered. */
void list_add_filter(const ListSheet *list);

/* The height that a text needs in a cell of this width. */
double list_text_height(const char *text, double width);
