/** Thrown on finding that one group's luck decides what happens to another after all. */
export class Entangled extends Error {}
