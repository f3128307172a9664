// The uniforms of charring.glsl.
#pragma once

#include "core/effect/solid_draw.h"
#include "render/gl/programs.h"

namespace fw {

/// The rags of a front are about this share of the surface's diagonal.
inline constexpr float kRagShare = 1.0F / 30;

inline void set_charring(Program& program, const BurnDraw& burn, const CharSettings& look) {
  const BurnSettings& settings = *burn.settings;
  const float rag_seconds = burn.front->size() * kRagShare / settings.speed;
  program.set("u_burn", vec4(settings.duration, look.smoulder, look.crumble, look.edge));
  program.set("u_front",
              vec2(std::min(rag_seconds * 0.2F, settings.duration / 4), rag_seconds * settings.unevenness * 1.5F));
  program.set("u_unburnt",
              vec4(linear_light(look.unburnt), look.own_colors && burn.front->surface().has_colors ? 0 : 1));
}

}  // namespace fw
