# All but main(), so that tests can open a session in their own process.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(stoa_game STATIC ${sources})
stoa_compile_rules(stoa_game)
target_include_directories(stoa_game PUBLIC . app)
target_link_libraries(stoa_game PUBLIC
    stoa::monsters stoa::players
    stoa::audio stoa::automap stoa::finale stoa::hud stoa::intermission
    stoa::combat stoa::console stoa::shared stoa::embedded stoa::input stoa::machines
    stoa::menu stoa::motion stoa::navigation stoa::net stoa::physics
    stoa::screen stoa::widgets PkgConfig::stoa_jansson)

add_executable(stoa main.c)
stoa_compile_rules(stoa)
set_target_properties(stoa PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(stoa PRIVATE STOA_VERSION="${PROJECT_VERSION}")
target_link_libraries(stoa PRIVATE stoa_game)
install(TARGETS stoa)
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(package)
endif()
