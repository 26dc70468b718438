// Imports that the build scripts resolve.

declare module "inline:*" {
  const text: string;
  export default text;
}

declare module "solver.wasm" {
  const deflated: Uint8Array<ArrayBuffer>;
  export default deflated;
}
