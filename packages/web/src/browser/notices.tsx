import { signal } from '@preact/signals';
import type { Complaint } from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';
import type { ComponentChildren } from 'preact';

const MOST_COMPLAINTS = 30;
const NEWS_LASTS_MS = 5000;

const notice = signal<{ readonly text: string; readonly isTrouble: boolean } | null>(null);

export function tell(text: string): void {
  const news = { text, isTrouble: false };
  notice.value = news;
  setTimeout(() => {
    if (notice.value === news) notice.value = null;
  }, NEWS_LASTS_MS);
}

/** It stays until it is dismissed. */
export function warn(text: string): void {
  notice.value = { text, isTrouble: true };
}

/** As the terminal prints them. */
export function complaintsText(complaints: readonly Complaint[]): string {
  const lines = complaints.slice(0, MOST_COMPLAINTS).map(({ place, message }) => `${place}: ${message}`);
  const more = complaints.length - lines.length;
  return [...lines, ...(more > 0 ? [`and ${more} more`] : [])].join('\n');
}

export function complain(...complaints: readonly Complaint[]): never {
  throw new Error(complaintsText(complaints));
}

/** Does something that the user asked for, and shows what went wrong, if anything does. */
export async function reporting(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    warn(E.toError(error).message);
  }
}

export function Notices({ children }: { readonly children: ComponentChildren }) {
  const shown = notice.value;
  return (
    <div class="notices" aria-live="polite">
      {children}
      {shown && (
        <div
          class={shown.isTrouble ? 'notice trouble' : 'notice'}
          role={shown.isTrouble ? 'alert' : 'status'}
        >
          <p>{shown.text}</p>
          <button class="quiet" onClick={() => (notice.value = null)}>
            Dismiss
          </button>
        </div>
      )}
    </div>
  );
}
