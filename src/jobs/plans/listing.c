#include "jobs/plans/listing.h"

#include "base/joints.h"
#include "jobs/common/refusals.h"
#include "report/record.h"

static bool is_numeric(PlanColumn column) {
    return column == PLAN_SIZE || column == PLAN_COUNT || column == PLAN_PER_PAGE;
}

/* A mistake stays as it was typed, so that it can be mended. */
static json_t *record_of_row(const PlanRow *row) {
    json_t *record = json_pack("{si}", "row", row->cells[0].address.row + 1);
    for (PlanColumn column = 0; column < PLAN_COLUMNS; column++) {
        const char *text = row->cells[column].text;
        gint64 number;
        if (text && is_numeric(column) && g_ascii_string_to_signed(text, 10, 0, G_MAXINT, &number, NULL))
            json_object_set_new(record, plan_headings[column].field, json_integer(number));
        else
            record_set_text(record, plan_headings[column].field, text);
    }
    return record;
}

static json_t *record_of_settings(const PlanFile *plan) {
    json_t *record = json_object();
    for (guint i = 0; i < plan->settings->len; i++) {
        const PlanSetting *setting = &g_array_index(plan->settings, PlanSetting, i);
        const char *name = option_table[setting->option].name;
        if (!option_table[setting->option].repeats) {
            record_set_text(record, name, setting->cell.text);
            continue;
        }
        if (!json_object_get(record, name))
            json_object_set_new(record, name, json_array());
        json_array_append_new(json_object_get(record, name), json_string(setting->cell.text));
    }
    return record;
}

static json_t *record_of_mistake(const PlanFile *plan, const PlanMistake *mistake, const Words *words) {
    json_t *record = json_object();
    g_autofree char *text = words_spell_options(words, mistake->error->message);
    record_set_text(record, "cell", plan_cell_name(plan, mistake->cell));
    json_object_set_new(record, "row", json_integer(mistake->cell.address.row + 1));
    record_set_text(record, "field", mistake->field);
    record_set_text(record, "text", text);
    return record;
}

/* A File without a Count is not read, and so adds nothing. */
static long count_puzzles(const GArray *chapters) {
    long count = 0;
    for (guint i = 0; i < chapters->len; i++)
        count += job_number(chapter_order_at(chapters, i)->options, OPT_COUNT, 0);
    return count;
}

static json_t *record_of_plan(const PlanFile *plan, const GArray *chapters, const Words *words) {
    json_t *rows = json_array();
    for (guint i = 0; i < plan->rows->len; i++)
        json_array_append_new(rows, record_of_row(plan_file_row(plan, i)));
    json_t *mistakes = json_array();
    for (guint i = 0; i < plan->mistakes->len; i++)
        json_array_append_new(mistakes, record_of_mistake(plan, &g_array_index(plan->mistakes, PlanMistake, i), words));
    return json_pack("{sI so so so}", "count", (json_int_t)count_puzzles(chapters), "chapters", rows, "settings",
                     record_of_settings(plan), "mistakes", mistakes);
}

static const char *describe_puzzles(const Words *words, StringPool *pool, const ChapterOrder *chapter) {
    const PlanCell *cells = chapter->row->cells;
    if (!chapter_order_file(chapter))
        /* TRANSLATORS: how many puzzles a chapter has, and "easy 9x9 Sudoku". "%d × %s" would do too. */
        return pool_printf(pool, TR_CONTEXT(words, "count and sort of puzzle", "%d %s"), chapter->order.count,
                           order_describe(words, pool, &chapter->order));
    if (cells[PLAN_COUNT].text)
        /* TRANSLATORS: a number of puzzles, and their file. */
        return pool_printf(pool, TR(words, "the first %s of %s"), cells[PLAN_COUNT].text, cells[PLAN_FILE].text);
    /* TRANSLATORS: a file of puzzles. */
    return pool_printf(pool, TR(words, "all of %s"), cells[PLAN_FILE].text);
}

static const char *line_of_chapter(const Words *words, StringPool *pool, const ChapterOrder *chapter) {
    const PlanCell *cells = chapter->row->cells;
    const char *row = pool_printf(pool, TR_CONTEXT(words, "of a spreadsheet", "Row %d"), cells[0].address.row + 1);
    const char *line = join_texts(words, pool, JOINT_COLON, row, chapter->chapter.name);
    line = join_texts(words, pool, JOINT_COLON, line, describe_puzzles(words, pool, chapter));
    for (PlanColumn column = chapter_order_file(chapter) ? PLAN_KIND : PLAN_PER_PAGE; column < PLAN_COLUMNS; column++)
        if (cells[column].text && column != PLAN_COUNT && column != PLAN_FILE)
            line = join_texts(words, pool, JOINT_CLAUSES, line,
                              pool_printf(pool, "%s %s", TR_CONTEXT(words, "plan", plan_headings[column].heading),
                                          cells[column].text));
    return line;
}

static void write_lines(const PlanFile *plan, const GArray *chapters, Outputs *outputs) {
    const Words *words = &outputs->job->words;
    for (guint i = 0; i < chapters->len; i++)
        outputs_write_line(outputs, line_of_chapter(words, plan->pool, chapter_order_at(chapters, i)));
    for (guint i = 0; i < plan->settings->len; i++) {
        const PlanSetting *setting = &g_array_index(plan->settings, PlanSetting, i);
        outputs_write_line(outputs, join_texts(words, plan->pool, JOINT_COLON, option_table[setting->option].name,
                                               setting->cell.text));
    }
}

void plan_listing_write(const PlanFile *plan, const GArray *chapters, Outputs *outputs) {
    g_autoptr(json_t) record = record_of_plan(plan, chapters, &outputs->job->words);
    outputs_write_record(outputs, record);
    if (!plan->mistakes->len)
        write_lines(plan, chapters, outputs);
}
