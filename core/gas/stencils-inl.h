// The formulas of stencils.h, written once over a type of lanes. It has no include guard: stencils_plain.cpp includes
// it for single floats, and stencils_simd.cpp for each instruction set. The includer's namespace must first define
// `V`, `kLanes`, `all`, `load`, `least`, `greatest`, `root`, `if_positive`, and `Store`, which is made from
// the cells that are left in a row and then stores vectors that end within its room.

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

inline V magnitude(V value) { return greatest(value, all(0) - value); }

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

inline void zero_on_ends(float* pressure, int width) {
  pressure[-1] = -pressure[0];
  pressure[width] = -pressure[width - 1];
}

/// Beyond an open wall the pressure is minus that of the cell inside, and beyond a floor it is the same. These are the
/// factors for the rows of a `Cross`, which are the cell's own there.
struct Walls {
  float below, above, front, back;

  Walls(ivec3 size, int y, int z, bool floor)
      : below(y == 0 && !floor ? -1 : 1),
        above(y == size.y - 1 ? -1 : 1),
        front(z == 0 ? -1 : 1),
        back(z == size.z - 1 ? -1 : 1) {}

  /// What `Cross::around` counts too much, in times the cell's own pressure.
  float surplus() const { return 4 - below - above - front - back; }
};

inline V hotness(V heat) { return heat / (heat + all(kHalfHeat)); }

inline void curl(const Volume& gas, Volume& out, Slices slices) {
  const int width = gas.size().x;
  const std::ptrdiff_t stride = out.stride();
  for_rows(gas, slices, [&](int y, int z) {
    prefetch(gas, kGasChannels, y + 3, z + 1);
    prefetch(out, kCurlChannels, y + 3, z);
    const Cross g(gas, y, z);
    float* row = out.row(0, y, z);
    for (int x = 0; x < width; x += kLanes) {
      const Store store(width - x);
      const V a = g.dy(kVelZ, x) - g.dz(kVelY, x);
      const V b = g.dz(kVelX, x) - g.dx(kVelZ, x);
      const V c = g.dx(kVelY, x) - g.dy(kVelX, x);
      store(a, row + x);
      store(b, row + stride + x);
      store(c, row + 2 * stride + x);
      store(root(a * a + b * b + c * c), row + kCurlLength * stride + x);
      store(hotness(g.at(kHeat, x) + g.at(kFuel, x)), row + kLightness * stride + x);
    }
    open_ends(row + kCurlLength * stride, width);
    open_ends(row + kLightness * stride, width);
  });
}

inline vec2 gust_at(const GasRates& rates, int y, int height) {
  const float at = (static_cast<float>(y) + 0.5F) / static_cast<float>(height) * (kGustKnots - 1);
  const auto knot = static_cast<size_t>(at);
  return rates.gusts[knot] + (rates.gusts[knot + 1] - rates.gusts[knot]) * (at - static_cast<float>(knot));
}

