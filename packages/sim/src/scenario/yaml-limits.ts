import { counted, LIMITS } from '@tallystone/events';
import { CST, isCollection, Lexer, visit, type Document } from 'yaml';

export const TOO_DEEP = `lists and keys can nest ${LIMITS.yamlNesting} deep at most`;

export function tooManyParts(): string {
  return `a file can have ${counted(LIMITS.yamlParts, 'key')}, values and marks of punctuation at most`;
}

/** Counted before parsing, which takes a kilobyte or so for each part. */
export function hasTooManyParts(text: string): boolean {
  if (text.length <= LIMITS.yamlParts) return false;
  let parts = 0;
  for (const token of new Lexer().lex(text)) {
    if (token !== CST.SCALAR && token.trim() !== '' && ++parts > LIMITS.yamlParts) return true;
  }
  return false;
}

export function isTooDeep(document: Document): boolean {
  if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) return true;
  let isPast = false;
  visit(document, {
    Collection(_key, _node, ancestors) {
      isPast = ancestors.filter(isCollection).length >= LIMITS.yamlNesting;
      return isPast ? visit.BREAK : undefined;
    },
  });
  return isPast;
}
