// The formulas of stencils.h, written once over a type of lanes. It has no include guard: stencils_plain.cpp includes
// it for single floats, and stencils_simd.cpp for each instruction set. The includer's namespace must first define
// `V`, `kLanes`, `all`, `load`, `store`, `least`, `greatest`, `root` and `if_positive`.

/// Calls `body(y, z)` for every row of the slices.
template <typename Body>
inline void for_rows(const Volume& volume, Slices slices, Body body) {
  for (int z = slices.first; z < slices.end; ++z) {
    for (int y = 0; y < volume.size().y; ++y) body(y, z);
  }
}

/// Stencils walk several channels side by side, a pattern that the processor does not foresee by itself.
inline void prefetch(const Volume& volume, int channels, int y, int z) {
  constexpr int kCacheLine = 16;
  const float* row = volume.open_row(0, y, z);
  for (std::ptrdiff_t i = 0; i < channels * volume.stride(); i += kCacheLine) hwy::Prefetch(row + i);
}

inline V between(V value, float low, float high) { return least(greatest(value, all(low)), all(high)); }

inline void open_ends(float* row, int width) {
  row[-2] = row[-1] = row[0];
  row[width + 1] = row[width] = row[width - 1];
}

/// A row of channel 0 with its four neighbours. Other channels lie whole strides further on.
struct Cross {
  const float *here, *below, *above, *front, *back;
  std::ptrdiff_t stride;

  Cross(const Volume& v, int y, int z)
      : here(v.row(0, y, z)),
        below(v.open_row(0, y - 1, z)),
        above(v.open_row(0, y + 1, z)),
        front(v.open_row(0, y, z - 1)),
        back(v.open_row(0, y, z + 1)),
        stride(v.stride()) {}

  V at(int c, int x) const { return load(here + c * stride + x); }
  V dx(int c, int x) const { return (at(c, x + 1) - at(c, x - 1)) * all(0.5F); }
  V dy(int c, int x) const { return (load(above + c * stride + x) - load(below + c * stride + x)) * all(0.5F); }
  V dz(int c, int x) const { return (load(back + c * stride + x) - load(front + c * stride + x)) * all(0.5F); }
  V around(int c, int x) const {
    const std::ptrdiff_t i = c * stride + x;
    return at(c, x - 1) + at(c, x + 1) + load(below + i) + load(above + i) + load(front + i) + load(back + i);
  }
};

/// The same for pressure, which is 0 beyond the walls.
inline Cross pressure_cross(const Volume& level, int y, int z) {
  static const std::array<float, size_t{1024} * kPressureChannels> zeros{};
  Cross cross(level, y, z);
  for (const float** row : {&cross.below, &cross.above, &cross.front, &cross.back}) {
    if (*row == cross.here) *row = zeros.data();
  }
  return cross;
}

inline void curl(const Volume& gas, Volume& out, Slices slices) {
  const int width = gas.size().x;
  const std::ptrdiff_t stride = out.stride();
  for_rows(gas, slices, [&](int y, int z) {
    prefetch(gas, 3, y + 3, z + 1);
    prefetch(out, 4, y + 3, z);
    const Cross g(gas, y, z);
    float* row = out.row(0, y, z);
    for (int x = 0; x < width; x += kLanes) {
      const V a = g.dy(kVelZ, x) - g.dz(kVelY, x);
      const V b = g.dz(kVelX, x) - g.dx(kVelZ, x);
      const V c = g.dx(kVelY, x) - g.dy(kVelX, x);
      store(a, row + x);
      store(b, row + stride + x);
      store(c, row + 2 * stride + x);
      store(root(a * a + b * b + c * c), row + 3 * stride + x);
    }
    open_ends(row + 3 * stride, width);
  });
}

