#include "core/base/hash.h"
#include "tests/fuzz/targets.h"
#include "tests/support.h"

namespace fw::test {
namespace {

TEST(Fuzzing, StartsFromInputsThatAreAccepted) {
  for (const auto& [name, target] : fuzz_targets()) {
    for (const std::string& seed : target.seeds()) EXPECT_TRUE(run_target(target, seed)) << name << ": " << seed;
  }
}

TEST(Fuzzing, DamagedSeedsAndKeptFindsArePlayedOrRefused) {
  for (const auto& [name, target] : fuzz_targets()) {
    std::vector<std::string> inputs;
    const std::vector<std::string> seeds = target.seeds();
    for (uint32_t i = 0; i < 40; ++i) {
      std::string& input = inputs.emplace_back(seeds[i % seeds.size()]);
      const size_t at = hash(1, i) % input.size();
      if (i % 4 == 0) {
        input.resize(at);
      } else {
        input[at] = static_cast<char>(hash(2, i));
      }
    }
    std::error_code none_kept;
    for (const fs::path& find : fs::directory_iterator(fixture("finds/" + name), none_kept))
      inputs.push_back(read_file(find));
    for (const std::string& input : inputs) EXPECT_NO_THROW(run_target(target, input)) << name << ": " << input;
  }
}

}  // namespace

}  // namespace fw::test
