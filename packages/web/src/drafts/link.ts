import { closed, decode, LIMITS, list, optional, Text, whole } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type * as t from 'io-ts';

/** After a `#`, the scenario is never sent to whoever hosts the page. */
export const LINK_PREFIX = '#scenario=';
const LONGEST_LINK = 32_000;

const File = closed({ name: Text, text: Text });
const Linked = closed({
  file: File,
  companions: list(File),
  seed: Text,
  baseline: optional(closed({ pinned: Text, pinnedCompanions: list(File) })),
  runs: optional(whole(1, LIMITS.runs)),
});
type Linked = t.TypeOf<typeof Linked>;

function through(bytes: BlobPart, stream: CompressionStream | DecompressionStream): Response {
  return new Response(new Blob([bytes]).stream().pipeThrough(stream));
}

export async function writeLink(linked: Linked): Promise<string> {
  const packed = await through(JSON.stringify(linked), new CompressionStream('deflate')).arrayBuffer();
  const code = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  if (code.length > LONGEST_LINK)
    throw new Error('This scenario is too long for a link. Export it as a file.');
  return new URL(LINK_PREFIX + code, location.href).href;
}

export async function readLink(hash: string): Promise<Linked> {
  const linked = decode(Linked, await unpack(hash.slice(LINK_PREFIX.length)).catch(() => null));
  if (E.isRight(linked)) return linked.right;
  throw new Error('This link cannot be read. It may have been cut short: ask for it again, or for the file.');
}

async function unpack(code: string): Promise<unknown> {
  const packed = atob(decodeURIComponent(code).slice(0, LONGEST_LINK));
  return through(
    Uint8Array.from(packed, (byte) => byte.charCodeAt(0)),
    new DecompressionStream('deflate'),
  ).json();
}
