#include "jobs/common/grid_options.h"

#include "base/joints.h"
#include "engine/kinds.h"
#include "engine/sudoku/sudoku.h"
#include "jobs/common/symbol_files.h"
#include "model/size_list.h"

#include <string.h>

bool grid_options_check_size(const char *what, const int *sizes, int size, GError **error) {
    for (const int *known = sizes; *known; known++)
        if (*known == size)
            return true;
    g_autofree char *list = size_list(sizes);
    /* TRANSLATORS: a kind of puzzle or a template; a size; a list of sizes. */
    return fail_option(error, FAIL_USAGE, "size", "there is no %s of size %d. Choose ‹size› %s.", what, size, list);
}

bool grid_options_boxes(const Job *job, Shape *shape, GError **error) {
    const char *text = job_text(job, OPT_BOX);
    if (!text)
        return true;
    bool has_form = strlen(text) == strlen("3x2") && g_ascii_tolower(text[1]) == 'x';
    return (has_form && sudoku_shape_with_boxes(text[0] - '0', text[2] - '0', shape)) ||
           fail_option(error, FAIL_USAGE, "box", "‹box› takes rows and columns from 2 to 4, such as 3x2, not \"%s\".",
                       text);
}

bool grid_options_shape(const Job *job, int usual_size, Shape *shape, GError **error) {
    Shape boxes = {0};
    if (!grid_options_boxes(job, &boxes, error))
        return false;
    KindId id = (KindId)job_choice(job, OPT_KIND, DEFAULT_KIND);
    const Kind *kind = kind_by_id(id);
    if (!usual_size)
        usual_size = kind->default_size;
    int size = job_number(job, OPT_SIZE, boxes.size ? boxes.size : usual_size);
    if (!grid_options_check_size(MSG(kind->title), kind->sizes, size, error))
        return false;
    *shape = kind->shape(size);
    return !boxes.size || shape_set_boxes(shape, boxes.box_rows, boxes.box_columns) ||
           /* TRANSLATORS: rows and columns, such as 3x2; a kind of puzzle; a size. */
           fail_option(error, FAIL_USAGE, "box", "‹box› %s does not fit a %s of size %d.", job_text(job, OPT_BOX),
                       MSG(kind->title), size);
}

bool grid_options_symbols(Job *job, SymbolSet **symbols, GError **error) {
    const char *text = job_text(job, OPT_SYMBOLS);
    *symbols = NULL;
    if (text)
        *symbols = symbol_files_are_named(job) ? symbol_files_read(job, error) : symbol_set_parse(text, error);
    return !text || *symbols;
}

bool grid_options_check_symbols(const SymbolSet *symbols, Shape shape, GError **error) {
    if (symbols && shape_has(shape, RULES_OF_NUMBERS))
        return fail_option(error, FAIL_USAGE, "symbols", "%s",
                           shape_has(shape, RULE_SIGNS)
                               ? MSG("‹symbols› does not apply to a puzzle whose digits are compared.")
                               : MSG("‹symbols› does not apply to a puzzle whose digits are added up."));
    g_autoptr(StringPool) pool = pool_new();
    const char *size = size_term(message_words(), pool, shape.size);
    if (symbols && symbols->count && symbols->count != shape.size)
        return fail_option(error, FAIL_USAGE, "symbols",
                           symbols->symbols.pictures
                               ? MSG_PLURAL("‹symbols› lists %d picture, but a %s puzzle needs %d.",
                                            "‹symbols› lists %d pictures, but a %s puzzle needs %d.", symbols->count)
                               : MSG_PLURAL("‹symbols› lists %d symbol, but a %s puzzle needs %d.",
                                            "‹symbols› lists %d symbols, but a %s puzzle needs %d.", symbols->count),
                           symbols->count, size, shape.size);
    if (symbols && !symbol_set_suits(symbols, shape.size))
        return fail_option(error, FAIL_USAGE, "symbols",
                           "‹symbols› has %d pictures in this set, but a %s puzzle needs %d. Choose a smaller "
                           "‹size›, or shapes or letters.",
                           symbol_set_length(symbols), size, shape.size);
    return true;
}
