#include "print/pages/contents.h"

#include "book/labels.h"

/* In sizes of the body's type. */
#define NAME_SIZES 1.1
#define DETAIL_SIZES 0.9
#define LINE_HEIGHT 1.5
#define DETAIL_HEIGHT 1.2
#define BETWEEN_ENTRIES 0.7
#define NUMBER_WIDTH 4.0
#define DOT_PERIOD 0.45

static const char *heading(const PageCanvas *canvas) {
    /* TRANSLATORS: the heading of a book's table of contents. */
    return TR(canvas->options->words, "Contents");
}

static TextStyle name_style(const PageCanvas *canvas, const ContentsEntry *entry) {
    return (TextStyle){.size = canvas->body_size * NAME_SIZES, .is_bold = entry->detail != NULL, .wraps = true};
}

static PangoLayout *name_layout(const PageCanvas *canvas, const ContentsEntry *entry) {
    double width = page_column(canvas, 1).width - canvas->body_size * NUMBER_WIDTH;
    return pdf_layout_text(canvas->pdf, entry->name, name_style(canvas, entry), width);
}

static const char *describe_chapter(const BookPlan *plan, const PlannedChapter *chapter) {
    const char *contents = chapters_describe(plan->options->words, &plan->survey, chapter, plan->pool);
    const char *run = label_of_run(plan->options, chapter->first, chapter->count, plan->pool);
    /* In large print there is no smaller type for a line that is too long. */
    if (!contents || plan->options->is_large_print)
        return run;
    return pool_printf(plan->pool, label_pair_format(plan->options->words), contents, run);
}

static GArray *list_entries(const BookPlan *plan) {
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(ContentsEntry));
    for (guint i = 0; i < plan->front_matter->len; i++) {
        const Paragraph *paragraph = paragraph_at(plan->front_matter, i);
        ContentsEntry entry = {.name = paragraph->text, .part = paragraph->part};
        if (paragraph->role == PARAGRAPH_HEADING)
            g_array_append_val(entries, entry);
    }
    for (guint i = 0; i < plan->sections->len; i++) {
        const Section *section = book_plan_section(plan, i);
        if (!book_plan_has_opener(plan, section))
            continue;
        ContentsEntry entry = {.name = label_of_opener(plan->options->words, section), .section = section};
        if (!section->is_answers)
            entry.detail = describe_chapter(plan, section->chapter);
        g_array_append_val(entries, entry);
    }
    return entries;
}

GArray *contents_set(const PageCanvas *canvas, int first_page, PageRun *pages) {
    GArray *entries = list_entries(canvas->plan);
    double y = page_heading_height(canvas, heading(canvas));
    *pages = (PageRun){first_page, first_page};
    for (guint i = 0; i < entries->len; i++) {
        ContentsEntry *entry = &g_array_index(entries, ContentsEntry, i);
        g_autoptr(PangoLayout) layout = name_layout(canvas, entry);
        double sizes = pango_layout_get_line_count(layout) * LINE_HEIGHT + (entry->detail ? DETAIL_HEIGHT : 0);
        if (y + sizes * canvas->body_size > canvas->plan->area.height) {
            pages->last++;
            y = canvas->body_size;
        }
        entry->page = pages->last;
        entry->y = y;
        y += (sizes + BETWEEN_ENTRIES) * canvas->body_size;
    }
    return entries;
}

/* The dots of all lines stand in the same columns. */
static void draw_leader(const PageCanvas *canvas, Box line, double name_width) {
    double period = canvas->body_size * DOT_PERIOD;
    double end = line.x + line.width - canvas->body_size * NUMBER_WIDTH / 2 - period;
    double start = line.x + name_width + period;
    if (start >= end)
        return;
    cairo_move_to(canvas->pdf->cairo, end, box_middle_y(line) + canvas->body_size * CAPITAL_HEIGHT / 2);
    cairo_rel_line_to(canvas->pdf->cairo, start - end, 0);
    ornament_dots(canvas->pdf, canvas->quiet_ink, canvas->body_size / 10, period);
}

static void draw_entry(const PageCanvas *canvas, const ContentsEntry *entry, Box column) {
    g_autoptr(PangoLayout) layout = name_layout(canvas, entry);
    TextStyle style = name_style(canvas, entry);
    Box line = {column.x, column.y + entry->y, column.width, canvas->body_size * LINE_HEIGHT};
    double width = 0;
    for (GSList *each = pango_layout_get_lines_readonly(layout); each; each = each->next) {
        width = pdf_show_line(canvas->pdf, each->data, style, line);
        line.y += each->next ? line.height : 0;
    }
    int page = entry->section ? entry->section->opener_page : canvas->print->parts[entry->part].first;
    g_autofree char *number = g_strdup_printf("%d", page);
    style.alignment = PANGO_ALIGN_RIGHT;
    style.wraps = false;
    page_write_line(canvas, number, style, line);
    draw_leader(canvas, line, width);
    if (!entry->detail)
        return;
    style = (TextStyle){.size = MAX(canvas->smallest_size, canvas->body_size * DETAIL_SIZES), .ink = canvas->quiet_ink};
    line.y += line.height;
    line.height = canvas->body_size * DETAIL_HEIGHT;
    page_write_line(canvas, entry->detail, style, line);
}

void contents_draw(const PageCanvas *canvas, int page) {
    const GArray *entries = canvas->print->entries;
    if (page == canvas->print->parts[FRONT_CONTENTS].first)
        page_draw_heading(canvas, page, heading(canvas));
    else
        page_draw_head(canvas, page, heading(canvas));
    for (guint i = 0; i < entries->len; i++)
        if (g_array_index(entries, ContentsEntry, i).page == page)
            draw_entry(canvas, &g_array_index(entries, ContentsEntry, i), page_column(canvas, page));
    page_draw_number(canvas, page);
}
