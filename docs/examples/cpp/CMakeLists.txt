cmake_minimum_required(VERSION 3.25)
project(balloon C CXX)
find_package(stoa 0.1 REQUIRED)

add_executable(balloon main.cpp types.c)
target_compile_features(balloon PRIVATE cxx_std_20)
target_link_libraries(balloon PRIVATE stoa::core stoa::components)
