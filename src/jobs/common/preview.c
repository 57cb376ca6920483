#include "jobs/common/preview.h"

#include "book/labels.h"
#include "jobs/common/events.h"
#include "print/cover/cover.h"
#include "print/printer_fit.h"
#include "report/record.h"

#include <string.h>

enum { USUAL_LIMIT = 200, MOST_PICTURES = 100 };

/* Pages that are asked for by a word, since their numbers are not known before the book is planned. */
enum {
    FIRST_OF_PUZZLES = -1,
    FIRST_OF_ANSWERS = -2,
    LAST_PAGE = -3,
    COVER = -4,
    COPYRIGHT_PAGE = -5,
    FIRST_OF_INTRODUCTION = -6
};

static bool parse_page(const char *text, int *page) {
    static const struct {
        const char *word;
        int page;
    } words[] = {{"puzzles", FIRST_OF_PUZZLES}, {"answers", FIRST_OF_ANSWERS},
                 {"last", LAST_PAGE},           {"cover", COVER},
                 {"copyright", COPYRIGHT_PAGE}, {"introduction", FIRST_OF_INTRODUCTION}};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        *page = words[i].page;
        if (g_ascii_strcasecmp(text, words[i].word) == 0)
            return true;
    }
    gint64 number = 0;
    bool is_number = g_ascii_string_to_signed(text, 10, 1, G_MAXINT, &number, NULL);
    *page = (int)number;
    return is_number;
}

static bool read_pages(const Job *job, GArray *asked, GError **error) {
    const char *text = job_text(job, OPT_PREVIEW);
    g_auto(GStrv) parts = g_strsplit(text, ",", 0);
    int page;
    for (char **part = parts; *part && parse_page(g_strstrip(*part), &page); part++)
        g_array_append_val(asked, page);
    if (!asked->len || asked->len < g_strv_length(parts) || asked->len > MOST_PICTURES)
        return fail_option(error, FAIL_USAGE, "preview",
                           /* TRANSLATORS: leave "puzzles,answers,last" in English: it is typed so. */
                           "‹preview› takes up to %d pages, such as 1,5 or puzzles,answers,last; not \"%s\".",
                           MOST_PICTURES, text);
    return true;
}

bool preview_read(Job *job, Preview **preview, GError **error) {
    *preview = NULL;
    if (!job_has(job, OPT_PREVIEW))
        return job_forbid(job, OPTION_LIST(OPT_PREVIEW_LIMIT), "‹%s› applies only with ‹preview›.", error);
    if (job->values[OPT_OUTPUT]->len != 1 || !path_ends_in(job_text(job, OPT_OUTPUT), (const char *[]){"pdf", NULL}))
        return fail_option(error, FAIL_USAGE, "preview",
                           "‹preview› draws pages of a PDF, so it needs ‹output› book.pdf and no other.");
    *preview = g_new(Preview, 1);
    **preview = (Preview){.job = job,
                          .asked = g_array_new(FALSE, FALSE, sizeof(int)),
                          .limit = job_number(job, OPT_PREVIEW_LIMIT, USUAL_LIMIT),
                          .pages = g_array_new(FALSE, FALSE, sizeof(int)),
                          .shown = g_array_new(FALSE, FALSE, sizeof(guint))};
    return read_pages(job, (*preview)->asked, error);
}

void preview_free(Preview *preview) {
    if (!preview)
        return;
    print_plan_clear(&preview->print);
    g_array_unref(preview->asked);
    g_array_unref(preview->pages);
    g_array_unref(preview->shown);
    g_free(preview);
}

static int count_pages(const BookPlan *plan) {
    return printing_pages(&plan->options->printing, plan->pages);
}

/* A page that the book lacks becomes its last, since a caller cannot know its length beforehand. */
static int find_page(const Preview *preview, int asked) {
    const BookPlan *plan = preview->print.plan;
    if (asked == FIRST_OF_PUZZLES)
        return book_plan_section(plan, 0)->first_page;
    if (asked == COPYRIGHT_PAGE || asked == FIRST_OF_INTRODUCTION)
        return MAX(1, preview->print.parts[asked == COPYRIGHT_PAGE ? FRONT_COPYRIGHT : FRONT_INTRODUCTION].first);
    if (asked == FIRST_OF_ANSWERS && plan->options->has_answers)
        return plan->answer_pages[0];
    if (asked == FIRST_OF_ANSWERS)
        job_say(preview->job, SHEETDOKU_NOTE_CHOICE, "preview", "The book has no answers, so its last page is drawn.");
    else if (asked > count_pages(plan))
        job_say(preview->job, SHEETDOKU_NOTE_CHOICE, "preview", "The book has no page %d, so its last is drawn.",
                asked);
    return asked < 0 || asked > count_pages(plan) ? plan->pages : asked;
}

