#include "core/preset/gas_settings.h"

namespace fw {
namespace {

constexpr Limits kGasSpeed{-1e3, 1e3};
constexpr Limits kGasTime{0, 86400};

void describe_fire(GasSettings& s, Table& t) {
  t.group("Gas");
  t.number("power", "Power", s.fuel.power, "kW", {0, 5000}, {0, 1e7},
           "The heat that the fire gives off: a candle 0.08, a campfire 100, a car 5000.")
      .log();
  t.number("flicker", "Flicker", s.fuel.flicker, "", {0, 2}, {0, 8},
           "How much the source is disturbed on purpose. At 0 the fire only puffs by itself.");
  t.number("smoke", "Smoke", s.flow.smoke, "/m", {0, 100}, {0, 1e4},
           "How dense the soot is that burning leaves: wood 1, oil 30.")
      .log();
  t.number("brightness", "Brightness", s.look.brightness, "x", {0, 20}, {0, 1000}, "Scales the flame's light.").log();
  t.number("kelvin", "Temperature", s.look.kelvin, "K", {900, 4000}, {800, 12000},
           "The black-body colour of the coolest and of the hottest flame.")
      .as(Style::kRange)
      .when(s.look.palette.none());
  t.add("palette", "Palette", &s.look.palette,
        "Recolours the flame: its cool parts take the left end, its hot parts the right.")
      .as(Style::kOptional);
  t.group("Box");
  t.number("resolution", "Resolution", s.resolution, "cells", {32, 256}, {kCoarsestGas, 1024},
           "The cells along the box's longest side. Twice as many take about sixteen times as long.");
  t.number("box/size", "Size", s.box.size, "m", {0.05, 10}, {0.005, 1e4}, "The gas lives inside this box.").log();
  t.number("box/position", "Position", s.box.position, "m", {-5, 5}, {-1e4, 1e4},
           "The box's centre. A box that moves leaves its gas where it is.");
}

void describe_fuel(GasFuel& s, Table& t) {
  const bool carried = !s.from.layer.empty();
  t.group("Fuel");
  t.number("burst", "Burst", s.burst, "kJ", {0, 1e5}, {0, 1e9},
           "Fuel that is let go all at once as the layer starts. 3000 gives a fireball about two metres wide.")
      .log()
      .zero("none");
  t.number("burst_every", "Burst every", s.burst_every, "s", {0, 10}, kGasTime,
           "The time between bursts. 0 gives only one.")
      .zero("once")
      .when(s.burst > 0);
  t.number("start", "Start", s.start, "s", {0, 10}, kGasTime, "When the fuel comes on.");
  t.number("duration", "Duration", s.duration, "s", {0, 10}, kGasTime, "For how long it flows. 0 means for ever.")
      .zero("for ever");
  t.share("flame", "Flame share", s.flame,
          "The share of the fuel that burns with a flame. The rest is only heat and smoke.");
  t.number("thickness", "Thickness", s.thickness, "m", {0, 0.5}, {0, 1e3}, "How far around the emitter fuel appears.");
  t.number("velocity", "Velocity", s.velocity, "m/s", {-10, 10}, kGasSpeed,
           "Blows the fuel out, in the emitter's axes.");
  t.number("outward", "Outward", s.outward, "m/s", {-2, 10}, kGasSpeed, "Blows it out along the emitter's normal.");
  t.share("inherit", "Inherit motion", s.inherit, "How strongly a moving emitter or sprite drags the gas along.");
  t.number("flicker_size", "Flicker size", s.flicker_size, "x", {0.2, 4}, {0.01, 100},
           "The size of the patches into which the source breaks up.")
      .log()
      .when(s.flicker > 0);
  t.number("flicker_speed", "Flicker speed", s.flicker_speed, "x", {0, 4}, {0, 100}, "How quickly the patches change.")
      .when(s.flicker > 0);
  t.add("from/layer", "From sprites", &s.from.layer,
        "A sprite layer whose sprites give the fuel in place of the emitter. The power is then that of each sprite.")
      .as(Style::kLayerName);
  t.number("from/size", "Trail width", s.from.size, "x", {0, 4}, {0, 1000}, "As a share of the sprites' size.")
      .when(carried);
  t.number("from/life", "Part of life", s.from.life, "", {0, 1}, {0, 1},
           "When a sprite gives fuel: 0 is its birth, and 1 its death.")
      .as(Style::kRange)
      .when(carried);
}

void describe_flow(GasFlow& s, Table& t) {
  t.group("Flow");
  t.number("burn_time", "Burn time", s.burn_time, "s", {0, 2}, {0, 60},
           "How long fuel takes to burn. Longer gives a taller flame. 0 takes it from the size of the fire.")
      .log()
      .zero("auto");
  t.number("buoyancy", "Buoyancy", s.buoyancy, "x", {0, 3}, {-20, 20}, "How strongly hot gas rises. 1 is real.");
  t.number("expansion", "Expansion", s.expansion, "x", {0, 3}, {0, 20}, "How much burning gas swells.");
  t.number("cooling", "Cooling", s.cooling, "x", {0, 4}, {0, 100}, "How quickly gas cools and stops rising.");
  t.number("swirl", "Swirl", s.swirl, "x", {0, 6}, {0, 30}, "Feeds small eddies: from a calm flame to a wild one.");
  t.number("gusts", "Gusts", s.gusts, "m/s²", {0, 10}, {0, 1e3}, "Draughts that sway the flame.");
  t.number("steadiness", "Steadiness", s.steadiness, "/s", {0, 30}, {0, 1e3},
           "Damps sideways motion, which turns mushrooms into tongues.");
  t.number("viscosity", "Viscosity", s.viscosity, "cm²/s", {0, 30}, {0, 1e5}, "Smooths the flow. A candle needs 2.")
      .log();
  t.number("diffusion", "Diffusion", s.diffusion, "cm²/s", {0, 30}, {0, 1e5},
           "Mixes fuel with air, which smooths the flame.")
      .log();
  t.number("wind_share", "Scene wind", s.wind_share, "x", {0, 3}, {0, 100},
           "At 1, each m/s² of the scene's wind moves the air at half a metre a second.");
  t.number("smoke_life", "Smoke life", s.smoke_life, "s", {0.1, 10}, {0.01, 3600},
           "The time in which smoke thins to a third.")
      .log();
  t.add("collision/on", "Collides", &s.collides, "Whether the gas flows around colliders, and bodies that collide.");
  t.add("collision/ground", "Hit the ground", &s.ground, "Whether the floor at height 0 stops the gas, drawn or not.");
}

void describe_gas_look(GasLook& s, Table& t) {
  t.group("Flame");
  t.number("sheet", "Sheet", s.sheet, "x", {0.2, 10}, {0.02, 100}, "The thickness of the front that gives the light.")
      .log();
  t.share("fill", "Fill", s.fill, "How much the inside of the flame glows too.");
  t.number("detail", "Fine detail", s.detail, "x", {0, 3}, {0, 10},
           "Wrinkles finer than the grid, carried by the flow. Past 1 they churn, as in a large fire.");
  t.number("detail_size", "Detail size", s.detail_size, "x", {0.3, 3}, {0.02, 100},
           "The size of the wrinkles. Above 1, they carry finer ones too.")
      .log();
  t.number("streaks", "Streaks", s.streaks, "x", {0, 2}, {0, 4}, "Bright and dim streaks in the flame.");
  t.number("feather", "Feather", s.feather, "x", {0, 2}, {0, 4},
           "Reddens and fades the tips, where fuel runs out. Towards 2 they end in points.");
  t.share("tears", "Tears", s.tears, "Opens holes with sharp edges in the sheets, and breaks the tips into scraps.");
  t.number("blue", "Blue base", s.blue, "x", {0, 4}, {0, 100}, "The blue of young flame, before soot has formed.");
  t.number("blue_reach", "Blue reach", s.blue_reach, "x", {0, 8}, {0, 100}, "How long the flame stays free of soot.");
  t.number("shutter", "Shutter", s.shutter, "ms", {0, 33}, {0, 200}, "The time over which motion is smeared.");
  t.group("Smoke and light");
  t.add("smoke_color", "Smoke colour", &s.smoke_color, "The colour of smoke that lies in no shadow.");
  t.number("smoke_glow", "Smoke glow", s.smoke_glow, "x", {0, 4}, {0, 100}, "How brightly hot soot glows.");
  t.number("shadow", "Self-shadow", s.shadow, "x", {0, 3}, {0, 100}, "How deeply smoke shades itself.");
  t.number("lit", "Lit by fire", s.lit, "x", {0, 4}, {0, 1000}, "How strongly the fire lights the smoke.");
  t.number("light", "Casts light", s.light, "x", {0, 4}, {0, 1000},
           "How strongly the layer lights ground, bodies and smoke.");
  t.number("shimmer", "Heat shimmer", s.shimmer, "x", {0, 3}, {0, 100}, "Refracts what lies behind the hot gas.");
  t.share("opacity", "Opacity", s.opacity, "Fades the whole layer.");
}

void describe_gas_clip(GasClip& s, Table& t) {
  t.group("As a clip");
  t.number("bake/cell", "Frame size", s.cell, "px", {16, 512}, {8, 1024}, "The size of one frame.").as(Style::kSize);
  t.number("bake/frames", "Frames", s.frames, "", {4, 128}, {1, 1024}, "The number of frames in a take.");
  t.number("bake/takes", "Takes", s.takes, "", {1, 4}, {1, 16},
           "How often the fire is filmed, each time with another seed. Each sprite plays one, so neighbours differ.");
  t.add("bake/hdr", "Keep the light", &s.hdr,
        "Keeps flame unclipped, and gives smoke six-way light. Off, it makes an ordinary sheet, for other programs.");
  t.number("bake/fps", "Frame rate", s.fps, "fps", {10, 60}, {5, 240}, "Frames in a second of the clip.");
  t.number("bake/speed", "Speed", s.speed, "x", {0.2, 2}, {0.01, 4}, "Seconds of gas in a second of the clip.");
  t.add("bake/loop", "Loop", &s.loop, "Close the clip into a loop. Otherwise it plays once and fades away.");
  t.number("bake/warm_up", "Warm-up", s.warm_up, "s", {0, 4}, {0, 20}, "How long the gas burns before the first frame.")
      .when(!s.loop);
  t.add("bake/motion_vectors", "Motion vectors", &s.motion_vectors, "Also write a sheet that keeps slow motion fluid.");
  t.number("bake/stretch", "Stretch", s.stretch, "x", {1, 2}, {1, 4}, "Draws the picture out upwards.");
  t.share(
      "bake/soft_base", "Soft base", s.soft_base,
      "Fades in this share of the frame's height from the bottom, so that a sprite grows out of what it stands on.");
}

}  // namespace

void describe(GasSettings& gas, Table& table) {
  describe_fire(gas, table);
  describe_fuel(gas.fuel, table);
  describe_flow(gas.flow, table);
  describe(gas.emitter, gas.body, table);
  describe_gas_look(gas.look, table);
  describe_gas_clip(gas.clip, table);
  // A rate is multiplied by the time, so changing it would jump. The others size or time the whole layer.
  table.fix({"resolution", "box/size", "burst_every", "start", "duration", "flicker_speed", "bake"});
}

ivec3 grid_of(vec3 box_size, int resolution) {
  constexpr float kRounding = 0.01F;
  const vec3 blocks = box_size / max_of(box_size) * static_cast<float>(resolution) / static_cast<float>(kGasBlock);
  return glm::max(ivec3(glm::ceil(blocks - kRounding)), 1) * kGasBlock;
}

int64_t cell_count(ivec3 grid) { return int64_t{grid.x} * grid.y * grid.z; }

int resolution_within(const GasSettings& gas, int64_t cells) {
  int resolution = gas.resolution;
  while (resolution >= kCoarsestGas && cell_count(grid_of(gas.box.size, resolution)) > cells) --resolution;
  return resolution;
}

}  // namespace fw
