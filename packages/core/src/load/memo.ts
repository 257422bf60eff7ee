/** The latest rating of each seat's load, so that it is rated again only when it has changed. */
export class LoadMemo {}
