// Finds the run of numbered frames among the names in a folder or an atlas.
#pragma once

#include <string>
#include <vector>

#include "core/base/error.h"

namespace fw {

struct Sequence {
  std::vector<size_t> members;  ///< Indices of the names, in the order of their numbers.
  Warnings notes;               ///< What was left out, and which numbers are missing.
};

/// Takes the longest run of names that differ only in their numbers. Passes such as normals come second, and of two
/// takes the later wins. No members if no name has a number.
Sequence find_sequence(const std::vector<std::string>& names);

}  // namespace fw
