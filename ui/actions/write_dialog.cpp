#include "ui/actions/write_dialog.h"

#include "core/base/text.h"

namespace fw {

void write_after_asking(Dialogs& dialogs, WritePlan plan, const fs::path& chosen,
                        const std::function<void(const WritePlan&)>& write) {
  std::vector<std::string> lines;
  for (const Objection& objection : check_plan(plan))
    lines.push_back(fmt::format("{}: {}.", objection.path.filename().string(), objection.reason));
  // The browser knows a sequence only by its pattern.
  std::vector<std::string> frames;
  for (const OutputFile& output : plan.outputs) {
    if (!output.is_ours && output.path != chosen && is_file(output.path))
      frames.push_back(output.path.filename().string());
  }
  if (lines.empty() && frames.empty()) return write(plan);
  if (!frames.empty()) lines.push_back(fmt::format("{} exist already.", abridged(frames)));
  plan.force = true;
  dialogs.questions.push_back(
      {lines.size() + frames.size() > 1 ? "Replace these files?" : "Replace this file?",
       fmt::format("In {}:\n{}", fs::absolute(plan.outputs[0].path).parent_path().string(), abridged(lines, "\n")),
       {{"Replace", [plan, write] { write(plan); }}, {"Cancel", {}}},
       Question::kNoDefault});
}

void write_from_preset(Dialogs& dialogs, const Document& document, const fs::path& path, const std::string& bytes,
                       const std::function<void()>& then) {
  write_after_asking(dialogs, {{{path}}, input_files({document.preset, document.path()})}, path,
                     [bytes, then](const WritePlan& plan) {
                       write_file(plan, bytes);
                       then();
                     });
}

}  // namespace fw
