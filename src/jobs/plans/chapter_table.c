#include "jobs/plans/chapter_table.h"

#include "jobs/plans/setting_table.h"

#define IS_TOTAL MSG("\"%s\" is left out, since it is a total.")
#define NOTES "note notes comment comments remark remarks help notizen notas note notities メモ 备注 ملاحظات"
#define TOTALS "total totals sum subtotal grandtotal totalpuzzles summe gesamt totale totaal 合計 合计 总计 المجموع"

static guint count_headings(const PlanLine *line, bool *has_required) {
    guint count = 0;
    *has_required = false;
    for (guint i = 0; i < line->cells->len; i++) {
        PlanColumn column = plan_column_headed(plan_line_cell(line, i).text);
        count += column != PLAN_COLUMNS;
        *has_required |= column == PLAN_COUNT || column == PLAN_FILE;
    }
    return count;
}

bool chapter_table_begins(const PlanLine *line) {
    bool has_required;
    guint count = count_headings(line, &has_required);
    return has_required && (count > 1 || line->cells->len == 1);
}

bool chapter_table_lacks_count(const PlanLine *line) {
    bool has_required;
    return count_headings(line, &has_required) > 1 && !has_required;
}

/* The heading itself outranks its synonyms, wherever it stands. */
static bool is_outranked(const PlanLine *line, PlanCell cell, PlanColumn column) {
    const char *heading = plan_headings[column].heading;
    for (guint i = 0; i < line->cells->len && !plan_text_spells(cell.text, heading); i++)
        if (plan_text_spells(plan_line_cell(line, i).text, heading))
            return true;
    return false;
}

static void read_heading(ChapterTable *table, const PlanLine *line, PlanCell cell) {
    PlanFile *plan = line->plan;
    PlanColumn column = plan_column_headed(cell.text);
    if (column == PLAN_COLUMNS) {
        g_autofree char *suggestion = plan_suggest_heading(cell.text);
        if (!plan_text_is(cell.text, NOTES))
            /* TRANSLATORS: it may end with " Did you mean Level?" */
            plan_file_remark(plan, cell, "the column \"%s\" is left out, since a plan has none of that name.%s",
                             cell.text, suggestion);
    } else if (is_outranked(line, cell, column)) {
        plan_file_remark(plan, cell, "the column \"%s\" is left out, since another is headed %s.", cell.text,
                         plan_headings[column].heading);
    } else if (table->columns[column] != NO_COLUMN) {
        plan_file_refuse(plan, cell, "column %s is for %s too. Keep one of the two.",
                         column_name(table->columns[column]).text, plan_headings[column].heading);
    } else {
        table->columns[column] = cell.address.column;
    }
}

void chapter_table_read_headings(ChapterTable *table, const PlanLine *line) {
    chapter_table_clear(table);
    table->known = g_hash_table_new(NULL, NULL);
    for (PlanColumn column = 0; column < PLAN_COLUMNS; column++)
        table->columns[column] = NO_COLUMN;
    for (guint i = 0; i < line->cells->len; i++) {
        g_hash_table_add(table->known, GINT_TO_POINTER(plan_line_cell(line, i).address.column));
        read_heading(table, line, plan_line_cell(line, i));
    }
}

void chapter_table_clear(ChapterTable *table) {
    g_clear_pointer(&table->known, g_hash_table_unref);
}

static void remark_on_strays(const ChapterTable *table, const PlanLine *line) {
    for (guint i = 0; i < line->cells->len; i++) {
        PlanCell cell = plan_line_cell(line, i);
        if (g_hash_table_add(table->known, GINT_TO_POINTER(cell.address.column)))
            plan_file_remark(line->plan, cell, "column %s is left out, since it has no heading.",
                             column_name(cell.address.column).text);
    }
}

static int count_filled(const PlanRow *row) {
    int filled = 0;
    for (PlanColumn column = 0; column < PLAN_COLUMNS; column++)
        filled += row->cells[column].text != NULL;
    return filled;
}

static gint64 count_of(const PlanRow *row) {
    const char *text = row->cells[PLAN_COUNT].text;
    gint64 count = 0;
    return text && g_ascii_string_to_signed(text, 10, 0, G_MAXINT, &count, NULL) ? count : -1;
}

/* A count with nothing beside it, under rows that all say more and whose counts add up to it. */
static bool adds_up_the_rest(const PlanFile *plan, const PlanRow *row) {
    if (count_filled(row) > 1 || plan->rows->len < 2)
        return false;
    gint64 sum = 0;
    for (guint i = 0; i < plan->rows->len; i++) {
        if (count_filled(plan_file_row(plan, i)) == 1 && !plan_file_row(plan, i)->cells[PLAN_FILE].text)
            return false;
        sum += MAX(0, count_of(plan_file_row(plan, i)));
    }
    return sum == count_of(row);
}

/* A chapter may be called that, but then it says what puzzles it has. */
static bool is_labelled_total(const ChapterTable *table, const PlanLine *line) {
    for (guint i = 1; i < line->cells->len; i++) {
        PlanCell cell = plan_line_cell(line, i);
        bool picks_puzzles = cell.address.column == table->columns[PLAN_FILE] ||
                             cell.address.column == table->columns[PLAN_KIND] ||
                             cell.address.column == table->columns[PLAN_LEVEL];
        if (picks_puzzles && g_unichar_isalpha(g_utf8_get_char(cell.text)))
            return false;
    }
    return plan_text_is(plan_line_cell(line, 0).text, TOTALS);
}

static bool has_puzzles(const PlanRow *row) {
    return row->cells[PLAN_COUNT].text || row->cells[PLAN_FILE].text;
}

/* NULL for a chapter. */
static const char *reason_to_leave_out(const PlanLine *line, const PlanRow *row) {
    if (adds_up_the_rest(line->plan, row))
        return IS_TOTAL;
    if (count_of(row) == 0)
        /* TRANSLATORS: leave the headings of a plan, such as Count and File, in English. */
        return MSG("\"%s\" is left out, since its Count is 0.");
    return !has_puzzles(row) && count_filled(row) <= 1 ? MSG("\"%s\" is left out, since it has no Count or File.")
                                                       : NULL;
}

/* False if a cell has a mistake. */
static bool read_cells(const ChapterTable *table, const PlanLine *line, PlanRow *row) {
    guint mistakes = line->plan->mistakes->len;
    for (PlanColumn column = 0; column < PLAN_COLUMNS; column++)
        row->cells[column] = plan_line_value(line, table->columns[column], plan_headings[column].option);
    if (!has_puzzles(row) && line->cells->len > 1 && setting_table_could_hold(line))
        plan_file_refuse(line->plan, plan_line_cell(line, 0),
                         /* TRANSLATORS: leave the headings of a plan, such as Count and File, in English. */
                         "this setting stands among the chapters. Put a row with Setting and Value above it.");
    return line->plan->mistakes->len == mistakes;
}

void chapter_table_read_row(const ChapterTable *table, const PlanLine *line) {
    PlanRow row;
    bool is_total = is_labelled_total(table, line);
    if (!is_total && !read_cells(table, line, &row))
        return;
    const char *reason = is_total ? IS_TOTAL : reason_to_leave_out(line, &row);
    if (reason) {
        plan_line_leave_out(line, reason);
        return;
    }
    remark_on_strays(table, line);
    if (sheet_hides_row(line->sheet, line->row))
        plan_file_remark(line->plan, plan_cell_row(row.cells[0]), "it is hidden, but is a chapter all the same.");
    g_array_append_val(line->plan->rows, row);
}
