import { useSignal } from '@preact/signals';
import { chatMessage, type Account } from '@tallystone/views';
import * as E from 'fp-ts/lib/Either.js';
import { copy } from '../browser/clipboard.ts';

/** It answers beside itself, since a dialog covers the page's notices. */
export function CopyForChat({ account }: { readonly account: Account }) {
  const answer = useSignal<{ account: Account; text: string } | null>(null);
  const say = (text: string) => (answer.value = { account, text });
  return (
    <span>
      <small role="status">{answer.value?.account === account && `${answer.value.text} `}</small>
      <button
        onClick={() =>
          void copy(chatMessage(account)).then(
            () => say('Copied.'),
            (error: unknown) => say(E.toError(error).message),
          )
        }
      >
        Copy for a chat
      </button>
    </span>
  );
}
