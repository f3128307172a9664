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
    /// What its result replaces, if anything. Of the tasks with one target, only the latest is done.
    std::string target;
    /// May be left empty. Throws an Error once the result has nowhere to go, which ends the task.
    std::function<void()> check_target;
  };

  /// The target of a task that opens another preset. It goes before all others.
  static constexpr const char* kWholeDocument = "document";

  void add(Task task);
  /// Finishes the present task if its work is done, and starts the next. It throws what the task threw.
  void update();
  /// Drops every task.
  void cancel();
  /// Drops the task with that target, if there is one.
  void cancel(const std::string& target);
  void cancel_last();

  /// Null if there is none.
  const Task* present() const { return tasks_.empty() ? nullptr : &tasks_.front(); }
  const Task* last() const { return tasks_.empty() ? nullptr : &tasks_.back(); }
  float share() const { return job_.share(); }

 private:
  void start_next();

  std::deque<Task> tasks_;
  Job<Finish> job_;
};

}  // namespace fw
