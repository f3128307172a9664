// Sheets in PixiJS and Phaser, through their own loaders.
import assert from "node:assert/strict";
import { test } from "node:test";
import { campfire, difference, flamePixels, flamewright, screenshot, sheetFrame, startBrowser } from "./support.js";

const open = await startBrowser();

/** `start` makes the page's `playedFrames` and `show`, with the fire's base at the place given. */
async function check(t, target, start) {
  flamewright("export", campfire, "--to", target, "-o", target, "--frames", "12", "--size", "192x256");
  const { meta } = sheetFrame(target, 0);
  const page = await open(t, 192, 256);
  await page.evaluate(start, [meta.pivot[0] * 192, meta.pivot[1] * 256]);
  await page.waitForFunction(() => window.playedFrames.size === 12);
  for (const frame of [7, 2]) {
    await page.evaluate((frame) => window.show(frame), frame);
    const shown = await screenshot(page, `${target}.png`);
    assert.ok(flamePixels(shown) > 300);
    assert.ok(difference(shown, sheetFrame(target, frame).image) < 0.7);
    assert.ok(difference(shown, sheetFrame(target, frame + 1).image) > 0.9);
  }
  assert.deepEqual(page.complaints, []);
}

test("PixiJS plays every frame, and shows each as the sheet has it", (t) =>
  check(t, "pixi", async ([x, y]) => {
    const app = new (await import("pixi.js")).Application();
    await app.init({ width: innerWidth, height: innerHeight, preference: "webgl" });
    document.body.append(app.canvas);
    const fire = await (await import("/build/hosts/pixi/add-fire.js")).addFire(app.stage);
    fire.position.set(x, y);
    window.playedFrames = new Set();
    fire.onFrameChange = (frame) => window.playedFrames.add(frame);
    window.show = (frame) => fire.gotoAndStop(frame);
  }));

test("Phaser plays every frame, and shows each as the sheet has it", (t) =>
  check(t, "phaser", async ([x, y]) => {
    const Phaser = await import("phaser");
    const { preloadFire, addFire } = await import("/build/hosts/phaser/add-fire.js");
    window.playedFrames = new Set();
    const scene = {
      preload() {
        preloadFire(this);
      },
      create() {
        const fire = addFire(this, x, y);
        fire.on("animationupdate", () => window.playedFrames.add(fire.frame.name));
        window.show = (frame) => fire.stop().setFrame(String(frame));
      },
    };
    new Phaser.Game({ type: Phaser.WEBGL, width: innerWidth, height: innerHeight, audio: { noAudio: true }, scene });
  }));
