#include "engine/latin/cages/line.h"

#include "engine/core/kind.h"
#include "engine/latin/solver.h"

bool operation_read(LineField text, Operation *operation) {
    static const struct {
        const char *sign;
        Operation operation;
    } signs[] = {{"", OPERATION_HIDDEN},    {"?", OPERATION_HIDDEN},   {"+", OPERATION_ADD},
                 {"-", OPERATION_SUBTRACT}, {"−", OPERATION_SUBTRACT}, {"–", OPERATION_SUBTRACT},
                 {"*", OPERATION_MULTIPLY}, {"x", OPERATION_MULTIPLY}, {"X", OPERATION_MULTIPLY},
                 {"×", OPERATION_MULTIPLY}, {"/", OPERATION_DIVIDE},   {"÷", OPERATION_DIVIDE},
                 {":", OPERATION_DIVIDE}};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        if (line_field_is(text, signs[i].sign)) {
            *operation = signs[i].operation;
            return true;
        }
    }
    return false;
}

bool cage_clue_read(LineField text, Shape shape, CageClue *clue) {
    if (!line_take_number(&text, MAX_TARGET, &clue->target) || !operation_read(text, &clue->operation))
        return false;
    if (!shape_has(shape, RULE_SUM_CAGES))
        return true;
    if (!text.length)
        clue->operation = OPERATION_ADD;
    return clue->operation == OPERATION_ADD;
}

static bool is_in_reach(CageClue clue, int size, int length) {
    int64_t product = 1;
    for (int i = 0; i < length && product <= MAX_TARGET; i++)
        product *= size;
    switch (clue.operation) {
    case OPERATION_ADD:
        return clue.target >= length && clue.target <= size * length;
    case OPERATION_SUBTRACT:
        return clue.target <= size - (length - 1);
    case OPERATION_DIVIDE:
        return clue.target && clue.target <= size;
    default:
        return clue.target <= product && (clue.target || (clue.operation == OPERATION_HIDDEN && length > 1));
    }
}

bool cage_clue_set(Grid *grid, int cage, int length, CageClue clue) {
    bool are_sums = shape_has(grid->shape, RULE_SUM_CAGES);
    if (length == 1 && !are_sums)
        clue.operation = OPERATION_HIDDEN;
    grid_set_cage_clue(grid, cage, clue);
    return is_in_reach(clue, grid->shape.size, length) && (!are_sums || length <= grid->shape.size);
}

static bool read_cages(LineParser *parser, Grid *grid, int *lengths) {
    LineField list = line_next(parser);
    int squares = shape_squares(grid->shape);
    if (line_item_count(list) != squares)
        return line_fail_counted(
            parser, squares, "needs a cage number or dot for its %d square, with commas between, but has %d",
            "needs a cage number or dot for each of its %d squares, with commas between, but has %d", squares,
            line_item_count(list));
    for (int square = 0; square < squares; square++) {
        LineField item = line_take(&list, ',');
        int number = 0;
        if (!line_field_is(item, ".") && (!line_number(item, squares, &number) || !number))
            return line_fail(parser, "needs a cage number from 1 to %d, or a dot, for square %d", squares, square + 1);
        grid_set_group(grid, square, number - 1);
        lengths[number]++;
    }
    return true;
}

static bool read_clues(LineParser *parser, Grid *grid, const int *lengths) {
    LineField list = line_next(parser);
    bool are_sums = shape_has(grid->shape, RULE_SUM_CAGES);
    int count = grid_group_count(grid);
    for (int number = 1; number <= count; number++)
        if (!lengths[number])
            return line_fail(parser, "has a cage %d, but no square in cage %d", count, number);
    int items = line_item_count(list);
    if (items != count)
        return are_sums ? line_fail(parser, "needs as many sums as cages, which are %d, but has %d", count, items)
                        : line_fail(parser, "needs as many clues as cages, which are %d, but has %d", count, items);
    for (int number = 1; number <= count; number++) {
        CageClue clue;
        if (!cage_clue_read(line_take(&list, ','), grid->shape, &clue))
            return are_sums ? line_fail(parser, "needs a sum for cage %d", number)
                            : line_fail(parser, "needs a clue such as 7+, 3-, 24* or 2/ for cage %d", number);
        if (!cage_clue_set(grid, number - 1, lengths[number], clue))
            return line_fail_counted(parser, lengths[number], "asks for %d in cage %d, which its %d square cannot make",
                                     "asks for %d in cage %d, which its %d squares cannot make", clue.target, number,
                                     lengths[number]);
    }
    return true;
}

bool cages_read_fields(LineParser *parser, Grid *grid) {
    int lengths[MAX_MARKED_SQUARES + 1] = {0}; /* by the cages' numbers */
    if (!read_cages(parser, grid, lengths) || !read_clues(parser, grid, lengths) ||
        !line_read_squares(parser, grid, false))
        return false;
    /* A cage in pieces is a mistyped number, unless the puzzle works as it is. */
    int broken = grid_broken_group(grid);
    if (broken != NO_GROUP && latin_count_solutions(grid, 2, QUICK_BUDGET, NULL) != 1)
        return line_fail(parser, "has cage %d in pieces that do not touch", broken + 1);
    grid_renumber_groups(grid);
    return true;
}

char *cages_write_fields(char *end, const Grid *grid) {
    for (int square = 0; square < shape_squares(grid->shape); square++) {
        end = line_write_number(end, square ? ',' : ':', grid_group(grid, square) + 1);
        if (grid_group(grid, square) == NO_GROUP)
            end[-1] = '.';
    }
    int count = grid_group_count(grid);
    for (int cage = 0; cage < count; cage++) {
        CageClue clue = grid_cage_clue(grid, cage);
        end = line_write_number(end, cage ? ',' : ':', clue.target);
        if (clue.operation != OPERATION_HIDDEN && !shape_has(grid->shape, RULE_SUM_CAGES))
            *end++ = OPERATION_SIGNS[clue.operation];
    }
    if (!count)
        *end++ = ':';
    return grid_filled(grid) ? line_write_squares(end, grid) : end;
}
