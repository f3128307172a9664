// For PixiJS 8. The page's import map, or its bundler, must resolve "pixi.js".
import { AnimatedSprite, Assets } from "pixi.js";

// The sprite's position is the fire's base.
export async function addFire(stage) {
  const sheet = await Assets.load(new URL("{{name}}.json", import.meta.url).href);
  sheet.textureSource.scaleMode = "{{scale_mode}}";
  const fire = new AnimatedSprite(sheet.animations.flame);
  fire.animationSpeed = sheet.data.meta.fps / 60;
  fire.loop = sheet.data.meta.loop;
  fire.play();
  return stage.addChild(fire);
}
