import type { Editor } from '../../editor/editor.js';
import type { Upload } from '../../files/upload.js';
import type { Rival } from '../../rivals.js';
import type { Screen } from '../../watch/screen.js';
import type { Drafts } from '../drafts.js';
import type { Practice } from '../practice.js';

/** What the views of the pupil's page show, and what they can ask for. */
export interface Pupil {
  readonly drafts: Drafts;
  readonly practice: Practice;
  readonly screen: Screen;
  readonly editor: Editor;
  readonly notice?: string;
  run(rival?: Rival): Promise<void>;
  openFile(upload: Upload): Promise<void>;
  saveFile(): Promise<void>;
  startAgain(): void;
  deleteBot(): void;
  switchTo(key: string): void;
}
