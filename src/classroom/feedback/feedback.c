#include "classroom/feedback/feedback.h"

#include "base/joints.h"
#include "base/platform.h"
#include "classroom/feedback/earlier_pages.h"
#include "classroom/feedback/pupil_pages.h"
#include "classroom/feedback/recipients.h"
#include "classroom/handouts/new_paths.h"
#include "classroom/task_code.h"
#include "print/pdf_file.h"
#include "print/printable.h"

#include <errno.h>
#include <glib/gstdio.h>

/* A message counts the pupils past so many. */
enum { MOST_LISTED = 10 };

typedef struct {
    BookOptions options;
    Storage *storage;
    const char *folder;
    GArray *recipients;
    GPtrArray *files; /* of AtomicFile, to be committed together */
    GPtrArray *kept;  /* the names of earlier pages, for this same work, of pupils who have no new one */
} FeedbackFiles;

static const Recipient *recipient_at(const FeedbackFiles *feedback, guint index) {
    return &g_array_index(feedback->recipients, Recipient, index);
}

/* ---- Writing ---- */

/* Without a recipient, it is the file to print. */
static bool begin_pdf(const FeedbackFiles *feedback, const Recipient *recipient, PdfFile *pdf, GError **error) {
    const char *name = recipient ? recipient->file_name : FEEDBACK_PRINT_NAME;
    g_autofree char *path = platform_join_path(feedback->folder, name);
    AtomicFile *file = atomic_file_begin(feedback->storage, path, error);
    if (!file)
        return false;
    g_ptr_array_add(feedback->files, file);
    BookOptions options = feedback->options;
    if (recipient && recipient->task->words)
        options.words = recipient->task->words;
    pdf_file_begin(pdf, file, options.paper, 0, &options);
    earlier_pages_stamp(&pdf->pdf, name, recipient ? recipient->work_stamps : NULL);
    return true;
}

static bool finish_pdf(PdfFile *pdf, GError **error) {
    AtomicFile *file = pdf->pdf.output;
    return pdf_file_finish(pdf, error) && atomic_file_finish(file, error);
}

static bool write_pupil(const FeedbackFiles *feedback, const Recipient *recipient, PdfFile *all, GError **error) {
    PdfFile own;
    if (!begin_pdf(feedback, recipient, &own, error))
        return false;
    for (guint i = 0; i < recipient->homework->len; i++) {
        Homework homework = g_array_index(recipient->homework, Homework, i);
        g_autoptr(PupilPages) pages = pupil_pages_new(&all->pdf, &feedback->options, homework.marks, homework.first);
        pupil_pages_draw(pages, &own.pdf);
        pupil_pages_draw(pages, &all->pdf);
    }
    return finish_pdf(&own, error);
}

/* No file takes its name until all are whole, and those that have not are gone when this returns. */
static bool write_files(FeedbackFiles feedback, NewPaths *added, GError **error) {
    g_autoptr(GPtrArray) files = atomic_files_new();
    feedback.files = files;
    PdfFile all;
    if (!begin_pdf(&feedback, NULL, &all, error))
        return false;
    bool is_whole = true;
    for (guint i = 0; is_whole && i < feedback.recipients->len; i++)
        if (recipient_at(&feedback, i)->homework->len)
            is_whole = write_pupil(&feedback, recipient_at(&feedback, i), &all, error);
    if (!finish_pdf(&all, is_whole ? error : NULL) || !is_whole)
        return false;
    for (guint i = 0; i < files->len; i++)
        if (!new_paths_commit(added, files->pdata[i], error))
            return false;
    return true;
}

/* ---- What the teacher is told ---- */

/* "Ada, Ben and 3 more", to be freed. */
static char *list_of(const GPtrArray *names) {
    g_autoptr(StringPool) pool = pool_new();
    const char *list = join_list(message_words(), pool, JOINT_COMMA, (const char *const *)names->pdata,
                                 (int)MIN(names->len, MOST_LISTED));
    if (names->len <= MOST_LISTED)
        return g_strdup(list);
    guint more = names->len - MOST_LISTED;
    /* TRANSLATORS: a list of names, and how many it leaves out. */
    return g_strdup_printf(MSG_PLURAL("%s and %u more", "%s and %u more", (long)more), list, more);
}

static void remark_on_name(const Task *task, GArray *remarks) {
    g_autofree char *printed = printable_text(task->pupil);
    if (!g_str_equal(printed, task->pupil))
        remarks_add(remarks, REMARK_CHOICE, NULL,
                    "no font on this computer has every character of \"%s\", so that page has \"%s\", with the code "
                    "%s. Its file has the whole name.",
                    task->pupil, printed, task_code_pupil(task->code).text);
}

/* To be freed. */
static char *distinct_name(const FeedbackFiles *feedback, const Recipient *recipient) {
    const Task *task = recipient->task;
    for (guint i = 0; i < feedback->recipients->len; i++)
        if (recipient_at(feedback, i) != recipient && g_str_equal(recipient_at(feedback, i)->task->pupil, task->pupil))
            return g_strdup_printf("%s (%s)", task->pupil, task_code_pupil(task->code).text);
    return g_strdup(task->pupil);
}

static bool keeps_page(const FeedbackFiles *feedback, const Recipient *recipient) {
    return g_ptr_array_find_with_equal_func(feedback->kept, recipient->file_name, g_str_equal, NULL);
}

