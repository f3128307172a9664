// For Phaser 3. Call preloadFire from a scene's preload, and addFire from its create.
export function preloadFire(scene) {
  const beside = (name) => new URL(name, import.meta.url).href;
  scene.load.aseprite("{{name}}", beside("{{name}}.png"), beside("{{name}}.json"));
}

// The sprite's position is the fire's base.
export function addFire(scene, x, y) {
  const fire = scene.add.sprite(x, y, "{{name}}", "0");
  fire.anims.createFromAseprite("{{name}}");
  return fire.play({ key: "flame", repeat: Number("{{repeat}}") });
}
