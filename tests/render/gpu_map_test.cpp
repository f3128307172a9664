#include "render/backends/gpu_map.h"
#include "authoring/presets/documents.h"
#include "authoring/presets/file_assets.h"
#include "core/effect/frame_builder.h"
#include "tests/core/random_presets.h"
#include "tests/render/rendering.h"

namespace fw::test {
namespace {

using GpuMaps = Rendering;

/// Stops at the first step in which a cell differs.
testing::AssertionResult agree(const Preset& preset, int steps) {
  Effect cpu(preset, file_host(fixture("")));
  Effect gpu(preset, file_host(fixture("")));
  use_backend(gpu, Backend::kGpu);
  for (int step = 1; step <= steps; ++step) {
    cpu.step();
    gpu.step();
    if (cpu.state_hash() != gpu.state_hash()) return testing::AssertionFailure() << "at step " << step;
  }
  return testing::AssertionSuccess();
}

TEST_F(GpuMaps, ClassicEqualsTheCpuOverSizesAndOxygen) {
  for (const char* size : {"[4, 4]", "[5, 7]", "[67, 33]"}) {
    for (const char* oxygen : {"0.02", "0", "-0.1", "-3.3", "1.7"})
      EXPECT_TRUE(agree(preset_of(fmt::format(R"({{"type": "firemap", "size": {}, "oxygen": {}}})", size, oxygen)), 50))
          << size << oxygen;
  }
}

TEST_F(GpuMaps, EveryKernelAndSettingEqualsTheCpu) {
  Warnings warnings;
  EXPECT_TRUE(agree(load_preset(fixture("maps.json"), warnings).preset, 60));
  for (const char* name : {"doom", "water", "ring-of-fire", "painted-word", "pixel-flame"})
    EXPECT_TRUE(agree(gallery_preset(name), 20)) << name;
  for (uint32_t seed = 0; seed < 80; ++seed) {
    Preset preset = random_preset(seed);
    std::erase_if(preset.layers, [](const Layer& layer) { return layer.map() == nullptr; });
    EXPECT_TRUE(agree(preset, 20)) << seed;
  }
}

TEST_F(GpuMaps, ChangeBackendInMidRunAndDrawTheSame) {
  Effect moved = effect_of(gallery_preset("doom"));
  for (const Backend backend : {Backend::kGpu, Backend::kCpu, Backend::kGpu}) {
    use_backend(moved, backend);
    EXPECT_EQ(moved.map(0).map.backend() != nullptr, backend == Backend::kGpu);
    moved.step(30);
  }
  EXPECT_EQ(renderer_.render_image(FrameBuilder().build(moved), {{64, 64}}), draw(gallery_preset("doom"), 90));
  use_backend(moved, Backend::kAuto);
  EXPECT_TRUE(has_gpu() || moved.map(0).map.backend() == nullptr);
}

TEST_F(GpuMaps, AreNotReadBackWhilePlaying) {
  struct Counting : GpuMap {
    explicit Counting(int& count) : reads(count) {}
    void read(GreyImage& heat) override {
      ++reads;
      GpuMap::read(heat);
    }
    int& reads;
  };
  int reads = 0;
  Effect effect = effect_of(gallery_preset("classic"));
  effect.set_map_backend([&](const FireMapSettings& /*unused*/) { return std::make_unique<Counting>(reads); });
  for (int i = 0; i < 20; ++i) {
    effect.step();
    renderer_.render(FrameBuilder().build(effect), {{64, 64}});
  }
  EXPECT_EQ(reads, 0);
  effect.state_hash();
  EXPECT_EQ(reads, 1);
}

}  // namespace
}  // namespace fw::test
