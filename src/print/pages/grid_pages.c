#include "print/pages/grid_pages.h"

#include "book/dates.h"
#include "book/labels.h"
#include "book/scripts.h"
#include "print/pages/class_head.h"
#include "print/symbol.h"
#include "print/tiles.h"
#include "report/terms.h"

/* In sizes of its type: the least width for a note and for a label with a date, and the height of a small label's line.
 */
#define NOTE_WIDTH 10.0
#define DATED_LABEL_WIDTH 20.0
#define SMALL_LABEL_LINE 1.6

/* Shares of the height under a puzzle. */
#define FACE_RADIUS 0.27
#define FACE_PITCH 0.68
enum { FACE_COUNT = 3 };

#define FOOTNOTE_RISE 2.0
#define RULED_LINE_PITCH 24.0

typedef struct {
    const PageCanvas *canvas;
    GlyphCache *glyphs;
    int number;
    PageGrids grids;
    const Arrangement *arrangement;
    bool mixes_levels; /* so each puzzle has its own; otherwise the head has it */
} GridPage;

static Level level_of(const GridPage *page, guint puzzle) {
    return book_plan_puzzle(page->canvas->plan, puzzle)->grade.level;
}

static void draw_head(const GridPage *page) {
    const PageCanvas *canvas = page->canvas;
    const Section *section = page->grids.section;
    const Words *words = canvas->options->words;
    if (canvas->options->captions) {
        class_head_draw(canvas, page->number, section);
    } else if (section->is_answers || page->mixes_levels || section->chapter->names_level) {
        page_draw_head(canvas, page->number, section->heading);
    } else {
        const char *level = level_title(words, level_of(page, page->grids.first));
        g_autoptr(StringPool) pool = pool_new();
        page_draw_head(
            canvas, page->number,
            pool_printf(pool, label_pair_format(words), script_isolate(words, section->heading, pool), level));
    }
}

static void draw_picture_legend(const GridPage *page) {
    const Section *section = page->grids.section;
    Box area = page_area(page->canvas, page->number);
    int count = section->shape.size;
    double side = MIN(section->footnote_height, area.width / count);
    Box box = {box_middle_x(area) - count * side / 2, box_bottom(area) - side, side, side};
    for (int value = 1; value <= count; value++, box.x += side)
        pdf_draw_symbol(page->canvas->pdf, section->symbols, value, box);
}

static void draw_footnote(const GridPage *page) {
    PdfDocument *pdf = page->canvas->pdf;
    const Section *section = page->grids.section;
    Box area = page_area(page->canvas, page->number);
    TextStyle style = {.size = section->footnote_size, .alignment = PANGO_ALIGN_CENTER};
    style = pdf_fit_text(pdf, section->footnote, style, area.width, section->footnote_height + style.size / 2,
                         SMALLEST_TYPE);
    double height = pdf_text_height(pdf, section->footnote, style, area.width);
    pdf_write_text(pdf, section->footnote, style, area.x, area.y + area.height - height - FOOTNOTE_RISE, area.width);
}

/* A row that is short stands in the middle. */
static Box slot_of(const GridPage *page, guint puzzle) {
    const Arrangement *arrangement = page->arrangement;
    Box area = page_area(page->canvas, page->number);
    area.y += sheet_head_height(&page->grids.section->head);
    int index = (int)(puzzle - page->grids.first);
    int row = index / arrangement->across;
    int in_row = MIN(arrangement->across, (int)(page->grids.end - page->grids.first) - row * arrangement->across);
    double pitch = (area.width + arrangement->gap) / arrangement->across;
    double place = index % arrangement->across + (arrangement->across - in_row) / 2.0;
    return (Box){area.x + place * pitch, area.y + row * arrangement->slot_height, pitch - arrangement->gap,
                 arrangement->slot_height};
}

/* Whether the line of a day's label is longer than its grid. It is the same for every day, so that none stands out. */
static bool label_needs_slot(const GridPage *page, Box grid) {
    return page->arrangement->label_size * DATED_LABEL_WIDTH > grid.width;
}

