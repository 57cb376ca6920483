#include "formats/xml/silence.h"

#include <libxml/globals.h>
#include <libxml/parser.h>

static void *start_libxml(void *data) {
    xmlInitParser();
    return data;
}

static void ignore_message(void *data, const char *format, ...) {
    (void)data, (void)format;
}

XmlSilence xml_silence_begin(void) {
    static GOnce started = G_ONCE_INIT;
    g_once(&started, start_libxml, NULL);
    XmlSilence silence = {
        .generic_handler = xmlGenericError,
        .generic_data = xmlGenericErrorContext,
        .structured_handler = xmlStructuredError,
        .structured_data = xmlStructuredErrorContext,
    };
    xmlSetGenericErrorFunc(NULL, ignore_message);
    xmlSetStructuredErrorFunc(NULL, NULL);
    return silence;
}

void xml_silence_end(XmlSilence *silence) {
    xmlSetGenericErrorFunc(silence->generic_data, silence->generic_handler);
    xmlSetStructuredErrorFunc(silence->structured_data, silence->structured_handler);
}
