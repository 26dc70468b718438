// Imports that scripts/build-page.js resolves.

declare module "inline:*" {
  const text: string;
  export default text;
}

declare module "solver.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
