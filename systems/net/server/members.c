// Who a client is: one who has played here before, or someone new. See stoa_member.
#include "server/state.h"

#include <stoa/clock.h>
#include <stoa/private/server.h>

// What comes so long after a new client's hello was not sent before a crash.
#define PROOF_OF_LIFE STOA_SECOND
// A client speaks every tick. After this silence, only its own key may replace it.
#define SUSPECT_SILENCE STOA_SECOND

_Static_assert(STOA_MAX_MEMBERS > STOA_MAX_CLIENTS, "one who is away can always be forgotten");

static connection *connection_of(stoa_server *server, const member *known) {
    for (connection *who = server->connections; who < server->connections + MOST_CONNECTIONS; who++)
        if (who->member == known) return who;
    return NULL;
}

static bool matches(const stoa_member *known, const stoa_member *claim, bool by_key) {
    if (!by_key) return *claim->asked && !strcmp(known->name, claim->asked);
    int differences = 0; // So that the time tells nothing of how much was right.
    for (size_t i = 0; i < sizeof claim->key; i++) differences |= known->key[i] ^ claim->key[i];
    return *claim->key && !differences && !strcmp(known->asked, claim->asked);
}

// Finds the member that a visitor is, or NULL. Returns false if it is too soon to tell.
static bool recognize(stoa_server *server, const connection *who, bool by_key, member **found) {
    bool is_decided = true;
    for (member *known = server->members; known < server->members + STOA_MAX_MEMBERS; known++) {
        if (!matches(&known->shown, &who->claim, by_key)) continue;
        connection *holder = connection_of(server, known);
        if (holder && holder->last_heard > who->greeted + PROOF_OF_LIFE) continue;
        if (holder && !(by_key && server->last_received > holder->last_heard + SUSPECT_SILENCE)) {
            is_decided = false;
            continue;
        }
        if (holder) stoa__dismiss(server, holder, "the same player has connected again");
        *found = *known->shown.name ? known : NULL; // It is forgotten if it never joined.
        return true;
    }
    return is_decided;
}

// The one that they had, if it is free; else by preference one that nobody may come back to.
static uint32_t free_slot(const stoa_server *server, const member *returning) {
    bool taken[STOA_MAX_CLIENTS] = {0}, used[STOA_MAX_CLIENTS] = {0};
    for (const connection *other = server->connections;
         other < server->connections + MOST_CONNECTIONS; other++)
        taken[other->slot] |= other->stage >= VISIT_LOADING;
    for (const member *one = server->members; one < server->members + STOA_MAX_MEMBERS; one++)
        if (one->has_joined && one->slot != STOA_NONE) used[one->slot] = true;
    uint32_t chosen = STOA_NONE;
    for (uint32_t slot = server->desc.slots; slot--;) {
        if (taken[slot]) continue;
        if (returning && returning->slot == slot) return slot;
        if (chosen == STOA_NONE || !used[slot] || used[chosen]) chosen = slot;
    }
    return chosen;
}

static bool is_taken(const stoa_server *server, const char *name) {
    for (const member *one = server->members; one < server->members + STOA_MAX_MEMBERS; one++)
        if (!strcmp(one->shown.name, name)) return true;
    return false;
}

// "Ada" becomes "Ada 2", and no name "Player 1".
static void choose_name(const stoa_server *server, stoa_member *claim) {
    char stem[sizeof claim->name - sizeof " 128" + 1];
    stoa__plain_text(stem, sizeof stem, *claim->asked ? claim->asked : "Player");
    for (uint8_t number = *claim->asked ? 2 : 1; !*claim->name || is_taken(server, claim->name);
         number++)
        snprintf(claim->name, sizeof claim->name, "%s %u", stem, number);
}

static member *enroll(stoa_server *server, const stoa_member *claim) {
    member *room = server->members;
    for (member *one = server->members; one < server->members + STOA_MAX_MEMBERS; one++)
        if (one->left < room->left) room = one;
    pthread_mutex_lock(&server->mutex);
    *room = (member){*claim, .slot = STOA_NONE, .left = stoa_clock_now()};
    pthread_mutex_unlock(&server->mutex);
    return room;
}

void stoa__identify(stoa_server *server, connection *who) {
    member *known = NULL;
    if (!recognize(server, who, true, &known) || (!known && !recognize(server, who, false, &known)))
        return;
    uint32_t slot = free_slot(server, known);
    if (slot == STOA_NONE) {
        stoa__dismiss(server, who, "the server is full");
        return;
    }
    if (known)
        memcpy(who->claim.name, known->shown.name, sizeof who->claim.name);
    else
        choose_name(server, &who->claim);
    who->member = known ? known : enroll(server, &who->claim);
    who->member->left = UINT64_MAX;
    who->slot = slot;
    who->last_heard = stoa_clock_now();
    stoa__offer_level(server, who);
}

void stoa__note_joining(stoa_server *server, const connection *who) {
    pthread_mutex_lock(&server->mutex);
    *who->member = (member){who->claim, .has_joined = true, .slot = who->slot, .left = UINT64_MAX};
    pthread_mutex_unlock(&server->mutex);
}

void stoa__note_leaving(stoa_server *server, const connection *who) {
    pthread_mutex_lock(&server->mutex);
    who->member->left = stoa_clock_now();
    if (!who->member->has_joined) *who->member = (member){0};
    pthread_mutex_unlock(&server->mutex);
}

uint32_t stoa_server_members(stoa_server *server, stoa_member members[STOA_MAX_MEMBERS]) {
    uint32_t count = 0;
    pthread_mutex_lock(&server->mutex);
    for (const member *one = server->members; one < server->members + STOA_MAX_MEMBERS; one++)
        if (one->has_joined) members[count++] = one->shown;
    pthread_mutex_unlock(&server->mutex);
    return count;
}

void stoa_server_add_member(stoa_server *server, const stoa_member *known) {
    stoa_member plain = {0};
    stoa__plain_text(plain.name, sizeof plain.name, known->name);
    stoa__plain_text(plain.asked, sizeof plain.asked, known->asked);
    stoa__plain_text(plain.key, sizeof plain.key, known->key);
    member *added = *plain.name && !is_taken(server, plain.name) ? enroll(server, &plain) : NULL;
    if (added) added->has_joined = true;
}