inline void react(Volume& gas, const Volume& curls, const Volume& level, const GasRates& rates, Slices slices) {
  const int width = gas.size().x;
  const std::ptrdiff_t stride = gas.stride();
  const GasRates r = rates;  // A copy, which no store can change.
  for_rows(gas, slices, [&](int y, int z) {
    const Cross w(curls, y, z);
    float* row = gas.row(0, y, z);
    const float* pressure = level.row(kPressure, y, z);
    const vec2 gust = gust_at(r, y, gas.size().y);
    for (int x = 0; x < width; x += kLanes) {
      const Store store(width - x);
      const auto get = [&](int c) { return load(row + c * stride + x); };
      const auto put = [&](int c, V value) { store(value, row + c * stride + x); };
      const V burnt = get(kFuel) * all(r.burn);
      const V thinned = all(1) - least(burnt * all(r.expansion), all(kMostSwelling));
      // The small floor keeps values that fade for ever from becoming denormal, which is slow.
      const auto faded = [&](V value) { return greatest(value * thinned - all(1e-7F), all(0)); };
      put(kFuel, faded(get(kFuel) - burnt));
      put(kHeat, faded(get(kHeat) * all(1 - r.cooling) + burnt));
      put(kSoot, faded(get(kSoot) * all(1 - r.soot_fade) + burnt * all(r.soot)));

      const V hot = w.at(kLightness, x);
      const V torque = load(pressure + x) * all(r.baroclinity);
      const V warm = least(hot * all(4), all(1));
      const V nx = w.dx(kCurlLength, x);
      const V ny = w.dy(kCurlLength, x);
      const V nz = w.dz(kCurlLength, x);
      const V confine = warm * all(r.swirl) / root(nx * nx + ny * ny + nz * nz + all(1e-6F));
      const V drag = (all(1) - warm) * all(r.drag);
      const V level_drag = drag + warm * all(r.steadiness);
      const auto dragged = [&](int axis, V share) { return get(axis) + (all(r.wind[axis]) - get(axis)) * share; };
      const V vx = dragged(kVelX, level_drag) + (ny * w.at(2, x) - nz * w.at(1, x)) * confine + hot * all(gust.x) +
                   torque * w.dx(kLightness, x);
      const V vy = dragged(kVelY, drag) + (nz * w.at(0, x) - nx * w.at(2, x)) * confine + hot * all(r.buoyancy) +
                   torque * w.dy(kLightness, x);
      const V vz = dragged(kVelZ, level_drag) + (nx * w.at(1, x) - ny * w.at(0, x)) * confine + hot * all(gust.y) +
                   torque * w.dz(kLightness, x);
      put(kVelX, vx);
      put(kVelY, vy);
      put(kVelZ, vz);
      put(kOffsetX, get(kOffsetX) * all(1 - r.noise_relax) - vx * all(r.seconds));
      put(kOffsetY, get(kOffsetY) * all(1 - r.noise_relax) - vy * all(r.seconds) + all(r.noise_rise));
      put(kOffsetZ, get(kOffsetZ) * all(1 - r.noise_relax) - vz * all(r.seconds));
    }
    // What flows in through a wall is clean, cold air, and it has had to be sped up from the wind's velocity.
    const auto slow_inflow = [&](int x, int axis, float inwards) {
      const ivec3 cell(x, y, z);
      const vec3 own = gas.vector_at(kVelX, cell) - r.wind;
      gas.set_vector(kVelX, cell, r.wind + own * (1 - saturate(own[axis] * inwards * r.reach * kInflowLoss)));
    };
    slow_inflow(0, kVelX, 1);
    slow_inflow(width - 1, kVelX, -1);
    const bool open_bottom = y == 0 && !r.floor;
    for (int x = 0; x < width && (open_bottom || y == gas.size().y - 1); ++x)
      slow_inflow(x, kVelY, open_bottom ? 1 : -1);
    for (int x = 0; x < width && (z == 0 || z == gas.size().z - 1); ++x) slow_inflow(x, kVelZ, z == 0 ? 1 : -1);
    const bool on_wall = open_bottom || z == 0 || y == gas.size().y - 1 || z == gas.size().z - 1;
    for (float* values : {row + kFuel * stride, row + kHeat * stride, row + kSoot * stride}) {
      if (on_wall) std::fill_n(values, width, 0.0F);
      values[0] = values[width - 1] = 0;
    }
  });
}

