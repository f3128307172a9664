# Another project, which plays a pack through the runtime.
cmake_minimum_required(VERSION 3.22)
project(Consumer LANGUAGES C CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(Flamewright GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
  FetchContent_MakeAvailable(Flamewright)
else()
  find_package(Flamewright 0.1 REQUIRED)
endif()

add_executable(shared ${EXAMPLES}/play.c)
target_link_libraries(shared PRIVATE Flamewright::flamewright)
add_executable(static ${EXAMPLES}/play.c)
target_link_libraries(static PRIVATE Flamewright::flamewright_static)
