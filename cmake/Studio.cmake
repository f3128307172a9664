# The program: file formats, clip making, exports and the interface. docs/building.md lists its libraries.
find_package(PkgConfig REQUIRED)
foreach(library CLI11 PNG GIF TIFF OpenEXR glfw3)
  find_package(${library} REQUIRED)
endforeach()
pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)
pkg_check_modules(pictures REQUIRED IMPORTED_TARGET libdeflate lcms2 libexif libwebp libwebpdemux libwebpmux freetype2)
find_package(TBB REQUIRED)
find_library(OPENVDB_LIBRARY openvdb REQUIRED)
include(cmake/ImGui.cmake)
foreach(weight Regular SemiBold Black)
  find_file(FONT_${weight} Inter-${weight}.otf REQUIRED PATH_SUFFIXES share/fonts/opentype/inter)
endforeach()
find_file(FONT_Icons forkawesome-webfont.ttf REQUIRED PATH_SUFFIXES share/fonts/truetype/fork-awesome)

set_property(SOURCE authoring/images/stb_read.cpp authoring/images/lettering.cpp authoring/images/tga_encode.cpp
             authoring/bake/vdb_file.cpp
             PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

fw_library(fw_authoring authoring/io authoring/images authoring/video authoring/meshes authoring/palettes authoring/clips
           authoring/footage authoring/presets authoring/bake authoring/looks authoring/export)
target_link_libraries(fw_authoring PUBLIC fw_runtime PRIVATE PNG::PNG ZLIB::ZLIB GIF::GIF TIFF::TIFF OpenEXR::OpenEXR
                                                          PkgConfig::pictures PkgConfig::assimp
                                                          ${OPENVDB_LIBRARY} TBB::tbb)
# It only hands voxels over, and its templates are slow to optimise. Its instances of them share statics with the
# library's, which crashes if they are hidden.
set_property(SOURCE authoring/bake/vdb_file.cpp PROPERTY COMPILE_OPTIONS
             "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1;-fvisibility=default;-fno-visibility-inlines-hidden>")
# Debian builds stb as a library; elsewhere it is headers alone.
find_library(STB_LIBRARY stb)
if(STB_LIBRARY)
  target_link_libraries(fw_authoring PRIVATE ${STB_LIBRARY})
else()
  set_property(SOURCE authoring/images/stb_read.cpp PROPERTY COMPILE_DEFINITIONS STB_IMAGE_IMPLEMENTATION)
  set_property(SOURCE authoring/images/lettering.cpp PROPERTY COMPILE_DEFINITIONS STB_TRUETYPE_IMPLEMENTATION)
  set_property(SOURCE authoring/images/tga_encode.cpp PROPERTY COMPILE_DEFINITIONS STB_IMAGE_WRITE_IMPLEMENTATION)
endif()
fw_embed_folder(fw_authoring shipped_files ${PROJECT_SOURCE_DIR}/presets *.json *.png *.glb)
fw_embed_folder(fw_authoring integration_files ${PROJECT_SOURCE_DIR}/integrations
                html/* three/* three-sheet/* pixi/* phaser/* godot3/* godot4/* unity/* unreal/* blender/*.py)
fw_embed(fw_authoring font_files regular=${FONT_Regular} bold=${FONT_SemiBold} black=${FONT_Black} icons=${FONT_Icons})

fw_library(fw_headless render/headless)
target_link_libraries(fw_headless PUBLIC fw_render)
if(WIN32 OR APPLE)
  find_package(OpenGL REQUIRED)
  target_link_libraries(fw_headless PRIVATE OpenGL::GL)
else()
  find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
  target_link_libraries(fw_headless PRIVATE OpenGL::EGL)
endif()

fw_library(fw_document ui/document)
target_link_libraries(fw_document PUBLIC fw_authoring)

# Panels register themselves, and nothing names them, so a static library would leave them out of the link.
add_library(fw_interface OBJECT)
fw_sources(fw_interface ui/widgets ui/registry ui/actions ui/viewport ui/tools ui/pages ui/shell)
target_link_libraries(fw_interface PUBLIC fw_document fw_headless fw_imgui)

add_executable(flamewright packaging/flamewright.manifest)
if(MINGW)
  enable_language(RC)
  # A target of its own, since the resource compiler cannot take the program's definitions.
  add_library(fw_manifest OBJECT packaging/windows/flamewright.rc)
  target_sources(flamewright PRIVATE $<TARGET_OBJECTS:fw_manifest>)
  target_compile_definitions(fw_authoring PRIVATE OPENVDB_STATICLIB)
  # Engines look for flamewright.dll.
  set_target_properties(flamewright_shared PROPERTIES PREFIX "")
endif()
# The parser of the command line is slow to compile, and seldom changes.
set_property(SOURCE app/main.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
fw_sources(flamewright app app/commands bench)
# OpenVDB looks up tens of thousands of its own symbols at each start, and finds them sooner if it comes first.
target_link_options(flamewright PRIVATE "$<$<PLATFORM_ID:Linux>:LINKER:--push-state,--no-as-needed,${OPENVDB_LIBRARY},--pop-state>")
target_link_libraries(flamewright PRIVATE fw_interface CLI11::CLI11)
fw_optimise_lightly(fw_document fw_interface flamewright)
