// Counts what a call takes. Instructions are counted alike everywhere, so a script that is stopped
// on one machine is stopped on all.
#include "interpreter.h"

#include <stoa/clock.h>

#include <time.h>

#define TEXT(number) #number
#define FIGURE(macro) TEXT(macro)

enum {
    HOOK_STEP = 256,       // Instructions.
    HOOKS_A_LOOK = 16,     // At the clock.
    BYTES_A_STEP = 32,     // Of a long string, for an instruction.
    SHORT_STRING = 1024,   // Bytes. Shorter ones may exist already, so making them is not counted.
    MOST_COLLECTIONS = 32, // That a lack of memory forces, in one call.
    MOST_GROWTH = 256 << 20, // Bytes.
};

static const char too_many_instructions[] =
    "its budget of " FIGURE(STOA_SCRIPT_INSTRUCTIONS) " instructions";

static uint64_t thread_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (uint64_t)now.tv_sec * STOA_SECOND + (uint64_t)now.tv_nsec;
}

static void *refuse(interpreter *self, const char *limit) {
    self->shortage = limit;
    if (++self->refusals > MOST_COLLECTIONS && !self->overrun) self->overrun = limit;
    return NULL;
}

void *stoa__lua_allocate(void *context, void *old, size_t old_size, size_t size) {
    interpreter *self = context;
    bool is_string = !old && old_size == LUA_TSTRING;
    if (!old) old_size = 0;
    if (!size) {
        self->memory -= old_size;
        free(old);
        return NULL;
    }
    if (is_string && size > LONGEST_LUA_STRING + 64)
        return refuse(self, "the limit of 1 MiB on a string");
    if (size > old_size &&
        (self->refusals > MOST_COLLECTIONS || size - old_size > STOA_SCRIPT_MEMORY - self->memory))
        return refuse(self, "its budget of 64 MiB of memory");
    if (is_string && size > SHORT_STRING) self->spent += (int64_t)(size / BYTES_A_STEP);
    void *block = realloc(old, size);
    if (block) self->memory += size - old_size;
    return block;
}

static void count_instructions(lua_State *lua, lua_Debug *unused);

// From now on every instruction fails, so that no handler of the error can go on.
static _Noreturn void stop(lua_State *lua, const char *overrun) {
    interpreter *self = interpreter_of(lua);
    if (!self->overrun) self->overrun = overrun;
    lua_sethook(lua, count_instructions, LUA_MASKCOUNT, 1);
    stoa__raise(lua, "it has gone past %s", self->overrun);
}

void stoa__charge(lua_State *lua, uint64_t instructions) {
    interpreter *self = interpreter_of(lua);
    self->spent += instructions > STOA_SCRIPT_INSTRUCTIONS ? STOA_SCRIPT_INSTRUCTIONS + 1
                                                           : (int64_t)instructions;
    if (self->overrun || self->spent > self->allowed) stop(lua, too_many_instructions);
}

void stoa__charge_growth(lua_State *lua, size_t bytes) {
    if ((interpreter_of(lua)->added += bytes) > MOST_GROWTH)
        stop(lua, "the limit of 256 MiB on what one call adds to the world");
    stoa__charge(lua, 16 + bytes / 2);
}

static void count_instructions(lua_State *lua, lua_Debug *unused) {
    (void)unused;
    interpreter *self = interpreter_of(lua);
    stoa__charge(lua, HOOK_STEP);
    if (++self->hooks % HOOKS_A_LOOK) return;
    uint64_t now = thread_time();
    if (!self->deadline) self->deadline = now + CALL_SECONDS * STOA_SECOND;
    if (now > self->deadline) stop(lua, "the limit of 5 seconds on one call");
}

// The hook misses what is left over at the end, so that is paid for at the start.
void stoa__begin_budgets(interpreter *self, int64_t instructions) {
    self->spent = HOOK_STEP;
    self->allowed = instructions;
    self->added = self->deadline = 0;
    self->hooks = self->refusals = 0;
    self->overrun = NULL;
    self->shortage = "the memory that there is";
    lua_sethook(self->lua, count_instructions, LUA_MASKCOUNT, HOOK_STEP);
}

void stoa__check_budgets(lua_State *lua, int status) {
    if (status == LUA_ERRMEM) stop(lua, interpreter_of(lua)->shortage);
    stoa__charge(lua, 0);
}
