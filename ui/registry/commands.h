// What the artist can ask for. One list, made in every frame, feeds the menus, the keys and the search.
#pragma once

#include <deque>
#include <functional>
#include <string>

namespace fw {

/// Menus show their commands by `order`, with a line wherever its tens change.
struct MenuPlace {
  const char* menu = "";  ///< Without one, only the search and the keys find the command.
  int order = 0;
  const char* submenu = "";
  const char* submenu_icon = "";
};

struct Command {
  Command& when(bool condition) {
    enabled = condition;
    return *this;
  }
  Command& ticked(bool condition) {
    checked = condition;
    return *this;
  }

  std::string name;
  const char* icon = "";
  const char* keys = "";  ///< As the menu shows them: "Ctrl+Shift+S".
  std::function<void()> run;
  MenuPlace place;
  const char* other_keys = "";
  bool enabled = true;
  bool checked = false;
  bool searchable = true;
};

class Commands {
 public:
  /// Where the following ones go.
  void section(const MenuPlace& place) { place_ = place; }

  Command& add(std::string name, const char* icon, const char* keys, std::function<void()> run) {
    return all_.emplace_back(Command{std::move(name), icon, keys, std::move(run), place_});
  }

  void add_switch(std::string name, const char* icon, const char* keys, bool& on) {
    add(std::move(name), icon, keys, [&on] { on = !on; }).ticked(on);
  }

  template <typename Value>
  void add_option(const std::string& name, Value& current, Value value) {
    add(name, "", "", [&current, value] { current = value; }).ticked(current == value);
  }

  const std::deque<Command>& all() const { return all_; }

 private:
  std::deque<Command> all_;
  MenuPlace place_;
};

}  // namespace fw
