/* What is added to a copy of a workbook, in other languages; and which sheet a new report replaces. */
#include "support/unit.h"

#include "base/version.h"
#include "engine/kinds.h"
#include "support/languages.h"
#include "workbook/copy/annotate.h"
#include "workbook/copy/hint_copy.h"

#include <glib/gstdio.h>
#include <xlsxwriter.h>

#define PUZZLE "12..3...2..1...3"
#define FIRST_SHEET "xl/worksheets/sheet1.xml"

static const Translation german[] = {
    {"sheet name", "Sudoku report", {"Prüfbericht"}},
    {NULL, "Checked by sheetdoku", {"Geprüft"}},
    {"column of a report", "Grid", {"Gitter"}},
    {"status", "unstarted", {"nicht begonnen"}},
    {NULL, "Done! Congratulations", {"\"Fertig\", zu 100%"}},
    {NULL, "Not solved yet", {"Noch nicht"}},
    {0},
};

/* A second sheet for the workbook that is copied. */
typedef struct {
    const char *name, *title;
    bool has_marker, has_headings;
} OtherSheet;

/* A workbook, and the patch that makes its copy. */
typedef struct {
    char *folder, *original, *copy;
    Input *input;
    Workbook *workbook;
    Patch *patch;
    JudgedGrid judged;
    GPtrArray *grids;
} CopyFixture;

static void write_original(const char *path, OtherSheet other) {
    lxw_workbook *book = workbook_new(path);
    workbook_add_worksheet(book, "Puzzle");
    if (other.name) {
        lxw_worksheet *sheet = workbook_add_worksheet(book, other.name);
        worksheet_write_string(sheet, 0, 0, other.title, NULL);
        for (lxw_col_t column = 0; other.has_headings && column < 4; column++)
            worksheet_write_string(sheet, 3, column, "heading", NULL);
    }
    if (other.has_marker) {
        g_autofree char *name = g_strdup_printf("'%s'!" REPORT_MARKER, other.name);
        g_autofree char *cell = g_strdup_printf("='%s'!$A$1", other.name);
        assert_int_equal(workbook_define_name(book, name, cell), LXW_NO_ERROR);
    }
    assert_int_equal(workbook_close(book), LXW_NO_ERROR);
}

static void fixture_open(CopyFixture *fixture, OtherSheet other) {
    fixture->folder = g_dir_make_tmp(NULL, NULL);
    fixture->original = g_build_filename(fixture->folder, "original.xlsx", NULL);
    fixture->copy = g_build_filename(fixture->folder, "copy.xlsx", NULL);
    write_original(fixture->original, other);
    fixture->input = input_from_path(fixture->original, NULL);
    fixture->workbook = workbook_read(fixture->input, NULL);
    assert_non_null(fixture->workbook);
    fixture->patch = patch_new(fixture->workbook, NULL);

    Grid givens = grid_from(PUZZLE);
    fixture->judged.located = (LocatedGrid){
        .cells = givens,
        .givens = givens,
        .symbols = &symbols_numbers,
        .sheet = fixture->workbook->table->sheets->pdata[0],
        .placement = placement_plain(LAYOUT_GRID, givens.shape, (Address){0, 0}),
    };
    verdict_judge(kind_of(&givens), &givens, &givens, &fixture->judged.verdict);
    fixture->grids = g_ptr_array_new();
    g_ptr_array_add(fixture->grids, &fixture->judged);
}

static void fixture_clear(CopyFixture *fixture) {
    g_ptr_array_unref(fixture->grids);
    patch_free(fixture->patch);
    workbook_release(fixture->workbook);
    input_free(fixture->input);
    g_remove(fixture->original);
    g_remove(fixture->copy);
    g_rmdir(fixture->folder);
    g_free(fixture->original);
    g_free(fixture->copy);
    g_free(fixture->folder);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CopyFixture, fixture_clear)

/* Writes the copy, and reads it back. */
static Table *finish_copy(const CopyFixture *fixture) {
    g_auto(Storage) disk = {0};
    g_autoptr(AtomicFile) file = atomic_file_begin(&disk, fixture->copy, NULL);
    assert_true(patch_write(fixture->patch, file, NULL) && atomic_file_commit(file, NULL));
    g_autoptr(Input) input = input_from_path(fixture->copy, NULL);
    g_autoptr(Workbook) copy = workbook_read(input, NULL);
    assert_non_null(copy);
    return g_steal_pointer(&copy->table);
}

static Table *checked_copy(CopyFixture *fixture, const Words *words, OtherSheet other) {
    fixture_open(fixture, other);
    annotate_verdicts(fixture->patch, words, fixture->workbook->table, fixture->grids, fixture->grids);
    return finish_copy(fixture);
}

static char *first_sheet_xml(const char *path) {
    g_autoptr(Input) input = input_from_path(path, NULL);
    g_autoptr(Package) package = package_open(input, NULL);
    assert_true(package_begin(package, package_find(package, FIRST_SHEET), NULL));
    GString *xml = g_string_new("");
    char buffer[PACKAGE_BUFFER_BYTES];
    for (int length; (length = package_read(package, buffer, sizeof buffer, NULL)) > 0;)
        g_string_append_len(xml, buffer, length);
    return g_string_free(xml, FALSE);
}

