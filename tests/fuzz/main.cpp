// libFuzzer's entry points. FLAMEWRIGHT_FUZZ names the target, whose seeds are written to the last argument, a folder.
#include <cstdlib>

#include "authoring/io/drafts.h"
#include "authoring/io/files.h"
#include "core/base/error.h"
#include "tests/fuzz/targets.h"

namespace {

const fw::test::FuzzTarget* target = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  const char* name = std::getenv("FLAMEWRIGHT_FUZZ");
  if (name == nullptr) {
    for (const auto& entry : fw::test::fuzz_targets()) fmt::print("{}\n", entry.first);
    std::exit(0);
  }
  target = &fw::test::fuzz_targets().at(name);
  const fw::fs::path corpus = (*arguments)[*count - 1];
  if (!fw::fs::is_directory(corpus)) return 0;
  int index = 0;
  for (const std::string& seed : target->seeds()) fw::write_file(corpus / fmt::format("seed-{}", index++), seed);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  fw::test::run_target(*target, {reinterpret_cast<const char*>(bytes), size});
  return 0;
}
