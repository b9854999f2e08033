// As much of printf as the C's messages use. Strings here hold one byte a letter, as C's do.

export function bytesAt(memory: ArrayBuffer, at: number, most = Infinity): string {
  const bytes = new Uint8Array(memory);
  let text = "";
  for (; bytes[at] && text.length < most; at++) text += String.fromCharCode(bytes[at] ?? 0);
  return text;
}

/** `list` is a va_list: each argument lies at the next multiple of its own size. */
export function print(memory: ArrayBuffer, format: number, list: number): string {
  const view = new DataView(memory);
  const next = (size: number) => {
    list = Math.ceil(list / size) * size + size;
    return list - size;
  };
  const whole = () => view.getInt32(next(4), true);
  const convert = (_: string, digits: string | undefined, kind: string) => {
    const precision = digits === "*" ? whole() : digits ? Number(digits) : undefined;
    if (kind === "s") return bytesAt(memory, whole(), precision);
    if (kind === "g")
      return `${Number(view.getFloat64(next(8), true).toPrecision(precision ?? 6))}`;
    return kind === "%" ? kind : `${whole()}`;
  };
  return bytesAt(memory, format).replace(/%(?:\.(\*|\d+))?z?([sgdu%])/g, convert);
}
