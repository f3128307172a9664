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
  if (task.opens_document) {
    if (!tasks_.empty() && tasks_.front().opens_document) job_.abandon();
    std::erase_if(tasks_, [](const Task& earlier) { return earlier.opens_document; });
  }
  tasks_.push_back(std::move(task));
  start_next();
}

void Loader::update() {
  start_next();
  std::optional<Finish> finish;
  try {
    finish = job_.take();
  } catch (...) {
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

}  // namespace fw
