#include "classroom/roster.h"

#include <string.h>

enum { MOST_COLUMNS = 64, MOST_PUPILS = 2000, LONGEST_NAME = 200, LONGEST_LIST = 1 << 20, NONE = -1 };

typedef struct {
    int number; /* as the user counts rows */
    int filled;
    char *cells[MOST_COLUMNS]; /* trimmed; NULL where empty */
} Row;

typedef struct {
    int name, first, last, level;
} Columns;

static void clear_row(void *data) {
    for (int column = 0; column < MOST_COLUMNS; column++)
        g_free(((Row *)data)->cells[column]);
}

static void clear_pupil(void *data) {
    g_free(((Pupil *)data)->name);
}

/* Every run of spaces and control characters becomes one space. */
static void set_cell(GArray *rows, int number, int column, const char *text) {
    g_autoptr(GString) clean = g_string_new("");
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (!g_unichar_isspace(character) && !g_unichar_iscntrl(character))
            g_string_append_unichar(clean, character);
        else if (clean->len && clean->str[clean->len - 1] != ' ')
            g_string_append_c(clean, ' ');
    }
    if (!clean->len || column >= MOST_COLUMNS)
        return;
    if (!rows->len || g_array_index(rows, Row, rows->len - 1).number != number)
        g_array_append_val(rows, (Row){.number = number});
    Row *row = &g_array_index(rows, Row, rows->len - 1);
    row->cells[column] = g_strdup(g_strchomp(clean->str));
    row->filled++;
}

/* Whether a text is one of some words, in any letter case and with anything but letters left out. */
static bool is_one_of(const char *text, const char *words) {
    g_autoptr(GString) key = g_string_new(" ");
    for (; text && *text; text++)
        if (g_ascii_isalnum(*text) || (guchar)*text > 0x7f)
            g_string_append_c(key, g_ascii_tolower(*text));
    return key->len > 1 && strstr(words, g_string_append_c(key, ' ')->str);
}

static Level level_named(const char *text) {
    Level level = LEVEL_BEGINNER;
    while (level < LEVEL_EXTREME && (!text || g_ascii_strcasecmp(text, level_names[level]) != 0))
        level++;
    return level == LEVEL_EXTREME ? LEVEL_ANY : level;
}

#define LEVEL_WORDS " level difficulty puzzlelevel sudokulevel "

static bool read_header(const Row *row, Columns *columns) {
    *columns = (Columns){NONE, NONE, NONE, NONE};
    int person = NONE;
    int unknown = 0;
    int doubtful = 0;
    for (int column = MOST_COLUMNS - 1; column >= 0; column--) {
        const char *cell = row->cells[column];
        if (!cell)
            continue;
        if (level_named(cell) != LEVEL_ANY)
            return false;
        if (is_one_of(
                cell,
                " name names fullname studentname pupilname learnername childname childsname pupilsname studentsname "))
            columns->name = column;
        else if (is_one_of(cell, " pupil pupils student students learner child "))
            person = column;
        else if (is_one_of(cell, " first firstname firstnames givenname forename forenames studentfirstname "))
            columns->first = column;
        else if (is_one_of(cell, " last lastname surname familyname studentlastname "))
            columns->last = column;
        else if (is_one_of(cell, LEVEL_WORDS))
            columns->level = column;
        else
            unknown++;
        doubtful += is_one_of(cell, " child first last ");
    }
    /* These are surnames too, so beside other words it takes a second heading to make a header. */
    if (unknown && doubtful && row->filled - unknown == 1)
        return false;
    if (columns->name == NONE && (columns->first == NONE || columns->last == NONE))
        columns->name = person;
    /* "Name" beside "Surname" is the first name, and beside "First name" the last. */
    if (columns->name != NONE && (columns->first == NONE) != (columns->last == NONE))
        *(columns->first == NONE ? &columns->first : &columns->last) = columns->name;
    if (columns->first != NONE || columns->last != NONE)
        columns->name = NONE;
    return columns->name != NONE || columns->first != NONE || columns->last != NONE;
}

/* The header's index, or the number of rows. A title such as "Pupils" above the header is no header itself. */
static guint find_header(const GArray *rows, Columns *columns) {
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        bool is_title = row->filled == 1 && i + 1 < rows->len && read_header(row + 1, columns);
        if (!is_title && read_header(row, columns))
            return i;
    }
    return rows->len;
}

static GArray *rows_new(void) {
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    g_array_set_clear_func(rows, clear_row);
    return rows;
}

static void split_lines(char **lines, const char *separators, GArray *rows) {
    for (int i = 0; lines[i]; i++) {
        g_auto(GStrv) cells = g_strsplit_set(lines[i], separators, MOST_COLUMNS);
        for (int column = 0; cells[column]; column++)
            set_cell(rows, i + 1, column, cells[column]);
    }
}

/* Whether lines are a table with a header that has more than a name and a level. If not, `rows` stays empty. */
static bool split_under_header(char **lines, GArray *rows) {
    for (const char *const *separator = (const char *[]){"\t", ";", ",", NULL}; *separator; separator++) {
        split_lines(lines, *separator, rows);
        Columns columns;
        guint header = find_header(rows, &columns);
        if (header < rows->len && g_array_index(rows, Row, header).filled > 1 + (columns.level != NONE))
            return true;
        g_array_set_size(rows, 0);
    }
    return false;
}

