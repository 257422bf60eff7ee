import { capitalised } from '@tallystone/core';
import {
  ABILITIES,
  counted,
  formatEffects,
  formatPrice,
  formatRolledDuration,
  spellDuration,
  type Drug,
  type EffectLine,
} from '@tallystone/events';

const NAMED_STATS = new RegExp(
  String.raw`\b(?:${[...ABILITIES, 'fort', 'reflex', 'will'].join('|')})\b`,
  'u',
);

function effectsText(effects: readonly EffectLine[], joint: string): string {
  const texts = effects
    .flatMap(formatEffects)
    .map((text) =>
      text.replace(NAMED_STATS, capitalised).replace(/\b[ad]c\b/u, (letters) => letters.toUpperCase()),
    );
  return texts.join(joint) || 'none';
}

/** A drug in the layout of the published rules, to paste into a post. `importFiles` reads it back. */
export function statBlock(drug: Drug): string[] {
  const effects = [
    `${capitalised(drug.taken)}${drug.dc === null ? ', no save' : ` DC ${drug.dc}`}`,
    `buzz ${formatRolledDuration(drug.buzz)}`,
    `initial effect ${effectsText(drug.initial, ' and ')}`,
    `secondary effect ${effectsText(drug.secondary, ' and ')}`,
  ];
  const withdrawal = [
    `Withdrawal DC ${drug.withdrawalDc} (${effectsText(drug.withdrawal, ', ')})`,
    `recovery threshold ${drug.recoveryThreshold}`,
    `Compulsion DC ${drug.compulsionDc}`,
  ];
  const hazards = [
    ['Throughout withdrawal', drug.duringWithdrawal],
    ['Crash', drug.crash],
    [
      `Overdose${drug.overdoseWithin === null ? '' : ` within ${spellDuration(drug.overdoseWithin)}`}`,
      drug.overdose,
    ],
    ...drug.interactions.rows.map(({ id, effects: mixed }) => [`With ${id}`, mixed] as const),
  ] as const;
  return [
    (drug.name ?? drug.id.replaceAll('-', ' ')).toUpperCase(),
    `Price: ${formatPrice(drug.price)}`,
    `Effects: ${effects.join(', ')}`,
    ...(drug.isAddictive
      ? [
          `Addiction: Addiction DC ${drug.addictionDc}, threshold ${counted(drug.addictionThreshold, 'dose')}`,
          `Withdrawal: ${withdrawal.join(', ')}`,
        ]
      : [`Addiction: ${drug.addiction ?? 'none'}`]),
    ...hazards.flatMap(([heading, lines]) =>
      lines.length > 0 ? [`${heading}: ${effectsText(lines, ', ')}`] : [],
    ),
    ...(drug.tolerance > 0 ? [`Tolerance: ${drug.tolerance}`] : []),
  ];
}
