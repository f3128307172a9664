// The commands, one file each. They throw Error for bad input; results go to standard output.
#pragma once

#include <optional>

#include "core/effect/effect.h"
#include "core/footage/import_settings.h"

namespace fw {

/// A file or a shipped name, with the overrides of --set.
struct Source {
  std::string name;
  std::vector<std::string> settings;
};

/// Neither means the poster time.
struct Moment {
  std::optional<int64_t> step;
  std::optional<double> seconds;
};

struct RenderCommand {
  Source preset;
  Moment moment;
  std::string output;
  std::optional<ivec2> size;
  std::string background;
  std::string view = "final";
};

struct InspectCommand {
  Source preset;
  Moment moment;
  bool sprites = false;
};

struct CheckCommand {
  std::vector<std::string> presets;
  std::vector<std::string> settings;
};

struct SchemaCommand {
  bool recipe = false;
  bool markdown = false;
};

struct ImportCommand {
  std::string source;
  std::string output;
  ImportSettings settings;
};

struct SimulateCommand {
  Source recipe;
  std::string output;
};

struct BenchCommand {
  bool json = false;
  std::vector<std::string> frames;
};

struct StudioCommand {
  Source preset;
};

void run(const RenderCommand& command);
void run(const InspectCommand& command);
void run(const CheckCommand& command);
void run(const SchemaCommand& command);
void run(const ImportCommand& command);
void run(const SimulateCommand& command);
void run(const BenchCommand& command);
void run(const StudioCommand& command);

/// Loads the preset and its assets, and prints the warnings. A missing asset is an error.
Effect load_effect(const Source& source);

void seek(Effect& effect, const Moment& moment);

}  // namespace fw
