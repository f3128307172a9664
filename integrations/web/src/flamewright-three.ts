// Fire in a three.js scene.
import {
  BufferGeometry,
  DepthTexture,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Sphere,
  Vector2,
  Vector3,
  WebGLRenderTarget,
  type Camera,
  type Scene,
  type WebGLRenderer,
} from "three";
import { Effect, Renderer } from "./flamewright.js";

/** WebGL cannot read the depth buffer that it is drawing to, so the scene is drawn once more, for all its fires. */
class SceneDepth {
  static readonly #all = new WeakMap<WebGLRenderer, SceneDepth>();
  readonly #target = new WebGLRenderTarget(1, 1, { depthTexture: new DepthTexture(1, 1) });
  #texture: WebGLTexture | null = null;
  #frame = -1;
  #camera: Camera | undefined;
  drawing = false;

  static of(renderer: WebGLRenderer): SceneDepth {
    const depth = SceneDepth.#all.get(renderer) ?? new SceneDepth();
    SceneDepth.#all.set(renderer, depth);
    return depth;
  }

  /** It changes the render target. */
  texture(renderer: WebGLRenderer, scene: Scene, camera: Camera): WebGLTexture | null {
    if (this.#frame === renderer.info.render.frame && this.#camera === camera) return this.#texture;
    const gl = renderer.getContext();
    const { width, height } = renderer.getRenderTarget() ?? renderer.getDrawingBufferSize(new Vector2());
    const shadows = renderer.shadowMap.autoUpdate;
    this.#target.setSize(width, height);
    this.drawing = true;
    renderer.shadowMap.autoUpdate = false;
    renderer.setRenderTarget(this.#target);
    renderer.state.buffers.depth.setMask(true);
    renderer.clear();
    renderer.render(scene, camera);
    renderer.shadowMap.autoUpdate = shadows;
    this.drawing = false;
    this.#frame = renderer.info.render.frame;
    this.#camera = camera;
    const name = gl.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME;
    return (this.#texture = gl.getFramebufferAttachmentParameter(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, name));
  }
}

/**
 * Place, turn and evenly scale it like any object. It burns whenever it is drawn, so it rests while out of view.
 * It needs an ordinary depth buffer: neither a logarithmic nor a reversed one.
 */
export class Fire extends Mesh<BufferGeometry, MeshBasicMaterial> {
  /** Turn it off to call `effect.advance` yourself. */
  playing = true;
  /** Whether the scene hides the fire and the fire fades into it. That costs a second drawing of the scene. */
  usesDepth = true;
  /** Whether the preset's own ground is drawn. */
  ground = false;
  /** In a float render target, gives linear light past 1 for your own bloom and tone map, in place of the preset's look. */
  unclipped = false;
  #renderer: Renderer | undefined;
  #lastTime: number | undefined;

  constructor(readonly effect: Effect) {
    super(new BufferGeometry(), new MeshBasicMaterial({ transparent: true, colorWrite: false, depthWrite: false }));
    // What the preset's camera sees bounds the fire. One whose emitter wanders needs frustumCulled = false.
    const middle = new Vector3().fromArray(effect.get("/camera/target") as number[]);
    this.geometry.boundingSphere = new Sphere(middle, 1.5 * (effect.get("/camera/distance") as number));
  }

  /** It starts with the fire developed. */
  static async load(url: string | URL): Promise<Fire> {
    const effect = await Effect.load(url);
    effect.seek(effect.info.developedStep);
    return new Fire(effect);
  }

  override onBeforeRender(host: WebGLRenderer, scene: Scene, camera: Camera): void {
    const depth = SceneDepth.of(host);
    if (depth.drawing || scene.overrideMaterial) return;
    const time = performance.now();
    if (this.playing) this.effect.advance(Math.min((time - (this.#lastTime ?? time)) / 1000, 0.25));
    this.#lastTime = time;

    const target = host.getRenderTarget();
    const depthTexture = this.usesDepth ? depth.texture(host, scene, camera) : null;
    host.setRenderTarget(target);
    const view = new Matrix4().multiplyMatrices(camera.matrixWorldInverse, this.matrixWorld).elements;
    this.#renderer ??= new Renderer(host.getContext() as WebGL2RenderingContext, this.effect);
    this.#renderer.draw({
      camera: { view, projection: camera.projectionMatrix.elements, depthTexture },
      ground: this.ground,
      linear: target !== null,
      unclipped: this.unclipped && target !== null,
    });
    host.resetState();
    host.setRenderTarget(target);
  }

  /** Frees the effect too. */
  override dispose(): void {
    this.#renderer?.dispose();
    this.effect.dispose();
    this.geometry.dispose();
    this.material.dispose();
  }
}
