// The looks that lie between two others.
#pragma once

#include "core/preset/preset.h"

namespace fw {

/// `from` at a share of 0 and `to` at 1. Numbers, colours, curves and gradients blend; choices and files change half
/// way. Layers pair up by stream, or else by name, and one without a partner fades.
Preset morphed(const Preset& from, const Preset& to, float share);

}  // namespace fw
