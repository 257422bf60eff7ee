import { formatEffect, parseEffect } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { splitAt, type Reader } from './cells.ts';
import { quote, type Remarker } from './remarks.ts';

/** Reads effects as prose has them: `2 Str and 2 Con`, `Hallucinations (-4 on all action checks)`. */
export function effects(lossIsDamage: boolean): Reader {
  function effectsIn(text: string, remark: Remarker): string[] {
    const whole = parseEffect(text.replace(/\bpoints? of /iu, ''), lossIsDamage);
    if (E.isRight(whole)) return [formatEffect(whole.right)];
    const parts = splitAt(',;', text.replaceAll(/ (?:and|&) /giu, ', '));
    if (parts.length > 1) return parts.flatMap((part) => effectsIn(part, remark));

    const [, outside, inside] = /^([^()]*)\(([^()]+)\)$/u.exec(text) ?? [];
    if (outside === undefined || inside === undefined) {
      remark('left-out', `${quote(text)} is left out: ${whole.left}`);
      return [];
    }
    // A word before the brackets only names the effect, unless it is one itself.
    const isLabel = !/\d/u.test(outside) && E.isLeft(parseEffect(outside, lossIsDamage));
    return (isLabel ? [inside] : [outside.trim(), inside]).flatMap((part) => effectsIn(part, remark));
  }
  return (text, { remark }) =>
    E.right(/^(?:none|[-–—])$/iu.test(text) ? [] : effectsIn(text.replace(/\.$/u, ''), remark));
}
