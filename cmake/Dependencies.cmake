# Every library comes from the system. docs/building.md lists them.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(PNG REQUIRED)
find_package(glfw3 REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)

find_program(GLAD glad REQUIRED)
set(glad_dir ${PROJECT_BINARY_DIR}/generated/glad)
add_custom_command(
  OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad_dir} c
  COMMENT "Generating the OpenGL loader"
  VERBATIM)
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)

# Debian ships Dear ImGui's back ends as sources.
find_path(IMGUI_BACKEND_SOURCES imgui_impl_glfw.cpp REQUIRED
          PATH_SUFFIXES share/doc/libimgui-dev/examples/backends)
find_path(IMGUI_BACKEND_HEADERS imgui_impl_glfw.h REQUIRED PATH_SUFFIXES imgui/backends)
add_library(imgui_backends STATIC ${IMGUI_BACKEND_SOURCES}/imgui_impl_glfw.cpp
                                  ${IMGUI_BACKEND_SOURCES}/imgui_impl_opengl3.cpp)
target_include_directories(imgui_backends SYSTEM PUBLIC ${IMGUI_BACKEND_HEADERS})
target_compile_definitions(imgui_backends PUBLIC GLFW_INCLUDE_NONE)
target_link_libraries(imgui_backends PUBLIC PkgConfig::imgui glfw ${CMAKE_DL_LIBS})

foreach(weight Regular SemiBold Black)
  find_file(FONT_${weight} Inter-${weight}.otf REQUIRED PATH_SUFFIXES share/fonts/opentype/inter)
endforeach()
find_file(FONT_Icons forkawesome-webfont.ttf REQUIRED PATH_SUFFIXES share/fonts/truetype/fork-awesome)
