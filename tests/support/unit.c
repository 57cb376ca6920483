#include "support/unit.h"

#include "engine/kinds.h"
#include "read/text/line.h"

#include <glib.h>

Grid grid_from(const char *line) {
    Grid grid;
    assert_int_equal(line_read(line, strlen(line), (Shape){0}, &grid), LINE_PUZZLE);
    return grid;
}

Puzzle puzzle_made(int size, Level level, uint64_t seed) {
    const Kind *kind = kind_by_id(KIND_SUDOKU);
    Request request = {.shape = kind->shape(size), .level = level, .symmetry = SYMMETRY_DEFAULT};
    assert_int_equal(kind->resolve(&request).reason, REQUEST_POSSIBLE);
    Random random = random_stream(seed, 0);
    Puzzle puzzle;
    assert_true(kind->generate(&request, &random, &puzzle));
    return puzzle;
}

char *shared_path(const char *name) {
    char *path = g_build_filename(g_getenv("SHARED") ? g_getenv("SHARED") : "../shared", name, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_clear_pointer(&path, g_free);
        skip();
    }
    return path;
}
