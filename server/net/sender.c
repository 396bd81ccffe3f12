/* Forwarded headers are believed from a trusted proxy, and from the server's own tunnel. */
#include "net/sender.h"

#include "net/arrival.h"
#include "net/partner_address.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char FORWARDED_PROTO[] = "x-forwarded-proto:";

static bool has_header(struct lws *link, const char *name) {
    return lws_hdr_custom_length(link, name, (int)strlen(name)) >= 0;
}

static bool is_forwarded(struct lws *link) {
    return lws_hdr_total_length(link, WSI_TOKEN_X_FORWARDED_FOR) > 0 ||
           has_header(link, FORWARDED_PROTO);
}

static bool is_proxied(struct lws *link) {
    return is_forwarded(link) || lws_hdr_total_length(link, WSI_TOKEN_HTTP_X_REAL_IP) > 0 ||
           has_header(link, "x-forwarded-host:") || has_header(link, "forwarded:") ||
           lws_hdr_total_length(link, WSI_TOKEN_HTTP_VIA) > 0;
}

static bool may_be_tunnel(const Server *server, const Ip *peer) {
    Ip own;
    const char *host = server->local_address.host;
    return server->options->wants_tunnel &&
           (ip_is_loopback(peer) ||
            (ip_read(host, strlen(host), &own) && memcmp(&own, peer, sizeof own) == 0));
}

bool sender_may_be_proxy(const Server *server, const Ip *peer) {
    return ip_ranges_hold(&server->options->proxies, peer) || may_be_tunnel(server, peer);
}

/* Both tunnel programs pass on the visitor's Host, and end X-Forwarded-For with the visitor's
 * address. Something else on this computer, such as a forwarded port, might add nothing. */
static bool is_from_tunnel(const Server *server, const Ip *peer, const char *host) {
    const char *tunnels_host = server->tunnel.address.host;
    return tunnels_host[0] != '\0' && strcasecmp(host, tunnels_host) == 0 &&
           may_be_tunnel(server, peer);
}

static Ip forwarded_ip(const Server *server, struct lws *link, const Ip *proxy) {
    char chain[HEADER_BYTES];
    if (lws_hdr_copy(link, chain, sizeof chain, WSI_TOKEN_X_FORWARDED_FOR) <= 0) {
        return *proxy;
    }
    return ip_forwarded(proxy, chain, &server->options->proxies);
}

/* Of a chain of proxies, the first is the one that the visitor spoke to. */
static bool came_by_https(const Server *server, struct lws *link, bool is_trusted) {
    char scheme[64] = "";
    if (is_trusted) {
        lws_hdr_custom_copy(link, scheme, sizeof scheme, FORWARDED_PROTO,
                            sizeof FORWARDED_PROTO - 1);
    }
    scheme[strcspn(scheme, ", ")] = '\0';
    return scheme[0] != '\0' ? strcasecmp(scheme, "https") == 0 : server->local_address.is_secure;
}

static bool read_whole_site(const char *url, Address *site) {
    const char *rest = strstr(url, "://") != NULL ? address_read(url, site) : NULL;
    return rest != NULL && rest[0] == '\0';
}

static bool read_host(const char *host, bool is_secure, Address *site) {
    char url[SERVER_URL_SIZE];
    snprintf(url, sizeof url, "%s://%s", is_secure ? "https" : "http", host);
    return read_whole_site(url, site);
}

/* The host is put in pages and addresses, so one that is not plainly a host is not used. */
static Address read_site(const Server *server, struct lws *link, const char *host, bool is_secure) {
    Address site;
    if (!read_host(host, is_secure, &site)) {
        site = address_from_here(server->local_address);
        if (is_proxied(link)) {
            snprintf(site.host, sizeof site.host, "127.0.0.1");
        }
    }
    return site;
}

static bool is_same_site(const Address *one, const Address *other) {
    return one->is_secure == other->is_secure && one->port == other->port &&
           strcmp(one->host, other->host) == 0;
}

static bool is_listed(const Server *server, const Address *site) {
    const Origins *origins = &server->options->origins;
    for (int index = 0; index < origins->count; index++) {
        if (is_same_site(site, &origins->sites[index])) {
            return true;
        }
    }
    return is_same_site(site, &server->options->public_address) ||
           is_same_site(site, &server->tunnel.address);
}

/* The scheme is not held against the request's own host, as a proxy may not have told it. */
static PageKind read_page(const Server *server, struct lws *link, const char *host, Address *page) {
    char origin[SERVER_URL_SIZE];
    if (lws_hdr_total_length(link, WSI_TOKEN_ORIGIN) == 0) {
        return PAGE_OURS_OR_NONE;
    }
    if (lws_hdr_copy(link, origin, sizeof origin, WSI_TOKEN_ORIGIN) <= 0 ||
        !read_whole_site(origin, page)) {
        return PAGE_FOREIGN;
    }
    Address own;
    if (read_host(host, page->is_secure, &own) && is_same_site(page, &own)) {
        return PAGE_OURS_OR_NONE;
    }
    return is_listed(server, page) ? PAGE_ALLOWED : PAGE_FOREIGN;
}

static void tell_of_untrusted_proxy(Server *server, const Ip *peer) {
    if (!server->has_told_of_proxy) {
        server->has_told_of_proxy = true;
        log_write(&(LogLine){
            LOG_LEVEL_WARNING, "untrusted_proxy",
            .fields = {
                {"peer", .text = ip_is_loopback(peer) ? "this_computer" : "elsewhere"},
                {"hint", .text = "Forwarded headers were passed over. If that proxy is yours, name "
                                 "it with --trust-proxy, or all its visitors share one address's "
                                 "limits."}}});
    }
}

Sender sender_read(Server *server, struct lws *link) {
    char host[HOST_NAME_SIZE] = "";
    lws_hdr_copy(link, host, sizeof host, WSI_TOKEN_HOST);
    Ip peer = arrival_of(link)->peer;
    bool is_trusted =
        ip_ranges_hold(&server->options->proxies, &peer) || is_from_tunnel(server, &peer, host);
    if (!is_trusted && is_forwarded(link)) {
        tell_of_untrusted_proxy(server, &peer);
    }
    Sender sender = {.ip = is_trusted ? forwarded_ip(server, link, &peer) : peer,
                     .site =
                         read_site(server, link, host, came_by_https(server, link, is_trusted))};
    sender.is_here = !is_proxied(link) && ip_is_loopback(&peer) &&
                     address_scope(&sender.site) == SCOPE_THIS_COMPUTER;
    sender.page_kind = read_page(server, link, host, &sender.page);
    return sender;
}
