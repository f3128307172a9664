// What the fuzzer runs. A target may refuse its input with an Error; anything else that it throws is a find.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace fw::test {

struct FuzzTarget {
  void (*run)(std::string_view bytes);
  std::vector<std::string> (*seeds)();  ///< Valid inputs to start from.
};

const std::map<std::string, FuzzTarget>& fuzz_targets();

/// False if the input was refused.
bool run_target(const FuzzTarget& target, std::string_view bytes);

}  // namespace fw::test
