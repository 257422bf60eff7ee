/** A page that is hosted without HTTPS has no `navigator.clipboard`, but may answer a copy command. */
export async function copy(text: string): Promise<void> {
  if (isSecureContext) await navigator.clipboard.writeText(text);
  else {
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', fill);
    const isCopied = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    if (!isCopied) throw new Error('This browser did not allow the copy.');
  }
}
