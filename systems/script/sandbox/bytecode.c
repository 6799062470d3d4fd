// Reads what Lua 5.4 has compiled, for two things that its API does not tell: which upvalues a
// function assigns to, and which strings it holds. It reads only dumps that were just made here.
#include "sandbox/sandbox.h"

_Static_assert(LUA_VERSION_NUM == 504, "each version of Lua has its own form of dump");

enum {
    HEADER_BYTES = 32,
    OP_SETUPVAL = 10,
    TAG_INTEGER = 3,
    TAG_FLOAT = 19,
    TAG_SHORT_STRING = 4,
    TAG_LONG_STRING = 20,
    ABSOLUTE_LINE = -128, // In place of an instruction's step in lines.
    MOST_UPVALUES = 256,
};

typedef struct dump_reader {
    lua_State *lua;
    const unsigned char *at;
    bool notes_constants;
    // The first assignment that was found: the outermost function's upvalue, from 1, and its line.
    int upvalue, line;
} dump_reader;

// Seven bits a byte, the highest first. The last byte has its top bit set.
static size_t read_size(dump_reader *in) {
    size_t size = 0;
    do size = size << 7 | (*in->at & 0x7f);
    while (!(*in->at++ & 0x80));
    return size;
}

static const unsigned char *skip(dump_reader *in, size_t bytes) {
    in->at += bytes;
    return in->at - bytes;
}

static size_t skip_string(dump_reader *in) {
    size_t length = read_size(in);
    length -= length != 0;
    skip(in, length);
    return length;
}

static void read_constants(dump_reader *in) {
    for (size_t count = read_size(in); count--;) {
        int tag = *in->at++;
        if (tag == TAG_INTEGER || tag == TAG_FLOAT) skip(in, 8);
        if (tag != TAG_SHORT_STRING && tag != TAG_LONG_STRING) continue;
        size_t length = skip_string(in);
        if (!in->notes_constants || length > LONGEST_SCRIPT_NAME) continue;
        const char *text =
            memcpy(stoa__declare_memory(in->lua, length + 1), in->at - length, length);
        if (!stoa_array_add(interpreter_of(in->lua)->declaring->constants, text))
            stoa__check_budgets(in->lua, LUA_ERRMEM);
    }
}

// Passes over the debugging information. Returns the line of an instruction, if there is one.
static int read_line(dump_reader *in, int line, size_t instruction) {
    size_t count = read_size(in), from = 0;
    const signed char *steps = (const signed char *)skip(in, count);
    for (size_t marks = read_size(in); marks--;) {
        size_t marked = read_size(in), marked_line = read_size(in);
        if (marked <= instruction) from = marked + 1, line = (int)marked_line;
    }
    for (size_t i = from; i <= instruction && i < count; i++) line += steps[i];
    for (size_t locals = read_size(in); locals--; read_size(in), read_size(in)) skip_string(in);
    for (size_t names = read_size(in); names--;) skip_string(in);
    return line;
}

// `outer` gives, for each upvalue of the enclosing function, the outermost one's that it is, or 0.
static void read_function(dump_reader *in, const uint16_t *outer) {
    skip_string(in);
    int first_line = (int)read_size(in);
    read_size(in);
    skip(in, 3);
    size_t count = read_size(in), found = SIZE_MAX;
    const unsigned char *code = skip(in, 4 * count);
    read_constants(in);
    uint16_t captured[MOST_UPVALUES] = {0};
    for (size_t i = 0, upvalues = read_size(in); i < upvalues; i++) {
        const unsigned char *upvalue = skip(in, 3); // Whether it is a local there, and its index.
        captured[i] = !outer ? (uint16_t)(i + 1) : upvalue[0] ? 0 : outer[upvalue[1]];
    }
    for (size_t i = 0; i < count && !in->upvalue; i++) {
        uint32_t instruction;
        memcpy(&instruction, code + 4 * i, 4);
        if ((instruction & 0x7f) == OP_SETUPVAL &&
            (in->upvalue = captured[instruction >> 16 & 0xff]))
            found = i;
    }
    for (size_t inner = read_size(in); inner--;) read_function(in, captured);
    int line = read_line(in, first_line, found);
    if (found != SIZE_MAX) in->line = line;
}

typedef struct dump {
    size_t size;
    unsigned char *bytes; // NULL while it is only measured.
} dump;

static int write_dump(lua_State *lua, const void *bytes, size_t size, void *context) {
    (void)lua;
    dump *out = context;
    if (out->bytes) memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
    return 0;
}

static dump_reader read_top(lua_State *lua, bool notes_constants) {
    dump out = {0};
    lua_dump(lua, write_dump, &out, false);
    stoa__charge(lua, out.size / 4);
    out = (dump){.bytes = lua_newuserdatauv(lua, out.size, 0)};
    lua_pushvalue(lua, -2);
    lua_dump(lua, write_dump, &out, false);
    dump_reader in = {
        .lua = lua, .at = out.bytes + HEADER_BYTES, .notes_constants = notes_constants};
    read_function(&in, NULL);
    lua_pop(lua, 2);
    return in;
}

void stoa__note_constants(lua_State *lua) {
    read_top(lua, true);
}

void stoa__check_upvalues(lua_State *lua) {
    dump_reader found = read_top(lua, false);
    if (!found.upvalue) return;
    const char *name = lua_getupvalue(lua, -1, found.upvalue);
    lua_pop(lua, 1);
    lua_Debug info;
    lua_getinfo(lua, ">S", &info);
    stoa__raise(lua,
                "%s:%d: this changes the local `%s`, which lasts from call to call. Saves and "
                "replays would not keep it: make it a field of a component, or of a stoa.singleton",
                info.short_src, found.line, name);
}