inline void react(Volume& gas, const Volume& curls, const GasRates& r, Slices slices) {
  const int width = gas.size().x;
  const std::ptrdiff_t stride = gas.stride();
  for_rows(gas, slices, [&](int y, int z) {
    prefetch(gas, kGasChannels, y + 3, z);
    const Cross w(curls, y, z);
    float* row = gas.row(0, y, z);
    const vec2 gust = r.gusts[y];
    for (int x = 0; x < width; x += kLanes) {
      const auto get = [&](int c) { return load(row + c * stride + x); };
      const auto put = [&](int c, V value) { store(value, row + c * stride + x); };
      const V fuel = greatest(get(kFuel), all(0));
      const V burning = least(fuel * all(1 / kSheetFuel), all(1));
      // Rich gas is kept hot by its own flame; lean gas only cools.
      const V heat = between(get(kHeat) * all(1 - r.cooling) + least(fuel, all(1)) * all(r.heating), 0, 1);
      // The small floor keeps values that fade for ever from becoming denormal, which is slow.
      const auto faded = [&](V value) { return greatest(value - all(1e-7F), all(0)); };
      put(kFuel, faded(fuel - burning * all(r.burn)));
      put(kHeat, faded(heat));
      put(kSoot, faded(get(kSoot) * all(1 - r.soot_fade) + burning * (all(1) - burning) * all(4 * r.soot)));

      const V nx = w.dx(3, x);
      const V ny = w.dy(3, x);
      const V nz = w.dz(3, x);
      const V confine =
          least(heat * all(4), all(1)) * all(r.vorticity) / root(nx * nx + ny * ny + nz * nz + all(1e-8F));
      const V keep = all(1 - r.damping);
      const V keep_level = all(1 - r.damping) - least(heat * all(3), all(1)) * all(r.steadiness);
      const V vx = get(kVelX) * keep_level + (ny * w.at(2, x) - nz * w.at(1, x)) * confine + heat * all(gust.x);
      const V vy = get(kVelY) * keep + (nz * w.at(0, x) - nx * w.at(2, x)) * confine + heat * all(r.buoyancy);
      const V vz = get(kVelZ) * keep_level + (nx * w.at(1, x) - ny * w.at(0, x)) * confine + heat * all(gust.y);
      put(kVelX, vx);
      put(kVelY, vy);
      put(kVelZ, vz);
      put(kOffsetX, get(kOffsetX) * all(1 - r.noise_relax) - vx);
      put(kOffsetY, get(kOffsetY) * all(1 - r.noise_relax) - vy + all(r.noise_rise));
      put(kOffsetZ, get(kOffsetZ) * all(1 - r.noise_relax) - vz);
    }
    open_ends(row + kVelX * stride, width);
    // What flows in through a wall is clean, cold air.
    const bool on_wall = y == 0 || z == 0 || y == gas.size().y - 1 || z == gas.size().z - 1;
    for (float* values : {row + kFuel * stride, row + kHeat * stride, row + kSoot * stride}) {
      if (on_wall) std::fill_n(values, width, 0.0F);
      values[0] = values[width - 1] = 0;
    }
  });
}

inline void divergence(const Volume& gas, Volume& level, float expansion, Slices slices) {
  const int width = gas.size().x;
  for_rows(gas, slices, [&](int y, int z) {
    prefetch(gas, 3, y + 3, z + 1);
    const Cross g(gas, y, z);
    float* out = level.row(kDivergence, y, z);
    for (int x = 0; x < width; x += kLanes) {
      store(g.dx(kVelX, x) + g.dy(kVelY, x) + g.dz(kVelZ, x) - g.at(kFuel, x) * all(expansion), out + x);
    }
  });
}

inline void smooth(Volume& level, int from, int to, Slices slices) {
  constexpr float kDamping = 6.0F / 7;  // The best smoother of this kind in 3D.
  const int width = level.size().x;
  for_rows(level, slices, [&](int y, int z) {
    const Cross p = pressure_cross(level, y, z);
    float* out = level.row(to, y, z);
    for (int x = 0; x < width; x += kLanes) {
      store(p.at(from, x) * all(1 - kDamping) + (p.around(from, x) - p.at(kDivergence, x)) * all(kDamping / 6),
            out + x);
    }
  });
}

inline void residual(Volume& level, Slices slices) {
  const int width = level.size().x;
  for_rows(level, slices, [&](int y, int z) {
    const Cross p = pressure_cross(level, y, z);
    float* out = level.row(kSmoothed, y, z);
    for (int x = 0; x < width; x += kLanes) {
      store(p.at(kDivergence, x) - p.around(kPressure, x) + p.at(kPressure, x) * all(6), out + x);
    }
  });
}

inline void subtract_gradient(Volume& gas, const Volume& level, Slices slices) {
  const int width = gas.size().x;
  const std::ptrdiff_t stride = gas.stride();
  for_rows(gas, slices, [&](int y, int z) {
    prefetch(gas, kGasChannels, y + 3, z);
    const Cross p = pressure_cross(level, y, z);
    float* row = gas.row(kVelX, y, z);
    for (int x = 0; x < width; x += kLanes) {
      // Advection reaches one cell in each pass, and there are two passes up.
      store(between(load(row + x) - p.dx(kPressure, x), -1, 1), row + x);
      store(between(load(row + stride + x) - p.dy(kPressure, x), -2, 2), row + stride + x);
      store(between(load(row + 2 * stride + x) - p.dz(kPressure, x), -1, 1), row + 2 * stride + x);
    }
  });
}