inline void divergence(Volume& gas, Volume& faces, Volume& level, const GasRates& rates, Slices slices) {
  const ivec3 size = gas.size();
  const V swelling = all(rates.burn * rates.expansion);
  const V per_reach = all(1 / rates.reach);
  const V half = all(0.5F);
  for_rows(gas, slices, [&](int y, int z) {
    open_ends(gas.row(kVelX, y, z), size.x);
    const Cross g(gas, y, z);
    const V open_below = all(y == 0 && rates.floor ? 0 : 0.5F);
    float* out = level.row(kDivergence, y, z);
    float* face = faces.row(kVelX, y, z);
    for (int x = 0; x < size.x; x += kLanes) {
      const Store store(size.x - x);
      const V left = (g.at(kVelX, x - 1) + g.at(kVelX, x)) * half;
      const V right = (g.at(kVelX, x) + g.at(kVelX, x + 1)) * half;
      const V below = (load(g.below + kVelY * g.stride + x) + g.at(kVelY, x)) * open_below;
      const V above = (g.at(kVelY, x) + load(g.above + kVelY * g.stride + x)) * half;
      const V front = (load(g.front + kVelZ * g.stride + x) + g.at(kVelZ, x)) * half;
      const V back = (g.at(kVelZ, x) + load(g.back + kVelZ * g.stride + x)) * half;
      store(left, face + x);
      store(below, face + g.stride + x);
      store(front, face + 2 * g.stride + x);
      const V flow = (right - left) + (above - below) + (back - front);
      store(flow - least(g.at(kFuel, x) * swelling, all(kMostSwelling)) * per_reach, out + x);
    }
  });
}

inline void smooth(Volume& level, int from, int to, bool floor, Slices slices) {
  const int width = level.size().x;
  for_rows(level, slices, [&](int y, int z) {
    const Cross p(level, y, z);
    const V own = all(1 - kJacobiDamping - Walls(level.size(), y, z, floor).surplus() * (kJacobiDamping / 6));
    float* out = level.row(to, y, z);
    for (int x = 0; x < width; x += kLanes)
      Store(width - x)(p.at(from, x) * own + (p.around(from, x) - p.at(kDivergence, x)) * all(kJacobiDamping / 6),
                       out + x);
    zero_on_ends(out, width);
  });
}

inline void residual(Volume& level, bool floor, Slices slices) {
  const int width = level.size().x;
  for_rows(level, slices, [&](int y, int z) {
    const Cross p(level, y, z);
    const V own = all(6 + Walls(level.size(), y, z, floor).surplus());
    float* out = level.row(kSmoothed, y, z);
    for (int x = 0; x < width; x += kLanes)
      Store(width - x)(p.at(kDivergence, x) - p.around(kPressure, x) + p.at(kPressure, x) * own, out + x);
    out[width] = 0;
  });
}

/// Cells twice as wide make it four times as large. Where a side is odd, the last coarse cell is half empty.
inline void restrict_residual(const Volume& fine, Volume& coarse, Slices slices) {
  const std::ptrdiff_t width = coarse.size().x;
  for_rows(coarse, slices, [&](int y, int z) {
    const float* a = fine.row(kSmoothed, 2 * y, 2 * z);
    const float* b = fine.open_row(kSmoothed, 2 * y + 1, 2 * z);
    const float* c = fine.open_row(kSmoothed, 2 * y, 2 * z + 1);
    const float* d = fine.open_row(kSmoothed, 2 * y + 1, 2 * z + 1);
    const float share = (b == a ? 0.5F : 1.0F) * (c == a ? 0.25F : 0.5F);
    const auto column = [&](std::ptrdiff_t x) { return a[x] + b[x] + c[x] + d[x]; };
    float* out = coarse.row(kDivergence, y, z);
    for (std::ptrdiff_t x = 0; x < width; ++x) out[x] = (column(2 * x) + column(2 * x + 1)) * share;
    std::fill_n(coarse.row(kPressure, y, z) - 1, width + 2, 0.0F);
  });
}

