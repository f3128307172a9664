// Reads what the artist has chosen on a worker, one task after another, while the window goes on.
#pragma once

#include <deque>
#include <string>

#include "ui/document/job.h"

namespace fw {

class Loader {
 public:
  using Finish = std::function<void()>;

  struct Task {
    std::string subject;     ///< What is being read.
    std::string on_failure;  ///< The title for an error.
    /// Runs on the worker, so it touches nothing of the studio. What it returns is run by `update`, and may.
    std::function<Finish(const Progress&)> work;
    /// Of the tasks that replace the whole document, only the latest is done.
    bool opens_document = false;
  };

  void add(Task task);
  /// Finishes the present task if its work is done, and starts the next. It throws what the task threw.
  void update();
  /// Drops every task.
  void cancel();

  /// Null if there is none.
  const Task* present() const { return tasks_.empty() ? nullptr : &tasks_.front(); }
  float share() const { return job_.share(); }

 private:
  void start_next();

  std::deque<Task> tasks_;
  Job<Finish> job_;
};

}  // namespace fw
