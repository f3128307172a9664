// Opening and saving, with their questions. Unsaved work is never dropped unasked.
#pragma once

#include "ui/shell/workspace.h"

namespace fw {

/// Runs `action` at once, or once the artist has said what becomes of unsaved work.
void after_unsaved_work(Workspace& space, const std::function<void()>& action);

void new_preset(Workspace& space);
/// An empty fire map, with the brush in hand.
void new_painting(Workspace& space);
void open_gallery_preset(Workspace& space, const std::string& name);
/// `name` is a path or a gallery name.
void open_preset(Workspace& space, const std::string& name, const std::vector<std::string>& settings = {});
void open_burning_mesh(Workspace& space, const fs::path& path);
void browse_for_preset(Workspace& space);

/// `then` runs if the preset was saved.
void save(Workspace& space, const std::function<void()>& then = {});
void save_as(Workspace& space, const std::function<void()>& then = {});
void save_frame(Workspace& space);
void request_quit(Workspace& space);

/// The command that renders the present moment of the saved file.
std::string render_command(const Workspace& space);

/// A name for a file made from the open preset.
std::string proposed_name(const Workspace& space, const char* extension);

}  // namespace fw
