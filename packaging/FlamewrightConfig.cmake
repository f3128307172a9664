# Defines Flamewright::flamewright and Flamewright::flamewright-gl, and each with "_static" after it.
# Only the static libraries need the three packages below, and a project in which CXX is enabled.
foreach(flamewright_needs Threads fmt hwy)
  find_package(${flamewright_needs} QUIET)
endforeach()
include(${CMAKE_CURRENT_LIST_DIR}/FlamewrightTargets.cmake)
