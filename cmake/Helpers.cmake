# The project's own compiler options.
function(fw_options target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_features(${target} PUBLIC cxx_std_20)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8 /fp:precise)
  else()
    # A fused multiply-add rounds differently, and the state must be the same on every machine.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -Wall -Wextra
                                             -Wno-missing-field-initializers -Wno-psabi)
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${FLAMEWRIGHT_WERROR} CXX_EXTENSIONS OFF)
endfunction()

# fw_library(NAME FOLDER...): a static library of every source in those folders.
function(fw_library name)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_library(${name} STATIC ${sources})
  fw_options(${name})
endfunction()

# fw_embed(TARGET FUNCTION NAME=PATH...): defines FUNCTION, which returns those files by name.
function(fw_embed target function)
  set(output ${PROJECT_BINARY_DIR}/generated/${function}.cpp)
  list(TRANSFORM ARGN REPLACE "^[^=]*=(.*)$" "\\1" OUTPUT_VARIABLE paths)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/generated)
  add_custom_command(
    OUTPUT ${output}
    COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/cmake/embed.py ${output} ${function} ${ARGN}
    DEPENDS ${paths} ${PROJECT_SOURCE_DIR}/cmake/embed.py
    COMMENT "Embedding ${function}"
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()

# fw_embed_folder(TARGET FUNCTION FOLDER PATTERN...): the same for files named by their paths within FOLDER.
function(fw_embed_folder target function folder)
  list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder} ${patterns})
  set(entries)
  foreach(name IN LISTS names)
    list(APPEND entries "${name}=${folder}/${name}")
  endforeach()
  fw_embed(${target} ${function} ${entries})
endfunction()
