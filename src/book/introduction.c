#include "book/introduction.h"

#include <string.h>

enum {
    LONGEST_WRAPPED_LINE = 130, /* characters. A text with longer lines has a paragraph on each, as Word saves it */
    SHORTEST_WRAPPED_LINE = 45, /* a shorter one was ended on purpose, as in a verse or a signature */
    MOST_MARKER_DIGITS = 3,
    SHORTEST_RULE = 3,
    MOST_STRESS_MARKS = 3,
    LONGEST_LINK = 500,
};

#define ESCAPABLE "\\`*_[]()#+-.!>"

/* ---- Within a paragraph ---- */

typedef struct {
    const char *source;
    GString *text;
    GArray *stresses;
    /* For bold and for italic: where in the source its closing marks stand, and where in the text it began. */
    const char *closer[2];
    guint start[2];
    /* By boldness, and for * and _: the rest of the source has none, so none is sought again. */
    bool lacks_closer[2][2];
} InlineReader;

static bool is_in_word(char character) {
    return g_ascii_isalnum(character) || (unsigned char)character >= 0x80;
}

static size_t run_length(const char *at) {
    size_t length = 1;
    while (length <= MOST_STRESS_MARKS && at[length] == *at)
        length++;
    return length;
}

static const char *find_closer(const char *from, char mark, bool is_bold) {
    for (const char *at = from; (at = strchr(at, mark)); at += run_length(at)) {
        size_t length = run_length(at);
        bool can_close = !g_ascii_isspace(at[-1]) && at[-1] != '\\' && !(mark == '_' && g_ascii_isalnum(at[length]));
        if (can_close && length == MOST_STRESS_MARKS)
            return is_bold ? at + 1 : at;
        if (can_close && length == (is_bold ? 2U : 1U))
            return at;
    }
    return NULL;
}

/* Each of these returns how much of the source it took. */
static size_t read_stress(InlineReader *reader, const char *at) {
    for (int is_bold = 0; is_bold < 2; is_bold++) {
        if (at != reader->closer[is_bold])
            continue;
        Stress stress = {reader->start[is_bold], (guint)reader->text->len, is_bold};
        g_array_append_val(reader->stresses, stress);
        reader->closer[is_bold] = NULL;
        return is_bold ? 2 : 1;
    }
    if (*at != '*' && *at != '_')
        return 0;
    size_t length = run_length(at);
    bool is_bold = length > 1;
    /* Neither 2*3*4 nor a_file_name is stressed. */
    bool follows_word = at > reader->source && (*at == '_' ? is_in_word(at[-1]) : g_ascii_isdigit(at[-1]));
    bool *lacks_closer = &reader->lacks_closer[is_bold][*at == '_'];
    if (follows_word || length > MOST_STRESS_MARKS || !at[length] || g_ascii_isspace(at[length]) ||
        reader->closer[is_bold] || *lacks_closer)
        return 0;
    reader->closer[is_bold] = find_closer(at + length, *at, is_bold);
    reader->start[is_bold] = (guint)reader->text->len;
    *lacks_closer = !reader->closer[is_bold];
    if (*lacks_closer)
        return 0;
    return is_bold ? 2 : 1;
}

static size_t read_link(InlineReader *reader, const char *at) {
    if (*at != '[' || (at > reader->source && at[-1] == '!'))
        return 0;
    const char *middle = g_strstr_len(at, LONGEST_LINK, "]");
    const char *end = middle && middle[1] == '(' ? g_strstr_len(middle, LONGEST_LINK, ")") : NULL;
    if (!end)
        return 0;
    g_string_append_printf(reader->text, "%.*s %.*s", (int)(middle - at - 1), at + 1, (int)(end - middle), middle + 1);
    return (size_t)(end + 1 - at);
}

static size_t read_character(InlineReader *reader, const char *at) {
    size_t length = *at == '\\' && at[1] && strchr(ESCAPABLE, at[1]) ? 2 : 1;
    g_string_append_c(reader->text, at[length - 1]);
    return length;
}

static void set_text(Paragraph *paragraph, const char *source, StringPool *pool) {
    g_autoptr(GString) text = g_string_new("");
    paragraph->stresses = g_array_new(FALSE, FALSE, sizeof(Stress));
    InlineReader reader = {.source = source, .text = text, .stresses = paragraph->stresses};
    for (const char *at = source; *at;) {
        size_t length = read_stress(&reader, at);
        if (!length)
            length = read_link(&reader, at);
        at += length ? length : read_character(&reader, at);
    }
    paragraph->text = g_string_chunk_insert(pool, text->str);
}

