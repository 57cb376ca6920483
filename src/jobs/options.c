#include "jobs/options.h"

#include "engine/core/grid.h"
#include "jobs/common/suggest.h"

enum {
    LARGEST_SIZE_TO_NAME = 1000, /* a size up to this is answered with the sizes that there are */
    HIGHEST_START_NUMBER = 100000000,
    MOST_ANSWERS_PER_PAGE = 100,
    HIGHEST_DPI = 2400,
};

#define NUMBER(highest) .type = SHEETDOKU_NUMBER, .least = 1, .most = (highest)
#define CHOICE(...) .type = SHEETDOKU_CHOICE, .choices = ((const char *const[]){__VA_ARGS__, NULL})
#define CHOICE_LIST(...) .type = SHEETDOKU_CHOICE_LIST, .choices = ((const char *const[]){__VA_ARGS__, NULL})

/* Choices stand in the order of the enumerations that they name. */
const SheetdokuOptionInfo option_table[OPTIONS] = {
    [OPT_KIND] = {.name = "kind",
                  CHOICE("sudoku", "doppelblock", "diagonal", "jigsaw", "killer", "samurai", "calcudoku", "futoshiki"),
                  .value_label = "KIND",
                  .help = "The kind of puzzle"},
    [OPT_SIZE] = {.name = "size",
                  NUMBER(LARGEST_SIZE_TO_NAME),
                  .value_label = "N",
                  .help = "Squares along a side: 4, 6, 8, 9, 12 or 16 (default 9); other kinds have their own"},
    [OPT_LEVEL] = {.name = "level",
                   CHOICE_LIST("beginner", "easy", "medium", "hard", "expert"),
                   .value_label = "LEVEL",
                   .help = "How hard (default medium); a list such as easy:50,medium:20 makes several"},
    [OPT_COUNT] = {.name = "count", NUMBER(MOST_PUZZLES), .value_label = "N", .help = "How many (default 1)"},
    [OPT_CLUES] = {.name = "clues",
                   NUMBER(MAX_SQUARES),
                   .value_label = "N",
                   .help = "Exactly this many givens, or clues outside the grid"},
    [OPT_SYMMETRY] = {.name = "symmetry",
                      CHOICE("none", "rotate180", "rotate90", "mirror", "diagonal"),
                      .value_label = "NAME",
                      .help = "The symmetry of the givens (default rotate180)"},
    [OPT_BALANCED] = {.name = "balanced", .type = SHEETDOKU_SWITCH, .help = "As many givens in every box"},
    [OPT_MINIMAL] = {.name = "minimal",
                     .type = SHEETDOKU_SWITCH,
                     .help = "Leave out clues outside the grid until none can go"},
    [OPT_OPERATIONS] = {.name = "operations",
                        .type = SHEETDOKU_TEXT,
                        .value_label = "SIGNS",
                        .help = "The operations that cages may have, such as +- (default +-*/)"},
    [OPT_PATTERN] = {.name = "pattern",
                     .type = SHEETDOKU_INPUT_FILE,
                     .value_label = "FILE",
                     .help = "The shape of the givens: a grid of 1 (show) and 0 (hide)"},
    [OPT_REPAIR] = {.name = "repair",
                    .type = SHEETDOKU_SWITCH,
                    .help = "Add to the pattern as few givens as give one solution"},
    [OPT_AVOID] = {.name = "avoid",
                   .type = SHEETDOKU_INPUT_FILE,
                   .value_label = "FILE",
                   .help = "Repeat no puzzle or solution of this book or list, even shuffled; may be given again",
                   .repeats = true},
    [OPT_ONLY] = {.name = "only",
                  CHOICE_LIST("bands", "stacks", "rows", "columns", "mirror", "rotate", "digits"),
                  .value_label = "LIST",
                  .help = "Use only these moves"},
    [OPT_REVEAL] = {.name = "reveal",
                    CHOICE("where", "how", "answer"),
                    .value_label = "WHAT",
                    .help = "How much to give away (default how)"},
    [OPT_ALL] = {.name = "all", .type = SHEETDOKU_SWITCH, .help = "Go on to the end of the puzzle"},
    [OPT_OPTIONS] = {.name = "options",
                     .type = SHEETDOKU_SWITCH,
                     .help = "List each square's options instead, with warnings"},
    [OPT_SEED] = {.name = "seed",
                  .type = SHEETDOKU_TEXT,
                  .value_label = "N",
                  .help = "The same seed makes the same puzzles again"},
    [OPT_JOBS] = {.name = "jobs",
                  NUMBER(MOST_THREADS),
                  .value_label = "N",
                  .help = "Threads to use (default: one for each core)"},
    [OPT_SHEET] = {.name = "sheet", .type = SHEETDOKU_TEXT, .value_label = "NAME", .help = "Read only this sheet"},
    [OPT_RANGE] = {.name = "range",
                   .type = SHEETDOKU_TEXT,
                   .value_label = "RANGE",
                   .help = "The puzzle's cells, such as B2:J10"},
    [OPT_ENTRY] = {.name = "entry",
                   .type = SHEETDOKU_TEXT,
                   .value_label = "RANGE",
                   .help = "The cells that the player types in"},
    [OPT_PUZZLE] = {.name = "puzzle", NUMBER(G_MAXINT), .value_label = "N", .help = "Only puzzle number N of the file"},
    [OPT_BOX] = {.name = "box",
                 .type = SHEETDOKU_TEXT,
                 .value_label = "RxC",
                 .help = "Rows and columns of a box, such as 3x2"},
    [OPT_ENCODING] = {.name = "encoding",
                      .type = SHEETDOKU_TEXT,
                      .value_label = "NAME",
                      .help = "The encoding of text and CSV files (default UTF-8)"},
    [OPT_ALL_GIVEN] = {.name = "all-given",
                       .type = SHEETDOKU_SWITCH,
                       .help = "Take every digit of a grid as given, whatever its style"},
    [OPT_ANY] = {.name = "any",
                 .type = SHEETDOKU_SWITCH,
                 .help = "Where there are several solutions, give one of them"},
    [OPT_OUTPUT] = {.name = "output",
                    .type = SHEETDOKU_OUTPUT_FILE,
                    .value_label = "FILE",
                    .help = "Write to FILE, in the format that its ending names",
                    .repeats = true},
    [OPT_FORCE] = {.name = "force", .type = SHEETDOKU_SWITCH, .help = "Replace an existing file"},
    [OPT_JSON] = {.name = "json", .type = SHEETDOKU_SWITCH, .help = "Print one JSON object on each line"},
    [OPT_BOM] = {.name = "bom",
                 .type = SHEETDOKU_SWITCH,
                 .help = "Begin a CSV file with the mark that Excel needs to show accents"},
    [OPT_PRETTY] = {.name = "pretty", .type = SHEETDOKU_SWITCH, .help = "Draw each grid"},
    [OPT_SKIP_FAULTY] = {.name = "skip-faulty",
                         .type = SHEETDOKU_SWITCH,
                         .help = "Make the book without the puzzles that are faulty"},
    [OPT_LAYOUT] = {.name = "layout",
                    CHOICE("book", "play"),
                    .value_label = "NAME",
                    .help = "Pages of grids (the default), or a sheet with help for each puzzle"},
    [OPT_PLAIN] = {.name = "plain", .type = SHEETDOKU_SWITCH, .help = "Leave out the live colouring and formulas"},
    [OPT_NO_ANSWERS] = {.name = "no-answers", .type = SHEETDOKU_SWITCH, .help = "Leave out the answers"},
    [OPT_PER_PAGE] = {.name = "per-page",
                      CHOICE("1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"),
                      .value_label = "N",
                      .help = "Puzzles on a page"},
    [OPT_PAPER] = {.name = "paper",
                   .type = SHEETDOKU_TEXT,
                   .value_label = "SIZE",
                   .help = "a4 (the default), a5, letter, legal, or a trim size such as 6x9in"},
    [OPT_TITLE] = {.name = "title",
                   .type = SHEETDOKU_TEXT,
                   .value_label = "TEXT",
                   .help = "The book's title; gives it front pages and a chapter for each level"},
    [OPT_AUTHOR] = {.name = "author",
                    .type = SHEETDOKU_TEXT,
                    .value_label = "TEXT",
                    .help = "The book's author; gives it a copyright page"},
    [OPT_START_NUMBER] = {.name = "start-number",
                          NUMBER(HIGHEST_START_NUMBER),
                          .value_label = "N",
                          .help = "The number of the first puzzle"},
    [OPT_LARGE_PRINT] = {.name = "large-print", .type = SHEETDOKU_SWITCH, .help = "Digits of at least 18 pt"},
    [OPT_SYMBOLS] = {.name = "symbols",
                     .type = SHEETDOKU_TEXT,
                     .value_label = "SET",
                     .help = "In place of digits: letters, shapes, colours, animals, fruit, vehicles, a list such as "
                             "C,A,T,S, or PNG files or their folder"},
    [OPT_SAME] = {.name = "same",
                  .type = SHEETDOKU_SWITCH,
                  .help = "Give pupils of one level shuffles of the same puzzles"},
    [OPT_HELP_LEVEL] = {.name = "help-level",
                        CHOICE("none", "conflicts", "missing", "options", "warnings", "hints"),
                        .value_label = "NAME",
                        .help = "The most help in a pupil's workbook (default conflicts)"},
    [OPT_KEY] = {.name = "key",
                 .type = SHEETDOKU_INPUT_FILE,
                 .value_label = "FILE",
                 .help = "The key.xlsx that class wrote, or its folder; give it for each week, to see a term",
                 .repeats = true},
    [OPT_NAME_COLUMN] = {.name = "name-column",
                         .type = SHEETDOKU_TEXT,
                         .value_label = "COLUMN",
                         .help = "The heading or letter of the roster's names; give it twice for first and last names",
                         .repeats = true},
    [OPT_ALL_ROWS] = {.name = "all-rows",
                      .type = SHEETDOKU_SWITCH,
                      .help = "Take every row below the roster's headings as a pupil, whatever it looks like"},
    [OPT_DRAWING] = {.name = "drawing", .type = SHEETDOKU_SWITCH, .help = "Say in JSON how each grid is to be drawn"},
    [OPT_EDITS] = {.name = "edits", .type = SHEETDOKU_SWITCH, .help = "Say in JSON what to write in which cells"},
    [OPT_KEEP_ENTRIES] = {.name = "keep-entries",
                          .type = SHEETDOKU_SWITCH,
                          .help = "Fill each play sheet with the player's entries so far"},
    [OPT_PREVIEW] = {.name = "preview",
                     .type = SHEETDOKU_TEXT,
                     .value_label = "PAGES",
                     .help = "In place of the PDF, draw these pages as SVG, such as 1,5 or puzzles,last,cover"},
    [OPT_PREVIEW_LIMIT] = {.name = "preview-limit",
                           .type = SHEETDOKU_NUMBER,
                           .least = 0,
                           .most = MOST_PUZZLES,
                           .value_label = "N",
                           .help = "The most puzzles to work out for a preview (default 200); 0 shows only the layout"},
    [OPT_GRID] = {.name = "grid",
                  NUMBER(G_MAXINT),
                  .value_label = "N",
                  .help = "Only grid number N of those that locate lists; may be given again",
                  .repeats = true},
    [OPT_STRUCK] = {.name = "struck",
                    .type = SHEETDOKU_TEXT,
                    .value_label = "LIST",
                    .help = "The options that the player has struck out, such as r1c2=4,r1c2=7 or C5=4"},
    [OPT_NUMBER] = {.name = "number",
                    NUMBER(G_MAXINT),
                    .value_label = "N",
                    .help = "Only the puzzle that is printed with the number N"},
    [OPT_AUDIT] = {.name = "audit",
                   .type = SHEETDOKU_SWITCH,
                   .help = "Say only what is wrong with a book or a series, by printed number"},
    [OPT_SUBTITLE] = {.name = "subtitle",
                      .type = SHEETDOKU_TEXT,
                      .value_label = "TEXT",
                      .help = "The line under the title (default: how many puzzles, and how hard)"},
    [OPT_ISBN] = {.name = "isbn",
                  .type = SHEETDOKU_TEXT,
                  .value_label = "ISBN",
                  .help = "The book's ISBN, for its copyright page"},
    [OPT_YEAR] = {.name = "year",
                  .type = SHEETDOKU_NUMBER,
                  .least = 1900,
                  .most = 9999,
                  .value_label = "YEAR",
                  .help = "The year of the copyright (default: this one)"},
    [OPT_INTRODUCTION] = {.name = "introduction",
                          .type = SHEETDOKU_INPUT_FILE,
                          .value_label = "FILE",
                          .help = "An introduction, in plain text or simple Markdown"},
    [OPT_LOGO] = {.name = "logo",
                  .type = SHEETDOKU_INPUT_FILE,
                  .value_label = "FILE",
                  .help = "A picture for the title page and the cover"},
    [OPT_FONT] = {.name = "font",
                  .type = SHEETDOKU_TEXT,
                  .value_label = "FAMILY|FILE",
                  .help = "In place of the style's: dyslexic, an installed font, or a font's file"},
    [OPT_STYLE] = {.name = "style",
                   CHOICE("classic", "modern", "children"),
                   .value_label = "NAME",
                   .help = "How the pages look (default classic)"},
    [OPT_ANSWERS_PER_PAGE] = {.name = "answers-per-page",
                              NUMBER(MOST_ANSWERS_PER_PAGE),
                              .value_label = "N",
                              .help = "Answers on a page (default: as many as are legible)"},
    [OPT_DATES] = {.name = "dates",
                   .type = SHEETDOKU_TEXT,
                   .value_label = "DATE",
                   .help = "A puzzle a day from this date, such as 2027-01-01, with the day before's answer"},
    [OPT_BOOKLET] = {.name = "booklet",
                     .type = SHEETDOKU_SWITCH,
                     .help = "Set two pages on each side of a sheet, in the order for folding"},
    [OPT_PRINTER] = {.name = "printer",
                     CHOICE("kdp", "ingramspark"),
                     .value_label = "NAME",
                     .help = "Refuse a book that this printer would refuse"},
    [OPT_STOCK] = {.name = "stock",
                   CHOICE("white", "cream"),
                   .value_label = "NAME",
                   .help = "The printer's paper, which sets the spine's width (default white)"},
    [OPT_COVER] = {.name = "cover",
                   .type = SHEETDOKU_OUTPUT_FILE,
                   .value_label = "FILE",
                   .help = "Write the cover too, as a PDF with its back, spine and front"},
    [OPT_BACK_TEXT] = {.name = "back-text",
                       .type = SHEETDOKU_TEXT,
                       .value_label = "TEXT",
                       .help = "What the back of the cover says"},
    [OPT_COVER_COLOUR] = {.name = "cover-colour",
                          .type = SHEETDOKU_TEXT,
                          .value_label = "COLOUR",
                          .help = "The cover's main colour, such as #1f4e9e"},
    [OPT_WIDTH] = {.name = "width",
                   .type = SHEETDOKU_TEXT,
                   .value_label = "LENGTH",
                   .help = "The width of a picture, such as 90mm or 4in"},
    [OPT_DPI] = {.name = "dpi",
                 NUMBER(HIGHEST_DPI),
                 .value_label = "N",
                 .help = "Pixels to the inch in a PNG (default 300)"},
    [OPT_SETTINGS] = {.name = "settings",
                      .type = SHEETDOKU_SWITCH,
                      .help = "Only list the settings that a book's workbook has stored"},
    [OPT_TECHNIQUE] = {.name = "technique",
                       .type = SHEETDOKU_TEXT,
                       .value_label = "NAME",
                       .help =
                           "Puzzles that need this technique early, such as naked-pair, and none of a higher level"},
    [OPT_NO_TILES] = {.name = "no-tiles",
                      .type = SHEETDOKU_SWITCH,
                      .help = "Leave out the pictures to cut out, below a puzzle of pictures"},
    [OPT_INSTRUCTIONS] = {.name = "instructions",
                          .type = SHEETDOKU_TEXT,
                          .value_label = "TEXT",
                          .help = "Your own words for the top of each sheet"},
    [OPT_PUZZLES] = {.name = "puzzles",
                     .type = SHEETDOKU_INPUT_FILE,
                     .value_label = "FILE",
                     .help = "Hand out the puzzles of this file, in place of new ones"},
    [OPT_ONE_FILE] = {.name = "one-file",
                      .type = SHEETDOKU_SWITCH,
                      .help = "Write one class.xlsx, in which each pupil picks their name"},
    [OPT_ADD] = {.name = "add",
                 .type = SHEETDOKU_SWITCH,
                 .help = "Give the roster's newcomers their sheets, in a class that was made before"},
    [OPT_PUPIL] = {.name = "pupil",
                   .type = SHEETDOKU_TEXT,
                   .value_label = "NAME",
                   .help = "Print this pupil's sheet again, from a class that was made before"},
    [OPT_FEEDBACK] = {.name = "feedback",
                      .type = SHEETDOKU_OUTPUT_FILE,
                      .value_label = "FOLDER",
                      .help = "Write a page to hand back to each pupil, and one PDF of them all"},
    [OPT_LANGUAGE] = {.name = "language",
                      .type = SHEETDOKU_TEXT,
                      .value_label = "CODE",
                      .help =
                          "Write in en (the default), de, es, fr, pt, it, nl, ja, zh or ar; auto takes the locale's"},
    [OPT_WORDS] = {.name = "words",
                   .type = SHEETDOKU_INPUT_FILE,
                   .value_label = "FILE",
                   .help = "A .po file with your own sentences, or with a further language"},
    [OPT_MESSAGES] = {.name = "messages",
                      .type = SHEETDOKU_TEXT,
                      .value_label = "CODE",
                      .help = "Another language for errors and notes"},
};

