import type { Upload } from '../../files/upload.js';
import type { League } from '../league.js';
import type { Projector } from '../projector.js';
import type { Roster } from '../roster.js';

/** What the teacher has set. An empty name stands for any bot. */
export interface Choices {
  readonly boards: number;
  readonly bot: string;
  readonly rival: string;
  readonly onlyFaults: boolean;
  readonly page: number;
}

export const allGames = { bot: '', rival: '', onlyFaults: false, page: 0 };

/** What the views of the teacher's page show, and what they can ask for. */
export interface Teacher {
  readonly roster: Roster;
  readonly projector: Projector;
  readonly league?: League;
  readonly choices: Choices;
  choose(change: Partial<Choices>): void;
  start(): void;
  stop(): void;
  deleteLeague(): void;
  enterFiles(uploads: readonly Upload[]): Promise<void>;
}
