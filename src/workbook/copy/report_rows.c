#include "workbook/copy/report_rows.h"

#include "base/words.h"
#include "model/palette.h"

/* No line can be in the title's row. */
enum { NO_ROW = REPORT_TITLE_ROW };

typedef struct {
    Patch *patch;
    const Sheet *sheet;
    GHashTable *old_by_row; /* to the earlier ReportLine there, until a new one takes its place */
} ReportRows;

static ReportLine *line_at(const GArray *lines, guint index) {
    return &g_array_index(lines, ReportLine, index);
}

static bool has_use(const ReportRows *rows, CellUse use, Range range) {
    const Survey *survey = patch_survey(rows->patch);
    return survey_has_use(survey, survey_of(survey, rows->sheet), use, range);
}

/* `old` is the earlier line in that row, or NULL. */
static bool is_users(const Cell *cell, const ReportLine *old) {
    bool is_in_line = old && cell && cell->column < REPORT_COLUMNS && old->texts[cell->column];
    return report_cell_is_filled(cell) && !is_in_line;
}

/* Whether the user has typed in a row, or put a comment on it, or coloured a line there. */
static bool is_annotated(const ReportRows *rows, int row, const ReportLine *old) {
    const Cell *end = sheet_seek(rows->sheet, (Address){row + 1, 0});
    for (const Cell *cell = sheet_seek(rows->sheet, (Address){row, 0}); cell != end; cell++)
        if (is_users(cell, old) || (old && table_style(patch_table(rows->patch), (int)cell->style)->fill))
            return true;
    return has_use(rows, USE_NOTE, range_at((Address){row, 0}, 1, SHEET_COLUMNS));
}

static char *line_key(const ReportLine *line, bool has_finding) {
    const char *square = line->texts[COLUMN_SQUARE];
    return g_strjoin("\n", line->texts[COLUMN_GRID], square ? square : "",
                     has_finding ? line->texts[COLUMN_FINDING] : "", NULL);
}

/* Each new line for the same grid and square as one of `annotated` gets its row, and that one becomes NULL. */
static void keep_rows(GPtrArray *annotated, const GArray *lines, bool needs_same_finding) {
    g_autoptr(GHashTable) waiting = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = annotated->len; i-- > 0;)
        if (annotated->pdata[i])
            g_hash_table_insert(waiting, line_key(annotated->pdata[i], needs_same_finding), &annotated->pdata[i]);
    for (guint i = 0; i < lines->len && g_hash_table_size(waiting); i++) {
        ReportLine *line = line_at(lines, i);
        g_autofree char *key = line_key(line, needs_same_finding);
        void **old = g_hash_table_lookup(waiting, key);
        if (old && *old && line->row == NO_ROW)
            line->row = ((ReportLine *)g_steal_pointer(old))->row;
    }
}

static void keep_annotated(const ReportRows *rows, const GArray *old_lines, GArray *lines, const char *gone) {
    g_autoptr(GPtrArray) annotated = g_ptr_array_new();
    for (guint i = 0; i < old_lines->len; i++)
        if (is_annotated(rows, line_at(old_lines, i)->row, line_at(old_lines, i)))
            g_ptr_array_add(annotated, line_at(old_lines, i));
    keep_rows(annotated, lines, true);
    keep_rows(annotated, lines, false);
    for (guint i = 0; i < annotated->len; i++) {
        const ReportLine *old = annotated->pdata[i];
        if (!old)
            continue;
        ReportLine line = {
            old->row, {old->texts[COLUMN_GRID], NULL, old->texts[COLUMN_SQUARE], gone}, {.ink = INK_MUTED}};
        g_array_append_val(lines, line);
    }
}

/* A table or a filter that begins with the report's headings is meant for its lines. */
static bool has_other_block(const ReportRows *rows, Range cells) {
    const Survey *survey = patch_survey(rows->patch);
    const Region *block =
        regions_find(survey->uses[USE_BLOCK], region_on(survey_of(survey, rows->sheet)->number, cells));
    return block && block->range.top != REPORT_HEADING_ROW;
}

static bool is_free(const ReportRows *rows, int row) {
    const ReportLine *old = g_hash_table_lookup(rows->old_by_row, &row);
    if (is_annotated(rows, row, old))
        return false;
    Range cells = range_at((Address){row, 0}, 1, REPORT_COLUMNS);
    return old ||
           !(has_other_block(rows, cells) || has_use(rows, USE_ARRAY, cells) || has_use(rows, USE_COVERED, cells));
}

/* Returns how many lines were dropped for want of rows. */
static guint give_free_rows(const ReportRows *rows, GArray *lines) {
    int row = REPORT_FIRST_LINE_ROW;
    guint kept = 0;
    for (guint i = 0; i < lines->len; i++) {
        ReportLine line = *line_at(lines, i);
        for (; line.row == NO_ROW && row < SHEET_ROWS; row++)
            if (is_free(rows, row))
                line.row = row;
        if (line.row != NO_ROW)
            *line_at(lines, kept++) = line;
    }
    guint dropped = lines->len - kept;
    g_array_set_size(lines, kept);
    return dropped;
}

static bool say_the_same(const ReportLine *a, const ReportLine *b) {
    for (ReportColumn column = 0; column < REPORT_COLUMNS; column++)
        if (g_strcmp0(a->texts[column], b->texts[column]) != 0)
            return false;
    return true;
}

static void write_line(const ReportRows *rows, const ReportLine *line, const ReportLine *old) {
    if (old && say_the_same(line, old))
        return;
    for (int column = 0; column < REPORT_COLUMNS; column++) {
        Address cell = {line->row, column};
        if (is_users(sheet_cell(rows->sheet, cell), old))
            continue;
        if (line->texts[column])
            patch_set(rows->patch, rows->sheet, cell, (CellContent){.text = line->texts[column]}, line->highlight);
        else if (old && old->texts[column])
            patch_empty(rows->patch, rows->sheet, cell);
    }
}

void report_rows_write(Patch *patch, const Sheet *sheet, const GArray *old_lines, GArray *lines, const char *gone) {
    g_autoptr(GHashTable) old_by_row = g_hash_table_new(g_int_hash, g_int_equal);
    for (guint i = 0; i < old_lines->len; i++)
        g_hash_table_insert(old_by_row, &line_at(old_lines, i)->row, line_at(old_lines, i));
    ReportRows rows = {patch, sheet, old_by_row};
    keep_annotated(&rows, old_lines, lines, gone);
    guint dropped = give_free_rows(&rows, lines);
    if (dropped)
        patch_note(patch,
                   MSG_PLURAL("the report's sheet is full, so %u of its lines was left out.",
                              "the report's sheet is full, so %u of its lines were left out.", dropped),
                   dropped);
    for (guint i = 0; i < lines->len; i++) {
        const ReportLine *line = line_at(lines, i);
        write_line(&rows, line, g_hash_table_lookup(old_by_row, &line->row));
        g_hash_table_remove(old_by_row, &line->row);
    }
    for (guint i = 0; i < old_lines->len; i++) {
        const ReportLine *old = line_at(old_lines, i);
        if (g_hash_table_contains(old_by_row, &old->row))
            write_line(&rows, &(ReportLine){.row = old->row}, old);
    }
}
