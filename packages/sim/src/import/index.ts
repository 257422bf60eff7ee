/** It brings in a CSV parser, so it is a subpath of its own: `@tallystone/sim/import`. */
export type { TableKind } from './columns.ts';
export * from './export-csv.ts';
export * from './import.ts';
export type { DecimalMark } from './numbers.ts';
export type { Remark } from './remarks.ts';
export * from './write-stat-block.ts';
