cmake_minimum_required(VERSION 3.23)
project(Tile LANGUAGES CXX)

find_package(ISem REQUIRED)
isem_add_plugin(Tile AMDGPU Tile.td)
