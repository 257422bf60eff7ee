import type { RulesetDocument, Upgrade } from '@tallystone/events';

/** A release that changed the rules' behaviour or a stored shape, and how it reads what the one before it stored. */
export interface Release {
  readonly name: string;
  readonly behaviour: number;
  /** The keys that the ruleset gained, with the values that keep the earlier figures. They are not today's defaults. */
  readonly addedRules?: RulesetDocument;
  /** More of the same, which depend on what was stored. */
  readonly rulesAddedTo?: (stored: unknown) => RulesetDocument;
  /** It is given each entry, also those inside an amendment. */
  readonly upgradeEntry?: Upgrade;
}
