import { LIMITS, type DoseManner, type Drug, type Seat } from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import { Objection } from '../../kernel/game/objection.ts';
import { rollDuration, rollSave, today } from '../../kernel/game/rolls.ts';
import { saveBonus } from '../characters/abilities.ts';
import { dieIfSpent } from '../characters/health.ts';
import { useUp } from '../gear/equip.ts';
import { inflict, INITIAL, SECONDARY } from './effects.ts';
import { habitOf } from './habit.ts';
import { riskAddiction, tallyFallsAt } from './tally.ts';
import { beginWithdrawalIfSober, relapse } from './withdrawal.ts';

export function dose(game: Game, who: Seat, drug: Drug, manner: DoseManner): void {
  const { buzzes, pending } = habitOf(game.character(who), drug.id);
  if (Math.max(buzzes, pending.length) >= LIMITS.runningDoses) {
    throw new Objection(`a character can be under ${LIMITS.runningDoses} doses of one drug at most`);
  }
  const { rules } = game;
  const { now } = game.state;
  const secondaryAt = now + rules.addiction.secondaryAfter;
  game.emit({
    type: 'dosed',
    who,
    drug: drug.id,
    manner,
    secondaryAt,
    tallyFallsAt: tallyFallsAt(now, rules),
  });
  if (game.character(who).gear.stacks.length > 0) useUp(game, who, drug.id, 1);

  if (manner === 'willing' || !resists(game, who, drug, 'drugs.initial')) {
    inflict(game, who, drug, INITIAL, beginBuzz(game, who, drug, 'initial', now));
  } else if (!rules.rulings.buzzNeedsEffect) beginBuzz(game, who, drug, 'initial', now);
}

/** The second save is made whatever the first showed. Only the secondary effect adds to the tally. */
export function secondarySave(game: Game, who: Seat, drug: Drug): void {
  const { pending, tally } = habitOf(game.character(who), drug.id);
  const taken = pending[0];
  if (taken === undefined) return;
  const tookHold = taken.willing || !resists(game, who, drug, 'drugs.secondary');
  if (tookHold) {
    const takenAt = game.state.now - game.rules.addiction.secondaryAfter;
    const until = taken.buzzUntil ?? beginBuzz(game, who, drug, 'secondary', takenAt);
    inflict(game, who, drug, SECONDARY, until);
  }
  game.emit({ type: 'dose-settled', who, drug: drug.id, tookHold, tally: tookHold ? tally + 1 : tally });
  if (tookHold && game.character(who).presence === 'present') riskAddiction(game, who, drug);
}

function resists(game: Game, who: Seat, drug: Drug, rule: string): boolean {
  const { rules } = game;
  const character = game.character(who);
  const bonus = saveBonus(game, who, 'fort');
  if (rules.rulings.drugsArePoison) bonus.add(rules.races.get(character.sheet.race).poisonSave, 'poison');
  return rollSave(game, today(game, who, rule, drug.id), 'fort', bonus, drug.dc);
}

/** Returns when the buzz ends. It is counted from the dose, so a very short one may be over already. */
function beginBuzz(
  game: Game,
  who: Seat,
  drug: Drug,
  stage: 'initial' | 'secondary',
  takenAt: number,
): number {
  const lasts = rollDuration(game, today(game, who, 'drugs.buzz', drug.id), drug.buzz);
  const until = Math.max(game.state.now, takenAt + lasts);
  game.emit({ type: 'buzz-began', who, drug: drug.id, until, stage });
  relapse(game, who, drug);
  return until;
}

export function endBuzz(game: Game, who: Seat, drug: Drug): void {
  game.emit({ type: 'buzz-ended', who, drug: drug.id });
  // A bonus to Constitution may have been all that kept the user alive.
  if (!dieIfSpent(game, who, 'drug')) beginWithdrawalIfSober(game, who, drug);
}