/// Interpolates the coarse pressure linearly.
inline void add_correction(Volume& fine, const Volume& coarse, bool floor, Slices slices) {
  const ivec3 size = coarse.size();
  Volume mixed({size.x, 1, 1}, 1);
  float* line = mixed.row(0, 0, 0);
  for_rows(fine, slices, [&](int y, int z) {
    const ivec2 other = ivec2(y, z) / 2 + ivec2(y, z) % 2 * 2 - 1;
    const V y_share = all((other.x < 0 && !floor) || other.x == size.y ? -0.25F : 0.25F);
    const V z_share = all(other.y < 0 || other.y == size.z ? -0.25F : 0.25F);
    const auto rows_of = [&](int slice) {
      return std::array{coarse.open_row(kPressure, y / 2, slice), coarse.open_row(kPressure, other.x, slice)};
    };
    const std::array nearer = rows_of(z / 2);
    const std::array further = rows_of(other.y);
    for (int x = 0; x < size.x; x += kLanes) {
      const Store store(size.x - x);
      store((load(nearer[0] + x) * all(0.75F) + load(nearer[1] + x) * y_share) * all(0.75F) +
                (load(further[0] + x) * all(0.75F) + load(further[1] + x) * y_share) * z_share,
            line + x);
    }
    zero_on_ends(line, size.x);
    float* out = fine.row(kPressure, y, z);
    for (std::ptrdiff_t x = 0; x < size.x; ++x) {
      out[2 * x] += line[x] * 0.75F + line[x - 1] * 0.25F;
      out[2 * x + 1] += line[x] * 0.75F + line[x + 1] * 0.25F;
    }
    zero_on_ends(out, fine.size().x);
  });
}

inline void subtract_gradient(Volume& gas, Volume& faces, const Volume& level, bool floor, Slices slices) {
  const int width = gas.size().x;
  const std::ptrdiff_t stride = gas.stride();
  for_rows(gas, slices, [&](int y, int z) {
    prefetch(gas, kGasChannels, y + 3, z);
    prefetch(faces, 3, y + 3, z);
    const Cross p(level, y, z);
    const Walls walls(level.size(), y, z, floor);
    float* row = gas.row(kVelX, y, z);
    float* face = faces.row(kVelX, y, z);
    for (int x = 0; x < width; x += kLanes) {
      const Store store(width - x);
      const auto lower = [&](int axis, V before, V after) {
        const std::ptrdiff_t i = axis * stride + x;
        store(load(row + i) - (after - before) * all(0.5F), row + i);
        store(load(face + i) - (p.at(kPressure, x) - before), face + i);
      };
      lower(kVelX, p.at(kPressure, x - 1), p.at(kPressure, x + 1));
      lower(kVelY, load(p.below + x) * all(walls.below), load(p.above + x) * all(walls.above));
      lower(kVelZ, load(p.front + x) * all(walls.front), load(p.back + x) * all(walls.back));
    }
    face[width] = face[width - 1];
  });
}

/// The weights of the cells around a face in what crosses it, by Leonard's QUICKEST (1979), times the cells that it
/// goes. Only those of the two pairs whose direction it has are not 0.
struct Flux {
  V far_before, before, after, far_after;

  explicit Flux(V c) {
    const V bend = (all(1) - c * c) * all(1.0F / 6);
    const V further = all(0) - bend * c;
    const V downwind = ((all(1) - magnitude(c)) * all(0.5F) - bend) * c;
    const V upwind = c - downwind - further;
    far_before = if_positive(c, further, all(0));
    far_after = if_positive(c, all(0), further);
    before = if_positive(c, upwind, downwind);
    after = if_positive(c, downwind, upwind);
  }
};

