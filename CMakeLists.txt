cmake_minimum_required(VERSION 3.22)
project(Flamewright VERSION 0.1.0 LANGUAGES C CXX)

option(FLAMEWRIGHT_TESTS "Build the tests, if their libraries are installed" ON)
option(FLAMEWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/Helpers.cmake)
include(cmake/Dependencies.cmake)

# Each target may link only those above it: app -> ui -> core.

# The runtime opens no file, starts no thread and knows no OpenGL.
fw_library(fw_runtime core/base core/color core/preset core/assets core/firemap core/sprites core/effect)
target_link_libraries(fw_runtime PUBLIC fmt::fmt glm::glm nlohmann_json::nlohmann_json hwy::hwy)
target_include_directories(fw_runtime SYSTEM PRIVATE ${stb_INCLUDE_DIRS})
# The vector code uses operators, which vectors of unknown length lack.
target_compile_definitions(fw_runtime PUBLIC
  "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

fw_library(fw_authoring core/media core/bake core/combustion core/footage)
target_link_libraries(fw_authoring PUBLIC fw_runtime Threads::Threads PRIVATE PNG::PNG PkgConfig::stb PkgConfig::assimp)
fw_embed_folder(fw_authoring shipped_files ${PROJECT_SOURCE_DIR}/presets *.json *.png *.glb)
fw_embed(fw_authoring font_files regular=${FONT_Regular} bold=${FONT_SemiBold} black=${FONT_Black} icons=${FONT_Icons})
if(NOT MSVC)
  # The plain paths are the baselines of the benchmarks, so the compiler must not vectorise them either.
  set_source_files_properties(core/combustion/stencils_plain.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
endif()

fw_library(fw_render ui/render)
target_link_libraries(fw_render PUBLIC fw_runtime glad PRIVATE OpenGL::EGL)
fw_embed_folder(fw_render shader_files ${PROJECT_SOURCE_DIR}/shaders *.glsl *.vert *.frag)

fw_library(fw_document ui/document)
target_link_libraries(fw_document PUBLIC fw_authoring)

fw_library(fw_interface ui/widgets ui/panels)
target_link_libraries(fw_interface PUBLIC fw_document fw_render imgui_backends)
target_compile_definitions(fw_interface PUBLIC FLAMEWRIGHT_VERSION="${PROJECT_VERSION}")

file(GLOB app_sources CONFIGURE_DEPENDS app/*.cpp)
add_executable(flamewright ${app_sources})
fw_options(flamewright)
target_link_libraries(flamewright PRIVATE fw_interface CLI11::CLI11)

if(NOT MSVC)
  # JSON, options and panels are never hot, and optimising their templates fully would double the build's time.
  file(GLOB cold_sources core/preset/*.cpp core/assets/sidecar.cpp core/combustion/recipe.cpp ui/document/*.cpp
                         ui/widgets/*.cpp ui/panels/*.cpp app/*.cpp)
  set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS "-O1;-fno-inline-functions")
  set_source_files_properties(app/main.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

if(FLAMEWRIGHT_TESTS)
  find_package(GTest QUIET)
  find_package(rapidcheck QUIET)
  if(GTest_FOUND AND rapidcheck_FOUND)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
