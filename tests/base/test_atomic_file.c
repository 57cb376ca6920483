/* Bytes out, whole or not at all: to the disk, or to a caller who takes them. */
#include "support/assertions.h"
#include "support/temporary_folder.h"

#include "base/atomic_file.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* Hidden ones too. */
static int count_files(const char *path) {
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    int count = 0;
    while (g_dir_read_name(folder))
        count++;
    return count;
}

static void assert_holds(const char *path, const char *wanted) {
    char *contents = NULL;
    assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    assert_new_text(contents, wanted);
}

static unsigned permissions_of(const char *path) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status.st_mode & 0777;
}

/* The path of a file that holds "old". */
static const char *old_file_in(const char *folder) {
    const char *path = path_in(folder, "book.txt");
    assert_true(g_file_set_contents(path, "old", -1, NULL));
    return path;
}

/* A file that will hold "new". */
static AtomicFile *begin_new(Storage *storage, const char *path) {
    AtomicFile *file = atomic_file_begin(storage, path, NULL);
    assert_non_null(file);
    fputs("new", file->stream);
    return file;
}

static void a_file_has_its_name_only_once_committed(void **state) {
    g_auto(Storage) storage = {0};
    const char *path = path_in(*state, "book.txt");
    AtomicFile *file = begin_new(&storage, path);
    assert_true(atomic_file_finish(file, NULL));
    assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
    assert_true(g_str_has_prefix(file->temporary, path_in(*state, ".sheetdoku-")));
    assert_true(atomic_file_commit(file, NULL));
    atomic_file_free(file);
    assert_holds(path, "new");
    assert_int_equal(count_files(*state), 1);
}

static void an_existing_file_is_kept_unless_it_may_be_replaced(void **state) {
    g_auto(Storage) storage = {0};
    const char *path = old_file_in(*state);
    GError *error = NULL;
    assert_null(atomic_file_begin(&storage, path, &error));
    assert_failure(&error, FAIL_EXISTS, "force", NULL);
    assert_holds(path, "old");
    assert_int_equal(count_files(*state), 1);
}

static void a_replacement_keeps_the_permissions(void **state) {
    g_auto(Storage) storage = {.replaces = true};
    const char *path = old_file_in(*state);
    assert_int_equal(chmod(path, 0640), 0);
    g_autoptr(AtomicFile) file = begin_new(&storage, path);
    assert_true(atomic_file_commit(file, NULL));
    assert_holds(path, "new");
    assert_int_equal(permissions_of(path), 0640);
}

static void a_link_is_written_through(void **state) {
    g_auto(Storage) storage = {.replaces = true};
    const char *target = old_file_in(*state);
    const char *link_path = path_in(*state, "link.txt");
    assert_int_equal(symlink(target, link_path), 0);
    g_autoptr(AtomicFile) file = begin_new(&storage, link_path);
    assert_true(atomic_file_commit(file, NULL));
    assert_true(g_file_test(link_path, G_FILE_TEST_IS_SYMLINK));
    assert_holds(target, "new");
}

static void a_file_that_is_given_up_leaves_the_old_one_alone(void **state) {
    g_auto(Storage) storage = {.replaces = true};
    const char *path = old_file_in(*state);
    AtomicFile *unfinished = begin_new(&storage, path);
    AtomicFile *finished = begin_new(&storage, path);
    assert_true(atomic_file_finish(finished, NULL));
    assert_int_equal(count_files(*state), 3);
    atomic_file_free(unfinished);
    atomic_file_free(finished);
    assert_holds(path, "old");
    assert_int_equal(count_files(*state), 1);
}

/* A limit on the size of this process's files stands in for a full disk. */
static bool commit_with_room_for(rlim_t bytes, AtomicFile *file, GError **error) {
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    void (*usual_handler)(int) = signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, usual.rlim_max});
    bool is_committed = atomic_file_commit(file, error);
    setrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, usual_handler);
    return is_committed;
}

static void a_full_disk_loses_nothing(void **state) {
    g_auto(Storage) storage = {.replaces = true};
    const char *path = old_file_in(*state);
    AtomicFile *file = begin_new(&storage, path);
    GError *error = NULL;
    assert_false(commit_with_room_for(2, file, &error));
    atomic_file_free(file);
    g_autofree char *message = g_strconcat(path,
                                           ": cannot be written: File too large. Free some disk space, there and in "
                                           "the temporary folder, or write somewhere else.",
                                           NULL);
    assert_failure(&error, FAIL_CANNOT_WRITE, "output", message);
    assert_holds(path, "old");
    assert_int_equal(count_files(*state), 1);
}

static void a_failed_rename_leaves_nothing_behind(void **state) {
    g_auto(Storage) storage = {0};
    const char *path = path_in(*state, "book.txt");
    AtomicFile *file = begin_new(&storage, path);
    assert_int_equal(g_mkdir(path, 0700), 0);
    GError *error = NULL;
    assert_false(atomic_file_commit(file, &error));
    atomic_file_free(file);
    assert_failure(&error, FAIL_CANNOT_WRITE, "output", NULL);
    assert_int_equal(count_files(*state), 1);
}

