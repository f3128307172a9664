// What Emscripten makes of the two C interfaces.
declare module "flamewright-wasm" {
  const instantiate: () => Promise<unknown>;
  export default instantiate;
}
