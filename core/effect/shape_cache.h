// What is slow to work out from a mesh or a picture, done once for all the layers of an effect and for all its edits.
#pragma once

#include "core/base/memo.h"
#include "core/colliders/mesh_solid.h"
#include "core/emitters/burn_front.h"

namespace fw {

class ShapeCache {
 public:
  /// Of a mesh or of a picture.
  template <typename Asset>
  std::shared_ptr<const BurnSurface> surface(const std::shared_ptr<const Asset>& asset) {
    return surfaces_.get(asset, [&] { return BurnSurface(*asset); });
  }
  std::shared_ptr<const BurnFront> front(const FrontInputs& inputs) {
    return fronts_.get(inputs, [&] { return BurnFront(inputs); });
  }
  std::shared_ptr<const MeshSolid> solid(const std::shared_ptr<const Mesh>& mesh) {
    return solids_.get(mesh, [&] { return MeshSolid(mesh); });
  }

  void learn_from(const ShapeCache& other) {
    surfaces_.learn_from(other.surfaces_);
    fronts_.learn_from(other.fronts_);
    solids_.learn_from(other.solids_);
  }
  void trim() {
    fronts_.trim();
    solids_.trim();
    surfaces_.trim();
  }

 private:
  Memo<std::shared_ptr<const void>, BurnSurface> surfaces_;
  Memo<FrontInputs, BurnFront> fronts_;
  Memo<std::shared_ptr<const Mesh>, MeshSolid> solids_;
};

}  // namespace fw
