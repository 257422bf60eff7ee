import { releaseName, verifyLog, type Log } from '@tallystone/core';
import { counted } from '@tallystone/events';
import { entriesText, linesByVersion, releaseSentences } from '@tallystone/views/dispute';
import { damageComplaint, tearNotice } from '@tallystone/views/files';
import { EXIT, Failure } from '../terminal/failure.ts';
import { readLog } from '../files/log-file.ts';
import { checkNewFile, createFile } from '../files/new-file.ts';
import { colours, print, printJson, warn } from '../terminal/output.ts';
import { commandLine } from '../terminal/shell.ts';

export interface VerifyOptions {
  readonly salvage?: string;
  readonly json?: boolean;
}

export function verify(path: string, { salvage, json }: VerifyOptions): void {
  if (salvage !== undefined) checkNewFile(salvage);
  const { bytes, log, ends, damage: broken, torn } = readLog(path);
  const { damage: disagreement, byHashAlone } = log ? verifyLog(log) : { damage: null, byHashAlone: [] };
  const damage = disagreement ?? broken;
  const entries = damage ? Math.max(0, damage.entry - 1) : ends.length - 1;
  if (log && torn) warn(tearNotice(path, log));

  if (salvage !== undefined && damage?.entry !== 0) {
    createFile(salvage, [bytes.subarray(0, ends[entries])]);
    warn(`${salvage}: saved the header and ${counted(entries, 'entry')}. ${path} is as it was.`);
  }
  if (json) {
    const bad = damage && { entry: damage.entry, reason: damage.reason };
    const redecided = log !== null && byHashAlone.length === 0;
    const releases = [...(log ? linesByVersion(log) : [])].map(([behaviour, lines]) => {
      return { behaviour, release: releaseName(behaviour), from: lines[0], to: lines.at(-1) };
    });
    printJson({
      ok: damage === null,
      head: log?.head ?? null,
      entries,
      redecided,
      byHashAlone,
      releases,
      torn,
      ...bad,
    });
  } else if (log && !damage) print(verdict(log, entries, byHashAlone));
  if (damage) throw new Failure([damageComplaint(path, damage, commandLine)], EXIT.checkFailed);
}

function verdict(log: Log, entries: number, byHashAlone: readonly number[]): string[] {
  return [
    colours.green(`The hash chain of ${counted(entries, 'entry')} is sound.`),
    ...releaseSentences(log),
    byHashAlone.length === 0
      ? colours.green('Decided again, every action gives the events that the log records.')
      : `Only the hash could be checked of ${entriesText(byHashAlone)}, which today’s rules decide differently. Decided again, all the rest gives the events that the log records.`,
    `Head: ${log.head}`,
  ];
}
