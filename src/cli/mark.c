/* `mark`: marks the workbooks that pupils sent back, against the teacher's key. */
#include "classroom/gradebook.h"
#include "cli/arguments.h"
#include "cli/console.h"
#include "cli/output.h"
#include "read/source.h"

enum { DEEPEST_FOLDER = 4 };

static int in_name_order(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Learning platforms give each pupil a folder. Hidden files and the lock files of open workbooks are nobody's work. */
static void list_files(const char *path, int depth, GPtrArray *files) {
    g_autoptr(GDir) folder = depth < DEEPEST_FOLDER ? g_dir_open(path, 0, NULL) : NULL;
    if (!folder)
        g_ptr_array_add(files, g_strdup(path));
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        if (name[0] != '.' && !g_str_has_prefix(name, "~$") &&
            !g_strv_contains((const char *[]){"Thumbs.db", "desktop.ini", "__MACOSX", NULL}, name))
            list_files(inner, depth + 1, files);
    }
}

static void mark_file(Marks *marks, const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Source) source = source_open(&job_storage, path, NULL, &error);
    if (!source || !source->workbook) {
        console_say(EXIT_UNDONE, "%s: could not be read: %s", path,
                    error && error->code != FAIL_ENCODING ? error->message : "it is no .xlsx workbook.");
        return;
    }
    Return outcome = table_sheet_named(source->workbook->table, "Key")
                         ? RETURN_OF_MANY
                         : marks_add(marks, path, source->workbook->table);
    if (outcome != RETURN_MARKED)
        console_say(EXIT_FAULT, "%s: not marked: %s", path,
                    outcome == RETURN_UNKNOWN ? "it has no code or puzzle of this key. Is it from another week?"
                                              : "it holds several pupils' puzzles.");
}

static void tell_pupil(const Marks *marks, guint first, Output *output) {
    Summary summary = marks_summary(marks, first);
    console_raise(summary.is_bad ? EXIT_FAULT : EXIT_FINE);
    g_autoptr(GString) line = g_string_new("");
    g_string_printf(line, "%s: %s", key_task(marks->key, first)->pupil, summary.status);
    if (*summary.file)
        g_string_append_printf(line, ", %d of %d right", summary.correct, summary.total);
    g_string_append_printf(line, "%s%s%s%s", *summary.faults ? "; faults in " : "", summary.faults,
                           *summary.notes ? "; " : "", summary.notes);
    output_line(output, line->str);
    if (marks->results[first].other_files && !output_has(output, FORMAT_TEXT))
        console_say(EXIT_FINE, "%s", line->str);
    g_autoptr(json_t) row = gradebook_pupil_record(marks, first);
    output_record_as(output, FORMAT_CSV, row);
    for (guint i = 0; i < key_pupil_tasks(marks->key, first); i++) {
        g_autoptr(json_t) record = gradebook_task_record(marks, first + i);
        output_record_as(output, FORMAT_JSON, record);
    }
}

static Key *read_key(const char *path, GError **error) {
    g_autoptr(Source) source = source_open(&job_storage, path, NULL, error);
    Key *key = source ? key_read(source_table(source), error) : NULL;
    g_prefix_error(error, "%s: ", path);
    return key;
}

static bool run(const Arguments *arguments, GError **error) {
    if (!argument_given(arguments, OPT_KEY))
        return fail(error, FAIL_USAGE, "mark needs the class's key, as in: sheetdoku %s", mark_command.examples[0]);
    g_auto(Output) output = {0};
    g_autoptr(Key) key = read_key(argument_text(arguments, OPT_KEY), error);
    if (!key || !output_open(&output, arguments, arguments->values[OPT_OUTPUT], true, error))
        return false;
    if (output_has(&output, FORMAT_PDF))
        return fail(error, FAIL_USAGE, "a gradebook is no PDF: -o must end in .xlsx, .csv, .txt or .jsonl.");
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    for (char **path = arguments->operands; *path; path++) {
        if (!g_file_test(*path, G_FILE_TEST_EXISTS))
            return fail(error, FAIL_USAGE, "%s: there is no such folder or file.", *path);
        list_files(*path, 0, files);
    }
    g_ptr_array_sort(files, in_name_order);
    g_auto(Marks) marks;
    marks_init(&marks, key, &job_words);
    for (guint i = 0; i < files->len; i++)
        mark_file(&marks, files->pdata[i]);
    long pupils = 0;
    long returned = 0;
    for (guint first = 0; first < key->tasks->len; first += key_pupil_tasks(key, first), pupils++) {
        tell_pupil(&marks, first, &output);
        returned += marks.results[first].file != NULL;
    }
    for (guint i = 0; i < output.destinations->len; i++) {
        const Destination *destination = &g_array_index(output.destinations, Destination, i);
        if (destination->format == FORMAT_WORKBOOK && !gradebook_write(&marks, destination->draft, error))
            return false;
    }
    g_autofree char *contents =
        g_strdup_printf("the marks of %ld pupil%s, %ld of them missing", pupils, plural(pupils), pupils - returned);
    return output_commit(&output, contents, error);
}

const Command mark_command = {
    .name = "mark",
    .operands = MANY_OPERANDS,
    .operand_name = "FOLDER...",
    .summary = "Mark the workbooks that pupils sent back, and write a gradebook.",
    EXAMPLES("mark returned --key week12/key.xlsx -o marks.xlsx", "mark returned --key week12/key.xlsx -o marks.csv"),
    .options = OUTPUT_OPTIONS | WITH(OPT_KEY),
    .run = run,
};