/* Adds a page or a place to a short, rising array, unless it is there. */
static void insert_once(GArray *numbers, int number) {
    guint at = 0;
    while (at < numbers->len && g_array_index(numbers, int, at) < number)
        at++;
    if (at == numbers->len || g_array_index(numbers, int, at) != number)
        g_array_insert_val(numbers, at, number);
}

static void show_page(Preview *preview, int page) {
    const BookPlan *plan = preview->print.plan;
    insert_once(preview->pages, page);
    PageGrids grids = book_plan_page(plan, page);
    bool shows_day_before = grids.first > 0 && plan->has_yesterday && !grids.section->is_answers;
    for (guint puzzle = grids.first - shows_day_before; puzzle < grids.end; puzzle++)
        insert_once(preview->shown, (int)puzzle);
}

static void show_cover(Preview *preview) {
    guint places[MOST_COVER_PUZZLES];
    guint count = cover_puzzles(preview->print.plan, places);
    for (guint i = 0; i < count; i++)
        insert_once(preview->shown, (int)places[i]);
    preview->has_cover = true;
}

bool preview_plan(Preview *preview, const GArray *puzzles, const BookOptions *options, GError **error) {
    if (!print_plan_init(&preview->print, puzzles, options, error) || !printer_fit_check(&preview->print, error))
        return false;
    for (guint i = 0; i < preview->asked->len; i++) {
        int asked = g_array_index(preview->asked, int, i);
        if (asked == COVER)
            show_cover(preview);
        else
            show_page(preview, find_page(preview, asked));
    }
    return true;
}

static json_t *part_new(const char *role, int first_page, int last_page) {
    return json_pack("{ss si si}", "role", role, "first_page", first_page, "last_page", last_page);
}

static json_t *part_of_section(const BookPlan *plan, const Section *section) {
    json_t *part =
        part_new(section->is_answers ? "answers" : "puzzles", section->first_page, section_last_page(section));
    json_object_update_new(part, record_new(section->shape, NULL, NULL));
    record_set_text(part, "heading", section->heading);
    json_object_set_new(part, "first_number", json_integer(book_number(plan->options, section->first)));
    json_object_set_new(part, "count", json_integer(section->count));
    json_object_set_new(part, "per_page", json_integer(arrangement_count(&section->arrangement)));
    return part;
}

static void add_part(json_t *parts, json_t *part) {
    json_t *last = json_array_get(parts, json_array_size(parts) - 1);
    int next_page = (int)json_integer_value(json_object_get(last, "last_page")) + 1;
    int first_page = (int)json_integer_value(json_object_get(part, "first_page"));
    if (first_page > next_page)
        json_array_append_new(parts, part_new("blank", next_page, first_page - 1));
    json_array_append_new(parts, part);
}

static json_t *list_parts(const PrintPlan *print) {
    static const char *const roles[FRONT_PARTS] = {[FRONT_TITLE] = "title",
                                                   [FRONT_COPYRIGHT] = "copyright",
                                                   [FRONT_CONTENTS] = "contents",
                                                   [FRONT_INTRODUCTION] = "introduction",
                                                   [FRONT_RULES] = "rules"};
    const BookPlan *plan = print->plan;
    json_t *parts = json_array();
    for (FrontPart part = 0; part < FRONT_PARTS; part++)
        if (print->parts[part].first)
            add_part(parts, part_new(roles[part], print->parts[part].first, print->parts[part].last));
    for (guint i = 0; i < plan->sections->len; i++) {
        const Section *section = book_plan_section(plan, i);
        if (section->opener_page) {
            json_t *opener = part_new("opener", section->opener_page, section->opener_page);
            record_set_text(opener, "heading", label_of_opener(plan->options->words, section));
            add_part(parts, opener);
        }
        add_part(parts, part_of_section(plan, section));
    }
    if (count_pages(plan) > plan->pages)
        add_part(parts, part_new("blank", plan->pages + 1, count_pages(plan)));
    return parts;
}

