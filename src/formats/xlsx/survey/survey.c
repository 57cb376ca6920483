#include "formats/xlsx/survey/survey.h"

#include "base/version.h"

#define USUAL_ROW_POINTS 15.0
#define USUAL_COLUMN_POINTS 48.0

SheetSurvey *sheet_survey_new(const Sheet *sheet, int number) {
    SheetSurvey *survey = g_new(SheetSurvey, 1);
    *survey = (SheetSurvey){.sheet = sheet, .number = number, .priorities = g_array_new(FALSE, FALSE, sizeof(int))};
    line_sizes_init(&survey->rows, SHEET_ROWS, USUAL_ROW_POINTS);
    line_sizes_init(&survey->columns, SHEET_COLUMNS, USUAL_COLUMN_POINTS);
    return survey;
}

void sheet_survey_free(SheetSurvey *survey) {
    line_sizes_clear(&survey->rows);
    line_sizes_clear(&survey->columns);
    g_array_unref(survey->priorities);
    g_free(survey);
}

Survey *survey_new(const Table *table) {
    Survey *survey = g_new(Survey, 1);
    survey->sheets = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)sheet_survey_free);
    survey->dependencies = dependencies_new(table);
    survey->is_own_format = g_hash_table_contains(table->properties, FORMAT_PROPERTY);
    for (CellUse use = 0; use < USES; use++)
        survey->uses[use] = regions_new();
    return survey;
}

void survey_free(Survey *survey) {
    if (!survey)
        return;
    g_hash_table_unref(survey->sheets);
    dependencies_free(survey->dependencies);
    for (CellUse use = 0; use < USES; use++)
        regions_free(survey->uses[use]);
    g_free(survey);
}
