#include "print/pdf_finishing.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#define CATALOGUE_OPENING "\n<< /Type /Catalog\n"

enum {
    ENTRY_LENGTH = 20,   /* of a line in the table of objects */
    ENTRY_STATE_AT = 17, /* "n" if the object is in use */
    TRAILER_END = 32,    /* the last so many bytes have the table's place */
    INFLATION_STEP = 8192,
    COMPRESSION = 3, /* zlib's usual level would take a quarter as long as the drawing did */
};

typedef struct {
    guint number;
    const char *start, *end;
    const char *data; /* of its stream; NULL if it has none */
} PdfObject;

/* What becomes of the object with a number. */
typedef struct {
    bool is_content;
    size_t stream_length; /* where it is the length of a stream that has changed; else 0 */
    guint64 offset;       /* 0 for one that is not in use */
} ObjectFate;

typedef struct {
    GArray *objects; /* of PdfObject, in the file's order */
    ObjectFate *fates;
    guint count; /* of numbers */
    const char *trailer, *trailer_end;

    double bleed;
    const Words *words;
    FILE *stream;
    guint64 written;
    PdfFindings *findings;
    z_stream inflater, deflater;
    GString *content, *changed, *packed;
} Finisher;

static const char *find(const char *start, const char *end, const char *text) {
    return g_strstr_len(start, end - start, text);
}

/* In the object's dictionary. */
static const char *find_key(const PdfObject *object, const char *key) {
    return find(object->start, object->data ? object->data : object->end, key);
}

/* The number of the object that a key refers to; 0 if there is none. */
static guint reference_of(const Finisher *finisher, const PdfObject *object, const char *key) {
    const char *found = find_key(object, key);
    guint64 number = found ? g_ascii_strtoull(found + strlen(key), NULL, 10) : 0;
    return number < finisher->count ? (guint)number : 0;
}

/* Only the start counts, since a title in the file's properties may hold any words. */
static bool opens_with(const PdfObject *object, const char *opening) {
    const char *second_line = find(object->start, object->end, "\n");
    return second_line && strncmp(second_line, opening, strlen(opening)) == 0;
}

static bool is_page(const PdfObject *object) {
    return opens_with(object, "\n<< /Type /Page ");
}

/* ---- Reading ---- */

static int in_file_order(const void *a, const void *b) {
    const char *first = ((const PdfObject *)a)->start;
    const char *second = ((const PdfObject *)b)->start;
    return (first > second) - (first < second);
}

/* NULL if there is none. */
static const char *find_table(const GString *draft) {
    static const char key[] = "startxref\n";
    const char *found = draft->len > TRAILER_END ? strstr(draft->str + draft->len - TRAILER_END, key) : NULL;
    guint64 offset = found ? g_ascii_strtoull(found + strlen(key), NULL, 10) : draft->len;
    return offset < draft->len && g_str_has_prefix(draft->str + offset, "xref\n0 ") ? draft->str + offset : NULL;
}

/* An object ends where the next begins. */
static void find_ends(Finisher *finisher, const char *table) {
    static const char before_data[] = ">>\nstream\n";
    g_array_sort(finisher->objects, in_file_order);
    for (guint i = 0; i < finisher->objects->len; i++) {
        PdfObject *object = &g_array_index(finisher->objects, PdfObject, i);
        object->end = i + 1 < finisher->objects->len ? object[1].start : table;
        const char *found = find(object->start, object->end, before_data);
        object->data = found ? found + strlen(before_data) : NULL;
        if (is_page(object))
            finisher->fates[reference_of(finisher, object, "/Contents ")].is_content = true;
    }
}

static bool read_objects(Finisher *finisher, const GString *draft) {
    const char *table = find_table(draft);
    if (!table)
        return false;
    char *entries;
    guint64 count = g_ascii_strtoull(table + strlen("xref\n0 "), &entries, 10);
    entries++;
    if (count >= (size_t)(draft->str + draft->len - entries) / ENTRY_LENGTH)
        return false;
    finisher->count = (guint)count;
    finisher->fates = g_new0(ObjectFate, finisher->count + 1);
    for (guint number = 0; number < finisher->count; number++) {
        const char *entry = entries + (size_t)number * ENTRY_LENGTH;
        guint64 offset = g_ascii_strtoull(entry, NULL, 10);
        PdfObject object = {.number = number, .start = draft->str + MIN(offset, draft->len)};
        if (entry[ENTRY_STATE_AT] == 'n' && object.start < table)
            g_array_append_val(finisher->objects, object);
    }
    finisher->trailer = entries + (size_t)finisher->count * ENTRY_LENGTH;
    finisher->trailer_end = strstr(finisher->trailer, "startxref");
    find_ends(finisher, table);
    return finisher->objects->len > 0 && finisher->trailer_end;
}

/* ---- A page's content ---- */

