// Sets a layer's emitter up from its settings, its assets and the emitters that carry it.
#pragma once

#include "core/effect/layer_context.h"
#include "core/emitters/emitter.h"

namespace fw {

/// What is missing or wrong becomes a problem, and the emitter goes without it.
void set_up_emitter(Emitter& emitter, Space space, uint32_t key, const LayerContext& context);

}  // namespace fw
