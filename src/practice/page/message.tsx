import type { FileView, MessageView } from "../protocol.ts";
import type { Button, MessageComponent, Picture, Select } from "../stand-in/shapes/components.ts";
import type { Embed } from "../stand-in/shapes/message.ts";
import { Avatar } from "./avatar.tsx";
import { Control } from "./controls.tsx";
import { Markdown } from "./markdown.tsx";
import { useSession } from "./session.ts";
import { Spoiler } from "./spoiler.tsx";

export function Message({ message }: { message: MessageView }) {
  const { view, act } = useSession();
  const { words, locale } = view;
  const { id: messageId, author, used, ephemeral } = message;
  // Any component but a row means the newer layout, which shows a file only where a component names it.
  const placesItsFiles = message.components.some(({ type }) => type !== 1);
  const at = new Date(message.at);
  return (
    <article class="message" data-ephemeral={ephemeral} data-pings-me={message.pingsMe}>
      {used && (
        <p class="used">
          <Avatar userId={used.by} />
          <b>{view.seats.find(({ id }) => id === used.by)?.name}</b> {words["practice-used"]}{" "}
          <span class="command" title={used.options}>
            {used.command}
          </span>
        </p>
      )}
      {author.proxied ? (
        <span class="avatar" data-proxied data-initial={[...author.name][0]} aria-hidden="true" />
      ) : (
        <Avatar userId={author.id} />
      )}
      <header>
        <b>{author.name}</b>
        {author.bot && <span class="app-tag">APP</span>}
        <time dateTime={at.toISOString()}>{at.toLocaleTimeString(locale, { timeStyle: "short" })}</time>
        {message.edited && <small>{words["practice-edited"]}</small>}
        {author.id !== view.bot.id &&
          view.messageCommands.map((name) => (
            <button key={name} type="button" onClick={() => act({ kind: "messageCommand", messageId, name })}>
              {name}
            </button>
          ))}
      </header>
      <div class="body">
        {message.thinking && <i>{words["practice-thinking"]}</i>}
        {message.content && <Markdown source={message.content} />}
        {message.embeds.map((embed) => (
          <EmbedCard key={embed} embed={embed} />
        ))}
        {!placesItsFiles && message.files.map((file) => <FileCard key={file.url} file={file} />)}
        <Blocks message={message} blocks={message.components} />
      </div>
      {ephemeral && (
        <footer>
          {words["practice-only-you"]} ·{" "}
          <button type="button" onClick={() => act({ kind: "dismiss", messageId })}>
            {words["practice-dismiss"]}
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
          {block.accessory.type === 11 ? (
            <Image message={message} picture={block.accessory} look="thumbnail" />
          ) : (
            <Control key={faceOf(block.accessory)} messageId={message.id} control={block.accessory} />
          )}
        </div>
      );
    case 10:
      return <Markdown source={block.content} />;
    case 12:
      return (
        <div class="gallery">
          {block.items.map((item) => (
            <Image key={item.media.url} message={message} picture={item} look="picture" />
          ))}
        </div>
      );
    case 13: {
      const file = fileAt(message, block.file.url);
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

function fileAt({ files }: MessageView, url: string) {
  return files.find(({ name }) => url === `attachment://${name}`);
}

function Image({ message, picture, look }: { message: MessageView; picture: Picture; look: string }) {
  const alt = picture.description ?? "";
  const image = <img class={look} src={fileAt(message, picture.media.url)?.openUrl} alt={alt} title={alt} />;
  return picture.spoiler ? <Spoiler>{image}</Spoiler> : image;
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
  const open = useSession().view.words["practice-open"];
  return (
    <figure class="file">
      {file.preview && <pre>{file.preview}</pre>}
      <figcaption>
        <a href={file.url} download={file.name}>
          {file.name}
        </a>
        {file.openUrl && (
          <a href={file.openUrl} target="_blank" rel="noreferrer" aria-label={`${open} ${file.name}`}>
            {open} ↗
          </a>
        )}
        <small>{Math.ceil(file.size / 1024)} KB</small>
      </figcaption>
    </figure>
  );
}
