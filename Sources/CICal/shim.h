#include <dlfcn.h>
#include <libical/ical.h>
#include <stdbool.h>

#define LARDER_ICAL_FUNCTIONS(EACH)                                                                        \
    EACH(icalproperty_as_ical_string_r) EACH(icalproperty_free)                                            \
    EACH(icalproperty_new) EACH(icalproperty_set_x_name) EACH(icalproperty_set_value)                      \
    EACH(icalproperty_string_to_kind) EACH(icalproperty_kind_to_value_kind)                                \
    EACH(icalvalue_new_x) EACH(icalvalue_new_text) EACH(icalvalue_new_from_string) EACH(icalvalue_get_text) \
    EACH(icalvalue_string_to_kind) EACH(icalvalue_as_ical_string_r) EACH(icalvalue_free)                   \
    EACH(icalmemory_free_buffer) EACH(icalerror_set_errors_are_fatal)

/// libical and the ICU behind it cost an idle server memory, so it is not linked but loaded on first use.
typedef struct {
#define FIELD(name) __typeof__(name) *name;
    LARDER_ICAL_FUNCTIONS(FIELD)
#undef FIELD
} larder_ical;

static inline bool larder_ical_load(larder_ical *ical) {
    _Static_assert(ICAL_MAJOR_VERSION == 3, "the headers must be those of the library that is loaded");
    void *library = dlopen("libical.so.3", RTLD_NOW);
    if (!library) return false;
#define FIND(name) if (!(ical->name = dlsym(library, #name))) return false;
    LARDER_ICAL_FUNCTIONS(FIND)
#undef FIND
    ical->icalerror_set_errors_are_fatal(0);
    return true;
}
