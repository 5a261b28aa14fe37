cmake_minimum_required(VERSION 3.13)
project(demo C)

find_package(halfrt 0.2 REQUIRED)

add_executable(demo ../demo.c)
target_link_libraries(demo PRIVATE halfrt::halfrt m)
