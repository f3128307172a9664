// An effect's problems, as the window tells them.
#pragma once

#include "core/effect/effect.h"

namespace fw {

/// Each cause once, after the names of all the layers that have it: "Body, Flames: a.obj: the file was not found".
std::vector<std::string> problems_in_words(const Effect& effect);

}  // namespace fw
