#include <sqlite3.h>

// Swift cannot call a variadic function. This works only before the first connection is opened.
static inline void larder_configure_sqlite(void) {
    // SQLite counts its memory under one lock, which every allocation of every thread would take.
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    // What a savepoint can undo goes to a temporary file beyond this size. One added line passes the usual 64 KB.
    // It must stay under 128 KB: SQLite writes that much in one call, and takes a longer one for a full disk.
    sqlite3_config(SQLITE_CONFIG_STMTJRNL_SPILL, 124 * 1024);
}
