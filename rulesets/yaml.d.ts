// The build turns each of these files into plain data.
declare module '*.yaml' {
  const document: Readonly<Record<string, unknown>>;
  export default document;
}
