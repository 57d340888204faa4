// Linux's renameat2, which glibc declares only under _GNU_SOURCE and Swift therefore cannot see.
extern int renameat2(int, const char *, int, const char *, unsigned);

enum { LARDER_AT_FDCWD = -100, LARDER_RENAME_NOREPLACE = 1, LARDER_RENAME_EXCHANGE = 2 };

static inline int larder_rename_to_free_name(const char *from, const char *to) {
    return renameat2(LARDER_AT_FDCWD, from, LARDER_AT_FDCWD, to, LARDER_RENAME_NOREPLACE);
}

static inline int larder_exchange(const char *first, const char *second) {
    return renameat2(LARDER_AT_FDCWD, first, LARDER_AT_FDCWD, second, LARDER_RENAME_EXCHANGE);
}
