#include "ui/pages/clip_stage.h"

#include "authoring/clips/clip_file.h"
#include "core/base/text.h"
#include "ui/actions/asset_actions.h"
#include "ui/shell/write_dialog.h"

namespace fw {

void draw_on_backdrops(const Picture& frame, float aspect, const Box& room) {
  const Box all = room.fitted(3 * aspect);
  for (int i = 0; i < 3; ++i) {
    const Box box{glm::round(all.at(vec2(i, 0) / 3.0F)), glm::round(all.at(vec2(i + 1, 3) / 3.0F))};
    if (i == 2) {
      draw_checker(box);
    } else {
      ImGui::GetWindowDrawList()->AddRectFilled(im(box.low), im(box.high), i == 0 ? IM_COL32_BLACK : IM_COL32_WHITE);
    }
    frame.draw(box);
  }
}

void ClipBake::start(Workspace& space, const std::string& name, std::vector<fs::path> sources, bool with_motion,
                     const std::function<Sheet(const Progress&)>& make) {
  const auto work = [this, &space, make](const WritePlan& plan) {
    path_ = plan.outputs[0].path;
    stream_ = space.layer() != nullptr ? std::optional(space.layer()->stream) : std::nullopt;
    job_.start([plan, make](const Progress& progress) {
      Drafts drafts(plan);
      const Sheet sheet = make(progress);
      report(progress, 1);
      write_clip(drafts, plan.outputs[0].path, sheet);
      drafts.move_in();
      return sheet.info;
    });
  };
  // The layer's own clip may be made again, so the preset's assets are not among the sources.
  sources.push_back(space.document.path());
  const auto begin = [&space, sources, with_motion, work](const fs::path& path) {
    write_after_asking(space, {sheet_outputs(path, {.motion = with_motion}), sources}, path, work);
  };
  space.browser.open({"Save the clip", ending_in(".png"), begin, name + "-clip.png"},
                     space.document.path().empty() ? fs::current_path() : space.document.path().parent_path());
}

void ClipBake::collect(Workspace& space) {
  space.guarded("The clip was not made", [&] {
    const std::optional<ClipInfo> info = job_.take();
    if (!info) return;
    if (const std::optional<size_t> index = space.find_stream(stream_)) space.selected = index;
    use_as_clip(space, path_);
    space.sprites()->look.clip.play = info->loop ? Playback::kLoop : Playback::kOnce;
    space.tell(fmt::format("Saved {}, and gave it to {}.", path_.string(), space.layer()->name));
  });
}

bool ClipBake::draw_progress(const char* label) {
  if (running() && progress_with_cancel(label, job_.share())) job_.cancel();
  return running();
}

}  // namespace fw
