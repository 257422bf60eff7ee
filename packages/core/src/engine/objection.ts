/** Thrown from the middle of an action that cannot stand as it was typed. The action then changes nothing. */
export class Objection extends Error {}
