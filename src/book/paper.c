#include "book/paper.h"

#include <glib.h>
#include <math.h>

#define SHORTEST_SIDE (2 * 72.0)
#define LONGEST_SIDE (48 * 72.0)

static const Paper papers[] = {
    {"a4", 595.276, 841.89, 9},
    {"a5", 419.528, 595.276, 11},
    {"letter", 612, 792, 1},
    {"legal", 612, 1008, 5},
};

bool paper_parse(const char *text, Paper *paper) {
    for (size_t i = 0; i < G_N_ELEMENTS(papers); i++) {
        *paper = papers[i];
        if (g_ascii_strcasecmp(text, paper->name) == 0)
            return true;
    }
    char *rest;
    double width = g_ascii_strtod(text, &rest);
    double height = g_ascii_tolower(*rest) == 'x' ? g_ascii_strtod(rest + 1, &rest) : 0;
    double unit = !g_ascii_strcasecmp(rest, "in")   ? 72
                  : !g_ascii_strcasecmp(rest, "cm") ? 72 / 2.54
                  : !g_ascii_strcasecmp(rest, "mm") ? 72 / 25.4
                                                    : 0;
    *paper = (Paper){text, width * unit, height * unit, 0};
    return paper->width >= SHORTEST_SIDE && paper->height >= SHORTEST_SIDE &&
           MAX(paper->width, paper->height) <= LONGEST_SIDE;
}

Paper paper_for_workbook(Paper paper) {
    Paper nearest = papers[0];
    for (size_t i = 1; i < G_N_ELEMENTS(papers); i++)
        if (hypot(papers[i].width - paper.width, papers[i].height - paper.height) <
            hypot(nearest.width - paper.width, nearest.height - paper.height))
            nearest = papers[i];
    return nearest;
}
