#include "formats/xlsx/survey/line_sizes.h"

typedef struct {
    int first, end; /* `end` is the line after the last */
    double size, start;
} LineRun;

void line_sizes_init(LineSizes *sizes, int count, double usual) {
    *sizes = (LineSizes){g_array_new(FALSE, FALSE, sizeof(LineRun)), usual, count};
}

void line_sizes_clear(LineSizes *sizes) {
    g_array_unref(sizes->runs);
}

static LineRun *run_at(const LineSizes *sizes, guint index) {
    return &g_array_index(sizes->runs, LineRun, index);
}

void line_sizes_add(LineSizes *sizes, int first, int last, double size) {
    LineRun *latest = sizes->runs->len ? run_at(sizes, sizes->runs->len - 1) : NULL;
    if (first < (latest ? latest->end : 0) || last < first || size == sizes->usual)
        return;
    if (latest && latest->end == first && latest->size == size) {
        latest->end = last + 1;
        return;
    }
    LineRun run = {first, last + 1, size, line_sizes_start(sizes, first)};
    g_array_append_val(sizes->runs, run);
}

/* The last run that begins at or before a line, or NULL. */
static const LineRun *run_leading_to(const LineSizes *sizes, int line) {
    const LineRun *found = NULL;
    for (guint low = 0, high = sizes->runs->len; low < high;) {
        guint middle = low + (high - low) / 2;
        if (run_at(sizes, middle)->first <= line) {
            found = run_at(sizes, middle);
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return found;
}

double line_sizes_start(const LineSizes *sizes, int line) {
    const LineRun *run = run_leading_to(sizes, line);
    if (!run)
        return line * sizes->usual;
    return run->start + (MIN(line, run->end) - run->first) * run->size + MAX(line - run->end, 0) * sizes->usual;
}

int line_sizes_reached(const LineSizes *sizes, double distance) {
    int low = 0;
    for (int high = sizes->count - 1; low < high;) {
        int middle = high - (high - low) / 2;
        if (line_sizes_start(sizes, middle) < distance)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}
