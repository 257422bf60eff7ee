const NAMED = new Map([
  ['noon', '12:00'],
  ['midday', '12:00'],
  ['midnight', '0:00'],
]);

const TIME = /^(\d\d?)(?:[:h](\d\d)(?::00|m)?|h|(?=[ap]))([ap]m)?$/u;

/** Reads `18:00`, `6pm`, `6:30pm`, `18h30` or `noon` into the form that the clock has, which sorts as text. */
export function parseTimeOfDay(written: string): string | null {
  const text = written.toLowerCase().replaceAll(/\s|(?<=[apm])\./gu, '');
  const [, hours, minutes = '00', half] = TIME.exec(NAMED.get(text) ?? text) ?? [];
  if (hours === undefined || Number(minutes) > 59) return null;
  if (half !== undefined && (Number(hours) < 1 || Number(hours) > 12)) return null;
  const hour = half === undefined ? Number(hours) : (Number(hours) % 12) + (half === 'pm' ? 12 : 0);
  const time = `${String(hour).padStart(2, '0')}:${minutes}`;
  return time <= '24:00' ? time : null;
}
