#include "read/text/saved_game.h"

#include "read/thresholds.h"

#include <string.h>

#define FRAME "*-----------*"

/* A move is `I`, the square from 00 to 80, and the digit. `E`, the square and three digits strikes a candidate. */
enum { ENTERING = 'I', ENTERING_DIGITS = 3, STRIKING = 'E', STRIKING_DIGITS = 5 };

static const struct {
    const char *title;
    Expectation expects;
} sections[] = {
    {"[Puzzle]", EXPECT_PUZZLE},         {"[State]", EXPECT_POSITION},    {"[Solution]", EXPECT_SOLUTION},
    {"[PencilMarks]", EXPECT_NO_PUZZLE}, {"[Colours]", EXPECT_NO_PUZZLE}, {"[Colors]", EXPECT_NO_PUZZLE},
};

static bool is_only_spaces(const char *text) {
    return !text[strspn(text, " \t")];
}

static bool is_title(const char *line, const char *title) {
    return g_ascii_strncasecmp(line, title, strlen(title)) == 0 && is_only_spaces(line + strlen(title));
}

static bool take_section(SavedGame *game, const char *line) {
    game->is_skipping = false;
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
        if (!is_title(line, sections[i].title))
            continue;
        grid_rows_end(game->rows);
        game->is_skipping = sections[i].expects == EXPECT_NO_PUZZLE;
        game->rows->collector->heading = (Heading){.expects = game->is_skipping ? EXPECT_PUZZLE : sections[i].expects};
        return true;
    }
    return false;
}

static bool is_move(const char *line, char letter, size_t digits) {
    return line[0] == letter && strspn(line + 1, G_CSET_DIGITS) == digits && is_only_spaces(line + 1 + digits);
}

static void enter_digit(SavedGame *game, const char *move, long number) {
    const TextCollector *collector = game->rows->collector;
    int square = g_ascii_digit_value(move[1]) * 10 + g_ascii_digit_value(move[2]);
    if (square >= USUAL_SQUARES || collector->last.cells.squares[square]) {
        collector_report(collector, "line %ld is a move in no blank square of its puzzle, so it was not read.", number);
        return;
    }
    if (!game->first_move) {
        game->position = collector->last.cells;
        game->first_move = number;
    }
    game->position.squares[square] = (uint8_t)g_ascii_digit_value(move[3]);
}

static bool take_move(SavedGame *game, const char *line, long number) {
    bool is_entering = is_move(line, ENTERING, ENTERING_DIGITS);
    if (!is_entering && !is_move(line, STRIKING, STRIKING_DIGITS))
        return false;
    Shape shape = game->rows->collector->last.cells.shape;
    if (shape.size != USUAL_SIZE || !shape_is_plain(shape) || game->rows->block.height)
        return false;
    if (is_entering)
        enter_digit(game, line, number);
    return true;
}

void saved_game_end(SavedGame *game) {
    if (!game->first_move)
        return;
    game->rows->collector->heading = (Heading){.expects = EXPECT_POSITION};
    collector_add(game->rows->collector, &(SpeltGrid){.grid = game->position}, game->first_move);
    game->first_move = 0;
}

bool saved_game_take(SavedGame *game, const char *line, long number) {
    if (take_move(game, line, number))
        return true;
    if (*line)
        saved_game_end(game);
    if (*line == '[')
        return take_section(game, line);
    if (*line == '*' && is_title(line, FRAME))
        game->rows->collector->heading = (Heading){.expects = EXPECT_GAME};
    /* The header of the next game ends a section too. */
    game->is_skipping &= *line != '#';
    return game->is_skipping;
}
