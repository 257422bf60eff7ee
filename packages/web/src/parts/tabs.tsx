import type { Signal } from '@preact/signals';

interface TabsProps<Choice> {
  readonly label: string;
  readonly choices: readonly Choice[];
  readonly chosen: Signal<Choice>;
}

export function Tabs<Choice extends string>({ label, choices, chosen }: TabsProps<Choice>) {
  return (
    <nav class="tabs" aria-label={label}>
      {choices.map((choice) => (
        <button aria-current={choice === chosen.value} onClick={() => (chosen.value = choice)}>
          {choice}
        </button>
      ))}
    </nav>
  );
}
