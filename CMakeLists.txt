cmake_minimum_required(VERSION 3.25)
project(stoa VERSION 0.1.0 LANGUAGES C)

option(STOA_TESTS "Build the tests and benchmarks" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(third_party/imports.cmake)
include(engine/module.cmake)

add_subdirectory(engine)
add_subdirectory(components)
add_subdirectory(systems)
add_subdirectory(game)
if(STOA_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
