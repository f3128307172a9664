include(GoogleTest)

file(GLOB test_sources CONFIGURE_DEPENDS *.cpp app/*.cpp core/*.cpp ui/*.cpp)
add_executable(flamewright-tests ${test_sources})
fw_options(flamewright-tests)
target_link_libraries(flamewright-tests PRIVATE fw_interface flamewright_calls flamewright-gl_calls GTest::gtest_main
                                                rapidcheck GIF::GIF ZLIB::ZLIB)
target_include_directories(flamewright-tests PRIVATE ${PROJECT_SOURCE_DIR}/core/capi)

target_compile_definitions(flamewright-tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                     PROGRAM="$<TARGET_FILE:flamewright>")
add_dependencies(flamewright-tests flamewright)
if(NOT MSVC)
  # The work happens in the libraries; the tests themselves only need to compile quickly.
  target_compile_options(flamewright-tests PRIVATE -O0)
endif()
gtest_discover_tests(flamewright-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

add_test(NAME Window.SavesAnEditMadeWithRealKeys
         COMMAND xvfb-run -a -s "-screen 0 1600x900x24" bash ${CMAKE_CURRENT_SOURCE_DIR}/app/window_test.sh
                 $<TARGET_FILE:flamewright>)
set_tests_properties(Window.SavesAnEditMadeWithRealKeys PROPERTIES TIMEOUT 300)
