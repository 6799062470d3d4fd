cmake_minimum_required(VERSION 3.25)
project(shooting_range C)
find_package(stoa 0.1 REQUIRED)

add_library(rules STATIC range.c rules.c)
target_link_libraries(rules PUBLIC stoa::stoa)

add_executable(shooting_range main.c menu.c overlay.c)
target_link_libraries(shooting_range PRIVATE rules)

add_executable(marksman marksman.c)
target_link_libraries(marksman PRIVATE rules m)

configure_file(range.yaml range.yaml COPYONLY)
