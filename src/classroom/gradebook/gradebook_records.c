#include "classroom/gradebook/gradebook_records.h"

#include "classroom/marks/progress.h"
#include "report/drawing_record.h"

static void set_number(json_t *record, const char *key, int number) {
    json_object_set_new(record, key, json_integer(number));
}

/* An empty field of CSV, for a pupil who has none. */
static void set_score(json_t *record, const char *key, const PupilSummary *summary, int score) {
    json_object_set_new(record, key, pupil_summary_has_score(summary) ? json_integer(score) : json_null());
}

/* These follow the fields of the first release, whose columns keep their places. */
static void set_later_fields(json_t *record, const Marks *marks, guint task, int seconds, WorkStatus status) {
    record_set_text(record, "pupil_id", class_key_task(marks->key, task)->id);
    record_set_text(record, "email", class_key_task(marks->key, task)->email);
    json_object_set_new(record, "seconds", seconds ? json_integer(seconds) : json_null());
    record_set_text(record, "status_text", work_status_term(marks->words, status));
    record_set_text(record, "week", marks->week);
}

static void set_cells(json_t *record, const char *key, const ReturnedBoard *board, const SquareSet *squares) {
    json_t *cells = json_array();
    FOR_EACH_SQUARE (square, squares)
        json_array_append_new(cells, json_string(address_name(returned_board_cell(board, square)).text));
    json_object_set_new(record, key, cells);
}

static json_t *stray_file_records(const Marks *marks, guint first) {
    g_autoptr(StringPool) pool = pool_new();
    json_t *records = json_array();
    for (const GSList *link = marks->pupil_files[first]; link; link = link->next) {
        const StrayFile *file = link->data;
        json_t *record = json_object();
        record_set_text(record, "file", file->path);
        record_set_text(record, "reason", stray_file_reason(file, marks->words, pool));
        json_array_append_new(records, record);
    }
    return records;
}

json_t *gradebook_task_record(const Marks *marks, guint task) {
    const Task *given = class_key_task(marks->key, task);
    const TaskResult *result = &marks->results[task];
    const ReturnedBoard *board = &result->board;
    json_t *record = record_new(given->analysis.givens.shape, NULL, NULL);
    record_set_text(record, "pupil", given->pupil);
    record_set_text(record, "code", given->code);
    record_set_text(record, "level", level_names[given->analysis.grade.level]);
    record_set_text(record, "status", work_status_name(task_result_status(result)));
    set_number(record, "correct", result->correct);
    set_number(record, "total", result->total);
    set_cells(record, "conflicts", board, &result->verdict.conflicts);
    set_cells(record, "mistakes", board, &result->verdict.mistakes);
    set_cells(record, "altered", board, &result->verdict.altered);
    set_cells(record, "unreadable", board, &board->unreadable);
    /* The field is one of check's. A key's givens are sound, so none is ever suspect. */
    json_object_set_new(record, "suspects", json_array());
    record_set_grid(record, "puzzle", &given->analysis.givens);
    record_set_grid(record, "cells", result->is_returned ? &board->cells : NULL);
    record_set_text(record, "file", result->file);
    record_set_text(record, "sheet", result->sheet_name);
    record_set_text(record, "range", result->is_returned ? range_name(returned_board_range(board)).text : NULL);
    record_set_text(record, "other_files", result->other_files);
    json_object_set_new(record, "unmarked_files", stray_file_records(marks, class_key_first_task(marks->key, task)));
    json_object_set_new(record, "untouched", json_boolean(task_result_is_untouched(result)));
    set_later_fields(record, marks, task, result->seconds, task_result_status(result));
    record_set_text(record, "language", words_language(given->words ? given->words : marks->words));
    return record;
}

void gradebook_add_drawing(json_t *record, const Marks *marks, guint task) {
    const TaskResult *result = &marks->results[task];
    if (!result->is_returned) {
        json_object_set_new(record, "drawing", json_null());
        return;
    }
    const Grid *givens = &class_key_task(marks->key, task)->analysis.givens;
    Drawing drawing;
    drawing_init(&drawing, givens, &result->verdict.position, task_symbols(class_key_task(marks->key, task)));
    record_add_drawing(record, &(LocatedGrid){.cells = *givens}, &drawing);
    /* Lines may have been inserted anywhere in a returned board, so no placement could name its squares. */
    const json_t *squares = json_object_get(json_object_get(record, "drawing"), "squares");
    for (int square = 0; square < shape_squares(givens->shape); square++)
        record_set_text(json_array_get(squares, (size_t)square), "name",
                        address_name(returned_board_cell(&result->board, square)).text);
}

json_t *gradebook_pupil_record(const Marks *marks, guint first) {
    g_autoptr(StringPool) pool = pool_new();
    PupilSummary summary = marks_summary(marks, first);
    json_t *record = json_object();
    record_set_text(record, "pupil", summary.name);
    record_set_text(record, "level", level_names[class_key_task(marks->key, first)->analysis.grade.level]);
    record_set_text(record, "status", work_status_name(summary.status));
    set_score(record, "correct", &summary, summary.correct);
    set_number(record, "total", summary.total);
    set_score(record, "percentage", &summary, pupil_summary_percent(&summary));
    record_set_text(record, "faulty_squares", pupil_summary_faults(&summary, marks->words, pool));
    record_set_text(record, "notes", pupil_summary_notes(&summary, marks->words, pool));
    record_set_text(record, "file", summary.file);
    set_later_fields(record, marks, first, summary.seconds, summary.status);
    return record;
}

json_t *gradebook_term_record(const Term *term, guint pupil) {
    g_autoptr(StringPool) pool = pool_new();
    Progress progress = progress_of(term, pupil, pool);
    json_t *record = json_object();
    set_number(record, "pupil_number", (int)pupil + 1);
    json_object_set_new(record, "average",
                        progress.weeks_marked ? json_integer(share_percent(progress.average)) : json_null());
    record_set_text(record, "levels", progress.levels);
    json_object_set_new(record, "ready", json_boolean(progress.ready_for));
    record_set_text(record, "ready_for", progress.ready_for);
    record_set_text(record, "rule", progress_rule(term->words, pool));
    record_set_text(record, "notes", progress.notes);
    return record;
}

json_t *gradebook_file_record(const StrayFile *file, const Words *words) {
    g_autoptr(StringPool) pool = pool_new();
    json_t *record = json_object();
    record_set_text(record, "notes", stray_file_clause(file, words, pool));
    record_set_text(record, "file", file->path);
    record_set_text(record, "week", file->week);
    return record;
}