static bool unpack(Finisher *finisher, const PdfObject *object) {
    z_stream *inflater = &finisher->inflater;
    inflateReset(inflater);
    inflater->next_in = (const Bytef *)object->data;
    inflater->avail_in = (uInt)(object->end - object->data);
    int status = Z_OK;
    while (status == Z_OK) {
        g_string_set_size(finisher->content, inflater->total_out + INFLATION_STEP);
        inflater->next_out = (Bytef *)finisher->content->str + inflater->total_out;
        inflater->avail_out = INFLATION_STEP;
        status = inflate(inflater, Z_NO_FLUSH);
    }
    g_string_set_size(finisher->content, inflater->total_out);
    return status == Z_STREAM_END;
}

static bool pack(Finisher *finisher) {
    z_stream *deflater = &finisher->deflater;
    deflateReset(deflater);
    g_string_set_size(finisher->packed, deflateBound(deflater, (uLong)finisher->changed->len));
    deflater->next_in = (const Bytef *)finisher->changed->str;
    deflater->avail_in = (uInt)finisher->changed->len;
    deflater->next_out = (Bytef *)finisher->packed->str;
    deflater->avail_out = (uInt)finisher->packed->len;
    bool is_whole = deflate(deflater, Z_FINISH) == Z_STREAM_END;
    g_string_set_size(finisher->packed, deflater->total_out);
    return is_whole;
}

/* The bracket that ends a string. Cairo puts a backslash before any within it. */
static const char *end_of_string(const char *at, const char *end) {
    while (at < end && *at != ')')
        at += *at == '\\' ? 2 : 1;
    return at;
}

static bool is_colour_operator(const char *at) {
    return ((at[0] == 'r' && at[1] == 'g') || (at[0] == 'R' && at[1] == 'G')) && at[-1] == ' ' &&
           g_ascii_isspace(at[2]);
}

/* If the three numbers before an operator are equal, the length of each with its space; else 0. */
static size_t grey_operand_length(const char *start, const char *name) {
    const char *last = name - 1;
    while (last > start && !g_ascii_isspace(last[-1]))
        last--;
    size_t length = (size_t)(name - last);
    if ((size_t)(last - start) <= 2 * length)
        return 0;
    const char *first = last - 2 * length;
    return g_ascii_isspace(first[-1]) && memcmp(first, first + length, 2 * length) == 0 ? length : 0;
}

/* "0.5 0.5 0.5 rg" becomes "0.5 g", but not within a text that happens to say so. */
static void write_greys_as_grey(Finisher *finisher) {
    const char *start = finisher->content->str;
    const char *end = start + finisher->content->len;
    const char *copied = start;
    g_string_truncate(finisher->changed, 0);
    for (const char *at = start + 1; at < end; at++) {
        if (*at == '(') {
            at = end_of_string(at, end);
        } else if (is_colour_operator(at)) {
            size_t length = grey_operand_length(start, at);
            finisher->findings->has_colour |= !length;
            if (length) {
                g_string_append_len(finisher->changed, copied, at - 2 * length - copied);
                copied = at + 1;
            }
        }
    }
    g_string_append_len(finisher->changed, copied, end - copied);
}

/* ---- Writing ---- */

static void put_bytes(Finisher *finisher, const char *start, const char *end) {
    finisher->written += fwrite(start, 1, (size_t)(end - start), finisher->stream);
}

static void G_GNUC_PRINTF(2, 3) put(Finisher *finisher, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    put_bytes(finisher, text, text + strlen(text));
}

/* Its length is an object of its own, which follows it. */
static bool write_content(Finisher *finisher, const PdfObject *object) {
    if (!object->data || !unpack(finisher, object))
        return false;
    write_greys_as_grey(finisher);
    if (!pack(finisher))
        return false;
    finisher->fates[reference_of(finisher, object, "/Length ")].stream_length = finisher->packed->len;
    put_bytes(finisher, object->start, object->data);
    put_bytes(finisher, finisher->packed->str, finisher->packed->str + finisher->packed->len);
    put(finisher, "\nendstream\nendobj\n");
    return true;
}

/* `size` is the text of the page's width and height. */
static void write_box(Finisher *finisher, const char *name, const char *size, double inset) {
    char *rest;
    double width = g_ascii_strtod(size, &rest);
    double sides[] = {inset, inset, width - inset, g_ascii_strtod(rest, NULL) - inset};
    put(finisher, "/%s [", name);
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        put(finisher, " %s", g_ascii_formatd(number, sizeof number, "%.12g", sides[i]));
    }
    put(finisher, " ]\n   ");
}

