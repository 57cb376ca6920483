#include "classroom/handouts/class_books.h"

#include "classroom/key/key_sheet.h"
#include "classroom/task_code.h"
#include "print/book_pdf.h"
#include "print/printable.h"
#include "workbook/book_workbook.h"

/* A book of some tasks, each with its caption. */
typedef struct {
    const ClassKey *key;
    BookOptions options;
    GArray *puzzles;  /* of Analysis */
    GArray *captions; /* of Caption */
    StringPool *pool;
} ClassBook;

static ClassBook class_book_new(const ClassKey *key, const BookOptions *options, bool is_answers) {
    ClassBook book = {.key = key,
                      .options = *options,
                      .puzzles = g_array_new(FALSE, FALSE, sizeof(Analysis)),
                      .captions = g_array_new(FALSE, FALSE, sizeof(Caption)),
                      .pool = pool_new()};
    book.options.is_plain = true;
    book.options.symbols = NULL;
    book.options.has_answers = book.options.has_only_answers = is_answers;
    return book;
}

static void class_book_clear(ClassBook *book) {
    g_array_unref(book->puzzles);
    g_array_unref(book->captions);
    g_string_chunk_free(book->pool);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ClassBook, class_book_clear)

/* A new array of first tasks. */
static GArray *chosen_pupils(const ClassKey *key, const GArray *pupils) {
    if (pupils)
        return g_array_copy((GArray *)pupils);
    GArray *all = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint first = 0; first < key->tasks->len; first = class_key_next_pupil(key, first))
        g_array_append_val(all, first);
    return all;
}

/* The level is a row of dots, one for beginner, which only the teacher needs to read. */
static const char *code_and_level(const Task *task, StringPool *pool) {
    g_autoptr(GString) dots = g_string_new("");
    for (Level level = LEVEL_BEGINNER; level <= task->analysis.grade.level; level++)
        g_string_append(dots, "·");
    return pool_printf(pool, "%s  %s", task->code, dots->str);
}

static void add_task(ClassBook *book, const Task *task, const char *heading, const char *label, guint together) {
    Caption caption = {.heading = heading,
                       .label = label,
                       .note = code_and_level(task, book->pool),
                       .symbols = task->symbols,
                       .words = book->options.has_only_answers ? NULL : task->words,
                       .together = together,
                       .is_large_print = task->is_large_print && !book->options.has_only_answers};
    g_array_append_val(book->captions, caption);
    g_array_append_val(book->puzzles, task->analysis);
}

/* One name must not keep a whole class from its sheets, and the code beside it still says whose they are. */
static void make_printable(ClassBook *book) {
    g_autoptr(GHashTable) printed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < book->captions->len; i++) {
        Caption *caption = &g_array_index(book->captions, Caption, i);
        const char **name = book->options.has_only_answers ? &caption->label : &caption->heading;
        if (!g_hash_table_contains(printed, *name)) {
            g_autofree char *text = printable_text(*name);
            g_hash_table_insert(printed, (char *)*name, (char *)pool_printf(book->pool, "%s", text));
        }
        *name = g_hash_table_lookup(printed, *name);
    }
}

static bool write_workbook(const ClassBook *book, AtomicFile *file, GError **error) {
    BookOptions options = book->options;
    g_autoptr(BookPlan) plan = book_workbook_plan(book->puzzles, &options, error);
    return plan &&
           book_workbook_write_plan(plan, options.has_only_answers ? key_sheet_write : NULL, book->key, file, error) &&
           atomic_file_finish(file, error);
}

static bool write_book(ClassBook *book, AtomicFile *pdf, AtomicFile *workbook, GError **error) {
    BookOptions *options = &book->options;
    options->captions = (const Caption *)book->captions->data;
    if (workbook && !write_workbook(book, workbook, error))
        return false;
    if (!pdf)
        return true;
    make_printable(book);
    return book_pdf_write(book->puzzles, options, pdf, error) && atomic_file_finish(pdf, error);
}

/* The seed is left out, since it would give the answers away. */
bool class_books_write_sheets(const ClassKey *key, const GArray *pupils, const BookOptions *options, AtomicFile *pdf,
                              AtomicFile *workbook, GError **error) {
    g_auto(ClassBook) book = class_book_new(key, options, false);
    book.options.seed = NULL;
    book.options.recipe = NULL;
    g_autoptr(GArray) chosen = chosen_pupils(key, pupils);
    for (guint i = 0; i < chosen->len; i++) {
        guint first = g_array_index(chosen, guint, i);
        for (guint index = first; index < class_key_next_pupil(key, first); index++) {
            const Task *task = class_key_task(key, index);
            const Words *words = task->words ? task->words : options->words;
            add_task(&book, task, task->pupil, task_code_label(words, task->code, book.pool), 0);
        }
    }
    return write_book(&book, pdf, workbook, error);
}

/* Pupils whose answers can share pages come together, and otherwise keep the key's order. */
static int compare_for_key(const void *one, const void *other, void *data) {
    const ClassKey *key = data;
    guint a = *(const guint *)one;
    guint b = *(const guint *)other;
    const Analysis *first = &class_key_task(key, a)->analysis;
    const Analysis *second = &class_key_task(key, b)->analysis;
    if (!shape_equal(first->givens.shape, second->givens.shape))
        return book_order(first, second);
    return (int)class_key_pupil_tasks(key, a) - (int)class_key_pupil_tasks(key, b);
}

/* The answers run on under one heading, and no page ends within a pupil's. */
bool class_books_write_key(const ClassKey *key, const BookOptions *options, AtomicFile *pdf, AtomicFile *workbook,
                           GError **error) {
    g_auto(ClassBook) book = class_book_new(key, options, true);
    book.options.is_large_print = false;
    const char *heading = TR_CONTEXT(options->words, "heading", "Answers");
    g_autoptr(GArray) pupils = chosen_pupils(key, NULL);
    g_array_sort_with_data(pupils, compare_for_key, (void *)key);
    for (guint i = 0; i < pupils->len; i++) {
        guint first = g_array_index(pupils, guint, i);
        guint count = class_key_pupil_tasks(key, first);
        for (guint index = first; index < first + count; index++)
            add_task(&book, class_key_task(key, index), heading, class_key_task(key, index)->pupil, count);
    }
    return write_book(&book, pdf, workbook, error);
}

void class_books_remark_on_names(const ClassKey *key, const GArray *pupils, GArray *remarks) {
    g_autoptr(GArray) chosen = chosen_pupils(key, pupils);
    for (guint i = 0; i < chosen->len; i++) {
        const Task *task = class_key_task(key, g_array_index(chosen, guint, i));
        g_autofree char *printed = printable_text(task->pupil);
        if (!g_str_equal(printed, task->pupil))
            remarks_add(
                remarks, REMARK_CHOICE, NULL,
                "no font on this computer has every character of \"%s\", so the PDFs have \"%s\", with the code %s. "
                "The workbooks have the whole name. Outside a browser, install a font such as Noto for the PDFs.",
                task->pupil, printed, task_code_pupil(task->code).text);
    }
}