static json_t *record_of_cover(const Preview *preview, const AtomicFile *file) {
    CoverSize size = cover_size(&preview->print);
    json_t *cover = json_pack("{sf sf sf}", "width", size.width, "height", size.height, "spine", size.spine);
    record_set_text(cover, "file", file->path);
    return cover;
}

/* `files` has one for each page, and then the cover's. */
static json_t *record_of(const Preview *preview, const GPtrArray *files) {
    static const char *const grids[] = {
        [PREVIEW_EXACT] = "exact", [PREVIEW_EXAMPLES] = "examples", [PREVIEW_EMPTY] = "empty"};
    const BookPlan *plan = preview->print.plan;
    json_t *pictures = json_array();
    for (guint i = 0; i < preview->pages->len; i++) {
        json_t *picture = json_pack("{si}", "page", g_array_index(preview->pages, int, i));
        record_set_text(picture, "file", ((const AtomicFile *)files->pdata[i])->path);
        json_array_append_new(pictures, picture);
    }
    json_t *record = json_pack("{si si sb sf sf ss so so}", "count", (int)plan->puzzles->len, "pages",
                               count_pages(plan), "estimated", preview->is_estimate, "width",
                               plan->options->paper.width, "height", plan->options->paper.height, "grids",
                               grids[preview->grids], "pictures", pictures, "parts", list_parts(&preview->print));
    if (preview->has_cover)
        json_object_set_new(record, "cover", record_of_cover(preview, files->pdata[files->len - 1]));
    return record;
}

/* book.pdf gives book-page-5.svg and book-cover.svg. The array owns the file. */
static AtomicFile *begin_picture(const Preview *preview, int page, GPtrArray *files, GError **error) {
    const char *pdf = job_text(preview->job, OPT_OUTPUT);
    int stem = (int)(strlen(pdf) - strlen(".pdf"));
    g_autofree char *name = page == COVER ? g_strdup_printf("%.*s-cover.svg", stem, pdf)
                                          : g_strdup_printf("%.*s-page-%d.svg", stem, pdf, page);
    AtomicFile *file = atomic_file_begin(&preview->job->storage, name, error);
    if (file)
        g_ptr_array_add(files, file);
    return file;
}

static bool draw_pictures(const Preview *preview, GPtrArray *files, GError **error) {
    for (guint i = 0; i < preview->pages->len; i++) {
        int page = g_array_index(preview->pages, int, i);
        AtomicFile *file = begin_picture(preview, page, files, error);
        if (!file || !book_picture_write(&preview->print, page, file, error) || !atomic_file_finish(file, error))
            return false;
    }
    if (!preview->has_cover)
        return true;
    AtomicFile *file = begin_picture(preview, COVER, files, error);
    return file && cover_picture_write(&preview->print, file, error) && atomic_file_finish(file, error);
}

static void report_differences(const Preview *preview) {
    if (preview->grids != PREVIEW_EXACT)
        job_say(
            preview->job, SHEETDOKU_NOTE_CHOICE, "preview-limit", "%s",
            preview->grids == PREVIEW_EMPTY
                ? MSG("The grids are left empty. A higher ‹preview-limit› shows the book's own puzzles.")
                : MSG("The grids are examples of their level. A higher ‹preview-limit› shows the book's own puzzles."));
    if (preview->is_estimate)
        job_say(preview->job, SHEETDOKU_NOTE_CHOICE, "preview-limit",
                "Without ‹level›, the chapters' lengths and the number of pages are estimates.");
}

bool preview_write(const Preview *preview, Outputs *outputs, GError **error) {
    Job *job = preview->job;
    g_autoptr(GPtrArray) files = atomic_files_new();
    if (!draw_pictures(preview, files, error))
        return false;
    g_autoptr(json_t) record = record_of(preview, files);
    if (!outputs_write_record(outputs, record) || !job_give_progress(job, SHEETDOKU_SAVING, 1))
        return storage_check_cancelled(&job->storage, error);
    for (guint i = 0; i < files->len; i++) {
        AtomicFile *file = files->pdata[i];
        if (!atomic_file_commit(file, error))
            return false;
        if (i == preview->pages->len)
            job_say(job, SHEETDOKU_NOTE_WROTE, NULL, "Wrote %s: the cover.", file->path);
        else
            job_say(job, SHEETDOKU_NOTE_WROTE, NULL, "Wrote %s: page %d of %d.", file->path,
                    g_array_index(preview->pages, int, i), count_pages(preview->print.plan));
    }
    report_differences(preview);
    return true;
}