/// Carries a row of every channel along one axis, with the velocities on the faces before and after each cell. `taps`
/// are channel 0 from two cells back to two cells on. One axis at a time needs no gathers and diffuses little.
inline void advect_row(const std::array<const float*, 5>& taps, const std::array<const float*, 2>& faces, float* out,
                       const Volume& shape, float share, const GasRates& rates) {
  const int width = shape.size().x;
  const std::ptrdiff_t stride = shape.stride();
  const V reach = all(rates.reach * share);
  const V viscosity = all(rates.viscosity * share);
  const V diffusion = all(rates.diffusion * share);
  const float* back2 = taps[0];
  const float* back1 = taps[1];
  const float* here = taps[2];
  const float* on1 = taps[3];
  const float* on2 = taps[4];
  for (int x = 0; x < width; x += kLanes) {
    const Store store(width - x);
    const V coming = between(load(faces[0] + x) * reach, -1, 1);
    const V going = between(load(faces[1] + x) * reach, -1, 1);
    const Flux in(coming);
    const Flux away(going);
    const V w0 = in.far_before;
    const V w4 = all(0) - away.far_after;
    const auto carry = [&](int first, V spreading) {
      const V w1 = in.before - away.far_before + spreading;
      const V w3 = in.far_after - away.after + spreading;
      const V w2 = all(1) - w0 - w1 - w3 - w4;
#pragma GCC unroll 1
      for (std::ptrdiff_t i = first * stride + x; i < (first + 3) * stride; i += stride) {
        const V before = load(back1 + i);
        const V own = load(here + i);
        const V after = load(on1 + i);
        const V carried = (load(back2 + i) * w0 + before * w1) + own * w2 + (after * w3 + load(on2 + i) * w4);
        // The cubic overshoots at a sharp edge. That would make new fuel, and grow without end where gas flows in.
        store(greatest(least(carried, greatest(own, greatest(before, after))), least(own, least(before, after))),
              out + i);
      }
    };
    carry(kVelX, viscosity);
    carry(kFuel, diffusion);
    // The offsets are smooth, and the better for staying so, so the nearest cell upwind does for them.
    const V from_before = greatest(coming, all(0));
    const V from_after = least(going, all(0));
#pragma GCC unroll 1
    for (std::ptrdiff_t i = kOffsetX * stride + x; i < kFuel * stride; i += stride) {
      const V own = load(here + i);
      store(own + (load(back1 + i) - own) * from_before - (load(on1 + i) - own) * from_after, out + i);
    }
  }
}

template <typename RowAt>
inline std::array<const float*, 5> five(RowAt row_at) {
  return {row_at(-2), row_at(-1), row_at(0), row_at(1), row_at(2)};
}

inline void advect_in_slices(Volume& gas, const Volume& faces, const GasRates& rates, Slices slices) {
  const ivec3 size = gas.size();
  Volume line({size.x, 1, 1}, kGasChannels);
  Volume recent({size.x, 8, 1}, kGasChannels);  // A ring of rows between the two passes up.
  for (int z = slices.first; z < slices.end; ++z) {
    const auto upwards = [&](int y) { return std::array{faces.row(kVelY, y, z), faces.open_row(kVelY, y + 1, z)}; };
    for (int y = 0; y < size.y + 2; ++y) {
      if (y < size.y) {
        advect_row(five([&](int d) { return gas.open_row(0, y + d, z); }), upwards(y), line.row(0, 0, 0), gas, 0.5F,
                   rates);
        for (int c = 0; c < kGasChannels; ++c) open_ends(line.row(c, 0, 0), size.x);
        advect_row(five([&](int d) { return line.row(0, 0, 0) + d; }),
                   {faces.row(kVelX, y, z), faces.row(kVelX, y, z) + 1}, recent.row(0, y % 8, 0), gas, 1, rates);
      }
      // The second pass follows two rows behind, where the first has done with the old values.
      if (y < 2) continue;
      advect_row(five([&](int d) { return recent.row(0, std::clamp(y - 2 + d, 0, size.y - 1) % 8, 0); }),
                 upwards(y - 2), gas.row(0, y - 2, z), gas, 0.5F, rates);
    }
  }
}

