// Who has played on a server, for a game that is saved and resumed.
#pragma once

#include <stoa/server.h>

#define STOA_MAX_MEMBERS 128

// Someone who has played here. A client is the same member again if it asks for the same name with
// the same key, or else if it asks for the name of one who is away. If that member is still
// connected, the client waits to see whether they are alive, and if so becomes another member.
typedef struct stoa_member {
    char name[STOA_PLAYER_NAME_SIZE];  // As in their slot. No two members have the same.
    char asked[STOA_PLAYER_NAME_SIZE]; // What they asked to be called; may be empty.
    char key[STOA_PLAYER_KEY_SIZE];    // May be empty.
} stoa_member;

// Returns how many there are. When there is no more room, the one who left first is forgotten. Any
// thread may call this.
uint32_t stoa_server_members(stoa_server *server, stoa_member members[STOA_MAX_MEMBERS]);

// Adds a member of an earlier server, for a game that is resumed. Call it before any client comes.
void stoa_server_add_member(stoa_server *server, const stoa_member *known);
