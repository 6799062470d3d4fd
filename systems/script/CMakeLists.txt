stoa_module(script PUBLIC stoa::actors stoa::navigation stoa::widgets
    PRIVATE stoa::perception stoa::console stoa::embedded Threads::Threads)
stoa_embed(stoa_script stoa__script_files ${CMAKE_CURRENT_SOURCE_DIR} api.lua)

# Lua is linked into this library, so that three of its calls can be sent elsewhere: the C library's
# pow, whose bits differ between processors, and the two of values/shortcuts.c. Its libraries for
# files, processes, native code and debugging are left out.
pkg_check_modules(stoa_lua REQUIRED lua5.4)
find_library(STOA_LUA_ARCHIVE liblua5.4.a HINTS ${stoa_lua_LIBDIR} REQUIRED)
set(wanted luaopen_base luaopen_math luaopen_string luaopen_utf8)
list(TRANSFORM wanted PREPEND -Wl,--undefined=)
add_custom_command(OUTPUT lua.o
    COMMAND ${CMAKE_C_COMPILER} -r -nostdlib ${wanted} ${STOA_LUA_ARCHIVE} -o lua.o
        -Wl,--wrap=luaT_callTMres,--wrap=luaT_callTM
    COMMAND ${CMAKE_OBJCOPY} --redefine-sym pow=stoa__script_pow
        --redefine-sym __wrap_luaT_callTMres=stoa__lua_get
        --redefine-sym __wrap_luaT_callTM=stoa__lua_set lua.o
    DEPENDS ${STOA_LUA_ARCHIVE})
target_sources(stoa_script PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/lua.o)
target_include_directories(stoa_script SYSTEM PRIVATE ${stoa_lua_INCLUDE_DIRS})
