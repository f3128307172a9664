# The runtime, and libflamewright around it. It opens no file and knows no OpenGL.
add_library(fw_libraries INTERFACE)
set(runtime_folders core/base core/color core/preset core/assets core/emitters core/firemap core/sprites core/effect)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  list(APPEND runtime_folders core/threads)
  set(runtime_links Threads::Threads)
endif()

if(FLAMEWRIGHT_HEADERS)
  # Links to those libraries alone, so that none of the build machine's own system headers is seen.
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/headers)
  foreach(library fmt glm hwy nlohmann stb)
    file(CREATE_LINK ${FLAMEWRIGHT_HEADERS}/${library} ${PROJECT_BINARY_DIR}/headers/${library} SYMBOLIC)
  endforeach()
  set(STB_HEADERS ${PROJECT_BINARY_DIR}/headers/stb)
  target_include_directories(fw_libraries SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/headers)
  target_compile_definitions(fw_libraries INTERFACE FMT_HEADER_ONLY HWY_COMPILE_ONLY_STATIC)
else()
  foreach(library fmt glm hwy nlohmann_json)
    find_package(${library} REQUIRED)
  endforeach()
  find_path(STB_HEADERS stb_image.h REQUIRED PATH_SUFFIXES stb)
  list(APPEND runtime_links fmt::fmt hwy::hwy)
  target_link_libraries(fw_libraries INTERFACE glm::glm nlohmann_json::nlohmann_json)
endif()
target_link_libraries(fw_libraries INTERFACE ${runtime_links})
target_include_directories(fw_libraries SYSTEM INTERFACE ${STB_HEADERS})
# The vector code uses operators, which vectors of unknown length lack.
target_compile_definitions(fw_libraries INTERFACE FLAMEWRIGHT_VERSION="${PROJECT_VERSION}"
  "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

fw_cold(core/preset/*.cpp core/assets/sidecar.cpp capi/runtime/*.cpp)

if(EMSCRIPTEN)
  # Only the simulations and the PNG decoder earn their size.
  fw_cold(core/base/*.cpp core/color/*.cpp core/effect/*.cpp core/assets/assets.cpp render/*.cpp render/*/*.cpp capi/gl/*.cpp)
endif()

set_property(SOURCE core/assets/png_decode.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
fw_library(fw_runtime ${runtime_folders})
target_link_libraries(fw_runtime PUBLIC fw_libraries)

fw_c_interface(flamewright capi/include/flamewright.h capi/runtime fw_runtime)
if(NOT EMSCRIPTEN)
  target_link_libraries(flamewright_static PRIVATE ${runtime_links})
endif()
