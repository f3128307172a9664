import type { Effect } from "./effect.js";
import type { Native } from "./native.js";
import { SharedRenderer } from "./shared-renderer.js";

const BACKENDS = ["auto", "cpu", "gpu"] as const;
export type Backend = (typeof BACKENDS)[number];

export interface DrawOptions {
  /** The host's camera, in column-major matrices. Without one the preset's is used. */
  camera?: { view: ArrayLike<number>; projection: ArrayLike<number>; depthTexture?: WebGLTexture | null };
  /** Covers the viewport with the preset's backdrop. */
  backdrop?: boolean;
  ground?: boolean;
  /** The framebuffer holds linear light. */
  linear?: boolean;
  /** Linear light past 1, with no tone map and no backdrop, for a float framebuffer that the host tone-maps. */
  unclipped?: boolean;
  /** Leaves the edges of bodies jagged, which is quicker. */
  draft?: boolean;
}

/**
 * Draws one effect into a WebGL 2 context, and carries on after that context is lost and restored.
 * It changes the context's state, which its host must set again.
 */
export class Renderer {
  readonly #native: Native;
  readonly #listening = new AbortController();
  /** Names that stand for the host's framebuffer and depth texture. */
  readonly #framebufferName: number;
  readonly #textureName: number;
  #shared: SharedRenderer | undefined;
  #backend: Backend = "cpu";

  constructor(
    readonly gl: WebGL2RenderingContext,
    readonly effect: Effect,
  ) {
    this.#native = effect.native;
    const tables = this.#native.module.GL;
    this.#framebufferName = tables.getNewId(tables.framebuffers);
    this.#textureName = tables.getNewId(tables.textures);
    const onLost = (event: Event): void => {
      event.preventDefault();
      this.#release();
    };
    gl.canvas.addEventListener("webglcontextlost", onLost, { signal: this.#listening.signal });
  }

  /** Where fire maps run. The state is the same on both, and it may change at any time. */
  get backend(): Backend {
    return this.#backend;
  }

  set backend(backend: Backend) {
    if (!BACKENDS.includes(backend)) throw new Error(`there is no backend "${backend}"; there are: auto, cpu, gpu`);
    this.#backend = backend;
    const shared = this.#enter();
    if (shared) this.#choose(shared, backend);
  }

  /** Lays the effect over the viewport of the framebuffer that is bound. */
  draw({ camera, backdrop, ground, linear, unclipped, draft }: DrawOptions = {}): void {
    const { gl } = this;
    const framebuffer = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
    const viewport = gl.getParameter(gl.VIEWPORT) as [number, number, number, number];
    const shared = this.#enter();
    if (!shared) return;
    // Entering a restored context moves the fire maps into it, which aims elsewhere.
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.viewport(...viewport);
    const tables = this.#native.module.GL;
    tables.framebuffers[this.#framebufferName] = framebuffer && Object.assign(framebuffer, { name: this.#framebufferName });
    tables.textures[this.#textureName] = camera?.depthTexture ?? null;
    const matrices = new Float32Array(33);
    if (camera) {
      matrices.set(camera.view, 0);
      matrices.set(camera.projection, 16);
      new Uint32Array(matrices.buffer)[32] = camera.depthTexture ? this.#textureName : 0;
    }
    const flags = (backdrop ? 1 : 0) | (ground ? 2 : 0) | (linear ? 4 : 0) | (draft ? 8 : 0) | (unclipped ? 16 : 0);
    try {
      this.#native.call("draw", shared.handle, this.effect.handle, camera ? matrices : 0, flags);
    } catch (error) {
      if (!gl.isContextLost()) throw error;
    } finally {
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    }
  }

  /** The effect lives on. */
  dispose(): void {
    this.#listening.abort();
    this.#release();
  }

  /** Makes the context current, and all that lives in it if that is gone. Nothing while it is lost. */
  #enter(): SharedRenderer | undefined {
    const { gl } = this;
    if (gl.isContextLost()) return undefined;
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    const fresh = !this.#shared;
    const shared = (this.#shared ??= SharedRenderer.acquire(gl, this.#native));
    shared.makeCurrent();
    if (fresh && this.#backend !== "cpu") this.#choose(shared, this.#backend);
    return shared;
  }

  #choose(shared: SharedRenderer, backend: Backend): void {
    this.#native.call("set_backend", shared.handle, this.effect.handle, BACKENDS.indexOf(backend));
    this.effect.enterContext = backend === "cpu" ? undefined : () => shared.makeCurrent();
  }

  #release(): void {
    const shared = this.#shared;
    if (!shared) return;
    shared.makeCurrent();
    if (this.effect.handle !== 0 && this.#backend !== "cpu") {
      this.#choose(shared, "cpu");
      // The heat went with the context, and follows again from the step.
      if (this.gl.isContextLost()) this.effect.seek(this.effect.info.step);
    }
    const tables = this.#native.module.GL;
    tables.framebuffers[this.#framebufferName] = tables.textures[this.#textureName] = null;
    shared.release();
    this.#shared = undefined;
  }
}
