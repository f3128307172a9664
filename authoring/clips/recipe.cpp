#include "authoring/clips/recipe.h"

#include <nlohmann/json.hpp>

#include "core/assets/clip.h"

namespace fw {
namespace {

constexpr int64_t kMaxRecipeCells = 8'000'000;

void describe_source(RecipeSource& s, Table& t) {
  t.group("Source");
  t.number("source/size", "Size", s.size, "m", {0.01, 0.4}, {0.005, 1}, "The width and height of the rounded source.")
      .as(Style::kSize);
  t.number("source/height", "Height", s.height, "m", {0.03, 0.6}, {0, 1}, "The height of the source's middle.");
  t.number("source/speed", "Speed", s.speed, "m/s", {0, 3.5}, {0, 3.5}, "How fast gas leaves the source upwards.");
  t.number("source/fuel", "Fuel", s.fuel, "", {0, 2}, {0, 4}, "How rich the gas is. At 0 it is only warm.");
  t.number("source/smoke", "Smoke", s.smoke, "", {0, 2}, {0, 4}, "Soot that comes straight from the source.");
  t.share("source/patchiness", "Patchiness", s.patchiness,
          "Breaks the source into patches, and the flame into tongues.");
  t.number("source/patch_size", "Patch size", s.patch_size, "m", {0.01, 0.2}, {0.005, 1}, "The size of the patches.");
  t.number("source/flicker", "Flicker", s.flicker, "Hz", {0, 12}, {0, 60}, "How quickly the patches change.");
  t.number("source/stir", "Stir", s.stir, "m/s", {0, 2}, {0, 3.5}, "Random velocity that seeds eddies.");
  t.number("source/duration", "Duration", s.duration, "s", {0, 2}, {0, 60}, "When the source stops. 0 means never.")
      .zero("for ever");
}

void describe_gas(RecipeGas& s, Table& t) {
  t.group("Gas");
  t.number("gas/buoyancy", "Buoyancy", s.buoyancy, "m/s²", {0, 30}, {-60, 60}, "How strongly hot gas rises.");
  t.number("gas/burn_rate", "Burn rate", s.burn_rate, "/s", {0.3, 8}, {0.01, 60},
           "Faster burning gives a shorter flame.");
  t.number("gas/vorticity", "Vorticity", s.vorticity, "", {0, 1}, {0, 2},
           "Feeds eddies: from a calm flame to a wild one.");
  t.number("gas/gusts", "Gusts", s.gusts, "m/s²", {0, 8}, {0, 60}, "Draughts that sway the flame.");
  t.number("gas/steadiness", "Steadiness", s.steadiness, "/s", {0, 30}, {0, 60},
           "Damps sideways motion, which turns mushrooms into tongues.");
  t.number("gas/cooling", "Cooling", s.cooling, "/s", {0, 8}, {0, 60},
           "How quickly gas cools, reddens and stops rising.");
  t.number("gas/expansion", "Expansion", s.expansion, "/s", {0, 30}, {0, 100}, "How quickly burning gas swells.");
  t.number("gas/viscosity", "Viscosity", s.viscosity, "", {0, 6}, {0, 8}, "Smooths the flow, as in a small flame.");
  t.number("gas/diffusion", "Diffusion", s.diffusion, "", {0, 4}, {0, 8},
           "Mixes fuel with air, which smooths the sheets.");
  t.number("gas/soot", "Soot", s.soot, "/s", {0, 8}, {0, 60}, "How quickly the flame makes smoke.");
  t.number("gas/soot_fade", "Soot fade", s.soot_fade, "/s", {0, 8}, {0, 60}, "How quickly smoke thins away.");
}

void describe_film(RecipeLook& s, Table& t) {
  t.group("Look");
  t.number("look/brightness", "Brightness", s.brightness, "x", {0, 20}, {0, 100}, "The flame's exposure.");
  t.number("look/kelvin", "Temperature", s.kelvin, "K", {900, 4000}, {800, 12000},
           "The black-body colour of the coolest and of the hottest flame.")
      .as(Style::kRange);
  t.number("look/sheet", "Sheet", s.sheet, "m", {0.002, 0.04}, {0.001, 0.2}, "The thickness of the luminous sheet.");
  t.share("look/fill", "Fill", s.fill, "How much the inside of the flame glows too.");
  t.number("look/detail", "Fine noise", s.detail, "", {0, 1.5}, {0, 4},
           "Wrinkles finer than the grid, carried by the flow.");
  t.number("look/detail_size", "Noise size", s.detail_size, "m", {0.01, 0.1}, {0.005, 0.5},
           "The size of the wrinkles.");
  t.number("look/streaks", "Streaks", s.streaks, "", {0, 1.5}, {0, 4}, "Bright and dim streaks of soot in the sheet.");
  t.number("look/feather", "Feather", s.feather, "", {0, 1.5}, {0, 4}, "Fades the tips, where the fuel runs out.");
  t.share("look/contrast", "Contrast", s.contrast, "Sets folds and overlaps off from single sheets.");
  t.number("look/blue", "Blue base", s.blue, "x", {0, 2}, {0, 20}, "The blue of young flame, before soot has formed.");
  t.number("look/blue_height", "Blue height", s.blue_height, "m", {0, 0.4}, {0, 2},
           "How far up the flame stays free of soot.");
  t.number("look/smoke", "Smoke density", s.smoke, "/m", {0, 100}, {0, 1000}, "How strongly soot absorbs light.");
  t.add("look/smoke_color", "Smoke colour", &s.smoke_color, "The colour of smoke under the sky.").when(s.smoke > 0);
  t.number("look/zoom", "Zoom", s.zoom, "x", {1, 2}, {1, 4}, "Frames less of the box, keeping the source in place.");
  t.number("look/stretch", "Stretch", s.stretch, "x", {1, 2}, {1, 4}, "Draws the picture out upwards.");
}

Recipe from_json(const Json& json, Warnings& warnings) {
  check_format(json, kRecipeFormat);
  Recipe recipe;
  recipe.unknown = read_table(describe(recipe), json, "", {"format", "version"}, warnings);
  check_recipe(recipe);
  return recipe;
}

Json to_json(Recipe& recipe) {
  Json json = format_header(kRecipeFormat);
  write_table(describe(recipe), json);
  write_unknown_keys(recipe.unknown, json);
  return json;
}

}  // namespace

Table describe(Recipe& s) {
  Table t;
  t.add("name", "Name", &s.name, "The recipe's title.");
  describe_gas(s.gas, t);
  describe_source(s.source, t);
  describe_film(s.film, t);
  t.group("Clip");
  t.number("resolution", "Resolution", s.resolution, "cells", {32, 256}, {16, 384},
           "The grid's height. Twice as many cells take about sixteen times as long.");
  t.number("width", "Box width", s.width, "m", {0.2, 1}, {0.1, 2}, "The width of the box of gas.");
  t.number("cell", "Cell", s.cell, "px", {16, 512}, {8, 1024}, "The size of one frame.").as(Style::kSize);
  t.number("frames", "Frames", s.frames, "", {4, 128}, {1, 1024}, "The number of frames.");
  t.number("fps", "Frame rate", s.fps, "fps", {10, 60}, {5, 240}, "Frames in a second of the clip.");
  t.number("speed", "Speed", s.speed, "x", {0.2, 2}, {0.01, 4}, "Seconds of gas in a second of the clip.");
  t.add("loop", "Loop", &s.loop, "Close the clip into a loop. Otherwise it plays once and fades away.");
  t.number("warm_up", "Warm-up", s.warm_up, "s", {0, 4}, {0, 20}, "How long the gas burns before the first frame.");
  t.add("motion_vectors", "Motion vectors", &s.motion_vectors, "Also write a sheet that keeps slow motion fluid.");
  t.number("seed", "Seed", s.seed, "", {0, 999}, {0, 0x7FFFFFFF}, "Another seed gives another flame of the same kind.");
  return t;
}

ivec3 grid_of(const Recipe& recipe) {
  const auto cells = [&](double metres) { return std::max(nearest_int(metres * recipe.resolution / 8), 1) * 8; };
  return {cells(recipe.width), cells(1), cells(recipe.width * 0.75)};
}

void check_recipe(const Recipe& recipe) {
  const ivec3 grid = grid_of(recipe);
  if (int64_t{grid.x} * grid.y * grid.z > kMaxRecipeCells) {
    fail("/resolution: found a grid of {}x{}x{}; allowed: {} cells at most", grid.x, grid.y, grid.z, kMaxRecipeCells);
  }
  const ivec2 sheet = best_grid(recipe.frames, recipe.cell) * recipe.cell;
  naming("/frames", [&] { check_image_size(sheet.x, sheet.y); });
}

Recipe read_recipe(std::string_view text, Warnings& warnings, const std::vector<std::string>& settings) {
  Warnings repeated_below;
  Recipe recipe = from_json(parse_json(text), repeated_below);
  Json json = to_json(recipe);
  for (const std::string& setting : settings) apply_setting(json, setting);
  return from_json(json, warnings);
}

std::string write_recipe(Recipe recipe) { return format_json(to_json(recipe)); }

}  // namespace fw
