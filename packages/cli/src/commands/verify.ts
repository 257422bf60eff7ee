import { BEHAVIOUR_VERSION, decidesAlike, firstDisagreement, type Log } from '@tallystone/core';
import { counted } from '@tallystone/events';
import { damageComplaint, tearNotice } from '@tallystone/views/files';
import { EXIT, Failure } from '../failure.ts';
import { createDurably } from '../files/durable.ts';
import { readLog } from '../files/log-file.ts';
import { colours, inert, print, printJson, warn } from '../terminal/output.ts';
import { commandLine } from '../terminal/shell.ts';

export interface VerifyOptions {
  readonly salvage?: string;
  readonly json?: boolean;
}

export function verify(path: string, { salvage, json }: VerifyOptions): void {
  const { bytes, log, ends, damage: broken, torn } = readLog(path);
  const redecided = log !== null && decidesAlike(log);
  const damage = (redecided ? firstDisagreement(log) : null) ?? broken;
  const entries = damage ? Math.max(0, damage.entry - 1) : ends.length - 1;
  if (log && torn) warn(tearNotice(path, log));

  if (salvage !== undefined && damage?.entry !== 0) {
    createDurably(salvage, [bytes.subarray(0, ends[entries])]);
    warn(`${salvage}: saved the header and ${counted(entries, 'entry')}. ${path} is as it was.`);
  }
  if (json) {
    const bad = damage && { entry: damage.entry, reason: damage.reason };
    printJson({ ok: damage === null, head: log?.head ?? null, entries, redecided, torn, ...bad });
  } else if (log && !damage) print(verdict(log, entries));
  if (damage) throw new Failure([damageComplaint(path, damage, commandLine)], EXIT.checkFailed);
}

function verdict(log: Log, entries: number): string[] {
  const { behaviour, generator } = log.header;
  return [
    colours.green(`The hash chain of ${counted(entries, 'entry')} is sound.`),
    decidesAlike(log)
      ? colours.green('Decided again, every action gives the events that the log records.')
      : `The actions were not decided again: the log has rules of version ${behaviour} and ${inert(generator)} dice, and this release has version ${BEHAVIOUR_VERSION}.`,
    `Head: ${log.head}`,
  ];
}
