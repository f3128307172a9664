#include "ui/pages/clip_stage.h"

#include "authoring/clips/clip_file.h"
#include "core/base/text.h"
#include "ui/actions/asset_actions.h"
#include "ui/actions/write_dialog.h"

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

void ClipBake::start(const std::string& name, std::vector<fs::path> sources, bool with_motion,
                     const std::function<Sheet(const Progress&)>& make) {
  const auto work = [this, make](const WritePlan& plan) {
    path_ = plan.outputs[0].path;
    stream_ = selection_.stream();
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
  sources.push_back(document_.path());
  const auto begin = [this, sources, with_motion, work](const fs::path& path) {
    write_after_asking(dialogs_, {sheet_outputs(path, {.motion = with_motion}), sources}, path, work);
  };
  dialogs_.browser.open({"Save the clip", ending_in(".png"), begin, name + "-clip.png"},
                        document_.path().empty() ? fs::current_path() : document_.path().parent_path());
}

void ClipBake::collect() {
  dialogs_.guarded("The clip was not made", [&] {
    const std::optional<ClipInfo> info = job_.take();
    if (!info) return;
    if (stream_) selection_.select_stream(stream_);
    assets_.use_as_clip(path_, [this, path = path_, loops = info->loop] {
      selection_.sprites()->look.clip.play = loops ? Playback::kLoop : Playback::kOnce;
      dialogs_.tell(fmt::format("Saved {}, and gave it to {}.", path.string(), selection_.layer()->name));
    });
  });
}

bool ClipBake::draw_progress(const char* label) {
  if (running() && progress_with_cancel(label, job_.share())) job_.cancel();
  return running();
}

}  // namespace fw