/* Where the whole cannot fit, the day loses its weekday and year; and then the two give way alike. */
static void draw_dated_label(const GridPage *page, guint puzzle, const char *label, TextStyle style, Box line) {
    const PageCanvas *canvas = page->canvas;
    g_autofree char *whole = dates_name_day(canvas->options, puzzle);
    g_autofree char *brief = dates_name_briefly(canvas->options, puzzle);
    double of_label = pdf_text_width(canvas->pdf, label, style);
    double share = of_label / (of_label + pdf_text_width(canvas->pdf, brief, style));
    Box for_label = {line.x, line.y, (line.width - style.size / 2) * share, line.height};
    double taken = page_write_line(canvas, label, style, for_label) + style.size / 2;
    Box rest = box_take_right(&line, line.width - taken, 0);
    double shrinkage = MIN(1, (canvas->smallest_size + 1) / style.size);
    bool fits = pdf_text_width(canvas->pdf, whole, style) * shrinkage <= rest.width;
    style.alignment = PANGO_ALIGN_RIGHT;
    page_write_line(canvas, fits ? whole : brief, style, rest);
}

static void draw_label(const GridPage *page, guint puzzle, Box grid, Box slot) {
    const PageCanvas *canvas = page->canvas;
    const Arrangement *arrangement = page->arrangement;
    g_autofree char *label = label_above_grid(canvas->plan, page->grids.section, puzzle, page->mixes_levels);
    TextStyle style = {.face = FACE_DISPLAY, .size = arrangement->label_size, .is_bold = true};
    bool is_dated = canvas->options->first_day && !page->grids.section->is_answers;
    Box line = {grid.x, grid.y - arrangement->label_height, box_right(slot) - grid.x, arrangement->label_height};
    if (!is_dated) {
        page_write_line(canvas, label, style, line);
        return;
    }
    Box span = label_needs_slot(page, grid) ? slot : grid;
    draw_dated_label(page, puzzle, label, style, (Box){span.x, line.y, span.width, line.height});
}

/* A child colours the one that says how it went. */
static void draw_faces(const GridPage *page, Box line) {
    double radius = line.height * FACE_RADIUS;
    for (int face = 0; face < FACE_COUNT; face++)
        ornament_face(page->canvas->pdf, line.x + radius + face * line.height * FACE_PITCH, box_middle_y(line), radius,
                      1 - face);
}

/* Its line is as wide as the grid, or wider within the slot if the grid is very small. */
static void draw_note(const GridPage *page, guint puzzle, Box grid, Box slot) {
    const PageCanvas *canvas = page->canvas;
    const Arrangement *arrangement = page->arrangement;
    g_autofree char *note = label_below_grid(canvas->plan, page->grids.section, puzzle);
    TextStyle style = {.size = arrangement->note_size, .ink = canvas->quiet_ink, .alignment = PANGO_ALIGN_RIGHT};
    double width = MAX(grid.width, MIN(style.size * NOTE_WIDTH, slot.width));
    Box line = {MIN(grid.x, slot.x + slot.width - width), grid.y + grid.height + 1, width, arrangement->note_height};
    double taken = note ? page_write_line(canvas, note, style, line) : 0;
    bool has_faces = canvas->design->has_faces && !page->grids.section->is_answers;
    if (has_faces && taken + FACE_COUNT * line.height * FACE_PITCH <= line.width)
        draw_faces(page, line);
}

/* `box` has the room of its clues. */
static void draw_grid(GlyphCache *glyphs, const Drawing *drawing, Box box) {
    double margin = drawing->margin * glyphs->square;
    pdf_draw_grid(glyphs, drawing, box.x + margin, box.y + margin);
}

/* In the middle of the room's width, and with a third of the spare height above it. */
static Box place_grid(const GridPage *page, Box room) {
    const Arrangement *arrangement = page->arrangement;
    Shape shape = page->grids.section->shape;
    double side = (drawing_margin(shape) + shape_side(shape)) * arrangement->square;
    double spare = room.height - arrangement->label_height - side - arrangement->note_height;
    return (Box){box_middle_x(room) - side / 2, room.y + spare / 3 + arrangement->label_height, side, side};
}

static void draw_puzzle(const GridPage *page, guint puzzle, Box grid, Box slot) {
    Drawing drawing;
    book_plan_draw(page->canvas->plan, page->grids.section, puzzle, &drawing);
    draw_label(page, puzzle, grid, slot);
    draw_grid(page->glyphs, &drawing, grid);
    draw_note(page, puzzle, grid, slot);
}

