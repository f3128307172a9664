// The 50,000 sprites of `flamewright bench` in WebAssembly: a step, and the array that the renderer draws.
// Usage, after scripts/build-web: node bench/web.mjs
import { Effect } from "../build/web/package/dist/flamewright.js";

const LIVE = 50_000;
const STEPS = 360;
const layer = {
  type: "sprites",
  stream: 0,
  lifetime: [1, 2],
  spawn: { per_step: LIVE / 90 },
  capacity: LIVE + LIVE / 10,
  emitter: { shape: "box" },
  velocity: [0, 2, 0],
  spread: 15,
  speed_variation: 0.5,
  buoyancy: 1.5,
  drag: 0.8,
  turbulence: { strength: 0 },
  clip: { file: "builtin:spark" },
  size_over_life: [[0, 0.5], [0.5, 1], [1, 0.2]],
  color_over_life: { colors: [[0, "#FFD060"], [1, "#C02000"]] },
};
const effect = await Effect.parse(JSON.stringify({ format: "flamewright-preset", version: 1, layers: [layer] }));
effect.seek(150);

let best = Infinity;
let hash;
for (let window = 0; window < 21; window++) {
  const start = performance.now();
  let sprites = 0;
  for (let i = 0; i < STEPS; i++) {
    effect.step();
    sprites += effect.sprites(0).length / 16;
  }
  best = Math.min(best, ((performance.now() - start) * 1e6) / sprites);
  if (window === 1) hash = effect.hash; // Where the native bench takes its own.
}
console.log(`50,000 sprites in WebAssembly: ${best.toFixed(2)} ns a sprite  ${hash}`);