/* Where an option's meaning or default is a job's own. */
static const struct {
    const char *job;
    OptionId id;
    const char *help;
} own_helps[] = {
    {"mask", OPT_LEVEL, "How hard (default medium)"},
    {"shuffle", OPT_COUNT, "How many of each (default 1)"},
    {"template", OPT_SIZE,
     "Squares along a side: mini 4 or 6, doppelblock 6 to 8, calcudoku 3 to 9 (default 6); killer 4, 6, 8 or 9 "
     "(default 9)"},
    {"hint", OPT_OUTPUT, "A marked copy of the workbook, a .pdf that draws the steps, or a list: .txt, .csv or .jsonl"},
    {"hint", OPT_TITLE, "The heading of the PDF"},
    {"lesson", OPT_COUNT, "How many practice puzzles (default 4; 2 of the largest grids)"},
    {"lesson", OPT_TITLE, "The handout's heading, in place of the lesson's name"},
    {"lesson", OPT_OUTPUT, "The handout, a .pdf; or its practice puzzles alone, as .xlsx, .txt or .csv"},
    {"lesson", OPT_PREVIEW, "Draw these pages, such as 1,2, as SVG pictures in place of the PDF"},
    {"lesson", OPT_NO_ANSWERS, "Leave out the teacher's pages"},
    {"lesson", OPT_STYLE, "The typefaces (default modern; children for the rules)"},
    {"hint", OPT_STYLE, "The PDF's typefaces (default modern)"},
    {"class", OPT_LEVEL,
     "How hard, for pupils with no level in the roster (default easy); or a list such as easy:2,medium:1"},
    {"class", OPT_TITLE, "A title for every sheet"},
    {"class", OPT_FONT, "dyslexic, an installed font or a font's file"},
    {"class", OPT_FORCE, "Replace the class in the folder; files that may hold work are moved aside"},
    {"class", OPT_COUNT, "How many for each pupil (default 1)"},
    {"class", OPT_OUTPUT, "The folder to write"},
    {"class", OPT_SHEET, "The roster's sheet"},
    {"mark", OPT_ENCODING, "The encoding of a zip's file names that are not UTF-8 (default CP850)"},
    {"mark", OPT_PAPER, "The paper for feedback (default the class's)"},
    {"mark", OPT_FONT, "The font for feedback (default the class's)"},
    {"words", OPT_OUTPUT, "The .po file to write"},
    {"words", OPT_LANGUAGE, "The language's code: one that sheetdoku has, or a new one"},
    {"roster", OPT_SHEET, "The roster's sheet"},
    {"roster", OPT_OUTPUT, "A file to write: .csv, .txt or .jsonl"},
};

