import { overlay, valueAt, type Watches } from '@tallystone/core';
import { decode, list, problem, Text, under, type Checked, type Problem } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { turnsOf, type Cast } from '../../script/each.ts';
import { allOf } from '../../validation/all-problems.ts';
import { tacticsCodec, type Tactics } from './tactics.ts';

export interface ReadTactics {
  readonly tactics: Tactics;
  /** For each order, the index of the written one that it came from. */
  readonly orderSources: readonly number[];
}

/** An order with `each` stands for one order for each member. */
export function readTactics(written: unknown, cast: Cast, watches: Watches): Checked<ReadTactics> {
  const expanded = allOf([valueAt(written, ['orders']) ?? []].flat(), (order) => ordersFrom(order, cast));
  return E.flatMap(under('orders')(expanded), (groups) => {
    const orderSources = groups.flatMap((orders, index) => orders.map(() => index));
    const decoded = decode(tacticsCodec(cast, watches), overlay(written, { orders: groups.flat() }));
    return E.isRight(decoded)
      ? E.right({ tactics: decoded.right, orderSources })
      : E.left(whereWritten(decoded.left, orderSources));
  });
}

function ordersFrom(order: unknown, cast: Cast): Checked<readonly unknown[]> {
  const each = valueAt(order, ['each']);
  if (each === undefined) return E.right([order]);
  return E.flatMap(under('each')(decode(list(Text), each)), (names) => {
    const turns = turnsOf(names, cast);
    if (E.isLeft(turns)) return problem(turns.left, 'each');
    return E.right(
      turns.right.map(({ guard, named }) => {
        const own = named(order);
        const when = valueAt(own, ['when']) ?? 'true';
        return guard !== null && typeof when === 'string'
          ? overlay(own, { when: `${guard} and (${when})` })
          : own;
      }),
    );
  });
}

/** A fault in an order for each member is told once. */
function whereWritten(problems: readonly Problem[], sources: readonly number[]): Problem[] {
  const placed = problems.map(({ path, message }) => ({
    path: path[0] === 'orders' && path.length > 1 ? path.with(1, String(sources[Number(path[1])])) : path,
    message,
  }));
  return [...new Map(placed.map((fault) => [JSON.stringify(fault), fault])).values()];
}
