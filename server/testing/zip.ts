import { crc32, deflateRawSync } from 'node:zlib';

/** How a system writes a zip, or how one is spoilt. */
interface Style {
  /** Gives a name's bytes. Without it they are UTF-8, and flagged as that. */
  nameAs?: (name: string) => Buffer;
  /** Sizes follow the data, as macOS writes them. */
  isStreamed?: boolean;
  flags?: number;
  method?: number;
  /** The unpacked size that every file claims. */
  claims?: number;
}

function fields(...values: [bytes: number, value: number][]) {
  const bytes = Buffer.alloc(values.reduce((sum, [length]) => sum + length, 0));
  values.reduce((at, [length, value]) => bytes.writeUIntLE(value, at, length), 0);
  return bytes;
}

const shorts = (...values: number[]) => fields(...values.map((value): [number, number] => [2, value]));
const longs = (...values: number[]) => fields(...values.map((value): [number, number] => [4, value]));

/** Written out here, since a library would refuse to make the zips that the tests need. */
export function zipOf(
  files: Record<string, string | Buffer>,
  { nameAs, isStreamed, flags = 0, method = 8, claims }: Style = {},
) {
  const [bodies, directory]: Buffer[][] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, packed] = [nameAs?.(path) ?? Buffer.from(path), deflateRawSync(content)];
    const how = shorts(20, flags | (nameAs ? 0 : 0x800) | (isStreamed ? 8 : 0), method, 0, 33);
    const sizes = longs(crc32(content), packed.length, claims ?? Buffer.byteLength(content));
    const head = [longs(0x04034b50), how, isStreamed ? longs(0, 0, 0) : sizes, shorts(name.length, 0), name];
    const body = Buffer.concat([...head, packed, ...(isStreamed ? [longs(0x08074b50), sizes] : [])]);
    directory.push(longs(0x02014b50), shorts(20), how, sizes, shorts(name.length, 0, 0, 0, 0), longs(0, offset), name);
    bodies.push(body);
    offset += body.length;
  }
  const listing = Buffer.concat(directory);
  const end = [longs(0x06054b50), shorts(0, 0, bodies.length, bodies.length), longs(listing.length, offset), shorts(0)];
  return Buffer.concat([...bodies, listing, ...end]);
}