const char *option_help(OptionId id, const char *job) {
    for (size_t i = 0; i < G_N_ELEMENTS(own_helps); i++)
        if (own_helps[i].id == id && g_str_equal(own_helps[i].job, job))
            return own_helps[i].help;
    return option_table[id].help;
}

OptionId option_named(const char *name) {
    OptionId id = 0;
    while (id < OPTIONS && g_strcmp0(option_table[id].name, name) != 0)
        id++;
    return id;
}

bool option_is_in(OptionId id, const OptionId *list) {
    for (; *list != OPTIONS; list++)
        if (*list == id)
            return true;
    return false;
}

bool option_parse_number(OptionId id, const char *text, int most, int *number, GError **error) {
    const SheetdokuOptionInfo *option = &option_table[id];
    gint64 value;
    if (!g_ascii_string_to_signed(text, 10, option->least, most, &value, NULL))
        return fail_option(error, FAIL_USAGE, option->name, "‹%s› takes a whole number from %d to %d, not \"%s\".",
                           option->name, option->least, most, text);
    *number = (int)value;
    return true;
}

bool option_parse_choice(OptionId id, const char *text, int *index, GError **error) {
    const SheetdokuOptionInfo *option = &option_table[id];
    for (int i = 0; option->choices[i]; i++) {
        if (g_ascii_strcasecmp(text, option->choices[i]) == 0) {
            *index = i;
            return true;
        }
    }
    g_autofree char *advice = suggest_choices(text, option->choices);
    /* TRANSLATORS: an option; what was typed; a sentence such as "Choose from: a, b." */
    return fail_option(error, FAIL_USAGE, option->name, "‹%s› cannot be \"%s\". %s", option->name, text, advice);
}

bool option_check(OptionId id, const char *value, GError **error) {
    const SheetdokuOptionInfo *option = &option_table[id];
    if (option->type == SHEETDOKU_INPUT_FILE || option->type == SHEETDOKU_OUTPUT_FILE)
        return true;
    if (!g_utf8_validate(value, -1, NULL))
        return fail_option(error, FAIL_USAGE, option->name, "the value of ‹%s› is not UTF-8 text.", option->name);
    int parsed;
    switch (option->type) {
    case SHEETDOKU_SWITCH:
        return g_str_equal(value, "yes") || g_str_equal(value, "no") ||
               /* TRANSLATORS: leave "yes" and "no" in English: they are typed so. */
               fail_option(error, FAIL_USAGE, option->name, "‹%s› takes yes or no, not \"%s\".", option->name, value);
    case SHEETDOKU_NUMBER:
        return option_parse_number(id, value, option->most, &parsed, error);
    case SHEETDOKU_CHOICE:
        return option_parse_choice(id, value, &parsed, error);
    default:
        return true;
    }
}
