#include "relay.h"

#include "require.h"

#include <arpa/inet.h>
#include <string.h>
#include <unistd.h>

static struct sockaddr_in loopback(uint16_t port) {
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

test_relay test_relay_open(const char *server, test_weather weather, uint64_t seed) {
    test_relay relay = {.weather = weather, .random = {seed}};
    relay.ports[1] = (uint16_t)strtoul(strchr(server, ':') + 1, NULL, 10);
    for (int side = 2; side--;) {
        struct sockaddr_in own = loopback(0);
        socklen_t size = sizeof own;
        int made = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
        TEST_REQUIRE(made >= 0 && bind(made, (struct sockaddr *)&own, size) == 0 &&
                     getsockname(made, (struct sockaddr *)&own, &size) == 0);
        relay.sockets[side] = made;
        snprintf(relay.address, sizeof relay.address, "127.0.0.1:%u", ntohs(own.sin_port));
    }
    return relay;
}

static test_datagram *take_first(test_datagram **list) {
    test_datagram *first = *list;
    *list = first->next;
    return first;
}

static void put_first(test_datagram **list, test_datagram *first) {
    first->next = *list;
    *list = first;
}

void test_relay_close(test_relay *relay) {
    while (relay->waiting) free(take_first(&relay->waiting));
    while (relay->recorded) free(take_first(&relay->recorded));
    close(relay->sockets[0]);
    close(relay->sockets[1]);
}

static bool take_in(test_relay *relay, int side, uint64_t now) {
    test_datagram got = {.to_server = !side, .serial = ++relay->serial};
    struct sockaddr_in from = {0};
    ssize_t size = recvfrom(relay->sockets[side], got.bytes, sizeof got.bytes, 0,
                            (struct sockaddr *)&from, &(socklen_t){sizeof from});
    if (size < 0) return false;
    relay->ports[side] = ntohs(from.sin_port);
    const test_weather *weather = &relay->weather;
    if (test_between(&relay->random, 0, 1) < weather->loss) {
        relay->lost++;
        return true;
    }
    got.size = (size_t)size;
    got.due = now + weather->delay - weather->jitter +
              (uint64_t)test_between(&relay->random, 0, 2 * (double)weather->jitter);
    test_datagram **place = &relay->waiting;
    while (*place && (*place)->due <= got.due) place = &(*place)->next;
    got.next = *place;
    TEST_REQUIRE((*place = malloc(sizeof got)));
    **place = got;
    return true;
}

void test_relay_inject(test_relay *relay, bool to_server, const void *bytes, size_t size) {
    struct sockaddr_in to = loopback(relay->ports[to_server]);
    sendto(relay->sockets[to_server], bytes, size, 0, (struct sockaddr *)&to, sizeof to);
}

void test_relay_pump(test_relay *relay, uint64_t now) {
    while (take_in(relay, 0, now) || take_in(relay, 1, now)) continue;
    while (relay->waiting && relay->waiting->due <= now) {
        test_datagram *due = take_first(&relay->waiting);
        test_relay_inject(relay, due->to_server, due->bytes, due->size);
        relay->passed++;
        relay->reordered += due->serial < relay->last_serials[due->to_server];
        relay->last_serials[due->to_server] = due->serial;
        if (relay->records)
            put_first(&relay->recorded, due);
        else
            free(due);
    }
}

void test_relay_replay(test_relay *relay) {
    test_datagram *oldest_first = NULL;
    while (relay->recorded) put_first(&oldest_first, take_first(&relay->recorded));
    while (oldest_first) {
        test_relay_inject(relay, oldest_first->to_server, oldest_first->bytes, oldest_first->size);
        put_first(&relay->recorded, take_first(&oldest_first));
    }
}