static void a_folder_or_a_path_without_one_is_refused(void **state) {
    g_auto(Storage) storage = {.replaces = true};
    GError *error = NULL;
    assert_null(atomic_file_begin(&storage, *state, &error));
    assert_failure(&error, FAIL_CANNOT_WRITE, "output", NULL);
    assert_null(atomic_file_begin(&storage, path_in(*state, "missing/book.txt"), &error));
    assert_failure(&error, FAIL_CANNOT_WRITE, "output", NULL);
    assert_int_equal(count_files(*state), 0);
}

static void a_cancelled_job_begins_no_file(void **state) {
    g_auto(Storage) storage = {.is_cancelled = true};
    GError *error = NULL;
    assert_null(atomic_file_begin(&storage, path_in(*state, "book.txt"), &error));
    assert_failure(&error, FAIL_CANCELLED, NULL, "the job was cancelled.");
    assert_int_equal(count_files(*state), 0);
}

static void an_interruption_removes_only_the_uncommitted_files(void **state) {
    g_auto(Storage) storage = {0};
    g_autoptr(AtomicFile) first = begin_new(&storage, path_in(*state, "first"));
    g_autoptr(AtomicFile) second = begin_new(&storage, path_in(*state, "second"));
    assert_true(atomic_file_commit(first, NULL));
    g_autoptr(AtomicFile) third = begin_new(&storage, path_in(*state, "third"));
    assert_int_equal(count_files(*state), 3);
    storage_remove_temporaries(&storage);
    assert_int_equal(count_files(*state), 1);
    assert_holds(path_in(*state, "first"), "new");
}

typedef struct {
    char *name, *contents;
    bool cancels;
} TakenFile;

static bool take_file(const char *name, const void *bytes, size_t length, void *data) {
    TakenFile *taken = data;
    taken->name = g_strdup(name);
    taken->contents = g_strndup(bytes, length);
    return !taken->cancels;
}

static void a_taken_file_does_not_touch_the_path_of_its_name(void **state) {
    TakenFile taken = {0};
    g_auto(Storage) storage = {.take_file = take_file, .data = &taken};
    const char *path = old_file_in(*state);
    g_autoptr(AtomicFile) file = begin_new(&storage, path);
    g_autofree char *temporary = g_strdup(file->temporary);
    assert_int_equal(permissions_of(temporary), 0600);
    assert_true(atomic_file_commit(file, NULL));
    assert_new_text(taken.name, path);
    assert_new_text(taken.contents, "new");
    assert_false(g_file_test(temporary, G_FILE_TEST_EXISTS));
    assert_holds(path, "old");
}

static void a_file_that_is_given_up_is_never_taken(void **state) {
    TakenFile taken = {0};
    g_auto(Storage) storage = {.take_file = take_file, .data = &taken};
    AtomicFile *file = begin_new(&storage, "book.txt");
    g_autofree char *temporary = g_strdup(file->temporary);
    atomic_file_free(file);
    assert_null(taken.name);
    assert_false(g_file_test(temporary, G_FILE_TEST_EXISTS));
}

static void the_taker_can_cancel_the_job(void **state) {
    TakenFile taken = {.cancels = true};
    g_auto(Storage) storage = {.take_file = take_file, .data = &taken};
    g_autoptr(AtomicFile) file = begin_new(&storage, "book.txt");
    GError *error = NULL;
    assert_false(atomic_file_commit(file, &error));
    assert_failure(&error, FAIL_CANCELLED, NULL, NULL);
    assert_true(storage.is_cancelled);
    assert_false(g_file_test(file->temporary, G_FILE_TEST_EXISTS));
    assert_new_text(taken.name, "book.txt");
    assert_new_text(taken.contents, "new");
}

static void of_two_runs_only_the_first_makes_the_file(void **state) {
    g_auto(Storage) storage = {0};
    const char *path = path_in(*state, "book.txt");
    AtomicFile *first = begin_new(&storage, path);
    AtomicFile *second = begin_new(&storage, path);
    fputs("er", second->stream);
    g_autoptr(GError) error = NULL;
    assert_true(atomic_file_commit(first, NULL));
    assert_false(atomic_file_commit(second, &error));
    assert_int_equal(error->code, FAIL_EXISTS);
    atomic_file_free(first);
    atomic_file_free(second);
    assert_holds(path, "new");
    assert_int_equal(count_files(*state), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_in_folder(a_file_has_its_name_only_once_committed),
        test_in_folder(an_existing_file_is_kept_unless_it_may_be_replaced),
        test_in_folder(of_two_runs_only_the_first_makes_the_file),
        test_in_folder(a_replacement_keeps_the_permissions),
        test_in_folder(a_link_is_written_through),
        test_in_folder(a_file_that_is_given_up_leaves_the_old_one_alone),
        test_in_folder(a_full_disk_loses_nothing),
        test_in_folder(a_failed_rename_leaves_nothing_behind),
        test_in_folder(a_folder_or_a_path_without_one_is_refused),
        test_in_folder(a_cancelled_job_begins_no_file),
        test_in_folder(an_interruption_removes_only_the_uncommitted_files),
        test_in_folder(a_taken_file_does_not_touch_the_path_of_its_name),
        cmocka_unit_test(a_file_that_is_given_up_is_never_taken),
        cmocka_unit_test(the_taker_can_cancel_the_job),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