/* ---- Lines ---- */

typedef struct {
    GArray *paragraphs;
    StringPool *pool;
    Paragraph open; /* the one whose lines are being gathered */
    GString *lines;
    char joint; /* between those and a further line */
} LineReader;

static void end_paragraph(LineReader *reader) {
    if (reader->lines->len) {
        set_text(&reader->open, reader->lines->str, reader->pool);
        g_array_append_val(reader->paragraphs, reader->open);
    }
    reader->open = (Paragraph){.part = FRONT_INTRODUCTION, .role = PARAGRAPH_BODY};
    g_string_truncate(reader->lines, 0);
}

/* A line of ---, which makes a heading of a line just above it. */
static bool is_rule(const char *line) {
    return strchr("-=*", *line) && strspn(line, (char[]){*line, '\0'}) == strlen(line) && strlen(line) >= SHORTEST_RULE;
}

/* Begins a paragraph if the line has a mark for one, and returns the line without that. */
static const char *read_mark(LineReader *reader, const char *line) {
    size_t length = strcspn(line, " \t");
    size_t digits = strspn(line, "0123456789");
    bool is_heading = strspn(line, "#") == length;
    bool is_bullet = (length == 1 && strchr("-*+", *line)) || (length == strlen("•") && g_str_has_prefix(line, "•"));
    bool is_number = digits && digits <= MOST_MARKER_DIGITS && length == digits + 1 && strchr(".)", line[digits]);
    if (*line == '>') {
        if (reader->open.role != PARAGRAPH_QUOTE)
            end_paragraph(reader);
        reader->open.role = PARAGRAPH_QUOTE;
        return line + strspn(line, "> \t");
    }
    if (!line[length] || !(is_heading || is_bullet || is_number))
        return line;
    end_paragraph(reader);
    reader->open.role = is_heading ? PARAGRAPH_SUBHEADING : PARAGRAPH_ITEM;
    if (!is_heading)
        reader->open.marker = is_bullet ? "•" : g_string_chunk_insert_len(reader->pool, line, (gssize)length);
    return line + length + strspn(line + length, " \t");
}

static void read_line(LineReader *reader, char *line, bool is_wrapped) {
    bool ends_in_break = g_str_has_suffix(line, "  ");
    g_strstrip(g_strdelimit(line, "\t", ' '));
    if (!*line || is_rule(line)) {
        if (*line && *line != '*' && reader->open.role == PARAGRAPH_BODY)
            reader->open.role = PARAGRAPH_SUBHEADING;
        end_paragraph(reader);
        return;
    }
    const char *text = read_mark(reader, line);
    if (reader->lines->len)
        g_string_append_c(reader->lines, reader->joint);
    g_string_append(reader->lines, text);
    bool is_short = g_utf8_strlen(line, -1) < SHORTEST_WRAPPED_LINE;
    reader->joint = ends_in_break || is_short ? '\n' : ' ';
    if (reader->open.role == PARAGRAPH_SUBHEADING || !(is_wrapped || is_short))
        end_paragraph(reader);
}

static bool has_wrapped_lines(char **lines) {
    for (; *lines; lines++)
        if (g_utf8_strlen(*lines, -1) > LONGEST_WRAPPED_LINE)
            return false;
    return true;
}

void introduction_append(GArray *paragraphs, const char *text, const Words *words, StringPool *pool) {
    guint first = paragraphs->len;
    g_autoptr(GString) gathered = g_string_new("");
    LineReader reader = {.paragraphs = paragraphs, .pool = pool, .lines = gathered};
    end_paragraph(&reader);
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    bool is_wrapped = has_wrapped_lines(lines);
    for (char **line = lines; *line; line++)
        read_line(&reader, *line, is_wrapped);
    end_paragraph(&reader);
    if (first == paragraphs->len)
        return;
    if (paragraph_at(paragraphs, first)->role != PARAGRAPH_SUBHEADING) {
        Paragraph heading = {.part = FRONT_INTRODUCTION, .text = TR_CONTEXT(words, "heading", "Introduction")};
        g_array_insert_val(paragraphs, first, heading);
    }
    paragraph_at(paragraphs, first)->role = PARAGRAPH_HEADING;
}
