#include "classroom/roster.h"

#include "classroom/roster_columns.h"
#include "classroom/roster_source.h"
#include "classroom/roster_words.h"

enum { LONGEST_NAME = 200 /* characters */ };

typedef struct {
    const RosterRow *header; /* or NULL */
    guint first_pupil;       /* an index among the rows */
    RosterColumns columns;
} RosterLayout;

static bool guess_layout(const GArray *rows, RosterLayout *layout, GPtrArray *notes, GError **error) {
    guint first = 0;
    while (roster_row_is_title(rows, first)) {
        g_ptr_array_add(notes, g_strdup_printf("row %d was taken for a title. If it is a pupil, put \"Name\" above it.",
                                               roster_row(rows, first)->number));
        first++;
    }
    *layout = (RosterLayout){.first_pupil = first};
    if (!roster_guess_columns(rows, first, &layout->columns, error))
        return false;
    if (layout->columns.surname != NO_ROSTER_COLUMN)
        g_ptr_array_add(notes, g_strdup("it has no header, so two columns were joined as first and last names. If "
                                        "that is wrong, put \"Name\" above the names."));
    return true;
}

static bool find_layout(const GArray *rows, RosterLayout *layout, GPtrArray *notes, GError **error) {
    if (!rows->len)
        return fail(error, FAIL_CONTENT, "it holds no names.");
    guint header = roster_find_header(rows, &layout->columns);
    if (header == rows->len)
        return guess_layout(rows, layout, notes, error);
    layout->header = roster_row(rows, header);
    layout->first_pupil = header + 1;
    if (layout->columns.level == NO_ROSTER_COLUMN)
        layout->columns.level = roster_find_level_column(rows, layout->first_pupil);
    return true;
}

/* As it is at the top of each page of an exported list. */
static bool repeats_header(const RosterRow *row, const RosterLayout *layout) {
    if (!layout->header)
        return false;
    for (int column = 0; column < ROSTER_COLUMNS; column++)
        if (g_strcmp0(row->cells[column], layout->header->cells[column]) != 0)
            return false;
    return true;
}

static const char *text_in(const RosterRow *row, int column) {
    return column == NO_ROSTER_COLUMN ? NULL : row->cells[column];
}

/* A new text, or NULL if the row has no name. */
static char *whole_name_in(const RosterRow *row, RosterColumns columns) {
    const char *name = text_in(row, columns.name);
    const char *surname = text_in(row, columns.surname);
    if (name && surname)
        return g_strdup_printf("%s %s", name, surname);
    return g_strdup(name ? name : surname);
}

static bool add_pupil(const RosterRow *row, const RosterLayout *layout, GArray *pupils, GPtrArray *notes,
                      GError **error) {
    g_autofree char *name = whole_name_in(row, layout->columns);
    if (!name || repeats_header(row, layout)) {
        g_ptr_array_add(notes, g_strdup_printf("row %d has no pupil's name, and was left out.", row->number));
        return true;
    }
    const char *level = text_in(row, layout->columns.level);
    if (level && !roster_is_level(level))
        return fail(error, FAIL_CONTENT,
                    "row %d has the level \"%s\". Use beginner, easy, medium, hard or expert, or leave it empty.",
                    row->number, level);
    if (pupils->len == MOST_PUPILS)
        return fail(error, FAIL_LIMIT, "it has more than the limit of 2,000 pupils. Split it into classes.");
    if (g_utf8_strlen(name, -1) > LONGEST_NAME)
        return fail(error, FAIL_LIMIT, "row %d has a name of more than %d characters.", row->number, LONGEST_NAME);
    Pupil pupil = {.name = g_steal_pointer(&name), .level = roster_level_of(level)};
    g_array_append_val(pupils, pupil);
    return true;
}

static void clear_pupil(void *data) {
    Pupil *pupil = data;
    g_free(pupil->name);
    g_free(pupil->email);
    g_free(pupil->id);
}

GArray *roster_read(Source *source, const char *sheet_name, GPtrArray *notes, GError **error) {
    g_autoptr(GArray) rows = roster_rows_new();
    RosterLayout layout;
    if (!roster_source_read(source, sheet_name, rows, notes, error) || !find_layout(rows, &layout, notes, error))
        return NULL;
    g_autoptr(GArray) pupils = g_array_new(FALSE, FALSE, sizeof(Pupil));
    g_array_set_clear_func(pupils, clear_pupil);
    for (guint i = layout.first_pupil; i < rows->len; i++)
        if (!add_pupil(roster_row(rows, i), &layout, pupils, notes, error))
            return NULL;
    if (!pupils->len) {
        error_set(error, FAIL_CONTENT, "it holds no names under its header.");
        return NULL;
    }
    return g_steal_pointer(&pupils);
}
