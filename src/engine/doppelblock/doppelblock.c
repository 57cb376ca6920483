#include "engine/doppelblock/doppelblock.h"

#include "engine/core/kind_title.h"
#include "engine/doppelblock/generate.h"
#include "engine/doppelblock/grade.h"
#include "engine/doppelblock/ladder.h"
#include "engine/doppelblock/line.h"
#include "engine/doppelblock/resolve.h"
#include "engine/doppelblock/shuffle.h"
#include "engine/doppelblock/solver.h"
#include "engine/doppelblock/syllabus.h"

static const int sizes[] = {3, 4, 5, 6, 7, 8, 9, 10, 0};

static Shape shape_of(int size) {
    return (Shape){
        .kind = KIND_DOPPELBLOCK,
        .size = (uint8_t)size,
        .box_rows = (uint8_t)size,
        .box_columns = (uint8_t)size,
        .blocks = BLOCKS_IN_EACH_LINE,
        .rules = RULE_OUTSIDE_SUMS,
    };
}

const Kind doppelblock_kind = {
    .name = "doppelblock",
    .title = KIND_TITLE("Doppelblock"),
    .sizes = sizes,
    .default_size = 6,
    .technique_names = doppelblock_technique_names,
    .moves = MOVE_MIRROR | MOVE_ROTATE,
    .few_solutions = {[3] = 2, [4] = 43, [5] = 8490},
    .line_fields = "ROW CLUES:COLUMN CLUES",
    .controls = CONTROL_CLUES | CONTROL_MINIMAL,
    .bands = {[6] = {{0, 135}, {150, 220}, {255, 380}, {400, 650}, {750, 0}}},
    .shape = shape_of,
    .read_fields = doppelblock_read_fields,
    .write_fields = doppelblock_write_fields,
    .from_latin_square = doppelblock_finished,
    .count_solutions = doppelblock_count_solutions,
    .conflicts = doppelblock_conflicts,
    .resolve = doppelblock_resolve,
    .generate = doppelblock_generate,
    .mask = doppelblock_mask,
    .grade = doppelblock_grade,
    .effort = doppelblock_effort,
    .walk = doppelblock_walk,
    .syllabus = &doppelblock_syllabus,
    .candidates = doppelblock_candidates,
    .shuffle = doppelblock_shuffle,
    .id = doppelblock_id,
    .solution_key = doppelblock_solution_key,
};
