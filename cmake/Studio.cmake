# The program: file formats, clip making, exports and the interface. docs/building.md lists its libraries.
find_package(PkgConfig REQUIRED)
foreach(library CLI11 PNG GIF TIFF OpenEXR glfw3)
  find_package(${library} REQUIRED)
endforeach()
pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)
pkg_check_modules(pictures REQUIRED IMPORTED_TARGET lcms2 libexif libwebp libwebpdemux)
include(cmake/ImGui.cmake)
foreach(weight Regular SemiBold Black)
  find_file(FONT_${weight} Inter-${weight}.otf REQUIRED PATH_SUFFIXES share/fonts/opentype/inter)
endforeach()
find_file(FONT_Icons forkawesome-webfont.ttf REQUIRED PATH_SUFFIXES share/fonts/truetype/fork-awesome)

fw_cold(core/gas/recipe.cpp authoring/export/*.cpp authoring/palettes/*.cpp authoring/bake/plan.cpp ui/document/*.cpp
        ui/widgets/*.cpp ui/*/*.cpp app/*.cpp app/*/*.cpp)
if(NOT MSVC)
  set_source_files_properties(app/main.cpp PROPERTIES COMPILE_OPTIONS -O0)
  # The plain paths are the baselines of the benchmarks, so the compiler must not vectorise them either.
  set_source_files_properties(core/gas/stencils_plain.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
endif()
set_property(SOURCE authoring/images/stb_read.cpp authoring/images/lettering.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

fw_library(fw_authoring core/gas authoring/io authoring/images authoring/video authoring/meshes authoring/palettes authoring/clips
 authoring/footage authoring/presets authoring/bake authoring/looks authoring/export)
target_link_libraries(fw_authoring PUBLIC fw_runtime PRIVATE PNG::PNG GIF::GIF TIFF::TIFF OpenEXR::OpenEXR
                                                          PkgConfig::pictures PkgConfig::assimp)
# Debian builds stb as a library; elsewhere it is headers alone.
find_library(STB_LIBRARY stb)
if(STB_LIBRARY)
  target_link_libraries(fw_authoring PRIVATE ${STB_LIBRARY})
else()
  set_property(SOURCE authoring/images/stb_read.cpp PROPERTY COMPILE_DEFINITIONS STB_IMAGE_IMPLEMENTATION)
  set_property(SOURCE authoring/images/lettering.cpp PROPERTY COMPILE_DEFINITIONS STB_TRUETYPE_IMPLEMENTATION)
endif()
fw_embed_folder(fw_authoring shipped_files ${PROJECT_SOURCE_DIR}/presets *.json *.png *.glb)
fw_embed_folder(fw_authoring integration_files ${PROJECT_SOURCE_DIR}/integrations
                html/* three/* pixi/* phaser/* godot3/* godot4/* unity/* unreal/* blender/*.py)
fw_embed(fw_authoring font_files regular=${FONT_Regular} bold=${FONT_SemiBold} black=${FONT_Black} icons=${FONT_Icons})

fw_library(fw_export render/headless)
target_link_libraries(fw_export PUBLIC fw_authoring fw_render)
if(WIN32 OR APPLE)
  find_package(OpenGL REQUIRED)
  target_link_libraries(fw_export PRIVATE OpenGL::GL)
else()
  find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
  target_link_libraries(fw_export PRIVATE OpenGL::EGL)
endif()

fw_library(fw_document ui/document)
target_link_libraries(fw_document PUBLIC fw_authoring)

fw_library(fw_interface ui/widgets ui/shell ui/actions ui/viewport ui/tools ui/pages)
target_link_libraries(fw_interface PUBLIC fw_document fw_export fw_imgui)

fw_sources(app_sources app app/commands bench)
add_executable(flamewright ${app_sources} packaging/flamewright.manifest)
fw_options(flamewright)
target_link_libraries(flamewright PRIVATE fw_interface CLI11::CLI11)
