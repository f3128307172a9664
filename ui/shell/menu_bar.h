// The menus, and the keys that they show.
#pragma once

#include "ui/document/document.h"
#include "ui/registry/commands.h"

namespace fw {

struct MenuBar {
  float height = 0;
  const Command* chosen = nullptr;  ///< By a click or by its keys.
};

MenuBar draw_menu_bar(const Commands& commands, const Document& document);

}  // namespace fw
