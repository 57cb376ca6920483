#include "classroom/handouts/class_workbook.h"

#include "base/joints.h"
#include "classroom/handouts/pupil_sheet.h"
#include "classroom/handouts/start_sheet.h"
#include "classroom/name_lists.h"
#include "classroom/task_code.h"
#include "model/markers.h"
#include "model/remarks.h"
#include "workbook/play/codes.h"
#include "workbook/play/concatenation.h"
#include "workbook/play/controls.h"
#include "workbook/play/heading.h"
#include "workbook/play/pupil_heading.h"
#include "workbook/play/series.h"

enum { CLUE_LENGTH = 2, MOST_NAMESAKES_NAMED = 12 };

typedef struct {
    Canvas *canvas;
    StartSheet start;
    const BookOptions *options;
    Help most_help;
} ClassWorkbook;

/* A play sheet, and which of each pupil's puzzles it is for. */
typedef struct {
    PlaySheet *play;
    const StartSheet *start;
    int puzzle;
} PickedSheet;

static const char *picked(const PickedSheet *sheet, int column) {
    return start_sheet_picked(sheet->start, column, sheet->play->sheet);
}

static const char *of_picked_puzzle(const PickedSheet *sheet, PuzzleColumn column) {
    return picked(sheet, class_table_column(sheet->puzzle, column));
}

static const char *unless_closed(const PlaySheet *play, const char *formula) {
    return pool_printf(play->pool, "IF(%s,\"\",%s)", play->is_closed, formula);
}

static const char *closed_status(const PickedSheet *sheet) {
    const Words *words = sheet->play->words;
    StringPool *pool = sheet->play->pool;
    const char *start = sheet->start->sheet->name;
    const char *own = of_picked_puzzle(sheet, PUZZLE_COLUMN_SHEET);
    /* TRANSLATORS: %s is the name of the sheet "Start". */
    const char *nameless = concat_sentence(pool, TR(words, "First pick your name on the sheet %s."), start);
    /* TRANSLATORS: %s is the name of the sheet "Start". */
    const char *extra = concat_sentence(pool, TR(words, "This sheet is not yours. The sheet %s lists yours."), start);
    /* TRANSLATORS: %s is a sheet's name, such as "Puzzle 1B". */
    const char *other = concat_sentence(pool, TR(words, "This sheet is not yours. Go to %s."), concat_value(pool, own));
    return pool_printf(pool, "IF(%s=\"\",%s,IF(%s=\"\",%s,%s))", picked(sheet, CLASS_COLUMN_CODE), nameless, own, extra,
                       other);
}

/* A sheet is open for the pupils whose puzzle is played on it. */
static void open_by_name(const PickedSheet *sheet) {
    PlaySheet *play = sheet->play;
    play->open_flag = play_take_helpers(play, 1);
    play_put_helper(play, play->open_flag,
                    pool_printf(play->pool, "IF(EXACT(%s,%s),1,0)", of_picked_puzzle(sheet, PUZZLE_COLUMN_SHEET),
                                concat_sentence(play->pool, "%s", play->sheet->name)));
    play->is_closed = pool_printf(play->pool, "%s=0", play_cell_ref(play, play->open_flag));
    play->closed_status = closed_status(sheet);
    play->altered_status =
        TR(play->words, "Purple covers a given: undo that. Did the name change? Then pick yours again.");
}

static void write_name_and_code(const PickedSheet *sheet) {
    PlaySheet *play = sheet->play;
    canvas_put_formula(play->sheet, HEADING_TITLE_CELL, unless_closed(play, picked(sheet, CLASS_COLUMN_NAME)),
                       pupil_heading_name_format());
    const char *code = pool_printf(play->pool, "%s&\"-%d\"", picked(sheet, CLASS_COLUMN_CODE), sheet->puzzle + 1);
    canvas_put_formula(play->sheet, pupil_sheet_add_code(play), unless_closed(play, code), pupil_sheet_code_format());
}

