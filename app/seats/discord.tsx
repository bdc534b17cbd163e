import { ActButton, ActForm } from '@/table/actions';
import { useLink, useSend, useView } from '@/table/table';
import { ConfirmButton } from '@/ui/confirm';
import { Dialog } from '@/ui/dialog';
import { TextField, Toggle } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { Warning } from '@/ui/messages';
import { Fold, Section } from '@/ui/sections';
import { postTopics, type Channel, type PostTopic, type WebhookTrouble } from '@plotpoint/protocol';
import { Send } from 'lucide-react';
import { useState } from 'react';

export const troubleWords: Record<WebhookTrouble, string> = {
  failing: 'Discord is not taking this table’s posts. They are tried again, and play goes on.',
  gone: 'The webhook was deleted in Discord, so nothing is posted. Make a new one.',
  barred: 'The host no longer allows this webhook’s address, so nothing is posted.',
};

const topicWords: Record<PostTopic, [label: string, hint: string]> = {
  calls: ['Calls', 'Checks and contests, as you call them.'],
  results: ['Results', 'Outcomes, open rolls, wounds and awards.'],
  scenes: ['Scenes', 'The title of what everyone is shown.'],
  turns: ['Turns', 'Fights, and whose turn it is.'],
  recap: ['The recap', 'When you end the evening.'],
};

export function DiscordDialog() {
  const channel = useView((view) => view.discord);
  return (
    <Dialog title="Discord">
      {channel ? (
        <Connected channel={channel} />
      ) : (
        <>
          <p>
            Tell a channel what happens at this table. It gets only what a shared screen may see, and never the chat.
          </p>
          <WebhookForm />
        </>
      )}
    </Dialog>
  );
}

function WebhookForm() {
  const [url, setUrl] = useState('');
  return (
    <ActForm order={{ type: 'setWebhook', url }} onDone={() => setUrl('')}>
      <ol className="stack list-decimal gap-1 pl-5 text-sm">
        <li>
          In Discord, edit the channel, and open <strong>Integrations</strong>, then <strong>Webhooks</strong>.
        </li>
        <li>
          Make one, and press <strong>Copy Webhook URL</strong>.
        </li>
      </ol>
      <TextField
        label="Webhook address"
        path="url"
        hint="It stays on the server. Nobody at the table is shown it, and no backup holds it."
        placeholder="https://discord.com/api/webhooks/…"
        required
        inputMode="url"
        spellCheck={false}
        value={url}
        onChange={setUrl}
      />
      <Submit>Connect</Submit>
    </ActForm>
  );
}

function Connected({ channel: { trouble, test } }: { channel: Channel }) {
  const send = useSend();
  const [hasTested, setTested] = useState(false);
  const isOver = trouble === 'gone' || trouble === 'barred';
  const news = test === 'waiting' ? 'Sending a test…' : hasTested && test === 'arrived' ? 'The test has arrived.' : '';
  return (
    <>
      <div className="row justify-between">
        <div role="status" className="min-w-0 grow">
          {trouble && (isOver || test !== 'waiting') ? (
            <Warning>{troubleWords[trouble]}</Warning>
          ) : (
            <p className="font-semibold">{news || 'A channel is connected.'}</p>
          )}
        </div>
        {!isOver && (
          <ActButton
            icon={Send}
            order={{ type: 'testWebhook' }}
            disabled={test === 'waiting'}
            onDone={() => setTested(true)}
          >
            Send a test
          </ActButton>
        )}
      </div>
      {isOver ? (
        <WebhookForm />
      ) : (
        <>
          <Section title="What is posted">
            {postTopics.map((topic) => (
              <TopicChoice key={topic} topic={topic} />
            ))}
            <p className="hint">
              Players who want a ping when they are waited for give their Discord id under “Your seat”.
            </p>
          </Section>
          <Fold title="Use another channel">
            <WebhookForm />
          </Fold>
        </>
      )}
      <ConfirmButton
        look="quiet"
        question="Disconnect the channel?"
        consequence="Nothing more is posted, and the server forgets the webhook’s address."
        yes="Disconnect it"
        onConfirm={() => send({ type: 'setWebhook', url: null })}
      >
        Disconnect
      </ConfirmButton>
    </>
  );
}

/** The box shows a choice that is still on its way, so that a slow line does not look like a tap that missed. */
function TopicChoice({ topic }: { topic: PostTopic }) {
  const send = useSend();
  const isPosted = useLink(({ view, pending }) => {
    const chosen = pending.flatMap((command) => (command.type === 'choosePosts' ? (command[topic] ?? []) : []));
    return chosen.at(-1) ?? view?.discord?.posts[topic] ?? false;
  });
  const [label, hint] = topicWords[topic];
  return <Toggle {...{ label, hint }} value={isPosted} onChange={(on) => send({ type: 'choosePosts', [topic]: on })} />;
}

export function PingMe() {
  const saved = useView((view) => view.discordId);
  const [typed, setTyped] = useState<string>();
  const text = typed ?? saved ?? '';
  return (
    <Fold title="Ping me on Discord" aside={saved && 'On'}>
      <p className="hint">
        If this table posts to a Discord channel, it can ping you there when a call or a turn waits for you while you
        are away.
      </p>
      <p className="hint">
        To find your id, turn on Developer Mode in Discord’s advanced settings, tap your own name, and choose “Copy User
        ID”. Save it empty for no pings.
      </p>
      <ActForm
        className="row items-start"
        order={{ type: 'setDiscordId', discordId: text.trim() || null }}
        onDone={() => setTyped(undefined)}
      >
        <TextField
          label="Your Discord user id"
          path="discordId"
          className="min-w-0 grow"
          inputMode="numeric"
          value={text}
          onChange={setTyped}
        />
        <Submit look="plain" className="mt-6" label="Save: Your Discord user id" disabled={text === (saved ?? '')}>
          Save
        </Submit>
      </ActForm>
    </Fold>
  );
}
