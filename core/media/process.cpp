#include "core/media/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

namespace fw {

Process::Process(std::vector<std::string> arguments) {
  std::array<int, 2> ends{};
  if (!errors_ || pipe2(ends.data(), O_CLOEXEC) != 0)
    fail("{} cannot be started: {}", arguments[0], std::strerror(errno));
  output_.reset(fdopen(ends[0], "rb"));
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(errors_.get()), STDERR_FILENO);
  std::vector<char*> pointers(arguments.size() + 1);
  for (size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();
  const int error = posix_spawnp(&id_, arguments[0].c_str(), &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (error == ENOENT) throw MissingProgram(arguments[0]);
  if (error != 0) fail("{} cannot be started: {}", arguments[0], std::strerror(error));
}

Process::~Process() {
  if (id_ == 0) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

bool Process::read(void* data, size_t size) { return std::fread(data, 1, size, output_.get()) == size; }

std::string Process::read_until(int end) {
  std::string text;
  for (int c = std::getc(output_.get()); c != EOF && c != end; c = std::getc(output_.get()))
    text += static_cast<char>(c);
  return text;
}

Process::Outcome Process::finish() {
  int status = 0;
  waitpid(id_, &status, 0);
  id_ = 0;
  std::string complaints(4096, '\0');
  std::rewind(errors_.get());
  complaints.resize(std::fread(complaints.data(), 1, complaints.size(), errors_.get()));
  return {status == 0, complaints};
}

}  // namespace fw
