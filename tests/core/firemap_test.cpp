#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include "authoring/presets/documents.h"
#include "tests/support.h"

namespace fw::test {
namespace {

FireMap map_of(const FireMapSettings& settings, int64_t steps, Path path = Path::kSimd) {
  FireMap map(path);
  map.configure(settings, {}, {}, 7);
  while (map.step() < steps) map.run_to(map.step() + 1);
  return map;
}

GreyImage heat_of(const std::string& keys, int steps, const fs::path& folder = {}) {
  Effect effect = effect_of(preset_of(R"({"type": "firemap", )" + keys + "}"), folder);
  effect.seek(steps);
  return effect.map(0).map.heat();
}

std::vector<int> column(const GreyImage& heat, int x) {
  std::vector<int> cells(heat.height);
  for (int y = 0; y < heat.height; ++y) cells[y] = heat.at(x, y);
  return cells;
}

double total(const GreyImage& heat) { return std::accumulate(heat.pixels.begin(), heat.pixels.end(), 0.0); }

int pick(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

/// The same cases in every run.
void check_property(const std::function<void()>& property) {
  rc::detail::TestParams params;
  params.seed = 1;
  params.maxSuccess = 60;
  rc::detail::TestListenerAdapter quiet;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), params, quiet);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

const std::string kSpot =
    R"("size": [64, 64], "oxygen": 0, "fuel": [200, 200], "kernel": "doom", "source": {"from": "shapes",
  "shapes": [{"shape": "rectangle", "center": [0.5, 0.75], "size": [0.125, 0.03125], "softness": 0}]})";

TEST(Classic, GivesTheValuesWorkedOutByHand) {
  const std::string keys = R"("size": [4, 4], "fuel": [200, 200], "oxygen": 0)";
  EXPECT_EQ(column(heat_of(keys, 0), 1), std::vector({0, 0, 0, 0}));
  EXPECT_EQ(column(heat_of(keys, 1), 1), std::vector({0, 100, 100, 50}));
  EXPECT_EQ(column(heat_of(keys, 2), 1), std::vector({100, 150, 150, 125}));
  // 400 / 4.02 = 99.5 and 198 / 4.02 = 49.25.
  EXPECT_EQ(column(heat_of(R"("size": [4, 4], "fuel": [200, 200])", 1), 0), std::vector({0, 99, 99, 49}));
}

TEST(Classic, WrapsAcrossAndReadsTheNewTopRows) {
  GreyImage heat(4, 4);
  heat.at(0, 1) = 80;
  heat.at(2, 3) = 40;
  classic_step_simd(heat, ClassicDivision(0));
  EXPECT_EQ(heat.pixels, std::vector<uint8_t>({0, 20, 0, 20, 0, 0, 20, 0, 0, 20, 0, 20, 10, 0, 20, 0}));
}

TEST(Classic, ClampsWhereTheOriginalWouldOverflow) {
  EXPECT_EQ(column(heat_of(R"("size": [64, 8], "fuel": [255, 255], "oxygen": -2)", 9), 40), std::vector(8, 255));
}

TEST(Classic, DividesLikeAFloatForEverySumAndOxygen) {
  // Rows 1 and 2 are laid out so that row 0 sees every sum.
  on_every_instruction_set([] {
    for (int thousandths = -500; thousandths <= 2000; thousandths += 7) {
      const float oxygen = static_cast<float>(thousandths) / 1000;
      GreyImage heat(3 * 1021, 4);
      for (int sum = 0; sum <= 1020; ++sum) {
        const int middle = std::min(sum / 2, 255);
        heat.at(3 * sum + 1, 2) = middle;
        heat.at(3 * sum, 1) = (sum - 2 * middle) / 2;
        heat.at(3 * sum + 2, 1) = (sum - 2 * middle + 1) / 2;
      }
      classic_step_simd(heat, ClassicDivision(oxygen));
      for (int sum = 0; sum <= 1020; ++sum) {
        const int expected = std::min(static_cast<int>(static_cast<float>(sum) / (4.0F + oxygen)), 255);
        if (heat.at(3 * sum + 1, 0) != expected) FAIL() << "sum " << sum << ", oxygen " << oxygen;
      }
    }
  });
}

TEST(Classic, SimdEqualsPlainOverSizesFuelAndOxygen) {
  on_every_instruction_set([] {
    check_property([] {
      FireMapSettings s;
      s.size = {pick(4, 300), pick(4, 40)};
      s.fuel.x = pick(0, 256);
      s.fuel.y = pick(s.fuel.x, 256);
      s.oxygen = static_cast<float>(pick(0, 3) == 0 ? pick(-3900, 9000) : pick(-100, 300)) / 1000;
      RC_ASSERT(map_of(s, 25).heat().pixels == map_of(s, 25, Path::kPlain).heat().pixels);
    });
  });
}

