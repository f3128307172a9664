#include "ui/panels/clip_stage.h"

#include "core/base/text.h"
#include "core/media/clip_file.h"
#include "ui/panels/asset_actions.h"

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

void ClipBake::start(Workspace& space, const std::string& name, const fs::path& source,
                     const std::function<Sheet(const Progress&)>& make) {
  const auto begin = [this, &space, source, make](const fs::path& path) {
    check_clip_path(path, source);
    path_ = path;
    stream_ = space.layer() != nullptr ? std::optional(space.layer()->stream) : std::nullopt;
    job_.start([path, make](const Progress& progress) {
      const Sheet sheet = make(progress);
      report(progress, 1);
      save_clip(sheet, path);
      return sheet.info;
    });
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
