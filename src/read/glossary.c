#include "read/glossary.h"

#include "read/plain_typing.h"

#include <string.h>

#define ARABIC_ARTICLE "ال"

enum {
    LAST_ASCII = 0x7f,
    DEGREE_SIGN = 0xb0, /* as in "n° 2" */
    APOSTROPHE = 0x2019,
    TATWEEL = 0x640, /* which only stretches an Arabic word */
    LONG_VOWEL_MARK = 0x30fc,
    LONGEST_UNSPACED_WORD = 6, /* in characters */
};

/* Words that are the same in English, such as "solution" and "expert", need no entry. */
static const struct {
    const char *english, *others;
} entries[] = {
    {"answer", "Lösung Loesung Antwort Auflösung oplossing antwoord corrigé réponse soluzione risposta "
               "solução resposta gabarito solución respuesta 解答 答え 答 回答 正解 こたえ "
               "答案 حل جواب إجابة"},
    {"answers", "حلول أجوبة إجابات"},
    {"sudoku", "Rätsel Raetsel Aufgabe puzzel opgave grille jeu énigme problème schema gioco enigma "
               "problema desafio jogo quebra cabeça juego rompecabezas 問題 問 もんだい パズル "
               "数独 ナンプレ 题 題 题目 題目 谜题 謎題 问题 數獨 لغز أحجية "
               "سودوكو شبكة مسألة"},
    {"number", "Nummer número 番号 编号 編號 序号 序號 رقم"},
    {"no", "第 番"},
    {"of", "の 的"},
    {"page", "Seite pagina ページ 頁 页 صفحة"},
    {"symbols", "Symbole Zeichen symbolen tekens symboles símbolos simboli 記号 シンボル 符号 "
                "符號 رموز"},
    {"level", "難易度 難度 难度"},
    {"beginner", "Anfänger Einsteiger débutant principiante iniciante 入門 初心者 入门 新手 "
                 "مبتدئ"},
    {"easy", "leicht einfach makkelijk gemakkelijk eenvoudig facile fácil 初級 簡単 かんたん "
             "やさしい 简单 簡單 容易 初级 سهل سهلة"},
    {"medium", "mittel mittelschwer gemiddeld moyen moyenne medio intermedio 中級 ふつう 普通 "
               "中等 中级 متوسط متوسطة"},
    {"hard", "schwer schwierig moeilijk difficile difícil 上級 難しい むずかしい 困难 "
             "困難 高级 高級 صعب صعبة"},
    {"expert", "Experte diabolique esperto diabolico experto especialista 難問 超上級 "
               "エキスパート 达人 達人 专家 專家 خبير"},
    {"extreme", "extrem extreem estremo extremo 超難問 最上級 極限 极难 極難 极限 فائق "
                "خارق"},
    {"very", "sehr zeer heel très molto muito muy とても 非常"},
    {"indeed", "جدا"},
};

/* Plurals and compounds, such as "Musterlösungen", are known by these. They are folded already. */
static const char *const answer_stems[] = {"antwoord", "oplossing", "corrige",  "reponse",   "antwort",
                                           "losung",   "loesung",   "rispost",  "soluzion",  "resposta",
                                           "solucao",  "solucoes",  "solucion", "respuesta", NULL};

bool is_linking_word(const char *word) {
    static const char *const words[] = {"key", "to",  "for", "of",    "van",   "voor", "a",   "au",
                                        "de",  "du",  "l",   "la",    "zu",    "zum",  "fur", "von",
                                        "al",  "del", "di",  "dello", "della", "da",   "do",  NULL};
    return g_strv_contains(words, word);
}

/* Of Chinese or Japanese, which put no spaces between words. */
static bool is_unspaced(gunichar character) {
    if (character <= LAST_ASCII)
        return false;
    GUnicodeScript script = g_unichar_get_script(character);
    return script == G_UNICODE_SCRIPT_HAN || script == G_UNICODE_SCRIPT_HIRAGANA ||
           script == G_UNICODE_SCRIPT_KATAKANA || character == LONG_VOWEL_MARK;
}

