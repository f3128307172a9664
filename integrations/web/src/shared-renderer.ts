import type { Native } from "./native.js";

/** The native renderer of one WebGL context. All effects in that context use it, so copies upload their textures once. */
export class SharedRenderer {
  static readonly #all = new WeakMap<WebGL2RenderingContext, SharedRenderer>();
  readonly handle: number;
  readonly #gl: WebGL2RenderingContext;
  readonly #native: Native;
  readonly #context: number;
  #users = 0;

  private constructor(gl: WebGL2RenderingContext, native: Native) {
    if (!gl.getExtension("EXT_color_buffer_float")) throw new Error("this browser cannot draw to half-float textures");
    this.#gl = gl;
    this.#native = native;
    this.#context = native.module.GL.registerContext(gl, { majorVersion: 2, enableExtensionsByDefault: false });
    this.makeCurrent();
    this.handle = native.call("renderer_new", 0);
  }

  /** Release it once for each time that it was acquired. */
  static acquire(gl: WebGL2RenderingContext, native: Native): SharedRenderer {
    const shared = SharedRenderer.#all.get(gl) ?? new SharedRenderer(gl, native);
    SharedRenderer.#all.set(gl, shared);
    shared.#users += 1;
    return shared;
  }

  makeCurrent(): void {
    this.#native.module.GL.makeContextCurrent(this.#context);
  }

  release(): void {
    this.#users -= 1;
    if (this.#users > 0) return;
    this.makeCurrent();
    this.#native.free("renderer_free", this.handle);
    this.#native.module.GL.deleteContext(this.#context);
    SharedRenderer.#all.delete(this.#gl);
  }
}
