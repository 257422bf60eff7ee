import {
  abilityScore,
  carriedStacks,
  dropAction,
  fallenOf,
  isCarried,
  isDown,
  isSafe,
  membersOf,
  onLitters,
  paceCarrying,
  whereabouts,
} from '@tallystone/core';
import type { Holding, Seat } from '@tallystone/events';
import { treasureOf, withoutTreasure, workingPace } from './burdens.ts';
import { roomInPacks } from './lifting.ts';
import type { Party } from './party.ts';
import { revive } from './potions.ts';

/** Takes what the dead no longer need, and takes up those who cannot walk. */
export function seeToTheFallen(party: Party): void {
  const { view } = party;
  const members = membersOf(view);
  const down = fallenOf(view);
  if (members.length === view.state.characters.length && down.length === 0 && party.carried.size === 0)
    return;
  for (const who of view.state.characters.keys()) {
    const character = view.character(who);
    if (character.presence === 'dead') seeToTheDead(party, who);
    else if (character.presence === 'away') continue;
    else if (isDown(view, who)) {
      if (!isCarried(view, who)) seeToTheHelpless(party, who);
    } else if (party.carried.delete(who) && character.gear.mount !== null) {
      party.act({ type: 'dismount', who: [who] });
      party.pickedOver = null;
    }
  }
}

/** A potion first. Failing that they are carried, without their loot: by one, on a litter, or without their armour. */
function seeToTheHelpless(party: Party, who: Seat): void {
  const { view } = party;
  const { items } = view.rules;
  if (!view.character(who).sheet.beast) revive(party, who);
  if (!isDown(view, who) || party.bearers().length === 0) return;

  const takeOff = ({ item, count }: Holding) => {
    if (party.attempt(dropAction(who, item, count))) party.pickedOver = null;
  };
  treasureOf(view, who).forEach(takeOff);
  const armour = withoutTreasure(view, who).filter(({ item }) =>
    ['armour', 'shield'].includes(items.get(item).kind),
  );
  while (!takeUp(party, who, 1) && !onLitters(view).includes(who)) {
    const piece = armour.shift();
    if (piece === undefined) return;
    takeOff(piece);
  }
}

function seeToTheDead(party: Party, who: Seat): void {
  const { view, expedition, tactics } = party;
  if (party.mourned.has(who) || whereabouts(view, who) !== expedition.place || party.bearers().length === 0)
    return;
  if (expedition.place >= 0 && !isSafe(expedition, expedition.place)) return;
  party.mourned.add(who);
  if (carriedStacks(view.character(who)).length > 0) {
    party.act({ type: 'salvage', who });
    party.pickedOver = null;
  }
  const slowest = Math.min(tactics.slowestPaceHome, party.paceAtStart);
  if (tactics.carryTheDead && !view.character(who).sheet.beast && !isCarried(view, who))
    takeUp(party, who, slowest);
}

/**
 * A companion comes before treasure, so each bearer's pace is reckoned without theirs. Of those who would slow the
 * party least, it is a beast or else the strongest.
 */
function takeUp(party: Party, who: Seat, slowestPace: number): boolean {
  const { view } = party;
  const strength = (seat: Seat) =>
    view.character(seat).sheet.beast ? Number.MAX_SAFE_INTEGER : abilityScore(view, seat, 'str');
  const enough = Math.max(slowestPace, workingPace(party));
  let best = { bearer: -1, pace: slowestPace - 1 };
  for (const bearer of party.bearers().toSorted((a, b) => strength(b) - strength(a))) {
    const { mount, riders } = view.character(bearer).gear;
    const pace =
      mount === null ? paceCarrying(view, bearer, withoutTreasure(view, bearer), [...riders, who]) : 0;
    if (pace > best.pace && best.pace < enough) best = { bearer, pace };
  }
  if (best.bearer < 0) return false;
  if (view.character(best.bearer).sheet.beast) clearTheBack(party, best.bearer);
  party.act({ type: 'carry', bearer: best.bearer, who });
  party.carried.add(who);
  return true;
}

/** Takes off what is lashed across a beast's back. */
function clearTheBack(party: Party, beast: Seat): void {
  const { view } = party;
  const weightOf = ({ item }: Holding) => view.rules.items.get(item).lb;
  const [heaviest] = treasureOf(view, beast).toSorted((a, b) => weightOf(b) - weightOf(a));
  if (heaviest && roomInPacks(view, beast) < 0 && party.attempt(dropAction(beast, heaviest.item, 1)))
    party.pickedOver = null;
}
