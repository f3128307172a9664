
#include "tests/fuzz/targets.h"
#include "tests/support.h"

namespace fw::test {
namespace {

TEST(Fuzzing, StartsFromInputsThatAreAccepted) {
  for (const auto& [name, target] : fuzz_targets()) {
    for (const std::string& seed : target.seeds()) EXPECT_TRUE(run_target(target, seed)) << name << ": " << seed;
  }
}

TEST(Fuzzing, EachFindIsPlayedOrRefused) {
  for (const fs::path& folder : fs::directory_iterator(fixture("finds"))) {
    for (const fs::path& find : fs::directory_iterator(folder))
      EXPECT_NO_THROW(run_target(fuzz_targets().at(folder.filename()), read_file(find))) << find;
  }
}

}  // namespace

}  // namespace fw::test
