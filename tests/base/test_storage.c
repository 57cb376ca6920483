/* Where a job's files are: on the disk, or in memory under a name. */
#include "support/assertions.h"
#include "support/temporary_folder.h"

#include "base/storage.h"

#include <string.h>

static void assert_opens_as(const Storage *storage, const char *name, const char *wanted) {
    g_autoptr(Input) input = storage_open(storage, name, NULL);
    assert_non_null(input);
    char contents[16] = "";
    input_read(input, contents, sizeof contents - 1);
    assert_string_equal(contents, wanted);
    assert_int_equal(input_length(input), strlen(wanted));
}

static void provided_bytes_come_before_the_disk(void **state) {
    g_auto(Storage) storage = {0};
    const char *path = path_in(*state, "puzzles.txt");
    assert_true(g_file_set_contents(path, "disk", -1, NULL));
    assert_false(storage_is_provided(&storage, path));
    assert_opens_as(&storage, path, "disk");
    storage_provide_bytes(&storage, path, "memory", 6);
    assert_true(storage_is_provided(&storage, path));
    assert_opens_as(&storage, path, "memory");
    assert_opens_as(&storage, path, "memory");
    storage_provide_bytes(&storage, path, "later", 5);
    assert_opens_as(&storage, path, "later");
}

static ptrdiff_t read_one_byte(void *data, void *buffer, size_t size) {
    const char **rest = data;
    if (!**rest)
        return 0;
    *(char *)buffer = *(*rest)++;
    return 1;
}

static void a_reader_can_be_provided(void **state) {
    g_auto(Storage) storage = {0};
    const char *rest = "piped";
    storage_provide_reader(&storage, "-", read_one_byte, &rest, 5);
    assert_opens_as(&storage, "-", "piped");
}

static void a_name_that_is_nowhere_cannot_be_read(void **state) {
    g_auto(Storage) storage = {0};
    storage_provide_bytes(&storage, "other", "memory", 6);
    GError *error = NULL;
    assert_null(storage_open(&storage, path_in(*state, "missing"), &error));
    assert_failure(&error, FAIL_CANNOT_READ, NULL, NULL);
}

static void a_provided_input_is_never_a_folder(void **state) {
    g_auto(Storage) storage = {0};
    assert_true(storage_is_folder(&storage, *state));
    storage_provide_bytes(&storage, *state, "", 0);
    assert_false(storage_is_folder(&storage, *state));
}

static void cancelling_reaches_inputs_that_are_open(void **state) {
    g_auto(Storage) storage = {0};
    storage_provide_bytes(&storage, "a", "memory", 6);
    g_autoptr(Input) input = storage_open(&storage, "a", NULL);
    assert_true(storage_check_cancelled(&storage, NULL));
    storage.is_cancelled = true;
    char byte;
    GError *error = NULL;
    assert_int_equal(input_read(input, &byte, 1), 0);
    assert_false(input_check(input, &error));
    assert_failure(&error, FAIL_CANCELLED, NULL, NULL);
    assert_false(storage_check_cancelled(&storage, NULL));
}

static void folders_are_made_with_their_parents_and_removed_when_empty(void **state) {
    g_auto(Storage) storage = {0};
    const char *inner = path_in(*state, "class/week 1");
    assert_false(storage_has_folder(&storage, inner));
    assert_true(storage_make_folder(&storage, inner, NULL));
    assert_true(storage_has_folder(&storage, inner));
    assert_false(storage_remove_folder(&storage, path_in(*state, "class")));
    assert_true(storage_remove_folder(&storage, inner));
    assert_false(storage_has_folder(&storage, inner));

    assert_true(g_file_set_contents(inner, "a file", -1, NULL));
    GError *error = NULL;
    assert_false(storage_make_folder(&storage, inner, &error));
    assert_failure(&error, FAIL_CANNOT_WRITE, "output", NULL);
}

static bool ignore_file(const char *name, const void *bytes, size_t length, void *data) {
    return true;
}

static void outputs_in_memory_have_no_folders_on_the_disk(void **state) {
    g_auto(Storage) storage = {.take_file = ignore_file};
    assert_true(storage_make_folder(&storage, path_in(*state, "class"), NULL));
    assert_false(g_file_test(path_in(*state, "class"), G_FILE_TEST_EXISTS));
    assert_false(storage_has_folder(&storage, *state));
    assert_false(storage_remove_folder(&storage, *state));
    assert_true(g_file_test(*state, G_FILE_TEST_IS_DIR));
}

static void an_ending_is_that_of_the_last_name_in_lower_case(void **state) {
    assert_new_text(path_ending("books/Volume.1.XLSX"), "xlsx");
    assert_new_text(path_ending("books.old/volume"), "");
    assert_new_text(path_ending("volume"), "");
    const char *const endings[] = {"csv", "tsv", NULL};
    assert_true(path_ends_in("marks.TSV", endings));
    assert_false(path_ends_in("marks.csv.gz", endings));
    assert_false(path_ends_in("csv", endings));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_in_folder(provided_bytes_come_before_the_disk),
        cmocka_unit_test(a_reader_can_be_provided),
        test_in_folder(a_name_that_is_nowhere_cannot_be_read),
        test_in_folder(a_provided_input_is_never_a_folder),
        cmocka_unit_test(cancelling_reaches_inputs_that_are_open),
        test_in_folder(folders_are_made_with_their_parents_and_removed_when_empty),
        test_in_folder(outputs_in_memory_have_no_folders_on_the_disk),
        cmocka_unit_test(an_ending_is_that_of_the_last_name_in_lower_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
