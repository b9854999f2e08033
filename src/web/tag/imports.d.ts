// What packaging/web/tag.sh hands to the bundler, each as its bytes.

/** The WebAssembly, gzipped. */
declare module "tag-program" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** The one built-in bed that is small enough to carry. It shows through a transparent picture. */
declare module "plain-bed" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
