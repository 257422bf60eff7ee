export interface Complaint {
  /** A file and line, such as `party.yaml:12`, or an option. */
  readonly place: string;
  readonly message: string;
}

/** Input that cannot be used, with all that is wrong with it. */
export class TallystoneError extends Error {
  override readonly name: string = 'TallystoneError';
  readonly complaints: readonly Complaint[];

  constructor(complaints: readonly Complaint[]) {
    super(complaints.map(({ place, message }) => `${place}: ${message}`).join('\n'));
    this.complaints = complaints;
  }
}
