#include "read/text/named_line.h"

#include "base/words.h"
#include "model/shapes.h"

#include <glib.h>
#include <string.h>

#define ENDERS " \t\r\n\"';|"

enum {
    LONGEST_TARGET = 8, /* in digits */
    LONGEST_OPERATION = sizeof "−" - 1,
};

bool named_line_begins(const char *text) {
    const Kind *kind = kind_of_line(text);
    const char *size = kind ? text + strlen(kind->name) + 1 : "";
    /* After a space it could be a title, as in "NAME: 4 stars", unless a second colon follows. */
    if (*size == ' ' && g_ascii_isdigit(size[1]))
        return size[1 + strspn(size + 1, G_CSET_DIGITS)] == ':';
    return g_ascii_isdigit(*size) || (*size == '.' && strcspn(size, ENDERS) > MAX_SIZE);
}

/* A longer word, such as anti-NAME, names other rules. The letter of an escape such as \n is no part of one. */
const char *word_before(const char *text, const char *end) {
    const char *start = end;
    while (start > text &&
           (g_ascii_isalpha(start[-1]) || (start[-1] == '-' && start - 1 > text && g_ascii_isalpha(start[-2]))))
        start--;
    return start + (start > text && start < end && start[-1] == '\\');
}

const char *named_line_in(const char *text) {
    for (const char *colon = strchr(text, ':'); colon; colon = strchr(colon + 1, ':')) {
        const char *name = word_before(text, colon);
        if (named_line_begins(name))
            return name;
    }
    return NULL;
}

/* Whether an item could be a cage's number, or a clue. */
static bool is_list_item(const char *item) {
    item += strspn(item, " ");
    size_t length = strcspn(item, ENDERS ",:");
    size_t digits = strspn(item, G_CSET_DIGITS);
    if (!digits)
        return length <= 1;
    return digits <= LONGEST_TARGET && length - digits <= LONGEST_OPERATION && item[digits] != '.';
}

size_t named_line_length(const char *line) {
    size_t length = 1;
    const char *item = line;
    for (; line[length]; length++) {
        bool is_space_in_list = line[length] == ' ' && strchr(",:", line[length - 1]);
        if (strchr(ENDERS, line[length]) && !is_space_in_list)
            break;
        /* In CSV without quotation marks, other fields follow a comma too. */
        if (line[length] == ',' && (!is_list_item(item) || !is_list_item(line + length + 1)))
            break;
        if (strchr(",:", line[length]))
            item = line + length + 1;
    }
    while (line[length - 1] == ',')
        length--;
    return length;
}

static void keep_fault(LineFault fault, va_list arguments, void *clause) {
    const char *format = fault.plural ? MSG_PLURAL(fault.format, fault.plural, fault.count) : MSG(fault.format);
    *(char **)clause = g_strdup_vprintf(format, arguments);
}

char *named_line_fault(const char *line, size_t length) {
    char *clause = NULL;
    grid_from_line(line, length, &(Grid){0}, &(LineFaultListener){keep_fault, &clause});
    return clause;
}
