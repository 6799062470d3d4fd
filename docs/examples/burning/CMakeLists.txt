cmake_minimum_required(VERSION 3.25)
project(burning C)
find_package(stoa 0.1 REQUIRED)

add_executable(burning main.c)
target_link_libraries(burning PRIVATE stoa::doom)
