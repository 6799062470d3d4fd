# The program's modules with their private headers, for tests that open a session in their process.
add_library(stoa_game STATIC whole_game.c)
stoa_compile_rules(stoa_game)
set(game ${PROJECT_SOURCE_DIR}/game)
target_include_directories(stoa_game PUBLIC . ${game} ${game}/app ${game}/undercroft)
target_link_libraries(stoa_game PUBLIC
    stoa::doom stoa::undercroft stoa::gallery stoa::bot stoa::lua PkgConfig::stoa_jansson)
