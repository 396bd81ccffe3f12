/* Codes, links and addresses as people type and paste them. Nothing here opens a socket. */
#include "addresses/home_address.h"
#include "common/invitation.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

static void an_invitation_is_read_in_any_usual_form(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"XM4K", ""},
        {" xm 4k\r\n", ""},
        {"Xm-4K", ""},
        {"XM\u20134K", ""},
        {"/join/xm4k", ""},
        {"http://192.168.1.20:7447/join/XM4K", "http://192.168.1.20:7447"},
        {"http://192.168.1.20:7447/join/XM4K?near", "http://192.168.1.20:7447"},
        {"192.168.1.20/join/xm-4k/", "http://192.168.1.20:7447"},
        {"HTTPS://Games.Example/JOIN/XM4K?from=chat", "https://games.example"},
        {"Come and play: <http://[::1]:80/join/XM4K>. Love, Zoë", "http://[::1]"},
        {"\u201chttp://attic.example:8/join/XM4K\u201d", "http://attic.example:8"},
        {"wss://games.example:8443/ws?room=xm4k", "https://games.example:8443"},
    };
    for (size_t index = 0; index < sizeof CASES / sizeof *CASES; index++) {
        Invitation invitation;
        assert_null(invitation_read(CASES[index][0], &invitation));
        assert_string_equal(invitation.room, "XM4K");
        assert_string_equal(invitation.server, CASES[index][1]);
    }
}

static void a_wrong_invitation_is_explained(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"", "four letters"},
        {"XM4", "four letters"},
        {"XM4KXM4KX", "four letters"},
        {"XM0K", "never has 0"},
        {"http://attic.example/", "names no room"},
        {"http://attic.example/join/", "four letters"},
        {"http://attic.example:99999/join/XM4K", "address"},
        {"http://me@attic.example/join/XM4K", "address"},
    };
    for (size_t index = 0; index < sizeof CASES / sizeof *CASES; index++) {
        Invitation invitation;
        const char *problem = invitation_read(CASES[index][0], &invitation);
        assert_non_null(problem);
        assert_non_null(strstr(problem, CASES[index][1]));
    }
}

static void an_address_has_one_form(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"attic.example", "http://attic.example:7447"},
        {" Attic.Example:81/ \n", "http://attic.example:81"},
        {"http://attic.example", "http://attic.example"},
        {"https://attic.example:443/join/XM4K", "https://attic.example"},
        {"", NULL},
        {"http://", NULL},
        {"ftp://attic.example", NULL},
        {"attic.example:0", NULL},
        {"attic example", NULL},
        {"attic.example/games", NULL},
    };
    for (size_t index = 0; index < sizeof CASES / sizeof *CASES; index++) {
        char server[SERVER_URL_SIZE] = "";
        char again[SERVER_URL_SIZE] = "";
        const char *problem = invitation_read_server(CASES[index][0], server);
        assert_int_equal(problem != NULL, CASES[index][1] == NULL);
        if (CASES[index][1] != NULL) {
            assert_string_equal(server, CASES[index][1]);
            assert_null(invitation_read_server(server, again));
            assert_string_equal(again, server);
        }
    }
}

static void the_home_network_is_preferred_to_a_virtual_one(void **state) {
    (void)state;
    static const char *const ADDRESSES[] = {"127.0.0.1", "192.168.122.1", "10.0.0.5"};
    char names[][8] = {"lo", "virbr0", "wlan0"};
    uv_interface_address_t interfaces[3] = {{.is_internal = 1}};
    for (int index = 0; index < 3; index++) {
        interfaces[index].name = names[index];
        uv_ip4_addr(ADDRESSES[index], 0, &interfaces[index].address.address4);
    }
    char host[32];
    assert_false(home_address_choose(interfaces, 1, host, sizeof host));
    assert_true(home_address_choose(interfaces, 3, host, sizeof host));
    assert_string_equal(host, "10.0.0.5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_invitation_is_read_in_any_usual_form),
        cmocka_unit_test(a_wrong_invitation_is_explained),
        cmocka_unit_test(an_address_has_one_form),
        cmocka_unit_test(the_home_network_is_preferred_to_a_virtual_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
