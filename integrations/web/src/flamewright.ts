// Importing this defines <flame-wright>.
import { FlameWrightElement } from "./element.js";

export { CONTROLS, Effect, type Control, type Hit, type Info, type Pixels, type Vector } from "./effect.js";
export { Renderer, type Backend, type DrawOptions } from "./renderer.js";
export { FlameWrightElement };

if (globalThis.customElements && !customElements.get("flame-wright")) {
  customElements.define("flame-wright", FlameWrightElement);
}
