# The two C interfaces as one JavaScript module. scripts/build-web wraps it into the npm package.
add_executable(flamewright-wasm $<TARGET_OBJECTS:flamewright_calls> $<TARGET_OBJECTS:flamewright-gl_calls>)
target_link_libraries(flamewright-wasm PRIVATE fw_render)
set_target_properties(flamewright-wasm PROPERTIES OUTPUT_NAME wasm)
target_link_options(flamewright-wasm PRIVATE --no-entry -Oz -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0
  -sENVIRONMENT=web -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sWASM_BIGINT -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=GL,addFunction -sALLOW_TABLE_GROWTH
  -sBINARYEN_EXTRA_PASSES=converge)

# Only the vector code earns its full size. Emscripten stops all inlining at -Os and -Oz, which makes
# templates larger, not smaller, and the vector code ten times slower.
set(small -Oz -sINLINING_LIMIT=0)
foreach(target fw_runtime fw_render flamewright_calls flamewright-gl_calls)
  target_compile_options(${target} PRIVATE ${small} -flto)
endforeach()
target_compile_options(fw_simulation PRIVATE -Os)
file(GLOB vector_code core/*/*_simd.cpp)
set_source_files_properties(${vector_code} PROPERTIES COMPILE_OPTIONS "-O2;-sINLINING_LIMIT=0")
set_source_files_properties(core/gas/stencils_simd.cpp PROPERTIES COMPILE_OPTIONS "${small}")
set(never_hot asset_request asset_set atlas drawn_clip drawn_images drawn_meshes even_timeline load_assets sequence sheet_layout sidecar)
list(TRANSFORM never_hot REPLACE ".+" "core/assets/\\0.cpp")
list(APPEND never_hot core/emitters/burn_surface.cpp core/emitters/fine_mesh.cpp core/gas/gas.cpp core/gas/physics.cpp core/gas/stencils_plain.cpp
     core/sprites/drive.cpp core/sprites/spawner.cpp core/sprites/spawn_schedule.cpp core/emitters/burn_front.cpp)
set_source_files_properties(${never_hot} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "${small}")
# Otherwise fmt brings in all of the C++ library's locales, and prints numbers wider than any of ours.
target_compile_definitions(fw_libraries INTERFACE "FMT_STATIC_THOUSANDS_SEPARATOR=','" FMT_USE_LONG_DOUBLE=0 FMT_USE_INT128=0)
