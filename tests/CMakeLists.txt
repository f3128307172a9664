include(GoogleTest)

# fw_tests(NAME LABEL FOLDER...)
function(fw_tests name label)
  add_executable(${name})
  fw_sources(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE fw_test_support flamewright_calls GTest::gtest_main rapidcheck)
  if(NOT MSVC)
    # The work happens in the libraries; the tests themselves only need to compile quickly.
    target_compile_options(${name} PRIVATE -O0)
  endif()
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300 LABELS ${label})
endfunction()

add_library(fw_test_support STATIC support.cpp gas_support.cpp fuzz/targets.cpp)
fw_options(fw_test_support)
fw_optimise_lightly(fw_test_support)
target_link_libraries(fw_test_support PUBLIC fw_authoring GTest::gtest)
target_include_directories(fw_test_support PUBLIC ${PROJECT_SOURCE_DIR}/capi/include)
target_compile_definitions(fw_test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                  PROGRAM="${PROJECT_BINARY_DIR}/flamewright")

fw_tests(flamewright-core-tests core core authoring capi/runtime)

fw_tests(flamewright-tests program app ui render capi/gl)
target_link_libraries(flamewright-tests PRIVATE fw_interface flamewright-gl_calls GIF::GIF ZLIB::ZLIB TIFF::TIFF
                                                OpenEXR::OpenEXR PkgConfig::pictures)
add_dependencies(flamewright-tests flamewright)

set(released ${CMAKE_CURRENT_SOURCE_DIR}/fixtures/format-1)
add_executable(released-host capi/released_host.c)
target_include_directories(released-host BEFORE PRIVATE ${released}/include ${PROJECT_SOURCE_DIR})
target_link_libraries(released-host PRIVATE Flamewright::flamewright-gl OpenGL::EGL OpenGL::OpenGL)
add_test(NAME SavedWork.AProgramOfTheFirstReleaseGetsWhatItGot WORKING_DIRECTORY ${released} COMMAND
         bash -o pipefail -c "\"$0\" sprites-pack.json maps-pack.json | diff - host-output.txt" $<TARGET_FILE:released-host>)

# fw_window_test(NAME SCRIPT)
function(fw_window_test name script)
  add_test(NAME Window.${name} COMMAND xvfb-run -a -s "-screen 0 1600x900x24 -noreset" bash
                                       ${CMAKE_CURRENT_SOURCE_DIR}/app/${script} $<TARGET_FILE:flamewright>)
  # Two xvfb-run that start together may pick the same display.
  set_tests_properties(Window.${name} PROPERTIES TIMEOUT 300 RESOURCE_LOCK display)
endfunction()
fw_window_test(SavesAnEditMadeWithRealKeys window_test.sh)
fw_window_test(RecoversAnEditAfterAKill recovery_test.sh)

if(FLAMEWRIGHT_FUZZ)
  add_executable(flamewright-fuzz fuzz/main.cpp)
  fw_options(flamewright-fuzz)
  target_link_libraries(flamewright-fuzz PRIVATE fw_test_support flamewright_calls)
  target_link_options(flamewright-fuzz PRIVATE -fsanitize=fuzzer)
endif()
