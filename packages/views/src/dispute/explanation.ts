import { markOf, point, shownValue, type Citation, type Explanation, type Point } from '@tallystone/core';
import { accountOf, storyPoints, type Account } from './account.ts';

export function citationPoint({ title, text, source, figures }: Citation): Point {
  const used = figures.map((figure) => `${figure.path} = ${shownValue(figure.value)}${markOf(figure)}`);
  return point(
    `${title}. ${text} Source: ${source}.`,
    used.map((figure) => point(figure, [], 'roll')),
  );
}

export function explanationAccount({ title, context, story, reasons, rules, rulings }: Explanation): Account {
  return accountOf(title, context, [
    { heading: 'What happened', points: storyPoints(story), rank: 2 },
    { heading: story.length > 0 ? 'The dice' : 'The causes', points: reasons, rank: 1 },
    { heading: 'The rules', points: rules.map(citationPoint), rank: 3 },
    { heading: 'Rulings that mattered', points: rulings, rank: 0 },
  ]);
}
