/* What a copy must know beyond a workbook's cells: what is in use though it looks empty, and what depends on it. */
#pragma once

#include "formats/xlsx/survey/dependencies.h"
#include "formats/xlsx/survey/line_sizes.h"
#include "formats/xlsx/workbook.h"

/* The width, in points, of a digit in the usual font. Columns are measured in these. */
#define CHARACTER_POINTS 5.25

/* The ways in which cells are in use. */
typedef enum {
    USE_ARRAY,   /* one formula fills several cells */
    USE_BLOCK,   /* a table, a filter, a pivot table or a merged range */
    USE_INPUT,   /* validated, or open to editing on a protected sheet */
    USE_NOTE,    /* a comment, a link or a sparkline */
    USE_COVERED, /* by a picture, a chart or a control */
    USES
} CellUse;

typedef struct {
    const Sheet *sheet;
    int number; /* in the order of the tabs */
    LineSizes rows, columns;
    GArray *priorities; /* of int: those of the user's own conditional formats */
} SheetSurvey;

typedef struct {
    GHashTable *sheets; /* each Sheet to its SheetSurvey */
    Regions *uses[USES];
    Dependencies *dependencies;
    bool is_own_format; /* the program made the workbook */
} Survey;

SheetSurvey *sheet_survey_new(const Sheet *sheet, int number);
void sheet_survey_free(SheetSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SheetSurvey, sheet_survey_free)

/* An empty one, for survey_read() to fill. */
Survey *survey_new(const Table *table);
void survey_free(Survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Survey, survey_free)

static inline const SheetSurvey *survey_of(const Survey *survey, const Sheet *sheet) {
    return g_hash_table_lookup(survey->sheets, sheet);
}

static inline void survey_add_use(Survey *survey, const SheetSurvey *sheet, CellUse use, Range range) {
    regions_add(survey->uses[use], region_on(sheet->number, range), 0);
}

/* Whether any cell of the range is in this use. */
static inline bool survey_has_use(const Survey *survey, const SheetSurvey *sheet, CellUse use, Range range) {
    return regions_find(survey->uses[use], region_on(sheet->number, range)) != NULL;
}
