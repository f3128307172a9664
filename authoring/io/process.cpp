#include "authoring/io/process.h"

#include <cerrno>
#include <cstring>
#include <utility>

namespace fw {

Process::Process(const std::vector<std::string>& arguments) {
  if (!errors_) fail("{} cannot be started: {}", arguments[0], std::strerror(errno));
  const auto held = hold_interrupts();
  std::optional<Child> child = start_child(arguments, errors_.get());
  if (!child) throw MissingProgram(arguments[0]);
  child_ = std::move(*child);
}

Process::~Process() { end(); }

void Process::end() {
  const auto held = hold_interrupts();
  if (child_.id == 0) return;
  end_child(child_.id);
  wait_for_child(std::exchange(child_.id, 0));
}

bool Process::write(const void* data, size_t size) const {
  return std::fwrite(data, 1, size, child_.input.get()) == size;
}

bool Process::read(void* data, size_t size) const { return std::fread(data, 1, size, child_.output.get()) == size; }

std::string Process::read_until(int end) const {
  std::string text;
  for (int c = std::getc(child_.output.get()); c != EOF && c != end; c = std::getc(child_.output.get()))
    text += static_cast<char>(c);
  return text;
}

Process::Outcome Process::finish() {
  child_.input.reset();
  // The output ends when the program does, and a signal need not wait for that.
  read_until(EOF);
  const auto held = hold_interrupts();
  const bool succeeded = wait_for_child(std::exchange(child_.id, 0));
  std::string complaints(4096, '\0');
  std::rewind(errors_.get());
  complaints.resize(std::fread(complaints.data(), 1, complaints.size(), errors_.get()));
  return {succeeded, complaints};
}

}  // namespace fw