static void a_checked_copy_is_in_the_language_of_the_job(void **state) {
    Words words = language_of(german);
    g_auto(CopyFixture) fixture;
    g_autoptr(Table) table = checked_copy(&fixture, &words, (OtherSheet){0});
    const Sheet *report = table_sheet_named(table, "Prüfbericht");
    assert_non_null(report);
    assert_string_equal(sheet_text(report, (Address){0, 0}), "Geprüft");
    assert_string_equal(sheet_text(report, (Address){3, 0}), "Gitter");
    assert_string_equal(sheet_text(report, (Address){4, 1}), "nicht begonnen");
    g_autofree char *xml = first_sheet_xml(fixture.copy);
    assert_non_null(strstr(xml, ",\"\"\"Fertig\"\", zu 100%\",\"Noch nicht\")&amp;T("));
}

/* `wanted` is the name of the copy's last sheet, which must be the new report. */
static void assert_report(const Words *words, OtherSheet other, const char *wanted) {
    g_auto(CopyFixture) fixture;
    g_autoptr(Table) table = checked_copy(&fixture, words, other);
    const Sheet *last = table->sheets->pdata[table->sheets->len - 1];
    assert_string_equal(last->name, wanted);
    assert_non_null(sheet_text(last, (Address){4, 3}));
    bool stays = other.name && !g_str_equal(other.name, wanted);
    assert_int_equal(table->sheets->len, stays ? 3 : 2);
    if (stays)
        assert_string_equal(sheet_text(table_sheet_named(table, other.name), (Address){0, 0}), other.title);
}

static void an_earlier_report_is_replaced(void **state) {
    Words words = language_of(german);
    OtherSheet format_1 = {.name = "Sudoku report", .title = "Checked by sheetdoku"};
    OtherSheet in_german = {.name = "Prüfbericht", .title = "Geprüft", .has_marker = true, .has_headings = true};
    OtherSheet in_french = {.name = "Sudoku report", .title = "Vérifié", .has_marker = true, .has_headings = true};
    assert_report(&english_words, format_1, "Sudoku report");
    assert_report(&words, format_1, "Sudoku report");
    assert_report(&words, in_german, "Prüfbericht");
    assert_report(&english_words, in_french, "Sudoku report");
}

static void a_sheet_of_the_user_is_never_taken_for_a_report(void **state) {
    OtherSheet namesake = {.name = "Sudoku report", .title = "Mine", .has_headings = true};
    OtherSheet emptied = {.name = "Sudoku report", .title = "Mine", .has_marker = true};
    OtherSheet renamed = {.name = "Monday", .title = "Checked by sheetdoku", .has_marker = true, .has_headings = true};
    assert_report(&english_words, namesake, "Sudoku report 2");
    assert_report(&english_words, emptied, "Sudoku report 2");
    assert_report(&english_words, renamed, "Sudoku report");
}

static void a_name_that_no_sheet_may_have_gives_way_to_the_english(void **state) {
    static const char *const names[] = {"Sudoku: Bericht", "'Bericht'", "", "Ein viel zu langer Name für ein Blatt"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        Translation list[] = {{"sheet name", "Sudoku report", {names[i]}}, {0}};
        Words words = language_of(list);
        assert_report(&words, (OtherSheet){0}, "Sudoku report");
    }
}

static void a_hint_without_spaces_is_wrapped_between_characters(void **state) {
    g_auto(CopyFixture) fixture;
    fixture_open(&fixture, (OtherSheet){0});
    Step elimination = {.elimination_count = 1, .eliminations = {{2, 3}}};
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_append_val(steps, elimination);
    /* After one byte of ASCII, the ideographs' bytes are out of step with the length of a line. */
    const char *text = "1字字字字字字字字字字字字字字字字字字字字字字字字字";
    hint_annotate(fixture.patch, &ideographs, fixture.grids, &fixture.judged.located, steps, REVEAL_HOW, text);
    table_free(finish_copy(&fixture));
    g_autofree char *xml = first_sheet_xml(fixture.copy);
    assert_true(g_utf8_validate(xml, -1, NULL));
    assert_non_null(strstr(xml, ">1字字字字字字字字字字字字字字字字字字字字字字字<"));
    assert_non_null(strstr(xml, ">字字<"));
    assert_non_null(strstr(xml, "r=\"F5\""));
    assert_null(strstr(xml, "colours"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_checked_copy_is_in_the_language_of_the_job),
        cmocka_unit_test(an_earlier_report_is_replaced),
        cmocka_unit_test(a_sheet_of_the_user_is_never_taken_for_a_report),
        cmocka_unit_test(a_name_that_no_sheet_may_have_gives_way_to_the_english),
        cmocka_unit_test(a_hint_without_spaces_is_wrapped_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