static bool is_spaced_letter(gunichar character) {
    if (character <= LAST_ASCII)
        return g_ascii_isalpha(character);
    GUnicodeScript script = g_unichar_get_script(character);
    return g_unichar_isalpha(character) && (script == G_UNICODE_SCRIPT_LATIN || script == G_UNICODE_SCRIPT_ARABIC);
}

static gunichar folded_character(gunichar character) {
    if (character <= LAST_ASCII || is_unspaced(character) || is_spaced_letter(character))
        return character;
    if (character == DEGREE_SIGN)
        return 'o';
    if (character == APOSTROPHE)
        return '\'';
    GUnicodeType type = g_unichar_type(character);
    if (type == G_UNICODE_OPEN_PUNCTUATION || type == G_UNICODE_CLOSE_PUNCTUATION)
        return ' ';
    return type == G_UNICODE_DASH_PUNCTUATION ? '-' : '?';
}

static char *folded(const char *text) {
    if (g_str_is_ascii(text))
        return g_ascii_strdown(text, -1);
    g_autofree char *plain = plain_typing(text);
    g_autofree char *decomposed = g_utf8_normalize(plain, -1, G_NORMALIZE_NFKD);
    g_autofree char *lower = g_utf8_casefold(decomposed, -1);
    GString *bare = g_string_new("");
    for (const char *at = lower; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!g_unichar_ismark(character) && character != TATWEEL)
            g_string_append_unichar(bare, folded_character(character));
    }
    return g_string_free(bare, FALSE);
}

static void *index_entries(void *unused) {
    (void)unused;
    GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
        g_auto(GStrv) words = g_strsplit(entries[i].others, " ", 0);
        for (char **word = words; *word; word++) {
            g_autofree char *key = folded(*word);
            g_hash_table_insert(index, (char *)g_intern_string(key), (char *)entries[i].english);
        }
    }
    return index;
}

/* NULL for a folded word that has no entry. */
static const char *english_for(const char *word) {
    static GOnce indexed = G_ONCE_INIT;
    return g_hash_table_lookup(g_once(&indexed, index_entries, NULL), word);
}

static void append_spaced_word(GString *english, const char *word) {
    const char *known = english_for(word);
    if (!known && g_str_has_prefix(word, ARABIC_ARTICLE))
        known = english_for(word + strlen(ARABIC_ARTICLE));
    for (const char *const *stem = answer_stems; !known && *stem; stem++) {
        const char *found = strstr(word, *stem);
        if (found) {
            g_string_append_len(english, word, found - word);
            known = "answers";
        }
    }
    g_string_append(english, known ? known : word);
}

/* This and the next append the English for the word with which a text begins, and return the rest. */
static const char *take_spaced_word(GString *english, const char *text) {
    const char *end = text;
    while (is_spaced_letter(g_utf8_get_char(end)))
        end = g_utf8_next_char(end);
    g_autofree char *word = g_strndup(text, (gsize)(end - text));
    append_spaced_word(english, word);
    return end;
}

/* The longest that is known, with spaces put around it; or else one character. */
static const char *take_unspaced_word(GString *english, const char *text) {
    const char *end = text;
    for (int length = 0; length < LONGEST_UNSPACED_WORD && is_unspaced(g_utf8_get_char(end)); length++)
        end = g_utf8_next_char(end);
    for (; end > text; end = g_utf8_prev_char(end)) {
        g_autofree char *word = g_strndup(text, (gsize)(end - text));
        const char *known = english_for(word);
        if (!known)
            continue;
        bool follows_space = !english->len || english->str[english->len - 1] == ' ';
        g_string_append_printf(english, "%s%s%s", follows_space ? "" : " ", known, *end == ' ' ? "" : " ");
        return end;
    }
    g_string_append_unichar(english, g_utf8_get_char(text));
    return g_utf8_next_char(text);
}

char *in_english(const char *text) {
    g_autofree char *whole = folded(text);
    GString *english = g_string_new("");
    for (const char *at = whole; *at;) {
        gunichar character = g_utf8_get_char(at);
        if (is_spaced_letter(character))
            at = take_spaced_word(english, at);
        else if (is_unspaced(character))
            at = take_unspaced_word(english, at);
        else
            g_string_append_c(english, *at++);
    }
    return g_strstrip(g_string_free(english, FALSE));
}
