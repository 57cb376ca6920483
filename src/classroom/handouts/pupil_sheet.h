/* What a pupil's play sheet has, in their own workbook and in the one that a class shares. */
#pragma once

#include "book/book.h"
#include "classroom/class_key.h"
#include "workbook/play/play.h"

/* A workbook with no seed, in the teacher's font. */
Canvas *pupil_sheets_begin(AtomicFile *file, const BookOptions *options);

/* The style for a task's sheet, without its givens. */
PlayStyle pupil_sheet_style(const CanvasSheet *sheet, const Task *task, const BookOptions *options, Help most_help);

/* Adds a place for the code under the controls, and returns it. It is yet to be set, with this format. */
Address pupil_sheet_add_code(PlaySheet *play);
CellFormat pupil_sheet_code_format(void);

void pupil_sheet_finish(PlaySheet *play, const BookOptions *options);
