#include "ui/actions/file_actions.h"

#include "authoring/images/png_encode.h"
#include "authoring/presets/file_assets.h"
#include "core/base/text.h"
#include "ui/document/burning_mesh.h"
#include "ui/document/layer_edits.h"
#include "ui/shell/write_dialog.h"

namespace fw {
namespace {

void write_to(Workspace& space, const fs::path& path, const std::function<void()>& then) {
  const auto write = [&space, path, then](const WritePlan& plan) {
    space.document.save_as(path, plan.force);
    space.preferences.remember(space.document.path());
    space.watch.accept(space.document.path());
    space.gallery_name.clear();
    space.tell("Saved " + path.string());
    if (then) space.guarded("That did not work", then);
  };
  space.guarded("The preset was not saved",
                [&] { write_after_asking(space, plan_save(space.preset(), path), path, write); });
}

/// What it loads stays in the workspace's assets for the player.
std::vector<std::string> problems_of(PresetFile file, Workspace& space) {
  make_assets_absolute(file.preset, file.folder());
  space.assets->clear();
  return Effect(file.preset, space.assets, Path::kSimd, Effect::Start::kCold).problems();
}

std::string shell_quoted(const std::string& word) {
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

}  // namespace

void after_unsaved_work(Workspace& space, const std::function<void()>& action) {
  if (!space.document.modified()) return action();
  space.questions.push_back(
      {"Save your changes?",
       fmt::format("“{}” has changes that are not saved.", space.document.title()),
       {{"Save", [&space, action] { save(space, action); }}, {"Discard", action}, {"Cancel", {}}}});
}

void new_preset(Workspace& space) {
  after_unsaved_work(space, [&space] {
    Preset preset;
    insert_layer(preset, new_sprite_layer(Role::kFire), 0);
    space.show({preset, {}});
  });
}

void new_painting(Workspace& space) {
  after_unsaved_work(space, [&space] {
    Preset preset = gallery_preset("painted-word");
    preset.name = "Painting";
    preset.description = "Drag in the picture to paint with fire.";
    preset.controls = {};
    preset.layers[0].map()->strokes.clear();
    space.show({preset, {}});
    space.tool = Tool::kPaint;
  });
}

void open_gallery_preset(Workspace& space, const std::string& name) {
  after_unsaved_work(space, [&space, name] {
    space.show({gallery_preset(name), {}});
    space.gallery_name = name;
  });
}

void open_preset(Workspace& space, const std::string& name, const std::vector<std::string>& settings) {
  space.guarded("The preset was not opened", [&] {
    Warnings warnings;
    const PresetFile file = load_preset(name, warnings, settings);
    const auto open = [&space, file, warnings, name] {
      after_unsaved_work(space, [&space, file, warnings, name] {
        space.show(file);
        if (file.path.empty()) space.gallery_name = name;
        if (!warnings.empty()) space.questions.push_back({"Opened, with warnings", join(warnings, "\n"), {{"OK", {}}}});
      });
    };
    const std::vector<std::string> problems = problems_of(file, space);
    if (problems.empty()) return open();
    space.questions.push_back(
        {"The preset is missing something",
         fmt::format("{}:\n{}\n\nIf you open it all the same, it keeps these references, and you can mend them.", name,
                     join(problems, "\n")),
         {{"Open anyway", open}, {"Cancel", {}}}});
  });
}

void open_burning_mesh(Workspace& space, const fs::path& path) {
  const std::string file = asset_name(path);
  space.assets->clear();
  const Preset preset = burning_mesh(file, *space.assets->mesh(file, true));
  after_unsaved_work(space, [&space, preset] {
    space.show({preset, {}});
    space.tell("The Mesh group of the inspector chooses the animation.");
  });
}

void browse_for_preset(Workspace& space) {
  space.browser.open(
      {"Open a preset", ending_in(".json"), [&space](const fs::path& path) { open_preset(space, path.string()); }},
      space.document.path().parent_path());
}

void save(Workspace& space, const std::function<void()>& then) {
  space.document.path().empty() ? save_as(space, then) : write_to(space, fs::path(space.document.path()), then);
}

void save_as(Workspace& space, const std::function<void()>& then) {
  space.browser.open(
      {"Save the preset", ending_in(".json"), [&space, then](const fs::path& path) { write_to(space, path, then); },
       proposed_name(space, ".json")},
      space.document.path().parent_path());
}

void save_frame(Workspace& space) {
  if (space.player.seeking()) return;
  // The picture is taken now, since the fire burns on behind the dialog.
  FrameBuilder builder;
  const Frame& frame = builder.build(space.player.effect(), 1, space.find_stream(space.solo_stream));
  if (!frame.problems.empty()) throw Error(frame.problems[0]);
  const Image image = space.renderer.render_image(frame, {frame.scene.frame_size});
  const auto write = [&space, image](const fs::path& path) {
    const std::string news = fmt::format("Saved {}, {}×{}", path.string(), image.width, image.height);
    write_from_preset(space, path, encode_png(image), [&space, news] { space.tell(news); });
  };
  space.browser.open({"Save the frame", ending_in(".png"), write, proposed_name(space, ".png")});
}

void request_quit(Workspace& space) {
  if (!space.questions.empty()) return;
  const auto quit = [&space] { after_unsaved_work(space, [&space] { space.quit = true; }); };
  if (space.exporting) {
    space.questions.push_back({"Stop the export?",
                               "An export is still running. Earlier files stay as they are.",
                               {{"Stop it", quit}, {"Cancel", {}}}});
    return;
  }
  if (!space.recipe_modified) return quit();
  space.questions.push_back({"Drop your changes to the recipe?",
                             "The recipe under Combustion has changes that are not saved.",
                             {{"Drop them", quit}, {"Cancel", {}}}});
}

std::string render_command(const Workspace& space) {
  return fmt::format("flamewright render {} --step {} -o frame.png", shell_quoted(space.document.path().string()),
                     space.player.effect().step_number());
}

std::string proposed_name(const Workspace& space, const char* extension) {
  if (!space.document.path().empty()) return space.document.path().stem().string() + extension;
  std::string name = lowercase(space.document.preset.name);
  std::replace_if(
      name.begin(), name.end(), [](char c) { return c == ' ' || c == '/'; }, '-');
  return (name.empty() ? "fire" : name) + extension;
}

}  // namespace fw
