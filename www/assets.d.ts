// Imports that the build scripts resolve.

declare module "inline:*" {
  const text: string;
  export default text;
}

declare module "*.packed" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