TEST(FireMap, SimdEqualsPlainOverKernelsAndAir) {
  on_every_instruction_set([] {
    check_property([] {
      FireMapSettings s;
      s.size = {pick(4, 70), pick(4, 20)};
      for (int i = 0; i < 5; ++i) s.kernel.taps[pick(0, 24)] = pick(-4, 16);
      RC_PRE(s.kernel.total() > 0);
      s.oxygen = static_cast<float>(pick(-500, 500)) / 1000;
      s.wind = static_cast<float>(pick(0, 1) * pick(-800, 800)) / 100;
      s.drift = pick(0, 4);
      s.linger = static_cast<float>(pick(0, 1) * 40);
      s.decay = static_cast<float>(pick(0, 2) * 3);
      s.cooling = {static_cast<float>(pick(0, 2) * 5), 4, static_cast<float>(pick(-2, 2))};
      s.edges = static_cast<Edges>(pick(0, 1));
      s.source.from = static_cast<FuelSource>(pick(0, 1));
      RC_ASSERT(map_of(s, 12).heat().pixels == map_of(s, 12, Path::kPlain).heat().pixels);
    });
  });
}

TEST(FireMap, FuelStaysBelowItsUpperValue) {
  const GreyImage heat = heat_of(R"("size": [500, 4], "kernel": "doom", "fuel": [10, 13])", 1);
  EXPECT_EQ(std::set(heat.row(3), heat.row(3) + 500), std::set<uint8_t>({10, 11, 12}));
}

TEST(FireMap, HeatRisesFromAShapeAndBlowsWithTheWind) {
  const GreyImage calm = heat_of(kSpot, 20);
  const GreyImage windy = heat_of(kSpot + R"(, "wind": 1)", 20);
  EXPECT_EQ(calm.at(32, 37), 200);
  EXPECT_EQ(calm.at(42, 37), 0);
  EXPECT_EQ(calm.at(32, 55), 0);
  EXPECT_EQ(windy.at(32, 37), 0);
  EXPECT_EQ(windy.at(42, 37), 200);
}

TEST(FireMap, ClosedEdgesLetNothingBackIn) {
  EXPECT_EQ(heat_of(kSpot + R"(, "wind": 2)", 30).at(8, 27), 200);
  EXPECT_EQ(heat_of(kSpot + R"(, "wind": 2, "edges": "closed")", 30).at(8, 27), 0);
}

TEST(FireMap, DriftSpreadsHeatAndDecayAndCoolingTakeIt) {
  const auto top_width = [](const GreyImage& heat) {
    return std::count_if(heat.row(8), heat.row(28), [](int c) { return c > 0; });
  };
  const GreyImage plain = heat_of(kSpot, 40);
  EXPECT_EQ(top_width(plain), 160);
  EXPECT_NE(column(heat_of(kSpot + R"(, "drift": 2)", 40), 24), column(plain, 24));
  // A loss of 0 to 4 a step is 2 on average, so 20 rows up 160 is left.
  EXPECT_NEAR(heat_of(kSpot + R"(, "decay": 4)", 40).at(32, 27), 160, 20);
  EXPECT_LT(total(heat_of(kSpot + R"(, "cooling": {"amount": 8})", 40)), total(plain) * 0.85);
}

TEST(FireMap, AnImageMaskSaysWhereFuelIs) {
  const Folder folder;
  Image mask(2, 2, {0, 0, 0, 255});
  mask.at(1, 0) = {255, 255, 255, 255};
  folder.write("mask.png", mask);
  const GreyImage heat = heat_of(
      R"("size": [8, 8], "fuel": [90, 90], "source": {"from": "image", "image": "mask.png"})", 1, folder.path());
  EXPECT_EQ(heat.at(6, 1), 90);
  EXPECT_EQ(total(heat), 16 * 90);
}

TEST(FireMap, AFarSeekEqualsPlayingThere) {
  for (const float oxygen : {0.02F, -0.3F}) {
    FireMapSettings s;
    s.size = {64, 40};
    s.oxygen = oxygen;
    FireMap sought = map_of(s, 0);
    sought.run_to(6000);
    EXPECT_EQ(sought.heat(), map_of(s, 6000).heat());
  }
}

TEST(FireMap, RunsAtTheLargestSize) {
  const GreyImage heat = heat_of(R"("size": [8192, 8192], "fuel": [200, 200], "oxygen": 0)", 1);
  EXPECT_EQ(total(heat), 8192 * 200);
}

TEST(LoopingMap, ASeekSkipsTheRoundsThatRepeat) {
  Preset preset = gallery_preset("water");
  preset.loop_steps = 128;
  Effect sought = effect_of(preset);
  int updates = 0;
  sought.seek(36'050, [&](float /*unused*/) { ++updates; });
  EXPECT_LT(updates, 3000);
  Effect stepped = effect_of(preset);
  for (int step = 0; step < 36'050 % 128 + 24 * 128; ++step) stepped.step();
  EXPECT_EQ(sought.state_hash(), stepped.state_hash());
}

}  // namespace
}  // namespace fw::test
