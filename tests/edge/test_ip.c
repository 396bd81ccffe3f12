/* Addresses, ranges, and whom a proxy speaks for. */
#include "addresses/ip.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

static Ip ip(const char *text) {
    Ip read;
    assert_true(ip_read(text, strlen(text), &read));
    return read;
}

static bool is_same(Ip one, Ip other) {
    return memcmp(&one, &other, sizeof one) == 0;
}

static bool is_one_subscriber(const char *one, const char *other) {
    Ip first = ip(one);
    Ip second = ip(other);
    return is_same(ip_subscriber(&first), ip_subscriber(&second));
}

static bool holds(const char *range, const char *address) {
    IpRanges ranges = {0};
    Ip read = ip(address);
    assert_true(ip_ranges_add(&ranges, range));
    return ip_ranges_hold(&ranges, &read);
}

static void an_address_is_read_as_proxies_write_it(void **state) {
    (void)state;
    assert_true(is_same(ip(" 192.0.2.1:4711 "), ip("192.0.2.1")));
    assert_true(is_same(ip("::FFFF:c000:201"), ip("192.0.2.1")));
    assert_true(is_same(ip("[2001:DB8::1]:4711"), ip("2001:db8:0::1")));
    assert_true(is_same(ip("fe80::1%eth0"), ip("fe80::1")));
    static const char *const WRONG[] = {"", "unknown", "192.0.2", "192.0.2.256", "[", ":", "::g"};
    for (size_t index = 0; index < sizeof WRONG / sizeof *WRONG; index++) {
        assert_false(ip_read(WRONG[index], strlen(WRONG[index]), &(Ip){0}));
    }
}

static void an_ipv6_address_counts_by_its_64(void **state) {
    (void)state;
    assert_true(is_one_subscriber("2001:db8:0:1::1", "2001:db8:0:1:ffff:ffff:ffff:ffff"));
    assert_false(is_one_subscriber("2001:db8:0:1::1", "2001:db8:0:2::1"));
    assert_true(is_one_subscriber("::ffff:192.0.2.1", "192.0.2.1"));
    assert_false(is_one_subscriber("::ffff:192.0.2.1", "::ffff:192.0.2.2"));
}

static void a_range_ends_at_its_last_bit(void **state) {
    (void)state;
    assert_true(holds("172.16.0.0/12", "172.31.255.255"));
    assert_false(holds("172.16.0.0/12", "172.32.0.0"));
    assert_true(holds("127.0.0.1", "::ffff:127.0.0.1"));
    assert_false(holds("127.0.0.1", "127.0.0.2"));
    assert_true(holds("2001:db8::/33", "2001:db8:7fff::1"));
    assert_false(holds("2001:db8::/33", "2001:db8:8000::"));
    assert_true(holds("0.0.0.0/0", "192.0.2.1"));
    assert_false(holds("0.0.0.0/0", "2001:db8::1"));
}

static void a_wrong_range_or_one_too_many_is_refused(void **state) {
    (void)state;
    static const char *const WRONG[] = {"10.0.0.0/",   "10.0.0.0/33", "::/129",
                                        "10.0.0.0/-1", "10.0.0.0/8x", "localhost"};
    IpRanges ranges = {0};
    for (size_t index = 0; index < sizeof WRONG / sizeof *WRONG; index++) {
        assert_false(ip_ranges_add(&ranges, WRONG[index]));
    }
    for (int count = 0; count < MOST_RANGES; count++) {
        assert_true(ip_ranges_add(&ranges, "::1/128"));
    }
    assert_false(ip_ranges_add(&ranges, "::1"));
}

static void a_proxy_speaks_for_the_last_stranger_in_its_chain(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"192.0.2.1", "192.0.2.1"},
        {"198.51.100.7, 192.0.2.1", "192.0.2.1"},
        {"198.51.100.7,192.0.2.1, 10.0.0.3,10.0.0.2", "192.0.2.1"},
        {"rubbish, 10.0.0.9, 192.0.2.1", "192.0.2.1"},
        {"10.0.0.3, 10.0.0.2", "10.0.0.3"},
        {"192.0.2.1, unknown, 10.0.0.2", "10.0.0.2"},
        {"192.0.2.1,", "10.0.0.1"},
        {",", "10.0.0.1"},
        {"", "10.0.0.1"},
    };
    IpRanges trusted = {0};
    Ip proxy = ip("10.0.0.1");
    assert_true(ip_ranges_add(&trusted, "10.0.0.0/8"));
    for (size_t index = 0; index < sizeof CASES / sizeof *CASES; index++) {
        assert_true(is_same(ip_forwarded(&proxy, CASES[index][0], &trusted), ip(CASES[index][1])));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_address_is_read_as_proxies_write_it),
        cmocka_unit_test(an_ipv6_address_counts_by_its_64),
        cmocka_unit_test(a_range_ends_at_its_last_bit),
        cmocka_unit_test(a_wrong_range_or_one_too_many_is_refused),
        cmocka_unit_test(a_proxy_speaks_for_the_last_stranger_in_its_chain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
