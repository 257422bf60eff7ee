import { characterFields, readFields, spaced, type View } from '@tallystone/core';
import { ABILITIES, counted, type Ability, type Seat } from '@tallystone/events';
import type { ComponentChildren } from 'preact';
import { LoadGauge } from './load-gauge.tsx';

/** The part of a character's status that a card shows. */
interface Status {
  readonly alive: boolean;
  readonly present: boolean;
  readonly asleep: boolean;
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly tempHp: number;
  readonly abilities: Readonly<Record<Ability, number>>;
  readonly fatigue: string;
  readonly jetLag: number;
  readonly conditions: Readonly<Record<string, number>>;
  readonly counters: Readonly<Record<string, number>>;
  readonly drugs: Readonly<Record<string, Habit>>;
}

type Habit = Readonly<
  Record<'buzzed' | 'addicted' | 'withdrawal' | 'recovering', boolean> & { tally: number }
>;

/** Draws a value of the status, at a path under its character. */
export type Shown = (keys: readonly string[], content: ComponentChildren, kind?: string) => ComponentChildren;

interface PartyProps {
  readonly view: View;
  readonly onAsk: (who: Seat, keys: readonly string[]) => void;
}

export function Party({ view, onAsk }: PartyProps) {
  return (
    <section class="party" aria-label="The party">
      {view.state.characters.map((_, who) => (
        <Card view={view} who={who} onAsk={onAsk} />
      ))}
    </section>
  );
}

function Card({ view, who, onAsk }: PartyProps & { readonly who: Seat }) {
  const { sheet } = view.character(who);
  const status = readFields(characterFields(who, view.rules), view) as unknown as Status;
  const { alive, hp, maxHp, tempHp, abilities } = status;
  const shown: Shown = (keys, content, kind = '') => (
    <button
      class={`value ${kind}`}
      title={`Why? ${[sheet.name, ...keys].join('.')}`}
      onClick={() => onAsk(who, keys)}
    >
      {content}
    </button>
  );
  const about = [spaced(sheet.race), sheet.class && spaced(sheet.class), !sheet.beast && status.level];
  return (
    <article class={alive ? 'card character' : 'card character dead'} aria-label={sheet.name}>
      <header>
        <h3>{sheet.name}</h3>
        <span class="faint">{about.filter(Boolean).join(' ')}</span>
        {shown(['hp'], [<b>{hp}</b>, ` / ${maxHp} hp`], hp < maxHp ? 'hp hurt' : 'hp')}
      </header>
      <div class="abilities">
        {ABILITIES.map((ability) => {
          const [score, usual] = [abilities[ability], sheet.abilities[ability]];
          const content = [<small>{ability}</small>, <b>{score}</b>, score !== usual && <s>{usual}</s>];
          return shown(['abilities', ability], content, score < usual ? 'hurt' : '');
        })}
      </div>
      <div class="chips">
        {!alive && shown(['alive'], 'dead', 'chip withdrawal')}
        {alive && !status.present && shown(['present'], 'away', 'chip')}
        {status.asleep && shown(['asleep'], 'asleep', 'chip')}
        {tempHp > 0 && shown(['tempHp'], `${tempHp} temporary hp`, 'chip')}
        {status.fatigue !== 'none' && shown(['fatigue'], status.fatigue, 'chip fatigue')}
        {status.jetLag > 0 && shown(['jetLag'], `${counted(status.jetLag, 'zone')} of jet lag`, 'chip lag')}
        {Object.entries(status.conditions).map(([id, level]) => {
          const name = view.rules.conditions.get(id).name ?? spaced(id);
          return (
            level > 0 && shown(['conditions', id], level > 1 ? `${name} ${level}` : name, 'chip fatigue')
          );
        })}
        {Object.entries(status.counters).map(([id, count]) => {
          const { name, hidden } = view.rules.counters.get(id);
          return count !== 0 && !hidden && shown(['counters', id], `${name ?? spaced(id)} ${count}`, 'chip');
        })}
      </div>
      {Object.entries(status.drugs).map(([drug, habit]) => (
        <HabitRow
          name={view.rules.drugs.get(drug).name ?? spaced(drug)}
          habit={habit}
          shown={(keys, ...rest) => shown(['drugs', drug, ...keys], ...rest)}
        />
      ))}
      <LoadGauge view={view} who={who} shown={shown} />
    </article>
  );
}

function HabitRow({ name, habit, shown }: { name: string; habit: Habit; shown: Shown }) {
  const { buzzed, addicted, withdrawal, recovering, tally } = habit;
  const chips = [
    buzzed && shown(['buzzed'], 'buzzed', 'chip buzz'),
    addicted && shown(['addicted'], 'addicted', 'chip withdrawal'),
    withdrawal && shown(['withdrawal'], 'in withdrawal', 'chip withdrawal'),
    recovering && !addicted && shown(['recovering'], 'recovered', 'chip'),
    tally > 0 && shown(['tally'], `tally ${tally}`, 'chip'),
  ];
  if (!chips.some(Boolean)) return null;
  return (
    <div class="chips">
      <span class="faint">{name}</span>
      {chips}
    </div>
  );
}