/* In a plain list a comma may be part of a name, so lines are split only if some line ends in a level. */
static void split_off_levels(char **lines, GArray *rows) {
    bool has_levels = false;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; lines[i]; i++) {
            char *last = NULL;
            for (char *at = lines[i]; (at = strpbrk(at, ",;\t")); at++)
                last = at;
            has_levels |= last && (level_named(g_strstrip(last + 1 + strspn(last + 1, " "))) != LEVEL_ANY ||
                                   is_one_of(last + 1, LEVEL_WORDS));
            if (pass && last && has_levels)
                *last = '\0';
            if (pass)
                set_cell(rows, i + 1, 0, lines[i]);
            if (pass && last && has_levels)
                set_cell(rows, i + 1, 1, last + 1);
        }
    }
}

static bool rows_from_text(Text *text, GArray *rows, GError **error) {
    while (!text->has_ended && text->text->len <= LONGEST_LIST)
        if (!text_read_more(text, error))
            return false;
    g_string_replace(text->text, "\r\n", "\n", 0);
    g_auto(GStrv) lines = g_strsplit_set(text->text->str, "\r\n", MOST_PUPILS * 4);
    if (!split_under_header(lines, rows))
        split_off_levels(lines, rows);
    return (text->has_ended && g_strv_length(lines) < MOST_PUPILS * 4) ||
           fail(error, FAIL_CONTENT, "it is too long for a class list: the limit is 2,000 pupils.");
}

static bool rows_from_sheet(const Sheet *sheet, GArray *rows, GError **error) {
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet) && rows->len <= 2 * MOST_PUPILS; cell++) {
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        if (cell->type == CELL_UNCALCULATED)
            return fail(
                error, FAIL_CONTENT,
                "%s is a formula with no stored result. If it is a name, type ' before it. Otherwise: " RECALCULATE,
                address_name(cell_address(cell)).text);
        if (cell->type >= CELL_NUMBER && cell->type <= CELL_OTHER)
            set_cell(rows, (int)cell->row + 1, (int)cell->column,
                     cell->type == CELL_NUMBER ? g_ascii_dtostr(number, sizeof number, cell->number) : cell->text);
    }
    return true;
}

static bool has_text(const Sheet *sheet) {
    const Cell *cell = sheet_begin(sheet);
    while (cell != sheet_end(sheet) && cell->type != CELL_TEXT)
        cell++;
    return cell != sheet_end(sheet) && !sheet->hidden;
}

static bool has_header(const Sheet *sheet) {
    g_autoptr(GArray) rows = rows_new();
    rows_from_sheet(sheet, rows, NULL);
    return find_header(rows, &(Columns){0}) < rows->len;
}

/* Unless one is named: the first sheet with a header, or else the first with any text. */
static bool rows_from_table(const Table *table, const char *name, GArray *rows, GPtrArray *notes, GError **error) {
    const Sheet *chosen = name ? table_sheet_named(table, name) : NULL;
    if (name && !chosen)
        return fail(error, FAIL_CONTENT, "there is no sheet \"%s\".", name);
    for (int needs_header = 1; needs_header >= 0; needs_header--)
        for (guint i = 0; !chosen && i < table->sheets->len; i++)
            if (has_text(table->sheets->pdata[i]) && (!needs_header || has_header(table->sheets->pdata[i])))
                chosen = table->sheets->pdata[i];
    for (guint i = 0; chosen && !name && i < table->sheets->len; i++) {
        const Sheet *sheet = table->sheets->pdata[i];
        if (sheet != chosen && has_text(sheet))
            g_ptr_array_add(notes, g_strdup_printf("read the sheet \"%s\", not \"%s\"; ‹sheet› picks another.",
                                                   chosen->name, sheet->name));
    }
    return !chosen || rows_from_sheet(chosen, rows, error);
}

/* Levels under a heading of the teacher's own: the first column in which at least half of what is filled is one. */
static int column_of_levels(const GArray *rows, guint first) {
    for (int column = 0; column < MOST_COLUMNS; column++) {
        int filled = 0;
        int levels = 0;
        for (guint i = first; i < rows->len; i++) {
            filled += g_array_index(rows, Row, i).cells[column] != NULL;
            levels += level_named(g_array_index(rows, Row, i).cells[column]) != LEVEL_ANY;
        }
        if (levels && levels * 2 >= filled)
            return column;
    }
    return NONE;
}

