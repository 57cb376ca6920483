#include "classroom/roster/row.h"

#include <string.h>

enum { ZERO_WIDTH_SPACE = 0x200b, BYTE_ORDER_MARK = 0xfeff, MOST_NUMBERING_DIGITS = 4 };

static void clear_cell(void *data) {
    RosterCell *cell = data;
    if (!cell->is_from_above)
        g_free(cell->text);
}

static void clear_row(void *row) {
    g_array_unref(((RosterRow *)row)->cells);
}

static GArray *rows_new(void) {
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(RosterRow));
    g_array_set_clear_func(rows, clear_row);
    return rows;
}

/* A copy in which each run of spaces and control characters is one space, with none at either end. */
static char *tidied(const char *text) {
    GString *tidy = g_string_new("");
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (character == ZERO_WIDTH_SPACE || character == BYTE_ORDER_MARK)
            continue;
        if (!g_unichar_isspace(character) && !g_unichar_iscntrl(character))
            g_string_append_unichar(tidy, character);
        else if (tidy->len && tidy->str[tidy->len - 1] != ' ')
            g_string_append_c(tidy, ' ');
    }
    return g_strchomp(g_string_free(tidy, FALSE));
}

static const char *after_bullets(const char *text) {
    static const char *const bullets[] = {"> ", "- ", "* ",     "+ ", "– ", "— ",   "•",    "◦",   "▪",
                                          "●",  "· ", "\uf0b7", "☐",  "☑",  "[ ] ", "[x] ", "[X] "};
    for (size_t i = 0; i < G_N_ELEMENTS(bullets); i++) {
        if (g_str_has_prefix(text, bullets[i]))
            text += strlen(bullets[i]);
        text += *text == ' ';
    }
    return text;
}

/* Past "12. " or "12) ". */
static const char *after_numbering(const char *text) {
    size_t digits = strspn(text, "0123456789");
    if (!digits || digits > MOST_NUMBERING_DIGITS || (text[digits] != '.' && text[digits] != ')'))
        return text;
    const char *rest = text + digits + 1;
    rest += *rest == ' ';
    return g_unichar_isalpha(g_utf8_get_char(rest)) || *rest == '*' ? rest : text;
}

static bool is_rule(const char *text) {
    return g_str_has_prefix(text, "===") || (strstr(text, "--") && !text[strspn(text, "-:| ")]);
}

/* A new text, or NULL if nothing is left. */
static char *without_markup(const char *text) {
    if (is_rule(text) || g_str_has_prefix(text, "```") || g_str_has_prefix(text, "~~~"))
        return NULL;
    g_auto(GStrv) between_bold_signs = g_strsplit(after_numbering(after_bullets(text)), "**", 0);
    g_autofree char *plain = g_strstrip(g_strjoinv("", between_bold_signs));
    return *plain ? g_steal_pointer(&plain) : NULL;
}

/* Takes the text. Cells come in reading order. */
static void add_cell(GArray *rows, Address address, RosterCell cell) {
    int number = address.row + 1;
    if (!rows->len || g_array_index(rows, RosterRow, rows->len - 1).number != number) {
        RosterRow row = {
            .number = number, .left = address.column, .cells = g_array_new(FALSE, TRUE, sizeof(RosterCell))};
        g_array_set_clear_func(row.cells, clear_cell);
        g_array_append_val(rows, row);
    }
    RosterRow *row = &g_array_index(rows, RosterRow, rows->len - 1);
    g_array_set_size(row->cells, (guint)address.column);
    g_array_append_val(row->cells, cell);
    row->right = address.column + 1;
}

/* For a rule in the row after the last, under that row's first cell. */
static void underline(GArray *rows, Address rule) {
    RosterRow *last = rows->len ? &g_array_index(rows, RosterRow, rows->len - 1) : NULL;
    if (last && last->number == rule.row && last->left == rule.column)
        last->is_underlined = true;
}

/* A new text, or NULL if the cell shows none. */
static char *text_of(const Cell *cell) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (cell->type == CELL_NUMBER)
        return g_strdup(g_ascii_dtostr(digits, sizeof digits, cell->number));
    if (cell->type == CELL_UNCALCULATED)
        return g_strdup(ROSTER_UNCALCULATED);
    return cell->type == CELL_TEXT || cell->type == CELL_OTHER ? tidied(cell->text) : NULL;
}

static bool has_lines(const Cell *cell) {
    if (cell->type != CELL_TEXT)
        return false;
    g_autofree char *text = g_strstrip(g_strdup(cell->text));
    return strpbrk(text, "\r\n") != NULL;
}

static void put_from_above(RosterRow *row, int column, RosterCell above) {
    g_array_set_size(row->cells, MAX(row->cells->len, (guint)column + 1));
    g_array_index(row->cells, RosterCell, column) = (RosterCell){.text = above.text, .is_from_above = true};
}

static void spread_merged_cells(const Sheet *sheet, int column, GArray *rows) {
    RosterCell merged = {0};
    int last_number = 0;
    for (guint i = 0; i < rows->len; i++) {
        RosterRow *row = &g_array_index(rows, RosterRow, i);
        if (roster_cell(row, column)) {
            const Range *merge = sheet_merge_from(sheet, (Address){row->number - 1, column});
            merged = roster_cell_in_full(row, column);
            last_number = merge ? merge->bottom + 1 : 0;
        } else if (row->number <= last_number) {
            put_from_above(row, column, merged);
        }
    }
}

GArray *roster_rows_of(const Sheet *sheet, RosterMarkup markup, RosterExtent *extent) {
    GArray *rows = rows_new();
    RosterExtent reached = EXTENT_WHOLE;
    int cells = 0;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet) && reached != EXTENT_FIRST_ROWS; cell++) {
        g_autofree char *tidy = text_of(cell);
        if (!tidy || !*tidy)
            continue;
        if (is_rule(tidy))
            underline(rows, cell_address(cell));
        char *text = markup == MARKUP_KEPT ? g_steal_pointer(&tidy) : without_markup(tidy);
        if (!text)
            continue;
        if (cell->column < ROSTER_COLUMNS) {
            add_cell(rows, cell_address(cell), (RosterCell){.text = text, .has_lines = has_lines(cell)});
        } else {
            g_free(text);
            reached = EXTENT_FIRST_COLUMNS;
        }
        if (++cells > MOST_ROSTER_CELLS || rows->len > MOST_ROSTER_ROWS)
            reached = EXTENT_FIRST_ROWS;
    }
    for (int column = 0; sheet->merges->len && column < ROSTER_COLUMNS; column++)
        spread_merged_cells(sheet, column, rows);
    if (extent)
        *extent = reached;
    return rows;
}

GArray *roster_rows_between(RosterSpan span, int left, int right) {
    GArray *rows = rows_new();
    for (guint i = 0; i < span.count; i++) {
        RosterRow row = span.rows[i];
        row.left = MAX(row.left, left);
        row.right = MIN(row.right, right);
        while (row.left < row.right && !roster_cell(&row, row.left))
            row.left++;
        while (row.left < row.right && !roster_cell(&row, row.right - 1))
            row.right--;
        if (row.left >= row.right)
            continue;
        g_array_ref(row.cells);
        g_array_append_val(rows, row);
    }
    return rows;
}

int roster_row_filled(const RosterRow *row) {
    int filled = 0;
    for (int column = row->left; column < row->right; column++)
        filled += roster_cell(row, column) != NULL;
    return filled;
}

int roster_span_right(RosterSpan span) {
    int right = 0;
    for (guint i = 0; i < span.count; i++)
        right = MAX(right, span.rows[i].right);
    return right;
}
