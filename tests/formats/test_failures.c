/* Failures keep their true cause, and leave the host program's use of libxml2 alone. */
#include "support/unit.h"

#include "formats/xlsx/patch.h"
#include "support/pack.h"

#include <libxml/globals.h>
#include <libxml/parser.h>
#include <string.h>
#include <unistd.h>

#define PARTS                                                                                                  \
    "\f[Content_Types].xml\n<Types/>"                                                                          \
    "\f_rels/.rels\n<Relationships><Relationship Id='a' Type='officeDocument' Target='book'/></Relationships>" \
    "\f_rels/book.rels\n<Relationships><Relationship Id='a' Type='worksheet' Target='sheet'/></Relationships>" \
    "\fbook\n<workbook xmlns='main'><sheets><sheet name='One' id='a'/></sheets></workbook>\fsheet\n%s"
#define SOUND_SHEET "<worksheet><sheetData><row><c><v>1</v></c></row></sheetData></worksheet>"

static FILE *pack_sheet(const char *sheet) {
    g_autofree char *parts = g_strdup_printf(PARTS, sheet);
    return pack_parts(parts, strlen(parts));
}

static bool write_copy(Patch *patch, GError **error) {
    AtomicFile output = {.path = "copy", .stream = tmpfile()};
    bool is_written = patch_write(patch, &output, error);
    fclose(output.stream);
    return is_written;
}

/* Reads a workbook of this one sheet and writes a changed copy. Returns the code of the failure, or 0. */
static int failure_of(const char *sheet) {
    FILE *file = pack_sheet(sheet);
    g_autoptr(Input) input = input_from_file(file);
    g_autoptr(GError) error = NULL;
    Workbook *workbook = workbook_read(input, &error);
    g_autoptr(Patch) patch = workbook ? patch_new(workbook, &error) : NULL;
    if (patch) {
        patch_set(patch, workbook->table->sheets->pdata[0], (Address){0, 1}, (CellContent){.number = 2},
                  (Highlight){0});
        write_copy(patch, &error);
    }
    workbook_release(workbook);
    fclose(file);
    return error ? error->code : 0;
}

static void assert_failure(GError **error, FailureCode code) {
    assert_non_null(*error);
    assert_int_equal((*error)->code, code);
    g_clear_error(error);
}

static void *copy_repeatedly(void *failures) {
    for (int i = 0; i < 50; i++)
        *(int *)failures += failure_of(SOUND_SHEET) != 0 || failure_of("<a></b>") != FAIL_DAMAGED;
    return NULL;
}

/* This comes first, so that the two also race to start libxml2. */
static void two_threads_copy_at_once(void **state) {
    int failures[2] = {0};
    GThread *first = g_thread_new(NULL, copy_repeatedly, &failures[0]);
    GThread *second = g_thread_new(NULL, copy_repeatedly, &failures[1]);
    g_thread_join(first);
    g_thread_join(second);
    assert_int_equal(failures[0] + failures[1], 0);
}

static void each_fault_has_its_code(void **state) {
    assert_int_equal(failure_of("<!DOCTYPE a><a/>"), FAIL_DAMAGED);
    assert_int_equal(failure_of("<a><sheetData><row><c><f t='array' ref='A1:B1'/></c></row></sheetData></a>"),
                     FAIL_CONTENT);
    g_autofree char *text = g_strnfill(MAX_CELL_CHARACTERS + 1, 'a');
    g_autofree char *sheet = g_strdup_printf("<a><row><c><is><t>%s</t></is></c></row></a>", text);
    assert_int_equal(failure_of(sheet), FAIL_LIMIT);
}

static void cancelling_is_not_damage(void **state) {
    FILE *file = pack_sheet(SOUND_SHEET);
    g_autoptr(Input) input = input_from_file(file);
    atomic_bool is_cancelled = false;
    input_stop_on(input, &is_cancelled);
    Workbook *workbook = workbook_read(input, NULL);
    assert_non_null(workbook);
    g_autoptr(Patch) patch = patch_new(workbook, NULL);
    assert_non_null(patch);

    is_cancelled = true;
    GError *error = NULL;
    assert_false(write_copy(patch, &error));
    assert_failure(&error, FAIL_CANCELLED);
    assert_null(patch_new(workbook, &error));
    assert_failure(&error, FAIL_CANCELLED);
    assert_null(workbook_read(input, &error));
    assert_failure(&error, FAIL_CANCELLED);
    workbook_release(workbook);
    fclose(file);
}

static void a_failing_read_is_not_damage(void **state) {
    FILE *file = pack_sheet(SOUND_SHEET);
    FILE *write_only = fdopen(dup(fileno(file)), "wb");
    g_autoptr(Input) input = input_from_file(write_only);
    GError *error = NULL;
    assert_null(workbook_read(input, &error));
    assert_failure(&error, FAIL_CANNOT_READ);
    fclose(write_only);
    fclose(file);
}

static void count_message(void *count, const char *format, ...) {
    ++*(int *)count;
}

static void the_hosts_handler_stays_and_hears_nothing(void **state) {
    int messages = 0;
    xmlSetGenericErrorFunc(&messages, count_message);
    assert_int_equal(failure_of("<?xml version='1.0' encoding='EUC-JP'?><a>\xff\xff\xff\xff"), FAIL_DAMAGED);
    /* An undeclared prefix draws a complaint, and is then read and copied all the same. */
    assert_int_equal(failure_of("<worksheet x:a='1'><sheetData/></worksheet>"), 0);
    assert_int_equal(messages, 0);

    assert_null(xmlReadDoc(BAD_CAST "<a>", NULL, NULL, 0));
    assert_int_not_equal(messages, 0);
    xmlSetGenericErrorFunc(NULL, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_threads_copy_at_once),
        cmocka_unit_test(each_fault_has_its_code),
        cmocka_unit_test(cancelling_is_not_damage),
        cmocka_unit_test(a_failing_read_is_not_damage),
        cmocka_unit_test(the_hosts_handler_stays_and_hears_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
