// The page's import map, or its bundler, must resolve "three".
import { Fire } from "./flamewright-three.js";

export async function addFire(scene) {
  const fire = await Fire.load(new URL("{{name}}.json", import.meta.url));
  scene.add(fire);
  return fire;
}
