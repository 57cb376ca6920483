#include "jobs/plans/headings.h"

#include "classroom/roster/words.h"
#include "jobs/common/suggest.h"

#include <string.h>

const PlanHeading plan_headings[PLAN_COLUMNS] = {
    [PLAN_CHAPTER] = {TR_CONTEXT_LATER("plan", "Chapter"), "name", OPTIONS,
                      "chapters chaptername chaptertitle name title heading section "
                      "kapitel capitulo chapitre capitolo hoofdstuk 章 章节 الفصل"},
    [PLAN_KIND] = {TR_CONTEXT_LATER("plan", "Kind"), "kind", OPT_KIND,
                   "kinds type variant puzzletype puzzlekind kindofpuzzle "
                   "art tipo soort 種類 种类 类型 النوع"},
    [PLAN_SIZE] = {TR_CONTEXT_LATER("plan", "Size"), "size", OPT_SIZE,
                   "sizes grid gridsize "
                   "grosse groesse tamano taille tamanho dimensione grootte サイズ 尺寸 大小 الحجم"},
    [PLAN_LEVEL] = {TR_CONTEXT_LATER("plan", "Level"), "level", OPT_LEVEL,
                    "levels difficulty difficultylevel "
                    "stufe schwierigkeit nivel dificultad niveau difficulte dificuldade livello difficolta "
                    "moeilijkheid レベル 難易度 难度 المستوى"},
    [PLAN_COUNT] = {TR_CONTEXT_LATER("plan", "Count"), "count", OPT_COUNT,
                    "counts puzzles howmany quantity qty amount puzzlecount numberofpuzzles noofpuzzles "
                    "anzahl cantidad quantite quantidade quantita aantal 問題数 数量 العدد"},
    [PLAN_PER_PAGE] = {TR_CONTEXT_LATER("plan", "Per page"), "per_page", OPT_PER_PAGE,
                       "puzzlesperpage puzzlespage gridsperpage onapage "
                       "proseite porpagina parpage perpagina 1ページあたり 每页 فيالصفحة"},
    [PLAN_SYMBOLS] = {TR_CONTEXT_LATER("plan", "Symbols"), "symbols", OPT_SYMBOLS,
                      "symbol "
                      "symbole simbolos symboles simboli symbolen 記号 符号 الرموز"},
    [PLAN_FILE] = {TR_CONTEXT_LATER("plan", "File"), "file", OPTIONS,
                   "files filename puzzlefile path "
                   "datei archivo fichier arquivo ficheiro bestand ファイル 文件 الملف"},
    [PLAN_OPERATIONS] = {TR_CONTEXT_LATER("plan", "Operations"), "operations", OPT_OPERATIONS,
                         "operation operators "
                         "rechenarten operaciones operacoes operazioni bewerkingen 演算 运算 العمليات"},
    [PLAN_SYMMETRY] = {TR_CONTEXT_LATER("plan", "Symmetry"), "symmetry", OPT_SYMMETRY,
                       "symmetrie simetria symetrie simmetria 対称 对称 التناظر"},
};

static const struct {
    OptionId option;
    const char *synonyms;
} setting_synonyms[] = {
    {OPT_TITLE, "booktitle titel titulo titre titolo タイトル 标题 العنوان"},
    {OPT_AUTHOR, "autor auteur autore 著者 作者 المؤلف"},
    {OPT_LANGUAGE, "sprache idioma langue lingua taal 言語 语言 اللغة"},
    {OPT_PAPER, "papersize pagesize trim trimsize"},
    {OPT_PER_PAGE, "puzzlesperpage"},
    {OPT_START_NUMBER, "firstnumber"},
    {OPT_INTRODUCTION, "intro"},
    {OPT_DATES, "startdate firstdate"},
    {OPT_BACK_TEXT, "blurb backcovertext"},
    {OPT_COVER_COLOUR, "covercolor"},
};

const char *plan_heading_in(const Words *words, StringPool *pool, const char *english) {
    const char *own = TR_CONTEXT(words, "plan", english);
    return g_str_equal(own, english) ? english : pool_printf(pool, "%s [%s]", own, english);
}

