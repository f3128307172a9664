// Giving the selection a file: a sheet, a palette, a mesh or a picture.
#pragma once

#include "ui/shell/workspace.h"
#include "ui/widgets/param_form.h"

namespace fw {

/// A sheet, a single picture or a video becomes the selected layer's clip.
void use_as_clip(Workspace& space, const fs::path& path);

/// Replaces the gradient that the palette tool shows.
void use_as_palette(Workspace& space, const fs::path& path);
void use_gradient(Workspace& space, const Gradient& gradient);
/// The clipboard's layers go after the selected one, and its palette to that one.
void paste(Workspace& space);

/// The selected layer's table, or the scene's.
Table selected_table(Workspace& space);

/// The key of the gradient that the palette tool shows. A layer must be selected.
std::string shown_gradient_key(Workspace& space);

/// For a form of `selected_table`.
FormHooks selection_hooks(Workspace& space);

}  // namespace fw
