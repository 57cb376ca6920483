#include "formats/xlsx/survey/survey_read.h"

#include "formats/xlsx/survey/attachments.h"
#include "formats/xlsx/survey/worksheet.h"
#include "formats/xml/parser.h"

typedef struct {
    Dependencies *dependencies;
    char *name; /* being read */
    int sheet;  /* that it is local to */
} NamesReader;

static void start_name(XmlParser *xml, const char *element, void *data) {
    NamesReader *reader = data;
    if (!g_str_equal(element, "definedName"))
        return;
    g_free(reader->name);
    reader->name = g_strdup(xml_attribute(xml, "name"));
    reader->sheet = xml_number(xml, "localSheetId", NO_SHEET);
    g_string_truncate(xml_text(xml), 0);
    xml_collect(xml);
}

/* To be printed is not to be in use. */
static bool is_for_printing(const char *name) {
    return g_str_has_suffix(name, "Print_Area") || g_str_has_suffix(name, "Print_Titles");
}

static void end_name(XmlParser *xml, const char *element, void *data) {
    const NamesReader *reader = data;
    if (g_str_equal(element, "definedName") && reader->name && !is_for_printing(reader->name))
        dependencies_add_name(reader->dependencies, reader->sheet, reader->name, xml_text(xml)->str);
}

static bool read_names(const Workbook *workbook, Dependencies *dependencies, GError **error) {
    NamesReader reader = {.dependencies = dependencies};
    bool is_read = xml_parse(workbook->package, workbook->part, &(XmlHandler){start_name, end_name}, &reader, error);
    g_free(reader.name);
    dependencies_finish_names(dependencies);
    return is_read;
}

static bool read_sheets(Survey *survey, const Workbook *workbook, GError **error) {
    const GPtrArray *sheets = workbook->table->sheets;
    for (guint i = 0; i < sheets->len; i++) {
        SheetSurvey *sheet = sheet_survey_new(sheets->pdata[i], (int)i);
        g_hash_table_insert(survey->sheets, sheets->pdata[i], sheet);
        if (sheet->sheet->part && !worksheet_survey(survey, sheet, workbook->package, error))
            return false;
    }
    return true;
}

Survey *survey_read(const Workbook *workbook, GError **error) {
    g_autoptr(Survey) survey = survey_new(workbook->table);
    if (!read_names(workbook, survey->dependencies, error) || !read_sheets(survey, workbook, error))
        return NULL;
    attachments_survey(survey, workbook);
    dependencies_finish(survey->dependencies);
    for (CellUse use = 0; use < USES; use++)
        regions_finish(survey->uses[use]);
    return g_steal_pointer(&survey);
}