static void remark_on_pupils(const FeedbackFiles *feedback, GArray *remarks) {
    g_autoptr(GPtrArray) without = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < feedback->recipients->len; i++) {
        const Recipient *recipient = recipient_at(feedback, i);
        if (recipient->homework->len)
            remark_on_name(recipient->task, remarks);
        else if (!keeps_page(feedback, recipient))
            g_ptr_array_add(without, distinct_name(feedback, recipient));
    }
    g_autofree char *list = list_of(without);
    if (without->len)
        remarks_add(remarks, REMARK_CHOICE, NULL, "there is no page for a pupil whose work was not marked: %s.", list);
}

/* ---- Pages from before ---- */

/* Finds the pages to keep too. */
static GPtrArray *outdated_files(const FeedbackFiles *feedback) {
    g_autoptr(GHashTable) written = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) unmarked_work = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < feedback->recipients->len; i++) {
        const Recipient *recipient = recipient_at(feedback, i);
        if (recipient->homework->len) {
            g_hash_table_add(written, recipient->file_name);
            g_hash_table_add(written, (char *)FEEDBACK_PRINT_NAME);
            continue;
        }
        for (guint week = 0; week < recipient->work_stamps->len; week++)
            g_hash_table_add(unmarked_work, recipient->work_stamps->pdata[week]);
    }
    GPtrArray *outdated = g_ptr_array_new_with_free_func(g_free);
    earlier_pages_find(feedback->storage, feedback->folder, written, unmarked_work, feedback->kept, outdated);
    /* The file to print is as good as the pages in it. */
    if (feedback->kept->len && outdated->len == 1 && g_str_equal(outdated->pdata[0], FEEDBACK_PRINT_NAME))
        g_ptr_array_set_size(outdated, 0);
    return outdated;
}

static void remark_on_kept(const FeedbackFiles *feedback, bool has_new_pages, GArray *remarks) {
    g_autofree char *list = list_of(feedback->kept);
    if (feedback->kept->len && has_new_pages)
        /* TRANSLATORS: a list of files; and the file that has every pupil's pages. */
        remarks_add(remarks, REMARK_CHOICE, NULL,
                    "the earlier pages of pupils who have no marked file this time were kept: %s. %s now has only the "
                    "new pages. To print everyone's from it, mark all the files together.",
                    list, FEEDBACK_PRINT_NAME);
    else if (feedback->kept->len)
        remarks_add(remarks, REMARK_CHOICE, NULL,
                    "the earlier pages of pupils who have no marked file this time were kept: %s.", list);
}

static void remove_outdated(const char *folder, const GPtrArray *names, GArray *remarks) {
    g_autoptr(GPtrArray) removed = g_ptr_array_new();
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = platform_join_path(folder, names->pdata[i]);
        if (g_unlink(path) == 0)
            g_ptr_array_add(removed, names->pdata[i]);
        else
            remarks_add(remarks, REMARK_FAULT, NULL,
                        "%s is out of date, but cannot be removed: %s. Do not hand it back.", (char *)names->pdata[i],
                        g_strerror(errno));
    }
    g_autofree char *list = list_of(removed);
    if (removed->len)
        remarks_add(remarks, REMARK_CHOICE, NULL, "earlier feedback that is now out of date was removed: %s.", list);
}

/* A file that is not as it was written may have a teacher's own notes on it. */
static void remark_on_leftovers(const FeedbackFiles *feedback, GArray *remarks) {
    for (guint i = 0; storage_has_folder(feedback->storage, feedback->folder) && i < feedback->recipients->len; i++) {
        const Recipient *recipient = recipient_at(feedback, i);
        g_autofree char *path = platform_join_path(feedback->folder, recipient->file_name);
        if (!recipient->homework->len && !keeps_page(feedback, recipient) && g_file_test(path, G_FILE_TEST_EXISTS))
            remarks_add(remarks, REMARK_CHOICE, NULL,
                        "%s was left as it is, but is not from this marking. Look at it before you hand it back.",
                        recipient->file_name);
    }
}

bool feedback_write(MarkedWeeks marked, const BookOptions *options, Storage *storage, const char *folder,
                    GArray *remarks, guint *pupils, GError **error) {
    /* A book with captions has the typeface of a class's sheets. */
    static const Caption as_for_class = {0};
    g_autoptr(GArray) recipients = recipients_of(marked);
    g_autoptr(GPtrArray) kept = g_ptr_array_new_with_free_func(g_free);
    FeedbackFiles feedback = {.options = {.words = options->words,
                                          .paper = options->paper,
                                          .font = options->font,
                                          .is_large_print = options->is_large_print,
                                          .captions = &as_for_class},
                              .storage = storage,
                              .folder = folder,
                              .recipients = recipients,
                              .kept = kept};
    *pupils = 0;
    for (guint i = 0; i < recipients->len; i++)
        *pupils += recipient_at(&feedback, i)->homework->len > 0;
    g_autoptr(GPtrArray) outdated = outdated_files(&feedback);
    if (outdated->len && !storage->replaces)
        return fail_option(error, FAIL_EXISTS, "force",
                           "%s: has earlier feedback, such as %s. Choose another folder, or add ‹force› to replace it.",
                           folder, (char *)outdated->pdata[0]);
    g_auto(NewPaths) added;
    new_paths_init(&added, storage);
    if (*pupils && !(new_paths_make_folder(&added, folder, error) && write_files(feedback, &added, error)))
        return false;
    new_paths_keep(&added);
    remark_on_pupils(&feedback, remarks);
    remark_on_kept(&feedback, *pupils > 0, remarks);
    remove_outdated(folder, outdated, remarks);
    remark_on_leftovers(&feedback, remarks);
    return true;
}
