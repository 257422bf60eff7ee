/** How things stand, as `--json` prints it. It has every path that a measure can name; these are the fixed ones. */
export interface Status {
  readonly clock: { readonly day: number; readonly time: string; readonly hours: number };
  readonly characters: Readonly<Record<string, CharacterStatus>>;
  readonly expedition?: {
    readonly gold: number;
    readonly goldLeft: number;
    readonly deaths: number;
    readonly wipe: boolean;
    readonly days: number;
    readonly [more: string]: unknown;
  };
  readonly [more: string]: unknown;
}

export interface CharacterStatus {
  readonly alive: boolean;
  readonly hp: number;
  readonly tempHp: number;
  readonly abilities: Readonly<Record<'str' | 'dex' | 'con' | 'int' | 'wis' | 'cha', number>>;
  readonly fatigue: 'none' | 'fatigued' | 'exhausted';
  readonly jetLag: number;
  readonly drugs: Readonly<Record<string, DrugStatus>>;
  readonly load: LoadStatus;
  readonly [more: string]: unknown;
}

interface DrugStatus {
  readonly tally: number;
  readonly buzzed: boolean;
  readonly addicted: boolean;
  readonly withdrawal: boolean;
  readonly timesAddicted: number;
  readonly recovering: boolean;
}

interface LoadStatus {
  readonly system: string;
  readonly carried: number;
  readonly step: number;
  readonly pace: number;
  readonly overloaded: boolean;
  readonly [more: string]: unknown;
}
