/* Reads text and CSV. The first byte picks the file's ending, its encoding and the shape of boxes. */
#include "fuzz/target.h"
#include "read/source.h"

static bool on_grid(const LocatedGrid *located, void *data) {
    (void)data;
    g_free(located_place_name(&(Words){0}, located));
    return true;
}

static void on_remark(const Remark *remark, void *data) {
    (void)data;
    g_assert(g_utf8_validate(remark->sentence, -1, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const encodings[] = {NULL, NULL, "windows-1252", "UTF-16"};
    if (size < 2)
        return 0;
    Overrides overrides = {0};
    if (data[0] & 8)
        overrides.boxes = (Shape){.size = 6, .box_rows = 3, .box_columns = 2};
    g_autoptr(GError) error = NULL;
    g_autoptr(Source) source = source_from_input(input_from_bytes(data + 1, size - 1), data[0] & 1 ? "a.csv" : "a.txt",
                                                 encodings[data[0] >> 1 & 3], &error);
    bool is_read = source && source_read(source, &overrides, &(Listener){on_grid, on_remark, NULL}, &error);
    g_assert(is_read == !error);
    return 0;
}
