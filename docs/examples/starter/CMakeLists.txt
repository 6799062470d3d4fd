cmake_minimum_required(VERSION 3.25)
project(starter C)
find_package(stoa 0.1 REQUIRED)

add_executable(starter main.c)
target_link_libraries(starter PRIVATE stoa::doom stoa::bot)
stoa_embed_pack(starter game_pack pack)

enable_testing()
add_test(NAME mending COMMAND sh ${PROJECT_SOURCE_DIR}/test.sh $<TARGET_FILE:starter>)
