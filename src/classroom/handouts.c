#include "classroom/handouts.h"

#include "model/palette.h"
#include "print/book_pdf.h"
#include "workbook/book_workbook.h"

enum { LONGEST_FILE_STEM = 200 };

typedef struct {
    const Key *key;
    Storage *storage;
    GPtrArray *drafts;
    StringPool *pool;
} Handouts;

static AtomicFile *begin(Handouts *handouts, const char *folder, const char *name, GError **error) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    AtomicFile *output = atomic_file_begin(handouts->storage, path, error);
    if (output)
        g_ptr_array_add(handouts->drafts, output);
    return output;
}

/* A name that every system takes, that stays in its folder, and that no other pupil has in any letter case. */
static const char *file_name_for(Handouts *handouts, const char *pupil, GHashTable *taken) {
    g_autoptr(GString) stem = g_string_new("");
    for (; *pupil && stem->len < LONGEST_FILE_STEM; pupil = g_utf8_next_char(pupil)) {
        bool is_unsafe = strchr("/\\:*?\"<>|", *pupil) || (!stem->len && strchr(".-~", *pupil));
        g_string_append_unichar(stem, is_unsafe ? '_' : g_utf8_get_char(pupil));
    }
    if (g_regex_match_simple("^(con|prn|aux|nul|com[0-9]|lpt[0-9])(\\.|$)", stem->str, G_REGEX_CASELESS, 0))
        g_string_prepend_c(stem, '_');
    for (int number = 1;; number++) {
        const char *name = number == 1 ? pool_printf(handouts->pool, "%s.xlsx", stem->str)
                                       : pool_printf(handouts->pool, "%s %d.xlsx", stem->str, number);
        g_autofree char *composed = g_utf8_normalize(name, -1, G_NORMALIZE_NFC);
        if (g_hash_table_add(taken, g_utf8_casefold(composed, -1)))
            return name;
    }
}

/* No solution and no seed goes in, and no level: a neighbour need not know it. */
static bool write_pupil(const Key *key, guint first, const BookOptions *options, Help most_help, AtomicFile *output,
                        GError **error) {
    Canvas *canvas = canvas_begin(output, options->words, NULL);
    guint count = key_pupil_tasks(key, first);
    for (guint i = 0; i < count; i++) {
        const Task *task = key_task(key, first + i);
        g_autofree char *name = g_strdup_printf("Puzzle %u", i + 1);
        Page *page = canvas_add_page(canvas, name);
        PlayStyle style = {task->analysis.givens.shape, symbols_usual(task->analysis.givens.shape), most_help,
                           &task->analysis.givens, .has_local_names = count > 1};
        Play play;
        play_begin(&play, page, style, task->pupil);
        Address code = play.next_control;
        play.next_control.row++;
        page_text(page, code, "Code ", (CellFormat){.highlight.ink = INK_MUTED, .alignment = ALIGN_RIGHT});
        page_text(page, address_plus(code, 0, 1), task->code,
                  (CellFormat){.highlight.ink = INK_MUTED, .alignment = ALIGN_CENTRE});
        play_finish(&play);
        worksheet_set_paper(page->sheet, (uint8_t)paper_for_workbook(options->paper).code);
    }
    return canvas_finish(canvas, error) && atomic_file_finish(output, error);
}

static bool write_pupils(Handouts *handouts, const BookOptions *options, Help most_help, const char *folder,
                         GError **error) {
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint first = 0; first < handouts->key->tasks->len; first += key_pupil_tasks(handouts->key, first)) {
        AtomicFile *output =
            begin(handouts, folder, file_name_for(handouts, key_task(handouts->key, first)->pupil, taken), error);
        if (!output || !write_pupil(handouts->key, first, options, most_help, output, error))
            return false;
    }
    return true;
}

/* The sheets, or the key, as a PDF and as a workbook. */
static bool write_pages(Handouts *handouts, BookOptions options, bool is_key, const char *folder, GError **error) {
    const Key *key = handouts->key;
    g_autoptr(GArray) puzzles = g_array_new(FALSE, FALSE, sizeof(Analysis));
    g_autofree Caption *captions = g_new(Caption, key->tasks->len);
    static const char key_heading[] = "Answers";
    for (guint i = 0; i < key->tasks->len; i++) {
        const Task *task = key_task(key, i);
        g_array_append_val(puzzles, task->analysis);
        /* The level is a row of dots, one for beginner, which only the teacher needs to read. */
        const char *note = pool_printf(handouts->pool, "%s  %.*s", task->code,
                                       (int)(strlen("·") * (task->analysis.grade.level + 1)), "·····");
        captions[i] = is_key ? (Caption){key_heading, task->pupil, note}
                             : (Caption){task->pupil,
                                         pool_printf(handouts->pool, "Puzzle %s", strchr(task->code, '-') + 1), note};
    }
    options.captions = captions;
    options.is_plain = true;
    options.has_answers = options.has_only_answers = is_key;
    options.is_large_print &= !is_key;
    options.seed = is_key ? options.seed : NULL;
    AtomicFile *pdf = begin(handouts, folder, is_key ? "key.pdf" : "sheets.pdf", error);
    AtomicFile *workbook = pdf ? begin(handouts, folder, is_key ? "key.xlsx" : "sheets.xlsx", error) : NULL;
    return workbook && book_pdf_write(puzzles, &options, pdf, error) && atomic_file_finish(pdf, error) &&
           book_workbook_write_after(puzzles, &options, is_key ? key_write_sheet : NULL, key, workbook, error) &&
           atomic_file_finish(workbook, error);
}

bool handouts_write(const Key *key, const BookOptions *options, Help most_help, Storage *storage, const char *folder,
                    GError **error) {
    g_autofree char *pupils = g_build_filename(folder, "pupils", NULL);
    bool had_folder = storage_has_folder(storage, folder);
    if (!storage_make_folder(storage, pupils, error))
        return false;
    g_autoptr(StringPool) pool = pool_new();
    Handouts handouts = {key, storage, g_ptr_array_new_with_free_func((GDestroyNotify)atomic_file_free), pool};
    bool done = write_pages(&handouts, *options, true, folder, error) &&
                write_pages(&handouts, *options, false, folder, error) &&
                write_pupils(&handouts, options, most_help, pupils, error);
    for (guint i = 0; done && i < handouts.drafts->len; i++)
        done = atomic_file_commit(handouts.drafts->pdata[i], error);
    g_ptr_array_unref(handouts.drafts);
    /* Only empty folders can be removed. */
    if (!done && storage_remove_folder(storage, pupils) && !had_folder)
        storage_remove_folder(storage, folder);
    return done;
}