inline void advect_in_depth(Volume& gas, const Volume& faces, const GasRates& rates, Slices heights) {
  const ivec3 size = gas.size();
  Volume old({size.x, 8, 1}, kGasChannels);
  for (int y = heights.first; y < heights.end; ++y) {
    for (int z = -2; z < size.z; ++z) {
      prefetch(gas, kGasChannels, y, z + 4);
      prefetch(faces, 3, y, z + 4);
      if (z + 2 < size.z)
        std::copy_n(gas.row(0, y, z + 2), gas.stride() * kGasChannels - Volume::kPad, old.row(0, (z + 2) % 8, 0));
      if (z < 0) continue;
      advect_row(five([&](int d) { return old.row(0, std::clamp(z + d, 0, size.z - 1) % 8, 0); }),
                 {faces.row(kVelZ, y, z), faces.open_row(kVelZ, y, z + 1)}, gas.row(0, y, z), gas, 1, rates);
      for (const int c : {kVelY, kVelZ, kFuel}) open_ends(gas.row(c, y, z), size.x);
    }
  }
}

/// Each column of the block keeps its own sums, so that the order of adding is the same for any number of lanes.
inline GasBlock survey(const Volume& gas, ivec3 first, GasThresholds thresholds) {
  enum Sum : uint8_t { kFront, kGlow, kSpeed, kColumn, kSums };
  using Columns = std::array<float, std::max(kGasBlock, kLanes)>;
  std::array<Columns, kSums> sums{};
  std::array<Columns, size_t{2} * kGasBlock> layers{};
  const Store store(kGasBlock);
  const auto raise = [&](float* most, V value) { store(greatest(load(most), value), most); };
  const auto burning = [](const float* fuel) { return least(load(fuel) * all(0.5F / kSheetFuel), all(1)); };
  for_each_cell({0, 0, 0}, {1, kGasBlock, kGasBlock}, [&](ivec3 row) {
    const Cross g(gas, first.y + row.y, first.z + row.z);
    for (int i = 0; i < kGasBlock; i += kLanes) {
      const int x = first.x + i;
      const std::ptrdiff_t fuel = kFuel * g.stride + x;
      const V own = burning(g.here + fuel);
      const V crossed = magnitude(own - burning(g.here + fuel - 1)) + magnitude(own - burning(g.below + fuel)) +
                        magnitude(own - burning(g.front + fuel));
      const V hot = hotness(g.at(kHeat, x));
      store(load(&sums[kFront][i]) + crossed, &sums[kFront][i]);
      store(load(&sums[kGlow][i]) + g.at(kSoot, x) * hot * hot * hot, &sums[kGlow][i]);
      raise(&sums[kSpeed][i], greatest(greatest(magnitude(g.at(kVelX, x)), magnitude(g.at(kVelZ, x))),
                                       magnitude(g.at(kVelY, x)) * all(0.5F)));
      const V held = greatest(greatest(g.at(kFuel, x) - all(thresholds.x), g.at(kHeat, x) - all(thresholds.y)),
                              g.at(kSoot, x) - all(thresholds.z));
      for (float* most : {&sums[kColumn][i], &layers[row.y][i], &layers[kGasBlock + row.z][i]}) raise(most, held);
    }
  });
  GasBlock block;
  uint32_t occupied = 0;
  for (int i = 0; i < kGasBlock; ++i) {
    block.front += sums[kFront][i] / 3;
    block.glow += sums[kGlow][i];
    block.speed = std::max(block.speed, sums[kSpeed][i]);
    occupied |= sums[kColumn][i] > 0 ? 1U << i : 0;
  }
  for (size_t i = 0; i < layers.size(); ++i)
    occupied |= *std::max_element(layers[i].begin(), layers[i].end()) > 0 ? 1U << (kGasBlock + i) : 0;
  block.occupied = static_cast<float>(occupied);
  return block;
}

inline const Stencils& stencils() {
  static constexpr Stencils kAll{curl,
                                 react,
                                 divergence,
                                 smooth,
                                 residual,
                                 restrict_residual,
                                 add_correction,
                                 subtract_gradient,
                                 advect_in_slices,
                                 advect_in_depth,
                                 survey};
  return kAll;
}
