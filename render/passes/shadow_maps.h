// The shadows of one picture, and how shaders/daylight.glsl and fire_shadows.glsl are given them.
#pragma once

#include "core/effect/frame.h"
#include "render/gl/programs.h"

namespace fw {

/// A texture is null where nothing casts that shadow.
struct ShadowMaps {
  const gl::Texture* bodies = nullptr;
  mat4 to_bodies{1};  ///< From the world to the map, with its depth, from 0 to 1.
  float texel = 0;    ///< Of that map, in metres.
  const gl::Texture* smoke = nullptr;
  mat4 to_smoke{1};
  const gl::Texture* fire = nullptr;
  Light source;       ///< Where the fire's shadows fall from.
  float nearest = 0;  ///< Nothing nearer to it than this casts one.
};

std::string shadow_switches(const Frame& frame, const ShadowMaps& maps);
void set_daylight(Program& program, const Frame& frame, const ShadowMaps& maps);
void set_fire_shadows(Program& program, const Frame& frame, const ShadowMaps& maps);

}  // namespace fw
