import { loadNative, type Native } from "./native.js";

export const CONTROLS = ["size", "intensity", "heat", "wildness", "speed", "smoke", "sparks", "wind"] as const;
export type Control = (typeof CONTROLS)[number];
export type Vector = readonly [number, number, number];

export interface Info {
  step: number;
  /** One at which the fire has developed. */
  developedStep: number;
  stepsPerSecond: number;
  /** 0 if it does not loop. */
  loopSteps: number;
  layerCount: number;
}

export interface Pixels {
  width: number;
  height: number;
  /** RGBA, in rows from the top. */
  data: Uint8ClampedArray;
}

/** A running preset. It needs no canvas, so it runs in Node too. Calls throw an Error that names the cause. */
export class Effect {
  /** @internal */
  readonly native: Native;
  /** @internal */
  handle: number;
  /** @internal Makes the context current in which its fire maps run. */
  enterContext: (() => void) | undefined;

  private constructor(native: unknown, handle: number) {
    this.native = native as Native;
    this.handle = handle;
  }

  /** From the text of a pack, or of a preset that needs no assets. It starts at step 0. */
  static async parse(json: string | Uint8Array): Promise<Effect> {
    const native = await loadNative();
    const bytes = typeof json === "string" ? new TextEncoder().encode(json) : json;
    return new Effect(native, native.call("load", bytes, bytes.length, 0, 0));
  }

  /** The same from an address. */
  static async load(url: string | URL): Promise<Effect> {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: the server answered ${response.status}`);
    return Effect.parse(new Uint8Array(await response.arrayBuffer()));
  }

  /** Another effect in the same state. It shares this one's assets, so it is quick and small. Dispose of each. */
  clone(): Effect {
    return new Effect(this.native, this.#call("clone"));
  }

  get info(): Info {
    const results = this.#read("get_info");
    return {
      step: Number(results.getBigInt64(0, true)),
      developedStep: Number(results.getBigInt64(8, true)),
      stepsPerSecond: results.getInt32(16, true),
      loopSteps: results.getInt32(20, true),
      layerCount: results.getInt32(24, true),
    };
  }

  /** What `flamewright inspect` prints. */
  get hash(): string {
    return this.#read("state_hash").getBigUint64(0, true).toString(16).padStart(16, "0");
  }

  step(count = 1): void {
    this.#call("step", count);
  }

  /** Runs the fixed steps that fall in that time, at most one second's. */
  advance(seconds: number): void {
    this.#call("advance", seconds);
  }

  seek(step: number): void {
    this.#call("seek", BigInt(step));
  }

  /** By JSON pointer, as in `set("/layers/0/oxygen", -0.1)`. */
  set(pointer: string, value: unknown): void {
    this.#call("set", pointer, String(JSON.stringify(value)));
  }

  get(pointer: string): unknown {
    return JSON.parse(this.native.text(this.#call("get", pointer)));
  }

  /** Cheap enough for every frame, as are the next two. */
  setControl(control: Control, value: number): void {
    this.#call("set_control", control, value);
  }

  setWind(x: number, y: number, z: number): void {
    this.#call("set_wind", x, y, z);
  }

  /** Sprites in world space stay behind as a trail. */
  moveEmitter(position: Vector, degrees: Vector = [0, 0, 0]): void {
    this.#call("move_emitter", Float32Array.from(position), Float32Array.from(degrees));
  }

  /** The same at once: the living sprites come along, and leave no trail. */
  place(position: Vector, degrees: Vector = [0, 0, 0]): void {
    this.#call("place", Float32Array.from(position), Float32Array.from(degrees));
  }

  /** 16 numbers for each, as `fw_sprite` has them. It is a view, which holds until the next call on any effect. */
  sprites(layer: number): Float32Array {
    this.#call("get_sprites", layer, this.native.out, this.native.out + 4);
    const results = this.native.results;
    return new Float32Array(results.buffer, results.getUint32(0, true), 16 * results.getUint32(4, true));
  }

  /** Premultiplied. */
  clipFrame(layer: number, frame: number): Pixels {
    return this.#pixels(this.#read("get_clip_frame", layer, frame));
  }

  /** A fire map through its palette, with straight alpha. */
  mapColors(layer: number): Pixels {
    return this.#pixels(this.#read("get_map_colors", layer));
  }

  /** Frees its memory, which the garbage collector cannot. */
  dispose(): void {
    this.enterContext?.();
    this.native.free("free", this.handle);
    this.handle = 0;
  }

  #call(name: string, ...values: (number | bigint | string | Float32Array)[]): number {
    if (this.handle === 0) throw new Error("the effect has been disposed of");
    this.enterContext?.();
    return this.native.call(name, this.handle, ...values);
  }

  #read(name: string, ...values: number[]): DataView {
    this.#call(name, ...values, this.native.out);
    return this.native.results;
  }

  #pixels(image: DataView): Pixels {
    const [width, height] = [image.getInt32(4, true), image.getInt32(8, true)];
    const data = new Uint8ClampedArray(image.buffer, image.getUint32(0, true), 4 * width * height).slice();
    return { width, height, data };
  }
}
