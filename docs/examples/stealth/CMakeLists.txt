cmake_minimum_required(VERSION 3.25)
project(stealth C)
find_package(stoa 0.1 REQUIRED)

add_library(modules STATIC guards.c thief.c)
target_link_libraries(modules PUBLIC stoa::doom)
stoa_embed_pack(modules game_pack pack)

add_executable(stealth main.c)
target_link_libraries(stealth PRIVATE modules)

enable_testing()
add_executable(walkthrough test/walkthrough.c)
target_link_libraries(walkthrough PRIVATE modules)
add_test(NAME walkthrough COMMAND sh ${PROJECT_SOURCE_DIR}/test/check.sh $<TARGET_FILE:walkthrough>)
