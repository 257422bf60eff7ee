/** A kind of file that a command may write again over an earlier one. */
export interface OutputKind {
  readonly name: string;
  /** Whether a file that starts with this text is one of ours. */
  readonly recognises: (start: string) => boolean;
}

/** The pages of release 0.1.0 name no generator, and are known by the start of their style. */
const OUR_HEAD =
  /^<!doctype html>\n<html lang="en"><head>(?:<meta [^>]*>)*(?:<meta name="generator" content="Tallystone"|<title>[^<]*<\/title><style>\n:root \{\n {2}color-scheme: light dark;\n {2}--paper: light-dark\(#fbf9f4, #1b1a18\);)/u;

export const PAGE: OutputKind = { name: 'page', recognises: (start) => OUR_HEAD.test(start) };
