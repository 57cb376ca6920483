#include "classroom/roster/pupil_language.h"

#include "classroom/roster/words.h"
#include "language/languages.h"

#include <string.h>

/* Spelt as the vocabularies are. Each begins with the codes of three letters that school systems export. */
static const struct {
    const char *code, *names;
} other_names[] = {
    {"en", "eng englisch ingles anglais inglese engels 英語 英语 英文 الانجليزية الانكليزية انجليزي"},
    {"de", "deu ger aleman allemand alemao tedesco duits ドイツ語 德语 德文 الالمانية الماني"},
    {"es", "spa esp castellano spanisch espagnol espanhol spagnolo spaans スペイン語 西班牙语 الاسبانية اسباني"},
    {"fr", "fra fre franzosisch franzoesisch frances francese frans フランス語 法语 法文 الفرنسية فرنسي"},
    {"pt", "por portugiesisch portugais portoghese portugees ポルトガル語 葡萄牙语 البرتغالية برتغالي"},
    {"it", "ita italienisch italien italiaans イタリア語 意大利语 الايطالية ايطالي"},
    {"nl", "nld dut flemish vlaams niederlandisch niederlaendisch hollandisch neerlandes holandes neerlandais olandese "
           "オランダ語 荷兰语 الهولندية هولندي"},
    {"ja", "jpn japanisch japones japonais giapponese japans 日语 日文 اليابانية ياباني"},
    {"zh", "zho chi cmn mandarin mandarinchinese simplifiedchinese chinesesimplified chinesisch chino chinois chines "
           "cinese chinees 中国語 汉语 普通话 简体中文 الصينية صيني"},
    {"ar", "ara arabisch arabe arabo アラビア語 阿拉伯语 عربي عربية اللغةالعربية"},
};

static LanguageCode code_from(const char *text) {
    LanguageCode code = {0};
    g_strlcpy(code.text, text ? text : "", sizeof code.text);
    return code;
}

/* A note in brackets, as in "Portuguese (Brazil)", does not count. */
LanguageCode roster_language_of(const char *text) {
    if (!text)
        return code_from(NULL);
    g_autofree char *start = roster_before_brackets(text);
    g_auto(GStrv) words = roster_words_of(start);
    g_autofree char *key = g_strjoinv("", words);
    for (size_t i = 0; *key && i < G_N_ELEMENTS(other_names); i++)
        if (roster_word_is_listed(key, other_names[i].names))
            return code_from(other_names[i].code);
    g_autofree char *code = language_code_of(g_strv_length(words) == 1 ? key : start);
    return code_from(code);
}

/* As "7", "B+" and "2,5" are. */
static bool may_be_mark(const char *cell) {
    g_autofree char *key = roster_key_of(cell);
    return g_utf8_strlen(key, -1) <= 1 || !roster_has_letter(key) || (strlen(key) == 2 && roster_has_digit(key));
}

NeedColumn roster_language_column(const char *heading, RosterSpan body, int column) {
    g_autofree char *key = roster_heading_key(heading ? heading : "");
    bool may_be_subject = roster_word_is(key, WORD_LANGUAGE_OR_SUBJECT);
    if (!may_be_subject && !roster_word_is(key, WORD_LANGUAGE))
        return NEED_COLUMN_NONE;
    int marks = 0;
    int others = 0;
    for (guint i = 0; i < body.count; i++) {
        const char *cell = roster_cell(&body.rows[i], column);
        if (roster_says_nothing(cell))
            continue;
        if (language_with_code(roster_language_of(cell).text))
            return NEED_COLUMN_FOUND;
        ++*(may_be_mark(cell) ? &marks : &others);
    }
    return marks > others || (may_be_subject && others) ? NEED_COLUMN_OTHER : NEED_COLUMN_FOUND;
}
