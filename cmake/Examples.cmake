# The C examples, built as a host would build them.
function(fw_example name)
  add_executable(example-${name} integrations/c/${name}.c)
  set_target_properties(example-${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF
                                                   COMPILE_WARNING_AS_ERROR ${FLAMEWRIGHT_WERROR})
  target_compile_options(example-${name} PRIVATE $<$<NOT:$<C_COMPILER_ID:MSVC>>:-Wall -Wextra -pedantic>)
  target_link_libraries(example-${name} PRIVATE ${ARGN})
endfunction()

fw_example(play Flamewright::flamewright_static)
if(FLAMEWRIGHT_STUDIO)
  find_package(OpenGL REQUIRED)
  fw_example(window Flamewright::flamewright-gl glfw OpenGL::GL)
endif()
