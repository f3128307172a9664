#include "ui/actions/clip_bake.h"

#include "authoring/clips/clip_file.h"
#include "ui/actions/write_dialog.h"
#include "ui/widgets/basics.h"

namespace fw {

void ClipBake::start(Order order, const fs::path& path) {
  // The layer's own clip may be made again, so the preset's assets are not among the sources.
  order.sources.push_back(document_.path());
  const auto work = [this, order](const WritePlan& plan) {
    use_ = [use = order.use, saved = plan.outputs[0].path](const ClipInfo& info) { use(saved, info); };
    job_.start([plan, make = order.make](const Progress& progress) {
      Drafts drafts(plan);
      const Sheet sheet = make(progress);
      report(progress, 1);
      write_clip(drafts, plan.outputs[0].path, sheet);
      drafts.move_in();
      return sheet.info;
    });
  };
  const auto plan_for = [order](const fs::path& sheet) {
    return WritePlan{sheet_outputs(sheet, order.passes), order.sources};
  };
  if (!path.empty()) return work(plan_for(path));
  const auto begin = [this, plan_for, work](const fs::path& chosen) {
    write_after_asking(dialogs_, plan_for(chosen), chosen, work);
  };
  dialogs_.browser.open({"Save the clip", ending_in(".png"), begin, order.name + "-clip.png"},
                        document_.path().empty() ? fs::current_path() : document_.path().parent_path());
}

void ClipBake::collect() {
  dialogs_.guarded("The clip was not made", [&] {
    if (const std::optional<ClipInfo> info = job_.take()) use_(*info);
  });
}

bool ClipBake::draw_progress(const char* label) {
  if (running() && progress_with_cancel(label, job_.share())) job_.cancel();
  return running();
}

}  // namespace fw
