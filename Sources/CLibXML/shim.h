#include <libxml/xmlversion.h>
// The system's ICU headers clash with Foundation's own. They only add fields to a struct that is never looked into.
#undef LIBXML_ICU_ENABLED
#include <libxml/HTMLparser.h>
#include <libxml/encoding.h>
#include <libxml/parserInternals.h>
#include <libxml/SAX2.h>
