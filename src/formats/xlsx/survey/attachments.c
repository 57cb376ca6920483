#include "formats/xlsx/survey/attachments.h"

#include "formats/xlsx/survey/elements.h"
#include "formats/xml/tree.h"

typedef struct {
    Survey *survey;
    Package *package;
    GHashTable *seen; /* a set of PackageEntry */
} AttachmentSurveyor;

/* The types of the parts that matter, by what they are attached to. */
static const char *const of_sheet[] = {"table",      "pivotTable", "comments", "threadedComment",
                                       "vmlDrawing", "drawing",    NULL};
static const char *const of_drawing[] = {"chart", "chartEx", NULL};
static const char *const of_workbook[] = {"chartsheet", "pivotCacheDefinition", NULL};

static void read_table(Dependencies *dependencies, const SheetSurvey *sheet, const xmlNode *table) {
    const char *name = tree_get(table, "displayName");
    Range range;
    if (name && element_range(table, &range))
        dependencies_add_table(dependencies, name, region_on(sheet->number, range));
}

static void read_pivot_source(Dependencies *dependencies, const xmlNode *cache) {
    const xmlNode *source = tree_child(tree_child(cache, "cacheSource"), "worksheetSource");
    const char *sheet = tree_get(source, "sheet");
    const char *range = tree_get(source, "ref");
    if (sheet && range)
        dependencies_add_use(dependencies, region_on(dependencies_sheet_named(dependencies, sheet), (Range){0}), range);
}

static void read_root(Survey *survey, SheetSurvey *sheet, xmlNode *root) {
    if (tree_is(root, "pivotCacheDefinition")) {
        read_pivot_source(survey->dependencies, root);
        return;
    }
    if (tree_is(root, "table"))
        read_table(survey->dependencies, sheet, root);
    elements_survey(survey, sheet, root);
}

static void read_related(AttachmentSurveyor *surveyor, SheetSurvey *sheet, const char *source,
                         const char *const *types);

static void read_part(AttachmentSurveyor *surveyor, SheetSurvey *sheet, const char *part, const char *type) {
    const PackageEntry *entry = package_find(surveyor->package, part);
    if (!entry || !g_hash_table_add(surveyor->seen, (void *)entry))
        return;
    xmlDoc *document = tree_read(surveyor->package, part, NULL);
    if (document)
        read_root(surveyor->survey, sheet, xmlDocGetRootElement(document));
    xmlFreeDoc(document);
    if (g_str_equal(type, "chartsheet"))
        read_related(surveyor, sheet, part, of_sheet);
    else if (g_str_equal(type, "drawing"))
        read_related(surveyor, sheet, part, of_drawing);
}

static void read_related(AttachmentSurveyor *surveyor, SheetSurvey *sheet, const char *source,
                         const char *const *types) {
    g_autoptr(Relations) relations = relations_read(surveyor->package, source, NULL);
    if (!relations)
        return;
    GHashTableIter each;
    g_hash_table_iter_init(&each, relations->type_by_id);
    for (void *id, *type; g_hash_table_iter_next(&each, &id, &type);)
        if (g_strv_contains(types, type))
            read_part(surveyor, sheet, g_hash_table_lookup(relations->part_by_id, id), type);
}

void attachments_survey(Survey *survey, const Workbook *workbook) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    AttachmentSurveyor surveyor = {survey, workbook->package, seen};
    const GPtrArray *sheets = workbook->table->sheets;
    for (guint i = 0; i < sheets->len; i++) {
        const Sheet *sheet = sheets->pdata[i];
        if (sheet->part)
            read_related(&surveyor, g_hash_table_lookup(survey->sheets, sheet), sheet->part, of_sheet);
    }
    /* What belongs to no worksheet covers no cells, but may refer to some. */
    g_autoptr(SheetSurvey) elsewhere = sheet_survey_new(NULL, NO_SHEET);
    read_related(&surveyor, elsewhere, workbook->part, of_workbook);
}
