cmake_minimum_required(VERSION 3.25)
project(fireflies C)

if(STOA_URL)
    include(FetchContent)
    FetchContent_Declare(stoa GIT_REPOSITORY ${STOA_URL} GIT_TAG ${STOA_TAG})
    FetchContent_MakeAvailable(stoa)
else()
    find_package(stoa 0.1 REQUIRED)
endif()

add_executable(rewind rewind.c firefly.c)
target_link_libraries(rewind PRIVATE stoa::core)

if(TARGET stoa::platform) # It is not, where Stoa was built with STOA_CORE_ONLY.
    add_executable(watch watch.c firefly.c)
    target_link_libraries(watch PRIVATE stoa::core stoa::platform)
endif()

configure_file(layout.yaml layout.yaml COPYONLY)