/* What a square with this code holds; an error for a blank. */
static const char *symbol_of_code(const PlaySheet *play, const char *code) {
    const char *value = code_as_value(play, code);
    int block = shape_block(play->style.shape);
    if (play_has_key(play))
        return pool_printf(play->pool, "INDEX(%s,%s)", play_range_ref(play, play->symbols), value);
    if (play->style.shape.blocks)
        return pool_printf(play->pool, "IF(%s=%d,\"%s\",%s)", value, block, play->style.symbols->text[block], value);
    return value;
}

static void write_givens(const PickedSheet *sheet) {
    const PlaySheet *play = sheet->play;
    const char *squares = of_picked_puzzle(sheet, PUZZLE_COLUMN_SQUARES);
    for (int square = 0; square < play->squares; square++) {
        const char *given = symbol_of_code(play, pool_printf(play->pool, "MID(%s,%d,1)", squares, square + 1));
        play_put_helper(play, play_square(play, play->givens, square),
                        unless_closed(play, pool_printf(play->pool, "IFERROR(%s,\"\")", given)));
    }
    for (int line = 0; line < play_clue_count(play); line++) {
        const char *clue = pool_printf(play->pool, "IFERROR(MID(%s,%d,%d)*1,\"\")", squares,
                                       play->squares + line * CLUE_LENGTH + 1, CLUE_LENGTH);
        canvas_put_formula(play->sheet, drawing_clue_cell(play->board, play->size, line), unless_closed(play, clue),
                           play_clue_format(play));
    }
}

static void write_markers(const PickedSheet *sheet) {
    const PlaySheet *play = sheet->play;
    canvas_put_text(play->sheet, (Address){0, play->open_flag.column},
                    pool_printf(play->pool, CLASS_SHEET_MARKER "%s %s %s %s", address_name(play->board).text,
                                address_name(play->fresh_board).text, address_name(play->givens).text,
                                play->sheet->name),
                    PLAIN_FORMAT);
    if (!board_stores_puzzle(play->style.shape))
        return;
    const char *stored =
        pool_printf(play->pool, "\"" STORED_PUZZLE "\"&%s", of_picked_puzzle(sheet, PUZZLE_COLUMN_LINE));
    canvas_put_formula(play->sheet, address_plus(play->board, -1, -1), unless_closed(play, stored),
                       (CellFormat){.number_format = HIDING_NUMBER_FORMAT});
}

/* Sheets that differ get letters, which say nothing of who has the easier one. */
static CanvasSheet *add_sheet(const ClassWorkbook *book, guint index) {
    const SharedSheets *shared = book->start.shared;
    const SharedSheet *sheet = shared_sheet(shared, index);
    StringPool *pool = book->start.sheet->pool;
    const char *name = task_code_label(book->options->words, class_key_task(book->start.key, sheet->task)->code, pool);
    if (shared->designs > 1)
        name = pool_printf(pool, "%s%s", name, column_name(sheet->design).text);
    return canvas_add_sheet(book->canvas, name);
}

static void write_sheet(const ClassWorkbook *book, guint index, PlaySheet *play) {
    const SharedSheet *shared = shared_sheet(book->start.shared, index);
    const Task *task = class_key_task(book->start.key, shared->task);
    CanvasSheet *canvas_sheet = add_sheet(book, index);
    PlayStyle style = pupil_sheet_style(canvas_sheet, task, book->options, book->most_help);
    style.marks = &task->analysis.givens;
    style.has_local_names = book->start.shared->sheets->len > 1;
    play_begin(play, canvas_sheet, style, "");
    PickedSheet sheet = {play, &book->start, shared->puzzle};
    open_by_name(&sheet);
    write_name_and_code(&sheet);
    write_givens(&sheet);
    write_markers(&sheet);
    play_join_series(play);
    pupil_sheet_finish(play, book->options);
}

