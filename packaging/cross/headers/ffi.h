// GObject uses libffi only to call a signal's handlers, and nothing here connects one.
#pragma once

#include <stdlib.h>

typedef struct {
    size_t size;
} ffi_type;
typedef int ffi_cif;
typedef long ffi_arg;
typedef long ffi_sarg;

enum { FFI_OK, FFI_DEFAULT_ABI };

static ffi_type ffi_type_void, ffi_type_sint, ffi_type_uint, ffi_type_slong, ffi_type_ulong, ffi_type_sint64,
    ffi_type_uint64, ffi_type_float, ffi_type_double, ffi_type_pointer;

#define ffi_prep_cif(...) (abort(), FFI_OK)
#define ffi_call(...) abort()
