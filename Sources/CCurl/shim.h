#include <curl/curl.h>
#include <dlfcn.h>
#include <stdbool.h>

/// libcurl and the libraries behind it cost an idle server memory, so it is not linked but loaded on first use.
typedef struct {
    CURL *(*easy_init)(void);
    CURLcode (*easy_perform)(CURL *);
    void (*easy_cleanup)(CURL *);
    const char *(*easy_strerror)(CURLcode);
    struct curl_slist *(*slist_append)(struct curl_slist *, const char *);
    void (*slist_free_all)(struct curl_slist *);
    /// These are variadic, so Swift calls them through the functions below.
    void *easy_setopt, *easy_getinfo;
} larder_curl;

static inline bool larder_curl_load(larder_curl *curl) {
    void *library = dlopen("libcurl.so.4", RTLD_NOW);
    if (!library) return false;
    CURLcode (*global_init)(long) = dlsym(library, "curl_global_init");
#define FIND(name) (curl->name = dlsym(library, "curl_" #name))
    return FIND(easy_init) && FIND(easy_perform) && FIND(easy_cleanup) && FIND(easy_strerror) &&
           FIND(slist_append) && FIND(slist_free_all) && FIND(easy_setopt) && FIND(easy_getinfo) &&
           global_init && global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
#undef FIND
}

#define SETTER(name, type)                                                                              \
    static inline bool larder_curl_set_##name(larder_curl curl, CURL *easy, CURLoption option, type value) { \
        return ((CURLcode(*)(CURL *, CURLoption, ...))curl.easy_setopt)(easy, option, value) == CURLE_OK; \
    }
SETTER(number, long)
SETTER(text, const char *)
SETTER(pointer, const void *)
SETTER(writer, curl_write_callback)
SETTER(opener, curl_opensocket_callback)
SETTER(watcher, curl_xferinfo_callback)
#undef SETTER

/// What libcurl says of the server's own certificate, a field to a line. It needs `CURLOPT_CERTINFO`.
static inline struct curl_slist *larder_curl_certificate(larder_curl curl, CURL *easy) {
    struct curl_certinfo *chain = NULL;
    ((CURLcode(*)(CURL *, CURLINFO, ...))curl.easy_getinfo)(easy, CURLINFO_CERTINFO, &chain);
    return chain && chain->num_of_certs > 0 ? chain->certinfo[0] : NULL;
}

static inline const char *larder_curl_last_address(larder_curl curl, CURL *easy) {
    char *address = NULL;
    ((CURLcode(*)(CURL *, CURLINFO, ...))curl.easy_getinfo)(easy, CURLINFO_EFFECTIVE_URL, &address);
    return address;
}