/* The boxes take the group's place. */
static bool write_page(Finisher *finisher, const PdfObject *object) {
    static const char media_key[] = "/MediaBox [ 0 0 ";
    const char *media = find_key(object, media_key);
    const char *group = find_key(object, "/Group <<");
    const char *group_end = group ? find(group, object->end, ">>") : NULL;
    if (!media || !group_end)
        return false;
    put_bytes(finisher, object->start, group);
    if (finisher->bleed > 0)
        write_box(finisher, "BleedBox", media + strlen(media_key), 0);
    write_box(finisher, "TrimBox", media + strlen(media_key), finisher->bleed);
    const char *rest = group_end + strlen(">>");
    put_bytes(finisher, rest + strspn(rest, " \n"), object->end);
    return true;
}

/* Cairo lists an image once for each time that it is drawn, but a dictionary may have a key only once. */
static void write_resources(Finisher *finisher, const PdfObject *object) {
    static const char key[] = "/XObject <<";
    const char *found = find_key(object, key);
    const char *end = found ? find(found, object->end, " >>") : NULL;
    if (!end) {
        put_bytes(finisher, object->start, object->end);
        return;
    }
    const char *start = found + strlen(key);
    put_bytes(finisher, object->start, start);
    for (const char *entry = start, *next; entry < end; entry = next) {
        next = find(entry + 1, end, " /");
        next = next ? next : end;
        g_autofree char *text = g_strndup(entry, (gsize)(next - entry));
        if (!find(start, entry, text))
            put_bytes(finisher, entry, next);
    }
    put_bytes(finisher, end, object->end);
}

/* The direction tells a viewer on which side the book is bound. */
static void write_catalogue(Finisher *finisher, const PdfObject *object) {
    const char *rest = find_key(object, CATALOGUE_OPENING) + strlen(CATALOGUE_OPENING);
    put_bytes(finisher, object->start, rest);
    if (!g_str_equal(words_language(finisher->words), "en"))
        put(finisher, "   /Lang (%s)\n", words_language(finisher->words));
    if (finisher->words->is_right_to_left)
        put(finisher, "   /ViewerPreferences << /Direction /R2L >>\n");
    put_bytes(finisher, rest, object->end);
}

static bool write_object(Finisher *finisher, const PdfObject *object) {
    ObjectFate *fate = &finisher->fates[object->number];
    fate->offset = finisher->written;
    if (fate->is_content)
        return write_content(finisher, object);
    if (is_page(object))
        return write_page(finisher, object);
    if (fate->stream_length) {
        put(finisher, "%u 0 obj\n   %" G_GSIZE_FORMAT "\nendobj\n", object->number, fate->stream_length);
        return true;
    }
    if (opens_with(object, "\n<<\n   /ExtGState <<")) {
        write_resources(finisher, object);
        return true;
    }
    if (opens_with(object, CATALOGUE_OPENING)) {
        write_catalogue(finisher, object);
        return true;
    }
    /* Pictures, and letters that are pictures, are streams. */
    if (object->data) {
        finisher->findings->has_transparency |= find_key(object, "/SMask") || find_key(object, "/Transparency");
        finisher->findings->has_colour |= find_key(object, "/DeviceRGB") != NULL;
    }
    put_bytes(finisher, object->start, object->end);
    return true;
}

static void write_table(Finisher *finisher) {
    guint64 table = finisher->written;
    put(finisher, "xref\n0 %u\n", finisher->count);
    for (guint number = 0; number < finisher->count; number++) {
        guint64 offset = finisher->fates[number].offset;
        put(finisher, "%010" G_GUINT64_FORMAT " %s \n", offset, offset ? "00000 n" : "65535 f");
    }
    put_bytes(finisher, finisher->trailer, finisher->trailer_end);
    put(finisher, "startxref\n%" G_GUINT64_FORMAT "\n%%%%EOF\n", table);
}

static bool write_all(Finisher *finisher, const GString *draft) {
    put_bytes(finisher, draft->str, g_array_index(finisher->objects, PdfObject, 0).start);
    for (guint i = 0; i < finisher->objects->len; i++)
        if (!write_object(finisher, &g_array_index(finisher->objects, PdfObject, i)))
            return false;
    write_table(finisher);
    return true;
}

bool pdf_finishing_write(const GString *draft, double bleed, const Words *words, FILE *stream, PdfFindings *findings) {
    g_autoptr(GArray) objects = g_array_new(FALSE, FALSE, sizeof(PdfObject));
    g_autoptr(GString) content = g_string_new("");
    g_autoptr(GString) changed = g_string_new("");
    g_autoptr(GString) packed = g_string_new("");
    *findings = (PdfFindings){0};
    Finisher finisher = {.objects = objects,
                         .bleed = bleed,
                         .words = words,
                         .stream = stream,
                         .findings = findings,
                         .content = content,
                         .changed = changed,
                         .packed = packed};
    bool is_written = inflateInit(&finisher.inflater) == Z_OK && deflateInit(&finisher.deflater, COMPRESSION) == Z_OK &&
                      read_objects(&finisher, draft) && write_all(&finisher, draft);
    inflateEnd(&finisher.inflater);
    deflateEnd(&finisher.deflater);
    g_free(finisher.fates);
    return is_written;
}
