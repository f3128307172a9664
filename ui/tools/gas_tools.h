// What the inspector offers above a gas layer's parameters, and above those of a clip that was made from one.
#pragma once

#include "ui/actions/clip_bake.h"
#include "ui/document/selection.h"
#include "ui/registry/commands.h"

namespace fw {

class GasTools {
 public:
  GasTools(Document& document, Selection& selection, Player& player, Dialogs& dialogs)
      : document_(document), selection_(selection), player_(player), dialogs_(dialogs), bake_(document, dialogs) {}

  void draw();
  void update() { bake_.collect(); }
  void list_commands(Commands& commands);
  bool busy() const { return bake_.running(); }

 private:
  /// The selected gas layer, or the one that the selected clip was made from.
  std::optional<size_t> source() const;
  void fit_box();
  void make_clip();
  void draw_state(const GasLayer& gas);

  Document& document_;
  Selection& selection_;
  Player& player_;
  Dialogs& dialogs_;
  ClipBake bake_;
};

}  // namespace fw
