#include "read/text/row_notes.h"

#include "read/thresholds.h"

#include <glib.h>
#include <string.h>

#define BOLD "**"
#define LONG_QUOTE "\"\"\""

static void blank_out_arrows(char *line) {
    for (char *head = strchr(line, '>'); head; head = strchr(head + 1, '>'))
        for (char *after = head + 1; after > line && strchr("-=>", after[-1]); after--)
            after[-1] = ' ';
}

static void blank_out_tags(char *line) {
    char *opening = NULL;
    for (char *at = line; *at; at++) {
        if (at[0] == '<' && (g_ascii_islower(at[1]) || at[1] == '/')) {
            opening = at;
        } else if (at[0] == '>' && opening) {
            memset(opening, ' ', (size_t)(at - opening) + 1);
            opening = NULL;
        }
    }
}

/* Markdown's `**5**`, as all that stands between two bars. */
static void blank_out_bold(char *line) {
    size_t marks = strlen(BOLD);
    for (char *bar = strchr(line, '|'); bar; bar = strchr(bar + 1, '|')) {
        char *opening = bar + 1 + strspn(bar + 1, " ");
        if (strncmp(opening, BOLD, marks) != 0 || !g_ascii_isalnum(opening[marks]))
            continue;
        char *closing = opening + marks + 1 + g_ascii_isdigit(opening[marks + 1]);
        if (strncmp(closing, BOLD, marks) == 0 && closing[marks + strspn(closing + marks, " ")] == '|') {
            memset(opening, ' ', marks);
            memset(closing, ' ', marks);
        }
    }
}

/* The start of a string of several lines, as in `grid = """53..7....`. */
static void blank_out_assignment(char *line) {
    const char *quote = strstr(line, LONG_QUOTE);
    if (quote && memchr(line, '=', (size_t)(quote - line)))
        memset(line, ' ', (size_t)(quote - line));
}

/* A backslash continues a program's string, or begins a command of LaTeX. */
static void cut_at_backslash(char *line) {
    char *backslash = strchr(line, '\\');
    if (!backslash || backslash == line + strspn(line, " \t") || strpbrk(backslash, G_CSET_DIGITS))
        return;
    *backslash = '\0';
}

/* A copy of a line, in which a row of a LaTeX table has bars around its cells. The caller frees it. */
static char *with_bars_for_latex(const char *line) {
    const char *end = strstr(line, "\\\\");
    if (!end || !strchr(line, '&'))
        return g_strdup(line);
    return g_strdelimit(g_strdup_printf("|%.*s|", (int)(end - line), line), "&", '|');
}

static bool is_caseless_letter(const char *text) {
    return g_unichar_type(g_utf8_get_char(text)) == G_UNICODE_OTHER_LETTER;
}

/* Forums mark squares with signs and single letters too, so only a word shows a note. */
static bool has_word(const char *text) {
    for (; *text; text = g_utf8_next_char(text))
        if ((g_ascii_isalpha(text[0]) && g_ascii_islower(text[1]) && g_ascii_islower(text[2])) ||
            (is_caseless_letter(text) && is_caseless_letter(g_utf8_next_char(text))))
            return true;
    return false;
}

/* In a framed row, words after the frame are a note. */
static void cut_after_frame(char *line) {
    char *first_bar = line + strspn(line, " \t");
    char *last_bar = strrchr(line, '|');
    bool is_framed = *first_bar == '|' && last_bar - first_bar > USUAL_SIZE;
    if (is_framed && has_word(last_bar))
        last_bar[1] = '\0';
}

char *row_without_notes(const char *line) {
    static const char *const comment_marks[] = {" #", "\t#", "//", " /*", "<-"};
    char *squares = with_bars_for_latex(line);
    blank_out_tags(squares);
    for (size_t i = 0; i < G_N_ELEMENTS(comment_marks); i++) {
        char *mark = strstr(squares, comment_marks[i]);
        if (mark && mark > squares + strspn(squares, " \t") && has_word(mark))
            *mark = '\0';
    }
    blank_out_arrows(squares);
    blank_out_bold(squares);
    blank_out_assignment(squares);
    cut_at_backslash(squares);
    cut_after_frame(squares);
    return squares;
}

size_t row_note_start(const char *line) {
    size_t gap = 0;
    for (size_t i = 0; line[i]; i++) {
        if (line[i] == '\t' || (line[i] == ' ' && line[i + 1] == ' '))
            gap = i;
        if (g_ascii_isalpha(line[i]) && g_ascii_isalpha(line[i + 1]))
            return gap;
    }
    return 0;
}