/// Carries a row of every channel along one axis, by the cubic through the four cells around where its gas came from.
/// `taps` are channel 0 from two cells back to two cells on. One axis at a time needs no gathers and diffuses little.
inline void advect_row(const std::array<const float*, 5>& taps, float* out, const Volume& shape, int axis,
                       const GasRates& rates) {
  const float share = axis == kVelY ? 0.5F : 1.0F;
  const int width = shape.size().x;
  const std::ptrdiff_t stride = shape.stride();
  const V viscosity = all(rates.viscosity * share);
  const V extra_diffusion = all((rates.diffusion - rates.viscosity) * share);
  const auto [back2, back1, here, on1, on2] = taps;
  for (int x = 0; x < width; x += kLanes) {
    const V speed = between(load(here + axis * stride + x) * all(share), -1, 1);
    const V a = greatest(speed, all(0) - speed);
    const V far_upwind = a * (a * a - all(1)) * all(1.0F / 6);
    const V upwind = a * (all(1) + a) * (all(2) - a) * all(0.5F);
    const V downwind = a * (a - all(1)) * (all(2) - a) * all(1.0F / 6);
    const V w0 = if_positive(speed, far_upwind, all(0));
    const V w4 = if_positive(speed, all(0), far_upwind);
    V w1 = if_positive(speed, upwind, downwind);
    V w3 = if_positive(speed, downwind, upwind);
#pragma GCC unroll 9
    for (int c = 0; c < kGasChannels; ++c) {
      if (c == kVelX || c == kFuel) {
        w1 = w1 + (c == kFuel ? extra_diffusion : viscosity);
        w3 = w3 + (c == kFuel ? extra_diffusion : viscosity);
      }
      const V w2 = all(1) - w0 - w1 - w3 - w4;
      const std::ptrdiff_t i = c * stride + x;
      const V before = load(back1 + i);
      const V own = load(here + i);
      const V after = load(on1 + i);
      const V carried = (load(back2 + i) * w0 + before * w1) + own * w2 + (after * w3 + load(on2 + i) * w4);
      // The cubic must not make new fuel: swelling gas would feed on it without end.
      store(c == kFuel ? least(carried, greatest(own, greatest(before, after))) : carried, out + i);
    }
  }
}

template <typename RowAt>
inline std::array<const float*, 5> five(RowAt row_at) {
  return {row_at(-2), row_at(-1), row_at(0), row_at(1), row_at(2)};
}

inline void advect_in_slices(Volume& gas, const GasRates& rates, Slices slices) {
  const ivec3 size = gas.size();
  Volume line({size.x, 1, 1}, kGasChannels);
  Volume recent({size.x, 8, 1}, kGasChannels);  // A ring of rows between the two passes up.
  for (int z = slices.first; z < slices.end; ++z) {
    for (int y = 0; y < size.y + 2; ++y) {
      if (y < size.y) {
        advect_row(five([&](int d) { return gas.open_row(0, y + d, z); }), line.row(0, 0, 0), gas, kVelY, rates);
        for (int c = 0; c < kGasChannels; ++c) open_ends(line.row(c, 0, 0), size.x);
        advect_row(five([&](int d) { return line.row(0, 0, 0) + d; }), recent.row(0, y % 8, 0), gas, kVelX, rates);
      }
      // The second pass follows two rows behind, where the first has done with the old values.
      if (y < 2) continue;
      advect_row(five([&](int d) { return recent.row(0, std::clamp(y - 2 + d, 0, size.y - 1) % 8, 0); }),
                 gas.row(0, y - 2, z), gas, kVelY, rates);
    }
  }
}

inline void advect_in_depth(Volume& gas, const GasRates& rates, Slices heights) {
  const ivec3 size = gas.size();
  Volume old({size.x, 8, 1}, kGasChannels);
  for (int y = heights.first; y < heights.end; ++y) {
    for (int z = -2; z < size.z; ++z) {
      prefetch(gas, kGasChannels, y, z + 4);
      if (z + 2 < size.z)
        std::copy_n(gas.row(0, y, z + 2), gas.stride() * kGasChannels - Volume::kPad, old.row(0, (z + 2) % 8, 0));
      if (z < 0) continue;
      advect_row(five([&](int d) { return old.row(0, std::clamp(z + d, 0, size.z - 1) % 8, 0); }), gas.row(0, y, z),
                 gas, kVelZ, rates);
      for (int c = kVelX; c <= kVelZ; ++c) open_ends(gas.row(c, y, z), size.x);
    }
  }
}

inline const Stencils& stencils() {
  static constexpr Stencils kAll{
      curl, react, divergence, smooth, residual, subtract_gradient, advect_in_slices, advect_in_depth};
  return kAll;
}
