import { capitalised } from '@tallystone/core';
import {
  ABILITIES,
  counted,
  formatEffect,
  formatPrice,
  formatRolledDuration,
  type Drug,
  type Effect,
} from '@tallystone/events';

const NAMED_STATS = new RegExp(
  String.raw`\b(?:${[...ABILITIES, 'fort', 'reflex', 'will'].join('|')})\b`,
  'u',
);

function effectsText(effects: readonly Effect[], joint: string): string {
  const texts = effects.map((effect) =>
    formatEffect(effect)
      .replace(NAMED_STATS, capitalised)
      .replace(/\b[ad]c\b/u, (letters) => letters.toUpperCase()),
  );
  return texts.join(joint) || 'none';
}

/** A drug in the layout of the published rules, to paste into a post. `importFiles` reads it back. */
export function statBlock(drug: Drug): string[] {
  const effects = [
    `${capitalised(drug.taken)} DC ${drug.dc}`,
    `buzz ${formatRolledDuration(drug.buzz)}`,
    `initial effect ${effectsText(drug.initial, ' and ')}`,
    `secondary effect ${effectsText(drug.secondary, ' and ')}`,
  ];
  const withdrawal = [
    `Withdrawal DC ${drug.withdrawalDc} (${effectsText(drug.withdrawal, ', ')})`,
    `recovery threshold ${drug.recoveryThreshold}`,
    `Compulsion DC ${drug.compulsionDc}`,
  ];
  return [
    (drug.name ?? drug.id.replaceAll('-', ' ')).toUpperCase(),
    `Price: ${formatPrice(drug.price)}`,
    `Effects: ${effects.join(', ')}`,
    `Addiction: Addiction DC ${drug.addictionDc}, threshold ${counted(drug.addictionThreshold, 'dose')}`,
    `Withdrawal: ${withdrawal.join(', ')}`,
  ];
}
