/* The first sheet of a class's one workbook, where a pupil picks their name. model/class_table.h has its table. */
#pragma once

#include "book/book.h"
#include "classroom/handouts/shared_sheets.h"
#include "model/class_table.h"
#include "workbook/play/layout.h"

typedef struct {
    CanvasSheet *sheet;
    const ClassKey *key;
    const SharedSheets *shared;
} StartSheet;

/* The cell in which the name is picked. */
#define START_SHEET_PICKER ((Address){3, 2})

/* For a formula on `from`: what the table has for the picked pupil in this column; "" while there is none. */
const char *start_sheet_picked(const StartSheet *start, int column, const CanvasSheet *from);

/* `plays` are the finished sheets, in the order of the shared ones. */
void start_sheet_write(const StartSheet *start, const PlaySheet *plays, const BookOptions *options);
