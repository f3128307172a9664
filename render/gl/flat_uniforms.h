// Hands a fragment stage its uniforms through the vertex stage.
//
// Mesa's llvmpipe gathers each number of a fragment stage's uniforms anew for each pixel, which costs more than the
// arithmetic around it. A flat input costs it next to nothing, and holds the very same value.
#pragma once

#include <string>

namespace fw {

struct ShaderSources {
  std::string vertex;
  std::string fragment;
};

/// A declaration must begin its line. Samplers, bools and arrays stay, but for the arrays of sprite_slots.glsl, of
/// which the fragment stage gets the element of its slot.
ShaderSources with_flat_uniforms(const ShaderSources& plain);

}  // namespace fw
