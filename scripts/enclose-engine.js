const ENGINE = /packages[\\/](?:events|core|sim)[\\/]/u;

const isLinkage = ({ type }) => /^(?:Import|Export)/u.test(type);
const localsOf = (nodes, type) =>
  nodes
    .filter((node) => node.type === type)
    .flatMap(({ specifiers }) => specifiers.map(({ local }) => local.name));

/**
 * A rolldown plugin that puts the body of each of the engine's chunks into a function. V8 takes a function at the top
 * of a module to be reassignable and checks it at every call, which costs the rules a tenth of their time.
 * Imports and exports are copied once, so none of them may be reassigned.
 */
export const encloseEngine = {
  name: 'enclose-engine',
  renderChunk(code, { isEntry, moduleIds }) {
    if (isEntry || !moduleIds.some((id) => ENGINE.test(id))) return null;
    const { body } = this.parse(code);
    const textOf = (nodes) => nodes.map(({ start, end }) => code.slice(start, end)).join('\n');
    const imported = localsOf(body, 'ImportDeclaration');
    const exported = [...new Set(localsOf(body, 'ExportNamedDeclaration'))].filter(
      (name) => !imported.includes(name),
    );
    return [
      textOf(body.filter(isLinkage)),
      `const { ${exported.join()} } = (function (${imported.join()}) {`,
      textOf(body.filter((node) => !isLinkage(node))),
      `return { ${exported.join()} };`,
      `})(${imported.join()});`,
    ].join('\n');
  },
};