/* Of a translated heading, only the English at its end counts. */
static char *key_of(const char *text) {
    const char *english = g_str_has_suffix(text, "]") ? strrchr(text, '[') : NULL;
    return roster_key_of(english ? english : text);
}

/* Japanese and Arabic are listed with their marks, which a key has lost. */
static bool key_is_word(const char *key, const char *word, size_t length) {
    if (!length || *key != *word)
        return false;
    g_autofree char *listed = g_strndup(word, length);
    g_autofree char *folded = g_str_is_ascii(listed) ? NULL : roster_key_of(listed);
    return g_str_equal(key, folded ? folded : listed);
}

static bool key_is(const char *key, const char *keys) {
    for (const char *at = keys; *at; at += strspn(at, " ")) {
        size_t length = strcspn(at, " ");
        if (key_is_word(key, at, length))
            return true;
        at += length;
    }
    return false;
}

bool plan_text_is(const char *text, const char *keys) {
    g_autofree char *key = key_of(text);
    return key_is(key, keys);
}

/* `name` is the program's own, in ASCII. */
static bool key_spells(const char *key, const char *name) {
    for (; *name; name++)
        if (g_ascii_isalnum(*name) && g_ascii_tolower(*name) != *key++)
            return false;
    return !*key;
}

bool plan_text_spells(const char *text, const char *name) {
    g_autofree char *key = key_of(text);
    return key_spells(key, name);
}

PlanColumn plan_column_headed(const char *text) {
    g_autofree char *key = key_of(text);
    PlanColumn column = 0;
    while (column < PLAN_COLUMNS && !key_spells(key, plan_headings[column].heading) &&
           !key_is(key, plan_headings[column].synonyms))
        column++;
    return column;
}

PlanColumn plan_column_of_option(OptionId option) {
    for (PlanColumn column = 0; column < PLAN_COLUMNS && option != OPTIONS; column++)
        if (plan_headings[column].option == option)
            return column;
    return PLAN_COLUMNS;
}

OptionId plan_option_called(const char *text) {
    g_autofree char *key = key_of(text);
    for (size_t i = 0; i < G_N_ELEMENTS(setting_synonyms); i++)
        if (key_is(key, setting_synonyms[i].synonyms))
            return setting_synonyms[i].option;
    OptionId option = 0;
    while (option < OPTIONS && !key_spells(key, option_table[option].name))
        option++;
    return option;
}

bool plan_may_set(OptionId option) {
    return option_is_in(option, OPTION_LIST(PLAN_SETTINGS)) && option_table[option].type != SHEETDOKU_OUTPUT_FILE &&
           !option_is_in(option, OPTION_LIST(OPT_PREVIEW, OPT_PREVIEW_LIMIT));
}

/* Takes the builder. */
static char *suggest(const char *text, GStrvBuilder *builder) {
    g_auto(GStrv) names = g_strv_builder_end(builder);
    g_strv_builder_unref(builder);
    g_autofree char *key = key_of(text);
    const char *nearest = suggest_nearest(key, (const char *const *)names);
    if (!nearest)
        return g_strdup("");
    g_autofree char *name = g_strdup_printf("%c%s", g_ascii_toupper(nearest[0]), nearest + 1);
    /* TRANSLATORS: it follows another sentence, hence the space. */
    return g_strdup_printf(MSG(" Did you mean %s?"), name);
}

char *plan_suggest_heading(const char *text) {
    GStrvBuilder *builder = g_strv_builder_new();
    for (PlanColumn column = 0; column < PLAN_COLUMNS; column++) {
        g_autofree char *name = g_ascii_strdown(plan_headings[column].heading, -1);
        g_strv_builder_add(builder, name);
    }
    return suggest(text, builder);
}

char *plan_suggest_setting(const char *text) {
    GStrvBuilder *builder = g_strv_builder_new();
    for (OptionId option = 0; option < OPTIONS; option++)
        if (plan_may_set(option))
            g_strv_builder_add(builder, option_table[option].name);
    return suggest(text, builder);
}
