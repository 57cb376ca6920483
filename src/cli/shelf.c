#include "cli/shelf.h"

#include "cli/arguments.h"
#include "cli/console.h"
#include "engine/kinds.h"
#include "write/pretty.h"
#include "write/workbook/book_workbook.h"
#include "write/workbook/play/play_book.h"

enum { LARGEST_BOOK = 100000 };

static bool read_book_options(BookOptions *book, const Arguments *arguments, GError **error) {
    int paper = 0;
    int layout = 0;
    int choice = -1;
    if (!argument_choice(arguments, OPT_PAPER, &paper, error) ||
        !argument_choice(arguments, OPT_LAYOUT, &layout, error) ||
        !argument_choice(arguments, OPT_PER_PAGE, &choice, error))
        return false;
    *book = (BookOptions){.paper = papers[paper],
                          .per_page = choice < 0 ? 0 : option_specs[OPT_PER_PAGE].choices[choice][0] - '0',
                          .title = argument_text(arguments, OPT_TITLE),

                          .is_plain = arguments->switches[OPT_PLAIN],
                          .is_for_play = layout == 1,
                          .has_answers = !arguments->switches[OPT_NO_ANSWERS]};
    return !book->is_for_play ||
           arguments_forbid(arguments, WITH(OPT_PLAIN) | WITH(OPT_PER_PAGE), "to --layout book", error);
}

bool shelf_has_book(const Shelf *shelf) {
    return output_has(&shelf->output, FORMAT_WORKBOOK);
}

bool shelf_open(Shelf *shelf, const Arguments *arguments, GError **error) {
    *shelf = (Shelf){.is_pretty = arguments->switches[OPT_PRETTY],
                     .skips_faulty = arguments->switches[OPT_SKIP_FAULTY],
                     .puzzles = g_array_new(FALSE, FALSE, sizeof(Study))};
    return read_book_options(&shelf->book, arguments, error) &&
           output_open(&shelf->output, arguments, arguments->values[OPT_OUTPUT], false, error) &&
           (shelf_has_book(shelf) ||
            arguments_forbid(arguments, BOOK_OPTIONS | WITH(OPT_SKIP_FAULTY), "to a book: add -o book.xlsx", error));
}

void shelf_clear(Shelf *shelf) {
    output_clear(&shelf->output);
    if (shelf->puzzles)
        g_array_unref(shelf->puzzles);
}

unsigned shelf_wants(const Shelf *shelf) {
    return output_wants_records(&shelf->output) ? STUDY_ALL : shelf_has_book(shelf) ? STUDY_LEVEL : 0;
}

bool shelf_check_room(const Shelf *shelf, long count, GError **error) {
    if (shelf->book.is_for_play && count > MOST_PLAY_SHEETS)
        return fail(error,
                    "more than %d play sheets would take too long to open. Use --layout book, which can be played too.",
                    MOST_PLAY_SHEETS);
    return !shelf_has_book(shelf) || count <= LARGEST_BOOK ||
           fail(error, "a book holds at most 100,000 puzzles. Make several, or write a list with -o puzzles.txt.");
}

bool shelf_print(Output *output, const Grid *grid, bool is_pretty) {
    if (is_pretty) {
        g_autoptr(GString) drawing = g_string_new("");
        pretty_append(drawing, grid);
        return output_line(output, drawing->str);
    }
    char line[MAX_LINE];
    int length = kind_of(grid)->to_line(grid, line);
    line[length] = '\n';
    return output_text(output, line, (size_t)length + 1);
}

bool shelf_add(Shelf *shelf, const Study *study, const char *file, const Found *found) {
    shelf->count++;
    if (shelf_has_book(shelf) && study->solutions == SOLUTIONS_UNIQUE)
        g_array_append_val(shelf->puzzles, *study);
    if (!shelf_check_room(shelf, shelf->puzzles->len, NULL) ||
        (output_has(&shelf->output, FORMAT_TEXT) && !shelf->prints_nothing &&
         !shelf_print(&shelf->output, &study->givens, shelf->is_pretty)))
        return false;
    if (!output_wants_records(&shelf->output))
        return true;
    g_autoptr(json_t) record = record_new(study->givens.shape, file, found);
    record_add_study(record, study);
    return output_record(&shelf->output, record);
}

bool shelf_finish(Shelf *shelf, GError **error) {
    if (!shelf_check_room(shelf, shelf->puzzles->len, error))
        return false;
    long count = shelf_has_book(shelf) ? shelf->puzzles->len : shelf->count;
    if (!count)
        return true;
    if (shelf_has_book(shelf) && console_status() != EXIT_FINE && !shelf->skips_faulty) {
        console_say(EXIT_FAULT, "nothing was written, so that no faulty or incomplete book is printed. Mend the input, "
                                "or add --skip-faulty.");
        return true;
    }
    for (guint i = 0; i < shelf->output.destinations->len; i++) {
        const Destination *destination = &g_array_index(shelf->output.destinations, Destination, i);
        if (destination->format == FORMAT_WORKBOOK &&
            !(shelf->book.is_for_play ? play_book_write : book_workbook_write)(shelf->puzzles, &shelf->book,
                                                                               destination->draft, error))
            return false;
    }
    g_autofree char *contents =
        g_strdup_printf("%ld puzzle%s%s", count, plural(count),
                        shelf_has_book(shelf) && shelf->book.has_answers ? ", with answers" : "");
    return output_commit(&shelf->output, contents, error);
}

bool shelf_finish_seeded(Shelf *shelf, const Arguments *arguments, const Seed *seed, GError **error) {
    shelf->book.seed = seed->text;
    if (!shelf_finish(shelf, error))
        return false;
    if (shelf->count)
        seed_tell(arguments, seed);
    return true;
}
