#include "net/tunnel.h"
#include "sampling.h"

#include <criterion/criterion.h>
#include <sodium.h>

static const noise_session keys = {.sending = {{1}}, .receiving = {{2}}};
static const ENetAddress remote = {.host = 7, .port = 9};
static tunnel *subject;

static void open_tunnel(void) {
    cr_assert_geq(sodium_init(), 0);
    cr_assert((subject = stoa__tunnel_open(ENET_SOCKET_NULL, remote, &keys, 1)));
}

static void close_tunnel(void) {
    stoa__tunnel_close(subject);
}

TestSuite(tunnel, .init = open_tunnel, .fini = close_tunnel);

static datagram seal(const noise_key *key, uint64_t nonce) {
    static const uint8_t plain[] = "nothing that ENet knows";
    datagram made = {remote, sizeof plain + SEALING_SIZE, .sealed.kind = DATAGRAM_SEALED};
    for (size_t i = 0; i < sizeof nonce; i++) made.sealed.nonce[i] = (uint8_t)(nonce >> 8 * i);
    stoa__noise_seal(key, nonce, plain, sizeof plain, made.sealed.text);
    return made;
}

// Whether it reaches ENet.
static bool passes(datagram got) {
    stoa__tunnel_receive(subject, &got);
    ENetHost *enet = stoa__tunnel_enet(subject);
    enet->totalReceivedPackets = 0;
    enet_host_service(enet, NULL, 0);
    return enet->totalReceivedPackets;
}

Test(tunnel, only_the_very_datagram_passes) {
    datagram sent = seal(&keys.receiving, 5);
    for (size_t bit = 0; bit < 8 * sent.size; bit++) {
        datagram altered = sent;
        ((uint8_t *)&altered.sealed)[bit / 8] ^= (uint8_t)(1 << bit % 8);
        cr_assert_not(passes(altered), "with bit %zu changed", bit);
    }
    for (datagram cut = sent; --cut.size;) cr_assert_not(passes(cut), "cut to %zu", cut.size);
    datagram moved = sent;
    moved.from.port++;
    cr_expect_not(passes(moved));
    cr_expect_not(passes(seal(&keys.sending, 5)), "its own was sent back to it");
    cr_expect(passes(sent), "the forgeries have moved the window");
    cr_expect_not(passes(sent));
}

Test(tunnel, in_any_order_each_passes_once_unless_it_is_very_late) {
    enum {
        NONCES = 50000,
        WINDOW = 256,
    };
    static bool seen[NONCES];
    test_random random = {1};
    for (uint32_t highest = 0; highest < NONCES - 600;) {
        uint32_t ahead =
            test_below(&random, 100) ? test_below(&random, 4) : test_below(&random, 600);
        uint32_t back = test_below(&random, 2) ? 0 : test_below(&random, WINDOW + 50);
        uint32_t nonce = highest + ahead > back ? highest + ahead - back : 0;
        bool is_new = !seen[nonce] && nonce + WINDOW > highest;
        cr_assert_eq(passes(seal(&keys.receiving, nonce)), is_new, "%u after %u", nonce, highest);
        seen[nonce] = true;
        if (nonce > highest) highest = nonce;
    }
}