/* The grid and its tiles are placed as one, and the note stays with the grid, which is kept when they are cut off. */
static void draw_with_tiles(const GridPage *page, guint puzzle, Box slot) {
    const Arrangement *arrangement = page->arrangement;
    const Grid *givens = &book_plan_puzzle(page->canvas->plan, puzzle)->givens;
    int count = MAX(tiles_needed(givens), 1);
    int rows = tiles_rows(count, arrangement->tiles.across);
    int across = tiles_rows(count, rows);
    double width = across * TILE_SHARE * arrangement->square;
    double height = rows * TILE_SHARE * arrangement->square;
    double gap = TILE_GAP * arrangement->square;
    Box room = slot;
    if (arrangement->tiles.is_beside)
        room.width -= gap + width;
    else
        room.height -= gap + height;
    Box grid = place_grid(page, room);
    double x = box_middle_x(slot) - width / 2;
    double y = box_bottom(grid) + arrangement->note_height + gap;
    if (arrangement->tiles.is_beside) {
        grid.y = MIN(grid.y, box_bottom(slot) - arrangement->note_height - height);
        x = box_right(grid) + gap;
        y = grid.y;
    }
    draw_puzzle(page, puzzle, grid, room);
    tiles_draw(page->glyphs, givens, page->grids.section->symbols, across, x, y);
}

/* ---- A puzzle a day ---- */

/* `puzzle` is the one whose answer it is. */
static void draw_yesterday(const GridPage *page, guint puzzle, Box grid) {
    const PageCanvas *canvas = page->canvas;
    const Analysis *analysis = book_plan_puzzle(canvas->plan, puzzle);
    BookOptions options = *canvas->options;
    options.symbols = book_plan_symbols(canvas->plan, puzzle);
    Arrangement arrangement = arrange_answer_in(&options, analysis->givens.shape, grid.width);
    g_auto(GlyphCache) glyphs = glyph_cache_for(canvas->pdf, &arrangement);
    Drawing drawing;
    drawing_init(&drawing, &analysis->givens, &analysis->solution, options.symbols);
    g_autofree char *label = label_of_answer(&options, puzzle);
    TextStyle style = {.size = page->arrangement->note_size, .is_bold = true};
    double height = style.size * SMALL_LABEL_LINE;
    page_write_line(canvas, label, style, (Box){grid.x, grid.y - height, grid.width, height});
    draw_grid(&glyphs, &drawing, grid);
}

/* Lines to write on. */
static void draw_ruled(const GridPage *page, Box box) {
    int lines = box.width < 2 * RULED_LINE_PITCH ? 0 : (int)(box.height / RULED_LINE_PITCH);
    for (int line = 0; line < lines; line++)
        ornament_line(page->canvas->pdf, box.x, box.y + box.height - line * RULED_LINE_PITCH, box.width, GREY_MIDDLE,
                      THINNEST_LINE);
}

/* The first day has no answer, and the lines take its room. */
static void draw_day(const GridPage *page, guint puzzle, Box slot) {
    const Arrangement *arrangement = page->arrangement;
    double side = arrangement->answer_side;
    double between = arrangement->label_height + arrangement->note_height;
    Box room = slot;
    if (arrangement->has_answer_below)
        room.height -= side + between;
    else
        room.width -= side + arrangement->gap;
    Box grid = place_grid(page, room);
    Box answer = {grid.x + grid.width + arrangement->gap, MAX(grid.y, grid.y + grid.height - side), side, side};
    Box ruled = {answer.x, grid.y, side, answer.y - grid.y + (puzzle ? -between : side)};
    if (arrangement->has_answer_below) {
        answer.x = MAX(slot.x, grid.x + grid.width - side);
        answer.y = grid.y + grid.height + between + arrangement->note_height / 2;
        ruled = (Box){grid.x, answer.y, answer.x - grid.x + (puzzle ? -arrangement->gap : side), side};
    }
    answer.y = MIN(answer.y, slot.y + slot.height - side);
    draw_puzzle(page, puzzle, grid, slot);
    draw_ruled(page, ruled);
    if (puzzle)
        draw_yesterday(page, puzzle - 1, answer);
}

void grid_pages_draw(const PageCanvas *canvas, GlyphCache *glyphs, int number, PageGrids grids) {
    GridPage page = {canvas, glyphs, number, grids, &grids.section->arrangement, false};
    for (guint puzzle = grids.first; puzzle < grids.end; puzzle++)
        page.mixes_levels |= level_of(&page, puzzle) != level_of(&page, grids.first);
    draw_head(&page);
    for (guint puzzle = grids.first; puzzle < grids.end; puzzle++) {
        Box slot = slot_of(&page, puzzle);
        if (page.arrangement->answer_side > 0)
            draw_day(&page, puzzle, slot);
        else if (page.arrangement->tiles.count)
            draw_with_tiles(&page, puzzle, slot);
        else
            draw_puzzle(&page, puzzle, place_grid(&page, slot), slot);
    }
    if (grids.section->footnote && grids.section->symbols->pictures && !page.arrangement->tiles.count)
        draw_picture_legend(&page);
    else if (grids.section->footnote)
        draw_footnote(&page);
    page_draw_number(canvas, number);
}