/* The sheet on which all who play on this one have their next puzzle; NULL if they differ, or have none. */
static const PlaySheet *next_of_all(const ClassWorkbook *book, const PlaySheet *plays, guint index) {
    const ClassKey *key = book->start.key;
    const guint *sheet_of_task = book->start.shared->sheet_of_task;
    const PlaySheet *next = NULL;
    for (guint task = 0; task < key->tasks->len; task++) {
        if (sheet_of_task[task] != index)
            continue;
        bool is_last = class_key_pupil_tasks(key, task) == 1;
        if (is_last || (next && next != &plays[sheet_of_task[task + 1]]))
            return NULL;
        next = &plays[sheet_of_task[task + 1]];
    }
    return next;
}

static void add_link(const ClassWorkbook *book, PlaySheet *plays, guint index) {
    const PlaySheet *next = next_of_all(book, plays, index);
    if (next)
        play_add_link_to_next(&plays[index], next);
    else
        play_add_link(&plays[index], book->start.sheet, START_SHEET_PICKER, TR(book->options->words, "Your puzzles"));
}

bool class_workbook_check(const ClassKey *key, GError **error) {
    g_auto(SharedSheets) shared;
    shared_sheets_init(&shared, key);
    return shared_sheets_deal(&shared, key, error);
}

static const char *whose_entry(const ClassKey *key, const ListedPupil *pupil, StringPool *pool) {
    const char *entry = quoted_name(pupil->entry, pool);
    const char *contact = task_email_or_id(class_key_task(key, pupil->first));
    /* TRANSLATORS: an entry of a list of names, and the email or identifier of the pupil who is to pick it. */
    return contact ? pool_printf(pool, MSG_CONTEXT("entry and pupil", "%s for %s"), entry, contact) : entry;
}

void class_workbook_remark(const ClassKey *key, GArray *remarks) {
    g_auto(SharedSheets) shared;
    shared_sheets_init(&shared, key);
    g_autoptr(StringPool) pool = pool_new();
    const char *entries = NULL;
    int count = 0;
    for (guint place = 0; place < shared.pupils->len; place++) {
        const ListedPupil *pupil = shared_pupil(&shared, place);
        if (pupil->entry != pupil->name && ++count <= MOST_NAMESAKES_NAMED)
            entries = join_texts(message_words(), pool, JOINT_COMMA, entries, whose_entry(key, pupil, pool));
    }
    if (count > MOST_NAMESAKES_NAMED)
        /* TRANSLATORS: %s is the start of a long list of pupils. */
        entries = pool_printf(pool, MSG("%s, and more"), entries);
    if (count)
        remarks_add(remarks, REMARK_CHOICE, NULL,
                    "class.xlsx lists pupils of one name with their codes, as on their printed sheets and in the key. "
                    "Tell each which to pick: %s.",
                    entries);
}

bool class_workbook_write(const ClassKey *key, const BookOptions *options, Help most_help, AtomicFile *file,
                          GError **error) {
    g_auto(SharedSheets) shared;
    shared_sheets_init(&shared, key);
    if (!shared_sheets_deal(&shared, key, error))
        return false;
    Canvas *canvas = pupil_sheets_begin(file, options);
    CanvasSheet *first = canvas_add_sheet(canvas, TR_CONTEXT(options->words, "sheet name", "Start"));
    first->writer->format = FORMAT_WITH_CLASS_LIST;
    ClassWorkbook book = {canvas, {first, key, &shared}, options, most_help};
    guint count = shared.sheets->len;
    g_autofree PlaySheet *plays = g_new(PlaySheet, count);
    for (guint i = 0; i < count; i++)
        write_sheet(&book, i, &plays[i]);
    for (guint i = 0; i < count; i++)
        add_link(&book, plays, i);
    play_link_series(plays, count);
    start_sheet_write(&book.start, plays, options);
    return canvas_finish(canvas, error) && atomic_file_finish(file, error);
}
