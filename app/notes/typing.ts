import { newIdFor, TYPING } from '@/table/intentions';
import type { Command, Order, View } from '@plotpoint/protocol';
import type { Connection } from '@plotpoint/protocol/client';
import type { Refusal } from '@plotpoint/rules';
import { mergeText, type Keeping, type TextClash } from './merge';

const PAUSE_MS = 600;

/** A text is named by its note's id, or as `CHARACTER.gear` or `CHARACTER.description`. */
function placeOf(name: string) {
  const [id = '', part] = name.split('.') as [string?, ('gear' | 'description')?];
  return { id, part };
}

export function savedText({ notes, characters }: View, name: string) {
  const { id, part } = placeOf(name);
  return (part ? characters[id]?.[part] : notes[id]?.text) ?? '';
}

function orderToSave(view: View, name: string, text: string): Order {
  const { id, part } = placeOf(name);
  return part
    ? { type: 'describeCharacter', character: id, [part]: text, was: { [part]: savedText(view, name) } }
    : { type: 'saveNote', note: id, text, revision: view.notes[id]?.revision ?? 0 };
}

/** What is typed and not yet saved. */
export interface Draft {
  text: string;
  /** The saved text that this was typed over. */
  over: string;
  /** Until this is answered, nobody can tell whether a new saved text has these words in it. */
  sending?: { text: string; command: Command };
}

export interface LiveDraft extends Draft {
  clashes?: TextClash[];
  refusal?: Refusal;
}

export interface DraftStorage {
  load(): Record<string, Draft>;
  save(name: string, draft: Draft | undefined): void;
}

/** Saves one seat's texts as they are typed, and merges in what others save. It outlives the fields, and their dialogs. */
export class Typing {
  drafts: Readonly<Partial<Record<string, LiveDraft>>>;
  readonly #link: Pick<Connection, 'state' | 'subscribe' | 'send'>;
  readonly #storage: DraftStorage;
  readonly #listeners = new Set<() => void>();
  readonly #pauses = new Map<string, ReturnType<typeof setTimeout>>();
  readonly #awaited = new Set<string>();

  constructor(link: Pick<Connection, 'state' | 'subscribe' | 'send'>, storage: DraftStorage) {
    this.#link = link;
    this.#storage = storage;
    this.drafts = storage.load();
  }

  /** Takes up what an earlier page left unsent, and follows the table until what it returns is called. */
  start() {
    const advance = () => Object.keys(this.drafts).forEach((name) => this.#advance(name));
    advance();
    return this.#link.subscribe(advance);
  }

  readonly subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  textOf(name: string) {
    const { view } = this.#link.state;
    return this.drafts[name]?.text ?? (view ? savedText(view, name) : '');
  }

  type(name: string, text: string) {
    this.#set(name, { over: this.textOf(name), ...this.drafts[name], text, refusal: undefined });
    clearTimeout(this.#pauses.get(name));
    this.#pauses.set(
      name,
      setTimeout(() => this.flush(name), PAUSE_MS),
    );
  }

  /** Saves without waiting for a pause. */
  flush(name: string) {
    clearTimeout(this.#pauses.get(name));
    this.#pauses.delete(name);
    this.#advance(name);
  }

  settle(name: string, keeping: Keeping) {
    const [draft, { view }] = [this.drafts[name], this.#link.state];
    if (!draft || !view) return;
    const over = savedText(view, name);
    this.#set(name, { text: mergeText(draft.over, draft.text, over, keeping).text, over });
    this.flush(name);
  }

  discard(name: string) {
    this.#set(name, undefined);
  }

  #advance(name: string) {
    const [draft, { view }] = [this.drafts[name], this.#link.state];
    if (!draft || !view || draft.refusal) return;
    if (draft.sending) {
      if (!this.#awaited.has(name)) void this.#send(name, draft.sending);
      return;
    }
    const over = savedText(view, name);
    const { text, clashes } = mergeText(draft.over, draft.text, over);
    if (clashes.length > 0) this.#set(name, { ...draft, clashes });
    else if (text === over) this.#set(name, undefined);
    else if (!this.#pauses.has(name)) {
      const sending = { text, command: { ...orderToSave(view, name, text), id: newIdFor(TYPING) } };
      this.#set(name, { text, over, sending });
      void this.#send(name, sending);
    } else if (over !== draft.over || draft.clashes) this.#set(name, { text, over });
  }

  async #send(name: string, { text: sent, command }: NonNullable<Draft['sending']>) {
    this.#awaited.add(name);
    const ack = await this.#link.send(command, command.id);
    this.#awaited.delete(name);
    const draft = this.drafts[name];
    if (!draft) return;
    const { text, over } = draft;
    // Someone else was quicker, and their text is here by now; or the refusal is of words that have been changed since.
    const isFinal = !ack.ok && ack.refusal.reason !== 'changed-meanwhile' && text === sent;
    this.#set(name, { text, over: ack.ok ? sent : over, refusal: isFinal ? ack.refusal : undefined });
    this.#advance(name);
  }

  #set(name: string, draft: LiveDraft | undefined) {
    this.drafts = Object.fromEntries(Object.entries({ ...this.drafts, [name]: draft }).filter(([, each]) => each));
    this.#storage.save(name, draft && { text: draft.text, over: draft.over, sending: draft.sending });
    for (const listener of this.#listeners) listener();
  }
}
