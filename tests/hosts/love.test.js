// The draw list in a renderer that is not ours, held against `render`.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import * as host from "./support.js";

const { difference, flamewright, inWork, picture } = host;
// Each with its step, and the most that a plain and a close picture may be off, as a share of the picture's own light.
const CASES = {
  campfire: [200, 0.5, 0.15],
  fireball: [40, 0.5, 0.1],
  "extra-smoke": [200, 0.5, 0.3],
  "magic-flame": [200, 0.5, 0.25],
  projectile: [60, 0.5, 0.2],
  "fire-card": [200, 0.1, 0.05],
};

/** Without what the draw list leaves to the host. */
function bare(name) {
  flamewright("export", name, "--to", "pack", "-o", `love/${name}.json`);
  const preset = JSON.parse(fs.readFileSync(inWork(`love/${name}.json`)));
  preset.ground.visible = false;
  preset.bloom.strength = 0;
  Object.assign(preset.sensor, { halation: 0, video: 0 });
  preset.backdrop.color = "#000000";
  for (const collider of preset.colliders) collider.draw = "none";
  for (const layer of preset.layers) if (layer.body) layer.body.draw = "none";
  for (const layer of preset.layers) if (layer.clip) layer.clip.motion_vectors = false;
  fs.writeFileSync(inWork(`love/${name}.json`), JSON.stringify(preset));
}

test("LÖVE draws a fair picture with plain triangles, and a close one with the reference shader", (t) => {
  fs.rmSync(inWork("love"), { recursive: true, force: true });
  fs.cpSync(host.beside("love"), inWork("love"), { recursive: true });
  for (const file of ["integrations/love/flamewright.lua", "capi/include/flamewright_list.glsl"])
    fs.copyFileSync(path.join(host.root, file), inWork(`love/${path.basename(file)}`));
  Object.keys(CASES).forEach(bare);
  const words = Object.entries(CASES).flatMap(([name, [step]]) => [name, String(step)]);
  const printed = host.onDisplay(["env", `FLAMEWRIGHT_LIBRARY=${host.build}/libflamewright.so`, "love", inWork("love"), ...words]);
  const [, height, , red, , blue] = printed.match(/^campfire\t(.*)$/m)[1].split("\t").map(Number);
  assert.ok(height > 0.1 && height < 0.8 && red > 2 * blue, printed);
  assert.match(printed, /line 1/);

  const black = new PNG({ width: 480, height: 270 });
  for (const [name, [step, ...most]] of Object.entries(CASES)) {
    flamewright("render", `love/${name}.json`, "--step", String(step), "--size", "480x270", "-o", `love/${name}-ours.png`);
    const ours = picture(`love/${name}-ours.png`);
    const off = ["plain", "close"].map((way) => difference(picture(`love/${name}-${way}.png`), ours) / difference(ours, black));
    t.diagnostic(`${name}: plain ${off[0].toFixed(2)}, close ${off[1].toFixed(2)}`);
    assert.ok(off[0] < most[0] && off[1] < most[1], `${name}: ${off}`);
  }
});
