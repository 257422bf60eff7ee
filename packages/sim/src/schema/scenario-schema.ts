import { DEFAULT_RULESET, VERBS, Watches, writtenMember, type Rulebook } from '@tallystone/core';
import { Ruleset, Text } from '@tallystone/events';
import { GeneratedDungeon } from '../expedition/dungeon/generated.ts';
import { writtenDungeon } from '../expedition/dungeon/written.ts';
import { writtenExpedition } from '../expedition/plan/plan.ts';
import { tacticsCodec } from '../expedition/plan/tactics.ts';
import { Labelled } from '../scenario/measure-list.ts';
import { Outline } from '../scenario/scenario.ts';
import { defaultRules } from '../scenario/stand-ins.ts';
import { Conditional, Each, Repeat } from '../script/compile.ts';
import { listOf, orEmpty, schemaOf, withDefaults, withProperties, type Schema } from './json-schema.ts';

const TEXT = schemaOf(Text);
const STEPS = { $ref: '#/definitions/steps' };

/** For editors to complete and check a scenario with. It puts the codecs together as `compileScenario` does. */
export function scenarioSchema(): Schema {
  const rules = defaultRules();
  const definitions: Record<string, Schema> = { steps: listOf(stepSchema()) };
  function define(row: Schema): Schema {
    const name = `row${Object.keys(definitions).length}`;
    definitions[name] = row;
    return { $ref: `#/definitions/${name}` };
  }

  const outline = withProperties(schemaOf(Outline), {
    seed: { ...orEmpty(TEXT), description: 'The same seed gives the same dice. Left out, one is drawn.' },
    rules: orEmpty(
      withProperties(withDefaults(schemaOf(Ruleset, 'patch'), DEFAULT_RULESET, define), {
        extends: { type: 'string', description: 'a file of rules to build on' },
      }),
    ),
    party: listOf({ anyOf: [{ type: 'string', description: 'a name' }, memberSchema(rules)] }),
    from: { type: 'string', description: 'a campaign log to start from, in place of a party' },
    at: { type: 'integer', minimum: 0, description: 'start as the log stood after this entry' },
    script: STEPS,
    variants: orEmpty({
      type: 'object',
      description: 'Named sets of changes, by the paths that --set takes.',
      additionalProperties: { type: ['object', 'null'] },
    }),
    expedition: orEmpty(expeditionSchema(rules)),
    measure: orEmpty(
      listOf({ anyOf: [TEXT, schemaOf(Labelled), { type: 'object', additionalProperties: TEXT }] }),
    ),
  });
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A Tallystone scenario',
    ...outline,
    required: [],
    anyOf: [{ required: ['party'] }, { required: ['from'] }],
    definitions,
  };
}

function stepSchema(): Schema {
  const usages = [...Object.values(VERBS).map(({ usage }) => usage), 'expect MEASURE'];
  return {
    anyOf: [
      { type: ['string', 'null'], description: 'an action', examples: usages },
      withProperties(schemaOf(Repeat), { do: STEPS }),
      withProperties(schemaOf(Each), { do: STEPS }),
      withProperties(schemaOf(Conditional), { do: STEPS, else: STEPS }),
    ],
  };
}

/** A ruleset can add names, so those of the default one are offered and not demanded. */
function memberSchema(rules: Rulebook): Schema {
  const member = schemaOf(writtenMember(rules));
  const offering = (key: string, examples: readonly string[]) => ({ ...member.properties?.[key], examples });
  return withProperties(member, {
    race: offering('race', rules.races.ids),
    class: offering('class', rules.classes.ids),
  });
}

function expeditionSchema(rules: Rulebook): Schema {
  const vocabulary = { names: [], rules };
  const tactics = tacticsCodec(vocabulary, new Watches());
  const conduct = schemaOf(Ruleset.props.conduct, 'patch');
  const file = { type: 'string', description: 'a file that holds the dungeon' };
  return withProperties(schemaOf(writtenExpedition(vocabulary)), {
    dungeon: { anyOf: [file, schemaOf(writtenDungeon(rules)), schemaOf(GeneratedDungeon)] },
    tactics: orEmpty({
      anyOf: [schemaOf(tactics.props.preset), withProperties(schemaOf(tactics, 'patch'), { conduct })],
    }),
  });
}