/* Without a header, levels are where some cell is one, and names in the one or two columns that are mostly words. */
static bool guess_columns(const GArray *rows, guint first, Columns *columns, GError **error) {
    *columns = (Columns){NONE, NONE, NONE, NONE};
    for (int column = 0; column < MOST_COLUMNS; column++) {
        guint words = 0;
        guint levels = 0;
        for (guint i = first; i < rows->len; i++) {
            const char *cell = g_array_index(rows, Row, i).cells[column];
            levels += level_named(cell) != LEVEL_ANY;
            words += cell && !g_ascii_isdigit(cell[0]) && !strchr(cell, '@') && (cell[1] || columns->first == NONE);
        }
        if (levels && (columns->first != NONE || levels * 2 > rows->len - first))
            columns->level = column;
        else if (words * 2 >= rows->len - first && columns->last != NONE)
            return fail(error, FAIL_CONTENT,
                        "it has several columns of words and no header. Put \"Name\" above the names.");
        else if (words * 2 >= rows->len - first)
            *(columns->first == NONE ? &columns->first : &columns->last) = column;
    }
    return columns->first != NONE || fail(error, FAIL_CONTENT, "it holds no names. Put \"Name\" above them.");
}

/* A lone cell before the names is a title if it reads like one, or an empty row sets it apart. */
static bool is_title(const GArray *rows, guint index) {
    const Row *row = &g_array_index(rows, Row, index);
    if (row->filled > 1 || index + 1 >= rows->len)
        return false;
    int column = 0;
    while (!row->cells[column])
        column++;
    const char *text = row->cells[column];
    g_auto(GStrv) words = g_strsplit(text, " ", 0);
    bool reads_like_one = text[0] == '#' || g_str_has_suffix(text, ":");
    for (char **word = words; *word; word++)
        reads_like_one |= is_one_of(
            *word,
            " class roster register list year grade period group week room term pupils students exported report ");
    bool is_set_apart = index + 2 < rows->len && row[1].number > row->number + 1 && row[2].number == row[1].number + 1;
    return reads_like_one || (is_set_apart && (strpbrk(text, "0123456789") || row[1].filled > 1));
}

static bool repeats(const Row *row, const Row *header) {
    for (int column = 0; header && column < MOST_COLUMNS; column++)
        if (g_strcmp0(row->cells[column], header->cells[column]) != 0)
            return false;
    return header != NULL;
}

/* `header` may be NULL. */
static bool add_pupil(const Row *row, const Row *header, Columns columns, GArray *pupils, GPtrArray *notes,
                      GError **error) {
    const char *first = columns.name != NONE    ? row->cells[columns.name]
                        : columns.first != NONE ? row->cells[columns.first]
                                                : NULL;
    const char *last = columns.last != NONE ? row->cells[columns.last] : NULL;
    const char *level = columns.level != NONE ? row->cells[columns.level] : NULL;
    if ((!first && !last) || repeats(row, header)) {
        g_ptr_array_add(notes, g_strdup_printf("row %d has no pupil's name, and was left out.", row->number));
        return true;
    }
    if (level && level_named(level) == LEVEL_ANY)
        return fail(error, FAIL_CONTENT,
                    "row %d has the level \"%s\". Use beginner, easy, medium, hard or expert, or leave it empty.",
                    row->number, level);
    Pupil pupil = {g_strjoin(" ", first ? first : last, first ? last : NULL, NULL), level_named(level)};
    g_array_append_val(pupils, pupil);
    if (pupils->len > MOST_PUPILS)
        return fail(error, FAIL_CONTENT, "it has more than the limit of 2,000 pupils. Split it into classes.");
    return g_utf8_strlen(pupil.name, -1) <= LONGEST_NAME ||
           fail(error, FAIL_CONTENT, "row %d has a name of more than %d characters.", row->number, LONGEST_NAME);
}

GArray *roster_read(Source *source, const char *sheet, GPtrArray *notes, GError **error) {
    g_autoptr(GArray) rows = rows_new();
    if (!(source_table(source) ? rows_from_table(source_table(source), sheet, rows, notes, error)
                               : rows_from_text(&source->text, rows, error)))
        return NULL;
    Columns columns;
    guint first = find_header(rows, &columns);
    const Row *header = first < rows->len ? &g_array_index(rows, Row, first++) : NULL;
    if (header && columns.level == NONE)
        columns.level = column_of_levels(rows, first);
    if (!header) {
        for (first = 0; first < rows->len && is_title(rows, first); first++)
            g_ptr_array_add(notes,
                            g_strdup_printf("row %d was taken for a title. If it is a pupil, put \"Name\" above it.",
                                            g_array_index(rows, Row, first).number));
        if (!rows->len ? !fail(error, FAIL_CONTENT, "it holds no names.")
                       : !guess_columns(rows, first, &columns, error))
            return NULL;
        if (columns.last != NONE)
            g_ptr_array_add(notes, g_strdup("it has no header, so two columns were joined as first and last names. If "
                                            "that is wrong, put \"Name\" above the names."));
    }
    g_autoptr(GArray) pupils = g_array_new(FALSE, FALSE, sizeof(Pupil));
    g_array_set_clear_func(pupils, clear_pupil);
    for (guint i = first; i < rows->len; i++)
        if (!add_pupil(&g_array_index(rows, Row, i), header, columns, pupils, notes, error))
            return NULL;
    return pupils->len || fail(error, FAIL_CONTENT, "it holds no names under its header.") ? g_steal_pointer(&pupils)
                                                                                           : NULL;
}
