// A photo or footage beside or under the fire, and the fit of the fire to it.
#pragma once

#include "authoring/looks/match.h"
#include "ui/document/job.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/picture.h"

namespace fw {

class ReferencePanel {
 public:
  void open(Workspace& space, const fs::path& path);
  void browse(Workspace& space);
  /// Collects finished work. Call it every frame.
  void update(Workspace& space);
  void draw(Workspace& space);
  /// Draws the reference beside the viewport, if that is where it goes, and returns the room that is left.
  Box draw_beside(Workspace& space, Box room);
  bool lies_beside() const { return reference_ && place_ == Place::kBeside; }
  bool lies_under() const { return reference_ && place_ == Place::kUnder; }
  void draw_under(Workspace& space, const Box& box);
  bool busy() const { return loading_.running() || matching_.running(); }

 private:
  enum class Place : uint8_t { kBeside, kUnder, kHidden };

  void show_frame(const Workspace& space);
  void draw_match(Workspace& space);

  std::shared_ptr<const Reference> reference_;
  std::string name_;
  std::string wanted_name_;
  Place place_ = Place::kBeside;
  float opacity_ = 0.6F;
  Picture picture_;
  const Image* shown_ = nullptr;
  Job<Reference> loading_;
  Job<Match> matching_;
  Preset matched_from_;
  int64_t matched_document_ = 0;
  std::string outcome_;
};

}  // namespace fw
