import { CONTROLS, Effect, type Control } from "./effect.js";
import { Renderer, type Backend } from "./renderer.js";

/** After a hidden tab or a hitch the fire goes on from where it was. */
const LONGEST_FRAME = 0.25;
// Node has no elements, and may still import the package for its effects.
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/**
 * `<flame-wright src="fire.json">`. Attributes: `backdrop` shows the preset's backdrop and ground in place of the page;
 * `paused`; `backend`; and each big control, as in `intensity="0.5"`. Events: `load` and `error`.
 */
export class FlameWrightElement extends Base {
  static readonly observedAttributes = ["src", "backdrop", "paused", "backend", ...CONTROLS];

  readonly #canvas = document.createElement("canvas");
  readonly #sight = new IntersectionObserver((entries) => {
    this.#onScreen = entries.at(-1)?.isIntersecting ?? false;
    this.redraw();
  });
  readonly #sizes = new ResizeObserver(() => this.redraw());
  #renderer: Renderer | undefined;
  #loads = 0;
  #onScreen = false;
  #request = 0;
  #lastTime: number | undefined;

  constructor() {
    super();
    const style = new CSSStyleSheet();
    style.replaceSync(`:host { display: block; position: relative; aspect-ratio: 16 / 9 }
      :host([hidden]) { display: none } canvas { position: absolute; width: 100%; height: 100% }`);
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [style];
    root.append(this.#canvas);
    this.#canvas.addEventListener("webglcontextrestored", () => this.redraw());
  }

  /** Undefined until it has loaded. */
  get effect(): Effect | undefined {
    return this.#renderer?.effect;
  }

  get src(): string {
    return this.getAttribute("src") ?? "";
  }

  set src(url: string) {
    this.setAttribute("src", url);
  }

  get paused(): boolean {
    return this.hasAttribute("paused");
  }

  set paused(paused: boolean) {
    this.toggleAttribute("paused", paused);
  }

  /** While it is paused, call this after changing the effect. */
  redraw(): void {
    if (this.#request !== 0) return;
    this.#request = requestAnimationFrame((time) => {
      this.#request = 0;
      this.#reporting(() => this.#frame(time));
    });
  }

  connectedCallback(): void {
    this.#sight.observe(this);
    this.#sizes.observe(this);
    void this.#load();
  }

  disconnectedCallback(): void {
    this.#sight.disconnect();
    this.#sizes.disconnect();
    void this.#load();
  }

  attributeChangedCallback(name: string): void {
    if (name === "src") void this.#load();
    else this.#reporting(() => this.#follow(name));
    this.redraw();
  }

  #reporting(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#report(error);
    }
  }

  #report(error: unknown): void {
    const message = error instanceof Error ? error.message : String(error);
    console.error(`<flame-wright>: ${message}`);
    this.dispatchEvent(new ErrorEvent("error", { error, message }));
  }

  #follow(name: string): void {
    const value = this.getAttribute(name);
    if (!this.#renderer) return;
    if (name === "backend") this.#renderer.backend = (value ?? "auto") as Backend;
    if (value !== null && CONTROLS.includes(name as Control)) this.effect?.setControl(name as Control, Number(value));
  }

  /** Lets go of the present effect, and loads the one that is now wanted, if any. */
  async #load(): Promise<void> {
    const turn = ++this.#loads;
    this.#renderer?.dispose();
    this.#renderer?.effect.dispose();
    this.#renderer = undefined;
    await Promise.resolve(); // Being connected and given a source come together.
    if (turn !== this.#loads || !this.isConnected || !this.src) return;
    try {
      const gl = this.#canvas.getContext("webgl2", { antialias: false, depth: false });
      if (!gl) throw new Error("this browser has no WebGL 2");
      const effect = await Effect.load(this.src);
      if (turn !== this.#loads) return effect.dispose();
      this.#renderer = new Renderer(gl, effect);
      for (const name of CONTROLS) this.#follow(name);
      effect.seek(effect.info.developedStep);
      this.#follow("backend");
      this.redraw();
      this.dispatchEvent(new Event("load"));
    } catch (error) {
      this.#report(error);
    }
  }

  #frame(time: number): void {
    const renderer = this.#renderer;
    const seconds = (time - (this.#lastTime ?? time)) / 1000;
    this.#lastTime = undefined;
    if (!renderer || !this.#onScreen || renderer.gl.isContextLost()) return;
    if (!this.paused) renderer.effect.advance(Math.min(seconds, LONGEST_FRAME));

    const { gl } = renderer;
    const density = Math.min(devicePixelRatio, 2);
    const [width, height] = [Math.round(this.clientWidth * density), Math.round(this.clientHeight * density)];
    if (width !== this.#canvas.width || height !== this.#canvas.height) Object.assign(this.#canvas, { width, height });
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    const backdrop = this.hasAttribute("backdrop");
    renderer.draw({ backdrop, ground: backdrop });
    if (this.paused) return;
    this.#lastTime = time;
    this.redraw();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "flame-wright": FlameWrightElement;
  }
}
