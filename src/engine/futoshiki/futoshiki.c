#include "engine/futoshiki/futoshiki.h"

#include "engine/core/kind_title.h"
#include "engine/futoshiki/generate.h"
#include "engine/futoshiki/line.h"
#include "engine/latin/latin.h"

static const int sizes[] = {3, 4, 5, 6, 7, 8, 9, 0};

static Shape shape_of(int size) {
    return shape_unboxed(KIND_FUTOSHIKI, size, RULE_SIGNS);
}

static Refusal resolve(Request *request) {
    return request_limit_level(request, request->shape.size == sizes[0] ? LEVEL_EASY : LEVEL_EXPERT);
}

const Kind futoshiki_kind = {
    .name = "futoshiki",
    .title = KIND_TITLE("Futoshiki"),
    .sizes = sizes,
    .default_size = 5,
    .moves = MOVE_MIRROR | MOVE_ROTATE | MOVE_DIGITS,
    .few_solutions = {[3] = 12, [4] = 576},
    .line_fields = "ACROSS:DOWN",
    .read_fields = futoshiki_read_fields,
    .write_fields = futoshiki_write_fields,
    .bands = {[5] = {{0, 59}, {60, 96}, {108, 160}, {184, 270}, {275, 0}}},
    .shape = shape_of,
    .resolve = resolve,
    .generate = futoshiki_generate,
    .mask = futoshiki_mask,
    LATIN_KIND_MEMBERS,
};
