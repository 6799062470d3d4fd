// Usage: flooder PORT
// A client of a server on this machine that says hello and then chats as fast as it can. It
// connects again each time that it is dismissed, and runs until it is killed.
#include <stoa/host.h>

#include <stdio.h>

static void flood(stoa_host *host) {
    static const char hello[] = "\1STOA\2\0\0\0flooder\0", chat[] = "\4spam";
    for (bool arrived = false;;) {
        for (stoa_host_event event; stoa_host_poll(host, &event);) {
            if (event.kind == STOA_PEER_GONE) return;
            if (event.kind != STOA_PEER_ARRIVED) continue;
            stoa_host_send(host, 0, hello, sizeof hello, true);
            arrived = true;
        }
        if (arrived)
            stoa_host_send(host, 0, chat, sizeof chat, false);
        else
            stoa_clock_sleep(STOA_MILLISECOND);
    }
}

int main(int argc, char **argv) {
    char address[32];
    snprintf(address, sizeof address, "127.0.0.1:%s", argc == 2 ? argv[1] : "");
    stoa_error err;
    for (stoa_host *host;
         (host = stoa_host_connect(&(stoa_host_desc){.address = address}, &err));) {
        flood(host);
        stoa_host_close(host);
    }
    fprintf(stderr, "%s\nUsage: flooder PORT\n", err.message);
    return 2;
}
