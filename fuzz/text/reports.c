/* What other programs tell the server: a model's reply, and a tunnel's log. */
#include "text/readers.h"

#include "adviser/reply.h"
#include "tunnel/tunnel_log.h"

static const char KEY[] = "made-up-key";

static void read_reply(int status, const char *body, size_t length) {
    Reply reply = reply_read(status, body, length, KEY);
    const Advice *advice = &reply.advice;
    REQUIRE(reply.outcome < OUTCOME_COUNT && outcome_phrase(reply.outcome) != NULL);
    REQUIRE(reply.prompt_tokens >= 0 && reply.completion_tokens >= 0 && reply.error_code >= 0);
    if (reply.outcome != OUTCOME_ADVICE) {
        REQUIRE(advice->words[0] == '\0' && advice->reasoning[0] == '\0' && advice->step == 0);
        return;
    }
    REQUIRE(status == 200 && abs(advice->step) <= 1);
    REQUIRE(advice->hint_tier >= 0 && advice->hint_tier <= 3);
    REQUIRE(escape_name(ESCAPE_NAMES_COACH, (uint32_t)advice->coaching) != NULL);
    REQUIRE(advice->confidence_percent >= 0 && advice->confidence_percent <= 100);
    REQUIRE(is_showable(advice->words) && strstr(advice->words, KEY) == NULL);
    REQUIRE(is_showable(advice->reasoning) && strstr(advice->reasoning, KEY) == NULL);
}

/* It must come to the same, wherever a pipe has cut it. */
static void read_tunnel_log(TunnelKind kind, const char *bytes, size_t length) {
    TunnelLog whole = {.connections = 0};
    TunnelLog cut = {.connections = 0};
    tunnel_log_read(&whole, kind, bytes, length);
    tunnel_log_read(&cut, kind, bytes, length / 2);
    tunnel_log_read(&cut, kind, bytes + length / 2, length - length / 2);
    REQUIRE(is_same_text(whole.address.host, cut.address.host));
    REQUIRE(whole.connections == cut.connections && is_same_text(whole.complaint, cut.complaint));
    REQUIRE(is_showable(whole.complaint));
    REQUIRE(!tunnel_log_is_open(&whole) || whole.address.is_secure);
}

void read_as_reports(const char *bytes, size_t length) {
    static const int FAILURES[] = {400, 401, 408, 429, 500};
    read_reply(200, bytes, length);
    read_reply(FAILURES[length % G_N_ELEMENTS(FAILURES)], bytes, length);
    read_tunnel_log(TUNNEL_CLOUDFLARED, bytes, length);
    read_tunnel_log(TUNNEL_NGROK, bytes, length);
}
