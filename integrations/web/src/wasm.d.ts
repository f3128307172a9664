// What Emscripten makes of the two C interfaces.
declare module "flamewright-wasm" {
  const instantiate: (options: { wasmBinary: ArrayBuffer }) => Promise<unknown>;
  export default instantiate;
}

declare module "flamewright-wasm-gzipped" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
