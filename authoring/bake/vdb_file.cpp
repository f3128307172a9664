#include "authoring/bake/vdb_file.h"

#include <openvdb/openvdb.h>

#include "core/assets/sidecar.h"
#include "core/base/error.h"

namespace fw {

void write_vdb(const fs::path& path, std::span<const Voxel> voxels, float size, bool with_velocity) {
  openvdb::initialize();
  // OpenVDB puts a voxel's middle on its index.
  const openvdb::math::Transform::Ptr transform = openvdb::math::Transform::createLinearTransform(size);
  transform->postTranslate(openvdb::Vec3d(size / 2));
  openvdb::GridPtrVec grids;
  const auto add = [&](auto grid, const char* name, openvdb::GridClass kind) {
    grid->setName(name);
    grid->setCreator(kSidecarApp);
    grid->setGridClass(kind);
    grid->setTransform(transform);
    grid->setSaveFloatAsHalf(true);
    grids.push_back(grid);
    return grid->getUnsafeAccessor();
  };
  auto density = add(openvdb::FloatGrid::create(), "density", openvdb::GRID_FOG_VOLUME);
  auto flame = add(openvdb::FloatGrid::create(), "flame", openvdb::GRID_FOG_VOLUME);
  auto temperature = add(openvdb::FloatGrid::create(), "temperature", openvdb::GRID_FOG_VOLUME);
  auto velocity = add(openvdb::Vec3SGrid::create(), "velocity", openvdb::GRID_UNKNOWN);
  grids.back()->setVectorType(openvdb::VEC_CONTRAVARIANT_RELATIVE);
  for (const Voxel& voxel : voxels) {
    const openvdb::Coord at(voxel.index.x, voxel.index.y, voxel.index.z);
    if (voxel.density > 0) density.setValue(at, density.getValue(at) + voxel.density);
    if (voxel.temperature < temperature.getValue(at)) continue;
    temperature.setValue(at, voxel.temperature);
    if (voxel.flame > 0) flame.setValue(at, voxel.flame);
    if (with_velocity) velocity.setValue(at, {voxel.velocity.x, voxel.velocity.y, voxel.velocity.z});
  }
  try {
    openvdb::io::File(path.string()).write(openvdb::GridPtrVec(grids.begin(), grids.end() - (with_velocity ? 0 : 1)));
  } catch (const openvdb::Exception& error) {
    fail("the volume could not be written: {}", error.what());
  }
}

}  // namespace fw
