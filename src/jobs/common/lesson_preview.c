#include "jobs/common/lesson_preview.h"

#include "jobs/common/events.h"
#include "lesson/lesson_pages.h"
#include "lesson/lesson_record.h"
#include "report/record.h"

#include <string.h>

/* It adds the picture to `files`, and what is known of the pages to the record. */
static bool draw_page(Job *job, const Lesson *lesson, const BookOptions *options, int page, GPtrArray *files,
                      json_t *record, GError **error) {
    const char *pdf = job_text(job, OPT_OUTPUT);
    g_autofree char *name = g_strdup_printf("%.*s-page-%d.svg", (int)(strlen(pdf) - strlen(".pdf")), pdf, page);
    g_autoptr(AtomicFile) file = atomic_file_begin(&job->storage, name, error);
    if (!file)
        return false;
    Handout handout;
    handout_begin(&handout, file, options, lesson_type(lesson, options), page);
    json_object_set_new(record, "pupil_pages", json_integer(lesson_draw(&handout, lesson)));
    json_object_set_new(record, "pages", json_integer(handout.pages));
    if (!handout_finish(&handout, error) || !atomic_file_finish(file, error))
        return false;
    if (page > handout.pages)
        return true;
    json_t *picture = json_pack("{si}", "page", page);
    record_set_text(picture, "file", file->path);
    json_array_append_new(json_object_get(record, "pictures"), picture);
    g_ptr_array_add(files, g_steal_pointer(&file));
    return true;
}

static bool was_asked_before(const GArray *asked, guint index) {
    for (guint i = 0; i < index; i++)
        if (g_array_index(asked, int, i) == g_array_index(asked, int, index))
            return true;
    return false;
}

bool lesson_preview_write(const Preview *preview, Outputs *outputs, const Lesson *lesson, const BookOptions *options,
                          GError **error) {
    Job *job = preview->job;
    g_autoptr(GPtrArray) files = atomic_files_new();
    g_autoptr(json_t) record = lesson_record_new(lesson, options);
    json_object_set_new(record, "width", json_real(options->paper.width));
    json_object_set_new(record, "height", json_real(options->paper.height));
    json_object_set_new(record, "pictures", json_array());
    json_int_t pages = G_MAXINT;
    for (guint i = 0; i < preview->asked->len; i++) {
        int page = g_array_index(preview->asked, int, i);
        if (page < 1)
            return fail_option(error, FAIL_USAGE, "preview",
                               "‹preview› takes a lesson's pages by number, such as 1,2.");
        if (page > pages || was_asked_before(preview->asked, i))
            continue;
        if (!draw_page(job, lesson, options, page, files, record, error))
            return false;
        pages = json_integer_value(json_object_get(record, "pages"));
    }
    if (!files->len)
        return fail_option(error, FAIL_USAGE, "preview",
                           MSG_PLURAL("the lesson has only %d page for ‹preview›.",
                                      "the lesson has only %d pages for ‹preview›.", (long)pages),
                           (int)pages);
    if (!outputs_write_record(outputs, record) || !job_give_progress(job, SHEETDOKU_SAVING, 1))
        return storage_check_cancelled(&job->storage, error);
    for (guint i = 0; i < files->len; i++) {
        AtomicFile *file = files->pdata[i];
        if (!atomic_file_commit(file, error))
            return false;
        job_say(job, SHEETDOKU_NOTE_WROTE, NULL, "Wrote %s: a page of the lesson.", file->path);
    }
    return true;
}
