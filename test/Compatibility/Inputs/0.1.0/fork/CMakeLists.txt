cmake_minimum_required(VERSION 3.23)
project(MyFork LANGUAGES CXX)

find_package(ISem REQUIRED)
isem_add_plugin(MyPlugin AMDGPU MyAMDGPU.td DirectX MyDirectX.td)
