/*
 * Keeps libxml2 from printing, for the length of a scope: `g_auto(XmlSilence) silence = xml_silence_begin();`.
 * Some of its complaints, such as those about encodings, bypass a parser's own handlers and go to the thread's. Those
 * may be the host program's, so they are put back afterwards. Every way into libxml2 from outside formats/ does this.
 */
#pragma once

#include <glib.h>
#include <libxml/xmlerror.h>

/* The handlers that were set aside. */
typedef struct {
    xmlGenericErrorFunc generic_handler;
    void *generic_data;
    xmlStructuredErrorFunc structured_handler;
    void *structured_data;
} XmlSilence;

/* The first call in a process also starts libxml2, which two threads must not do at once. */
XmlSilence xml_silence_begin(void);
void xml_silence_end(XmlSilence *silence);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(XmlSilence, xml_silence_end)
