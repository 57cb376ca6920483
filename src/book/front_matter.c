/* The words of a book's first pages. */
#include "book/book.h"
#include "engine/kinds.h"
#include "report/wording.h"

#include <math.h>

static void add(Book *book, Paragraph paragraph) {
    paragraph.page = book->pages;
    g_array_append_val(book->front_matter, paragraph);
}

/* "200 Sudoku puzzles, from easy to hard" */
static const char *subtitle(const Book *book) {
    const Kind *kind = kind_of(&book_puzzle(book, 0)->givens);
    Level lowest = LEVEL_EXTREME;
    Level highest = LEVEL_BEGINNER;
    for (guint i = 0; i < book->puzzles->len; i++) {
        lowest = MIN(lowest, book_puzzle(book, i)->grade.level);
        highest = MAX(highest, book_puzzle(book, i)->grade.level);
        kind = kind == kind_of(&book_puzzle(book, i)->givens) ? kind : NULL;
    }
    const char *puzzles = pool_printf(book->pool, "%s%spuzzle%s", kind ? kind->title : "", kind ? " " : "",
                                      book->puzzles->len > 1 ? "s" : "");
    if (lowest == highest)
        return pool_printf(book->pool, "%u %s %s", book->puzzles->len, level_names[lowest], puzzles);
    return pool_printf(book->pool, "%u %s, from %s to %s", book->puzzles->len, puzzles, level_names[lowest],
                       level_names[highest]);
}

static void add_how_to_play(Book *book, double size) {
    book->pages++;
    add(book, (Paragraph){.space_before = 0.04, .size = size * 1.6, .is_bold = true, .text = "How to play"});
    bool is_guess_free = true;
    bool is_told[KIND_COUNT] = {0};
    for (guint i = 0; i < book->puzzles->len; i++) {
        Shape shape = book_puzzle(book, i)->givens.shape;
        is_guess_free &= book_puzzle(book, i)->grade.level != LEVEL_EXTREME;
        if (is_told[shape.kind])
            continue;
        is_told[shape.kind] = true;
        add(book, (Paragraph){.space_before = 0.03,
                              .size = size,
                              .text = wording_of(shape)->rules(book->options->words, shape, book->pool)});
        add(book, (Paragraph){.space_before = 0.02, .size = size, .text = wording_of(shape)->advice});
    }
    add(book, (Paragraph){.space_before = 0.02,
                          .size = size,
                          .text = pool_printf(
                              book->pool, "Every puzzle has exactly one solution%s.%s",
                              is_guess_free ? ", and none needs a guess" : "",
                              book->options->has_answers ? " The page of its answer is printed under it." : "")});
}

double paragraph_height(const Paragraph *paragraph, double width) {
    double lines = ceil((double)g_utf8_strlen(paragraph->text, -1) * paragraph->size * 0.6 / width);
    return lines * paragraph->size * 1.25 + 3;
}

/* Shrinks a page's type and spaces until it fits. */
static bool fit_page(Book *book, int page, double width, double height) {
    for (int attempt = 0; attempt < 20; attempt++) {
        double used = 0;
        for (guint i = 0; i < book->front_matter->len; i++) {
            Paragraph *paragraph = &g_array_index(book->front_matter, Paragraph, i);
            if (paragraph->page != page)
                continue;
            if (attempt) {
                paragraph->size = MAX(SMALLEST_TYPE, floor(paragraph->size * 0.95));
                paragraph->space_before *= 0.9;
            }
            used += paragraph->space_before * height + paragraph_height(paragraph, width);
        }
        if (used <= height)
            return true;
    }
    return false;
}

bool book_add_front_matter(Book *book, double width, double height) {
    const BookOptions *options = book->options;
    double size = options->is_large_print ? 16 : options->paper.width < 360 ? 9 : 11;
    double title_size = floor(CLAMP(options->paper.width / (g_utf8_strlen(options->title, -1) > 40 ? 24 : 14), 14, 40));
    book->pages++;
    add(book,
        (Paragraph){
            .space_before = 0.25, .size = title_size, .is_bold = true, .is_centred = true, .text = options->title});
    add(book, (Paragraph){.space_before = 0.03, .size = size + 2, .is_centred = true, .text = subtitle(book)});
    if (options->is_large_print)
        add(book, (Paragraph){.space_before = 0.01, .size = size + 2, .is_centred = true, .text = "Large print"});
    if (options->author) {
        add(book, (Paragraph){.space_before = 0.15, .size = size + 4, .is_centred = true, .text = options->author});
        g_autoptr(GDateTime) today = g_date_time_new_now_local();
        book->pages++;
        add(book, (Paragraph){.space_before = 0.5, .size = 9, .is_bold = true, .text = options->title});
        add(book, (Paragraph){.space_before = 0.01,
                              .size = 9,
                              .text = pool_printf(book->pool, "Copyright © %d %s", g_date_time_get_year(today),
                                                  options->author)});
        add(book, (Paragraph){.size = 9, .text = "All rights reserved."});
    }
    add_how_to_play(book, size);
    for (int page = 1; page <= book->pages; page++)
        if (!fit_page(book, page, width, height))
            return false;
    return true;
}
