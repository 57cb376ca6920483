#include "formats/zip/minizip_io.h"

#include <string.h>

/*
 * Every function is supplied, since minizip-ng's fill_fopen64_filefunc() gives none to build on. Each is passed the
 * source or the file twice: as the caller's data, and as the stream that opening returned.
 */

static void *open_borrowed(void *data, const void *name, int mode) {
    (void)name, (void)mode;
    return data;
}

static int leave_open(void *data, void *stream) {
    (void)data, (void)stream;
    return 0;
}

static int stdio_origin(int origin) {
    if (origin == ZLIB_FILEFUNC_SEEK_SET)
        return SEEK_SET;
    return origin == ZLIB_FILEFUNC_SEEK_CUR ? SEEK_CUR : SEEK_END;
}

static uLong read_source(void *data, void *stream, void *buffer, uLong length) {
    (void)data;
    const MinizipSource *source = stream;
    size_t filled = input_read(source->input, buffer, length);
    if (!source->ends_in_zeros)
        return (uLong)filled;
    memset((char *)buffer + filled, 0, length - filled);
    return length;
}

static uLong write_nothing(void *data, void *stream, const void *bytes, uLong length) {
    (void)data, (void)stream, (void)bytes, (void)length;
    return 0;
}

static ZPOS64_T tell_source(void *data, void *stream) {
    (void)data;
    const MinizipSource *source = stream;
    return (ZPOS64_T)input_tell(source->input);
}

static long seek_source(void *data, void *stream, ZPOS64_T offset, int origin) {
    (void)data;
    const MinizipSource *source = stream;
    return input_seek(source->input, (int64_t)offset, stdio_origin(origin)) ? 0 : -1;
}

static int source_has_failed(void *data, void *stream) {
    (void)data;
    const MinizipSource *source = stream;
    return !input_check(source->input, NULL);
}

unzFile minizip_open_for_reading(MinizipSource *source) {
    zlib_filefunc64_def functions = {
        .zopen64_file = open_borrowed,
        .zread_file = read_source,
        .zwrite_file = write_nothing,
        .ztell64_file = tell_source,
        .zseek64_file = seek_source,
        .zclose_file = leave_open,
        .zerror_file = source_has_failed,
        .opaque = source,
    };
    return unzOpen2_64("", &functions);
}

static uLong read_file(void *data, void *file, void *buffer, uLong length) {
    (void)data;
    return (uLong)fread(buffer, 1, length, file);
}

static uLong write_file(void *data, void *file, const void *bytes, uLong length) {
    (void)data;
    return (uLong)fwrite(bytes, 1, length, file);
}

static ZPOS64_T tell_file(void *data, void *file) {
    (void)data;
    return (ZPOS64_T)ftello(file);
}

static long seek_file(void *data, void *file, ZPOS64_T offset, int origin) {
    (void)data;
    return fseeko(file, (off_t)offset, stdio_origin(origin));
}

static int file_has_failed(void *data, void *file) {
    (void)data;
    return ferror(file);
}

zipFile minizip_open_for_writing(FILE *file) {
    zlib_filefunc64_def functions = {
        .zopen64_file = open_borrowed,
        .zread_file = read_file,
        .zwrite_file = write_file,
        .ztell64_file = tell_file,
        .zseek64_file = seek_file,
        .zclose_file = leave_open,
        .zerror_file = file_has_failed,
        .opaque = file,
    };
    return zipOpen2_64("", APPEND_STATUS_CREATE, NULL, &functions);
}
