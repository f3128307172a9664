#include "ui/document/loader.h"
#include "authoring/io/platform.h"

namespace fw {

void Loader::start_next() {
  if (job_.running() || tasks_.empty()) return;
  job_.start([work = tasks_.front().work](const Progress& progress) {
    run_in_background();
    return work(progress);
  });
}

void Loader::add(Task task) {
  cancel(task.target);
  if (task.target == kWholeDocument) {
    job_.abandon();  // It starts again afterwards.
    tasks_.push_front(std::move(task));
  } else {
    tasks_.push_back(std::move(task));
  }
  start_next();
}

void Loader::update() {
  std::optional<Finish> finish;
  try {
    if (!tasks_.empty() && tasks_.front().check_target) tasks_.front().check_target();
    start_next();
    finish = job_.take();
  } catch (...) {
    job_.abandon();
    tasks_.pop_front();
    throw;
  }
  if (tasks_.empty() || job_.running()) return;
  tasks_.pop_front();
  if (finish) (*finish)();
}

void Loader::cancel() {
  job_.abandon();
  tasks_.clear();
}

void Loader::cancel(const std::string& target) {
  if (target.empty() || tasks_.empty()) return;
  if (tasks_.front().target == target) job_.abandon();
  std::erase_if(tasks_, [&](const Task& task) { return task.target == target; });
}

void Loader::cancel_last() {
  if (tasks_.size() <= 1) return cancel();
  tasks_.pop_back();
}

}  // namespace fw
