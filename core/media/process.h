// Another program, started with a list of arguments and never through a shell, whose output is read as it comes.
#pragma once

#include <sys/types.h>

#include <cstdio>
#include <memory>
#include <string>
#include <vector>

#include "core/base/error.h"

namespace fw {

class MissingProgram : public Error {
 public:
  using Error::Error;
};

class Process {
 public:
  /// The first argument is looked up in PATH.
  explicit Process(std::vector<std::string> arguments);
  /// Ends the program if it still runs.
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// False if the output ends first.
  bool read(void* data, size_t size);
  /// Up to `end`, which is dropped, or to the end of the output.
  std::string read_until(int end);

  struct Outcome {
    bool succeeded;
    std::string complaints;  ///< The start of its standard error.
  };

  /// Waits for the program, whose output must have been read.
  Outcome finish();

 private:
  using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

  File output_{nullptr, std::fclose};
  File errors_{std::tmpfile(), std::fclose};
  pid_t id_ = 0;
};

}  // namespace fw
