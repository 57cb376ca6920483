#include "cli/options.h"

#include <stddef.h>

#define CHOICES(...) .choices = ((const char *const[]){__VA_ARGS__, NULL})

/* Choices stand in the order of the enumerations that they name. */
const OptionSpec option_specs[OPTIONS] = {
    [OPT_KIND] = {"kind", "KIND", "The kind of puzzle", CHOICES("sudoku")},
    [OPT_SIZE] = {"size", "N", "Squares along a side: 4, 6, 8, 9, 12 or 16 (default 9)"},
    [OPT_LEVEL] = {"level", "LEVEL", "How hard (default medium); a list such as easy:50,medium:20 makes several",
                   CHOICES("beginner", "easy", "medium", "hard", "expert")},
    [OPT_COUNT] = {"count", "N", "How many (default 1)"},
    [OPT_CLUES] = {"clues", "N", "Exactly this many givens"},
    [OPT_SYMMETRY] = {"symmetry", "NAME", "The symmetry of the givens (default rotate180)",
                      CHOICES("none", "rotate180", "rotate90", "mirror", "diagonal")},
    [OPT_BALANCED] = {"balanced", NULL, "As many givens in every box"},
    [OPT_PATTERN] = {"pattern", "FILE", "The shape of the givens: a grid of 1 (show) and 0 (hide)", .is_path = true},
    [OPT_REPAIR] = {"repair", NULL, "Add to the pattern as few givens as give one solution"},
    [OPT_AVOID] = {"avoid", "FILE", "Repeat no puzzle of this book or list, even shuffled; may be given again",
                   .repeats = true, .is_path = true},
    [OPT_ONLY] = {"only", "LIST", "Use only these moves",
                  CHOICES("bands", "stacks", "rows", "columns", "mirror", "rotate", "digits")},
    [OPT_REVEAL] = {"reveal", "WHAT", "How much to give away (default how)", CHOICES("where", "how", "answer")},
    [OPT_ALL] = {"all", NULL, "Go on to the end of the puzzle"},
    [OPT_OPTIONS] = {"options", NULL, "List each square's options instead, with warnings"},
    [OPT_SEED] = {"seed", "N", "The same seed makes the same puzzles again"},
    [OPT_JOBS] = {"jobs", "N", "Threads to use (default: one for each core)"},
    [OPT_SHEET] = {"sheet", "NAME", "Read only this sheet"},
    [OPT_RANGE] = {"range", "RANGE", "The puzzle's cells, such as B2:J10"},
    [OPT_ENTRY] = {"entry", "RANGE", "The cells that the player types in"},
    [OPT_PUZZLE] = {"puzzle", "N", "Only puzzle number N of the file"},
    [OPT_BOX] = {"box", "RxC", "Rows and columns of a box, such as 3x2"},
    [OPT_ENCODING] = {"encoding", "NAME", "The encoding of text and CSV files (default UTF-8)"},
    [OPT_ALL_GIVEN] = {"all-given", NULL, "Take every digit of a grid as given, whatever its style"},
    [OPT_ANY] = {"any", NULL, "Where there are several solutions, give one of them"},
    [OPT_OUTPUT] = {"output", "FILE", "Write to FILE, in the format that its ending names", .letter = 'o',
                    .repeats = true, .is_path = true},
    [OPT_FORCE] = {"force", NULL, "Replace an existing file"},
    [OPT_JSON] = {"json", NULL, "Print one JSON object on each line"},
    [OPT_PRETTY] = {"pretty", NULL, "Draw grids instead of printing lines"},
    [OPT_SKIP_FAULTY] = {"skip-faulty", NULL, "Make the book without the puzzles that are faulty"},
    [OPT_LAYOUT] = {"layout", "NAME", "The form of a workbook", CHOICES("book")},
    [OPT_PLAIN] = {"plain", NULL, "Leave out the live colouring and formulas"},
    [OPT_NO_ANSWERS] = {"no-answers", NULL, "Leave out the answers"},
    [OPT_PER_PAGE] = {"per-page", "N", "Puzzles on a page", CHOICES("1", "2", "4", "6")},
    [OPT_PAPER] = {"paper", "NAME", "The paper (default a4)", CHOICES("a4", "a5", "letter", "legal")},
    [OPT_TITLE] = {"title", "TEXT", "The book's title"},
};
