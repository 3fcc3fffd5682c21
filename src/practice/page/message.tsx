import type { FileView, MessageView } from "../protocol.ts";
import type { Button, MessageComponent, Select } from "../stand-in/shapes/components.ts";
import type { Embed } from "../stand-in/shapes/message.ts";
import { Avatar } from "./avatar.tsx";
import { Control } from "./controls.tsx";
import { Markdown } from "./markdown.tsx";
import { useSession } from "./session.ts";

export function Message({ message }: { message: MessageView }) {
  const { view, act } = useSession();
  const { id: messageId, author, used, ephemeral } = message;
  // Any component but a row means the newer layout, which shows a file only where a component names it.
  const placesItsFiles = message.components.some(({ type }) => type !== 1);
  const at = new Date(message.at);
  return (
    <article class="message" data-ephemeral={ephemeral} data-pings-me={message.pingsMe}>
      {used && (
        <p class="used">
          <Avatar userId={used.by} />
          <b>{view.seats.find(({ id }) => id === used.by)?.name}</b> used{" "}
          <span class="command" title={used.options}>
            {used.command}
          </span>
        </p>
      )}
      <Avatar userId={author.id} />
      <header>
        <b>{author.name}</b>
        {author.bot && <span class="app-tag">APP</span>}
        <time dateTime={at.toISOString()}>{at.toLocaleTimeString([], { timeStyle: "short" })}</time>
        {message.edited && <small>(edited)</small>}
        {!author.bot &&
          view.messageCommands.map((name) => (
            <button key={name} type="button" onClick={() => act({ kind: "messageCommand", messageId, name })}>
              {name}
            </button>
          ))}
      </header>
      <div class="body">
        {message.thinking && <i>{author.name} is thinking…</i>}
        {message.content && <Markdown source={message.content} />}
        {message.embeds.map((embed) => (
          <EmbedCard key={embed} embed={embed} />
        ))}
        {!placesItsFiles && message.files.map((file) => <FileCard key={file.url} file={file} />)}
        <Blocks message={message} blocks={message.components} />
      </div>
      {ephemeral && (
        <footer>
          Only you can see this ·{" "}
          <button type="button" onClick={() => act({ kind: "dismiss", messageId })}>
            Dismiss message
          </button>
        </footer>
      )}
    </article>
  );
}

function Blocks({ message, blocks }: { message: MessageView; blocks: MessageComponent[] }) {
  return blocks.map((block) => <Block key={block.id} message={message} block={block} />);
}

function Block({ message, block }: { message: MessageView; block: MessageComponent }) {
  switch (block.type) {
    case 1:
      return (
        <div class="row">
          {block.components.map((control, place) => (
            <Control key={`${place} ${faceOf(control)}`} messageId={message.id} control={control} />
          ))}
        </div>
      );
    case 9:
      return (
        <div class="section">
          <div>
            <Blocks message={message} blocks={block.components} />
          </div>
          <Control key={faceOf(block.accessory)} messageId={message.id} control={block.accessory} />
        </div>
      );
    case 10:
      return <Markdown source={block.content} />;
    case 13: {
      const file = message.files.find(({ name }) => block.file.url === `attachment://${name}`);
      return file ? <FileCard file={file} /> : null;
    }
    case 14:
      return <hr data-line={block.divider !== false} data-wide={block.spacing === 2} />;
    case 17:
      return (
        <div class="container" style={accent(block.accent_color)}>
          <Blocks message={message} blocks={block.components} />
        </div>
      );
  }
}

/** An edit often changes a control's id and nothing else. Known by its face, it keeps the focus and stays open. */
function faceOf(control: Button | Select) {
  return control.type === 2 ? control.label : control.placeholder;
}

function accent(colour: number | null | undefined) {
  return typeof colour === "number" ? { borderLeft: `4px solid #${colour.toString(16).padStart(6, "0")}` } : {};
}

function EmbedCard({ embed }: { embed: Embed }) {
  return (
    <div class="container" style={accent(embed.color)}>
      {embed.author && <small>{embed.author.name}</small>}
      {embed.title && <b>{embed.title}</b>}
      {embed.description && <Markdown source={embed.description} />}
      {embed.fields?.map((field) => (
        <div key={field}>
          <b>{field.name}</b>
          <Markdown source={field.value} />
        </div>
      ))}
      {embed.footer && <small>{embed.footer.text}</small>}
    </div>
  );
}

function FileCard({ file }: { file: FileView }) {
  return (
    <figure class="file">
      <pre>{file.preview}</pre>
      <figcaption>
        <a href={file.url} download={file.name}>
          {file.name}
        </a>
        <small>{Math.ceil(file.size / 1024)} KB</small>
      </figcaption>
    </figure>
  );
}
