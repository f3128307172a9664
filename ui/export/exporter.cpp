#include "ui/export/exporter.h"

#include "core/base/text.h"
#include "core/export/pack.h"
#include "core/media/file_assets.h"
#include "ui/export/headless.h"
#include "ui/render/renderer.h"

namespace fw {
namespace {

/// A renderer with a context of its own.
class Darkroom {
 public:
  Photographer photographer() {
    return [this](const Frame& frame, const Shot& shot) {
      const RenderOptions options{.size = shot.size,
                                  .output = shot.output,
                                  .draft = shot.draft,
                                  .view = View(frame.scene.camera, 1).cropped(shot.window),
                                  .floats = true};
      return renderer_.render(frame, options).read_floats();
    };
  }

 private:
  HeadlessContext context_;
  Renderer renderer_;
};

BakePlan plan_of(const ExportRequest& request, const BakeSettings& settings) {
  if (!request.target) return plan_bake(request.preset, settings, bake_kind(request.path));
  return plan_bake(request.preset, engine_settings(request.preset, settings, *request.target), BakeKind::kSheet);
}

}  // namespace

std::optional<BakePlan> plan_export(const ExportRequest& request) {
  if (request.target && takes_pack(*request.target)) return std::nullopt;
  return plan_of(request, request.settings);
}

std::vector<fs::path> run_export(const ExportRequest& request, Warnings& warnings, const Progress& progress) {
  Drafts drafts;
  if (const std::optional<BakePlan> plan = plan_export(request)) {
    if (!request.target) check_bake_path(request.path, plan->kind);
    Darkroom darkroom;
    Take take(request.preset, file_assets(""), *plan, darkroom.photographer(), warnings, stage(progress, 0, 0.1));
    const Progress writing = stage(progress, 0.1, 1);
    request.target ? write_engine_folder(request.preset, take, *plan, *request.target, request.path, drafts, writing)
                   : write_bake(take, *plan, request.path, drafts, writing);
  } else {
    write_pack_target(request.preset, write_pack(request.preset, warnings, stage(progress, 0, 0.9)), *request.target,
                      request.path, drafts);
  }
  report(progress, 1);
  return drafts.move_in();
}

ExportPreview preview_export(const ExportRequest& request, int most_frames, int longest_side,
                             const Progress& progress) {
  BakePlan plan = plan_export(request).value_or(plan_bake(request.preset, {}, BakeKind::kMp4));
  BakeSettings& s = plan.settings;
  const int side = std::max(s.size.x, s.size.y);
  if (side > longest_side) s.size = glm::max(s.size * longest_side / side, 1);
  if (!s.pixel_art) s.supersample = 1;
  if (s.frames > most_frames) {
    s.fps *= static_cast<float>(most_frames) / static_cast<float>(s.frames);
    s.frames = most_frames;
  }
  // The interface shows straight alpha, and nothing past white.
  if (s.alpha == AlphaMode::kPremultiplied) s.alpha = AlphaMode::kStraight;
  if (plan.kind == BakeKind::kExrSequence) plan.kind = BakeKind::kPngSequence;
  ExportPreview preview{.fps = s.fps};
  Darkroom darkroom;
  Take take(request.preset, file_assets(""), plan, darkroom.photographer(), preview.warnings, stage(progress, 0, 0.3));
  preview.frames = finished_frames(take, plan, stage(progress, 0.3, 1));
  return preview;
}

Match run_match(const Reference& reference, const Preset& preset, const Progress& progress) {
  Darkroom darkroom;
  return match_reference(reference, preset, file_assets(""), darkroom.photographer(), progress);
}

}  // namespace fw
