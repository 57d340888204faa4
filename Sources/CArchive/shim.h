#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

/// libarchive turns names into the thread's character set, which is ASCII unless one is chosen.
static inline int read_next_header_in_utf8(struct archive *archive, struct archive_entry **entry) {
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    if (!utf8) return archive_read_next_header(archive, entry);
    locale_t before = uselocale(utf8);
    int status = archive_read_next_header(archive, entry);
    uselocale(before);
    freelocale(utf8);
    return status;
}

/// A zip's names are marked as UTF-8 only if that is the thread's character set.
static inline int write_header_in_utf8(struct archive *archive, struct archive_entry *entry) {
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    if (!utf8) return archive_write_header(archive, entry);
    locale_t before = uselocale(utf8);
    int status = archive_write_header(archive, entry);
    uselocale(before);
    freelocale(utf8);
    return status;
}
