#include "jobs/plans/line.h"

#include "jobs/plans/cell_values.h"

enum { LONGEST_QUOTATION = 40 };

PlanLine plan_line_begin(PlanFile *plan, const Table *table, const Sheet *sheet) {
    return (PlanLine){.plan = plan,
                      .table = table,
                      .sheet = sheet,
                      .sheet_name = g_string_chunk_insert(plan->pool, sheet->name),
                      .cells = g_array_new(FALSE, FALSE, sizeof(PlanCell)),
                      .next = sheet_begin(sheet)};
}

void plan_line_clear(PlanLine *line) {
    g_array_unref(line->cells);
}

bool plan_line_next(PlanLine *line) {
    g_array_set_size(line->cells, 0);
    for (; line->next != sheet_end(line->sheet); line->next++) {
        Address address = cell_address(line->next);
        if (line->cells->len && address.row != line->row)
            break;
        PlanCell cell = {line->sheet_name, address, plan_cell_text(line->plan->pool, line->next)};
        if (cell.text)
            g_array_append_val(line->cells, cell);
        line->row = address.row;
    }
    return line->cells->len;
}

static Address top_of_merge(const Sheet *sheet, Address address) {
    for (guint i = 0; i < sheet->merges->len; i++) {
        Range merge = g_array_index(sheet->merges, Range, i);
        if (merge.left == address.column && range_holds(merge, address))
            return range_corner(merge);
    }
    return address;
}

PlanCell plan_line_value(const PlanLine *line, int column, OptionId option) {
    PlanCell value = {line->sheet_name, {line->row, column}, NULL};
    if (column == NO_COLUMN)
        return value;
    GError *error = NULL;
    const Cell *cell = sheet_cell(line->sheet, top_of_merge(line->sheet, value.address));
    if (!plan_cell_value(line->plan->pool, line->table, cell, option, &value.text, &error))
        plan_file_blame(line->plan, value, NULL, &error);
    return value;
}

void plan_line_leave_out(const PlanLine *line, const char *format) {
    PlanCell first = plan_line_cell(line, 0);
    bool is_long = g_utf8_strlen(first.text, -1) > LONGEST_QUOTATION;
    g_autofree char *start = is_long ? g_utf8_substring(first.text, 0, LONGEST_QUOTATION) : g_strdup(first.text);
    g_autofree char *quoted = g_strconcat(g_strdelimit(start, "\r\n", ' '), is_long ? "…" : "", NULL);
    plan_file_remark(line->plan, plan_cell_row(first), format, quoted);
}
