export function download(name: string, ...parts: string[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function withoutFolders(path: string): string {
  return path.replace(/^.*[/\\]/su, '');
}

/** "camp" of "games/camp.yaml". */
export function stemOf(path: string): string {
  return withoutFolders(path).replace(/\.[^.]*$/u, '');
}

/** The name, or else the first of "camp 2.yaml", "camp 3.yaml"… that is free. */
export function freeName(name: string, taken: readonly string[]): string {
  let free = name;
  for (let count = 2; taken.includes(free); count++) free = name.replace(/(\.[^./]*)?$/u, ` ${count}$1`);
  return free;
}
