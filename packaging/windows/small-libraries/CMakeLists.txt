# Builds the libraries that have no CMake of their own, from their folders under SOURCES.
cmake_minimum_required(VERSION 3.22)
project(SmallLibraries C CXX)

# library(NAME HEADER_FOLDER SOURCES pattern... HEADERS pattern...)
function(library name header_folder)
  cmake_parse_arguments(own "" "" "SOURCES;HEADERS" ${ARGN})
  foreach(kind SOURCES HEADERS)
    list(TRANSFORM own_${kind} PREPEND ${SOURCES}/)
    file(GLOB own_${kind} ${own_${kind}})
  endforeach()
  add_library(${name} STATIC ${own_SOURCES})
  install(TARGETS ${name})
  install(FILES ${own_HEADERS} DESTINATION include/${header_folder})
endfunction()

function(pkg_config package name)
  file(WRITE ${PROJECT_BINARY_DIR}/${package}.pc "Name: ${package}\nDescription:\nVersion: 0\nLibs: -L${CMAKE_INSTALL_PREFIX}/lib -l${name}\n")
  install(FILES ${PROJECT_BINARY_DIR}/${package}.pc DESTINATION lib/pkgconfig)
endfunction()

library(z . SOURCES zlib/[a-df-l]*.c zlib/trees.c zlib/uncompr.c zlib/zutil.c HEADERS zlib/zlib.h zlib/zconf.h)
pkg_config(zlib z)

library(deflate . SOURCES libdeflate/lib/*.c libdeflate/lib/x86/*.c HEADERS libdeflate/libdeflate.h)
target_include_directories(deflate PRIVATE ${SOURCES}/libdeflate)
pkg_config(libdeflate deflate)

library(gif . SOURCES giflib/?gif_lib.c giflib/gif_err.c giflib/gif_hash.c giflib/gifalloc.c giflib/quantize.c
                      giflib/openbsd-reallocarray.c HEADERS giflib/gif_lib.h)

library(lcms2 . SOURCES lcms2/src/*.c HEADERS lcms2/include/lcms2.h)
target_include_directories(lcms2 PRIVATE ${SOURCES}/lcms2/include)
pkg_config(lcms2 lcms2)

# Its configure script would write these two.
file(WRITE ${SOURCES}/libexif/config.h "#define GETTEXT_PACKAGE \"libexif\"\n#define LOCALEDIR \"\"\n")
file(WRITE ${SOURCES}/libexif/libexif/_stdint.h "#include <stdint.h>\n")
library(exif libexif SOURCES libexif/libexif/*.c libexif/libexif/*/*.c HEADERS libexif/libexif/*.h)
target_include_directories(exif PRIVATE ${SOURCES}/libexif)
pkg_config(libexif exif)

library(imgui imgui SOURCES imgui/imgui*.cpp imgui/misc/cpp/*.cpp imgui/backends/imgui_impl_glfw.cpp
                            imgui/backends/imgui_impl_opengl3.cpp
        HEADERS imgui/*.h imgui/misc/cpp/*.h imgui/backends/imgui_impl_glfw.h imgui/backends/imgui_impl_opengl3.h)
target_include_directories(imgui PRIVATE ${SOURCES}/imgui ${SOURCES}/glfw3/include)
