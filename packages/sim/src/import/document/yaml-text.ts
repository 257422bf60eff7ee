import { Document, isScalar, visit } from 'yaml';

/** An item with more figures than this has a line for each. */
const MOST_ON_ONE_LINE = 6;
/** The document, its top set of keys and one of those keys stand above a whole section. */
const ABOVE_A_SECTION = 3;

/** Short sets and lists go on one line, as a person would write them. */
export function yamlOf(document: unknown): string {
  const yaml = new Document(document, { aliasDuplicateObjects: false });
  visit(yaml, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
    Map(key, set, ancestors) {
      set.flow =
        key === 'value' &&
        ancestors.length > ABOVE_A_SECTION &&
        set.items.length <= MOST_ON_ONE_LINE &&
        set.items.every(({ value }) => isScalar(value));
    },
    // YAML escapes control characters only between double quotes.
    Scalar(_, scalar) {
      if (typeof scalar.value === 'string' && /\p{C}/u.test(scalar.value)) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return yaml.toString({ lineWidth: 110 });
}
