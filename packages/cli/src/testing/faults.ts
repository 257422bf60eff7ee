/**
 * Node's arguments for a program in which `fs[name]` is `replacement`, the source of a function. It can use `fs`,
 * the `real` function, and `refuse(code)`.
 */
export function replacingFs(name: string, replacement: string): string[] {
  const source = `
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const real = fs.${name};
    const refuse = (code) => { throw Object.assign(new Error(code), { code }); };
    fs.${name} = ${replacement};
    syncBuiltinESMExports();`;
  return ['--import', `data:text/javascript,${encodeURIComponent(source)}`];
}
