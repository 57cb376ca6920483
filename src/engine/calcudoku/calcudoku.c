#include "engine/calcudoku/calcudoku.h"

#include "engine/core/kind_title.h"
#include "engine/latin/cages/line.h"
#include "engine/latin/cages/search.h"
#include "engine/latin/latin.h"
#include "engine/latin/latin_square.h"

enum { ALL_OPERATIONS = (1 << OPERATION_HIDDEN) - 1 };

static const int sizes[] = {3, 4, 5, 6, 7, 8, 9, 0};

static Shape shape_of(int size) {
    return shape_unboxed(KIND_CALCUDOKU, size, RULE_ARITHMETIC_CAGES);
}

static unsigned operations_of(const Request *request) {
    return request->operations ? request->operations : ALL_OPERATIONS;
}

/* Differences and quotients make pairs only, and say too little to fix a grid without many cages of one square. */
static Level hardest_level(const Request *request) {
    enum { LARGEST_OF_PAIRS = 6 };
    int size = request->shape.size;
    unsigned operations = operations_of(request);
    if (operations & (1 << OPERATION_ADD | 1 << OPERATION_MULTIPLY))
        return size == sizes[0] ? LEVEL_EASY : LEVEL_EXPERT;
    return size <= LARGEST_OF_PAIRS && operations & 1 << OPERATION_SUBTRACT ? LEVEL_EASY : LEVEL_BEGINNER;
}

static Refusal resolve(Request *request) {
    if (request->operations == ALL_OPERATIONS)
        request->operations = 0;
    return request_limit_level(request, hardest_level(request));
}

/* Only a pair can be a difference or a quotient, and few pairs divide, so those that can are favoured. */
static bool choose_clue(const Request *request, const uint8_t *digits, int count, Random *random, CageClue *clue) {
    static const uint8_t of_pair[OPERATION_HIDDEN] = {2, 4, 2, 7};
    static const uint8_t of_more[OPERATION_HIDDEN] = {2, 0, 1, 0};
    uint8_t weights[OPERATION_HIDDEN];
    CageClue clues[OPERATION_HIDDEN];
    bool has_any = false;
    for (Operation operation = OPERATION_ADD; operation < OPERATION_HIDDEN; operation++) {
        clues[operation] = cage_clue_for(operation, digits, count);
        bool fits = (operations_of(request) >> operation & 1) && clues[operation].target > 0;
        weights[operation] = fits ? (count == 2 ? of_pair : of_more)[operation] : 0;
        has_any |= weights[operation] != 0;
    }
    if (has_any)
        *clue = clues[random_weighted(random, weights, OPERATION_HIDDEN)];
    return has_any;
}

/* All the operations but one are there, as far as a grid has cages for them. */
static bool are_varied(const Request *request, const Rules *rules) {
    unsigned used = 0;
    for (int i = 0; i < rules->cage_count; i++)
        used |= 1U << rules->cages[i].clue.operation;
    int allowed = bit_count(operations_of(request));
    int wanted = allowed > 2 ? allowed - 1 : allowed;
    return bit_count(used & ALL_OPERATIONS) >= (wanted < rules->size - 1 ? wanted : rules->size - 1);
}

static bool fill(const Rules *rules, Random *random, Grid *solution) {
    *solution = latin_random(rules->shape, random);
    return true;
}

static const CageStyle style = {
    .by_level = {[LEVEL_BEGINNER] = {{0, 38, 52, 10, 0, 0}, .most_singles = 33},
                 [LEVEL_EASY] = {{0, 10, 58, 27, 5, 0}, .most_singles = 12},
                 [LEVEL_MEDIUM] = {{0, 4, 54, 32, 10, 0}, .most_singles = 8},
                 [LEVEL_HARD] = {{0, 1, 54, 33, 12, 0}, .most_singles = 5},
                 [LEVEL_EXPERT] = {{0, 0, 40, 38, 22, 0}, .most_singles = 5}},
    .choose_clue = choose_clue,
    .are_varied = are_varied,
    .fill = fill,
};

static bool generate(const Request *request, Random *random, Puzzle *puzzle) {
    return cages_generate(request, &style, random, puzzle);
}

static Masking mask(const Request *request, Random *random, Puzzle *puzzle) {
    return cages_mask(request, &style, random, puzzle);
}

const Kind calcudoku_kind = {
    .name = "calcudoku",
    .title = KIND_TITLE("Calcudoku"),
    .controls = CONTROL_OPERATIONS,
    .sizes = sizes,
    .default_size = 6,
    .moves = MOVE_MIRROR | MOVE_ROTATE,
    .few_solutions = {[3] = 12, [4] = 576},
    .line_fields = "CAGES:CLUES",
    .read_fields = cages_read_fields,
    .write_fields = cages_write_fields,
    .bands = {[6] = {{0, 70}, {75, 125}, {130, 200}, {205, 380}, {400, 0}}},
    .shape = shape_of,
    .resolve = resolve,
    .generate = generate,
    .mask = mask,
    LATIN_KIND_MEMBERS,
};
