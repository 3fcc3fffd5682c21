import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { View } from "../protocol.ts";
import { type MarkdownNode, parseMarkdown } from "./markdown-tree.ts";
import { linkedChannel, useSession } from "./session.ts";
import { Spoiler } from "./spoiler.tsx";
import { Timestamp } from "./timestamp.tsx";

export function Markdown({ source }: { source: string }) {
  const { view } = useSession();
  const nodes = useMemo(() => parseMarkdown(source), [source]);
  // Keyed, or a spoiler that an edit puts where an opened one was would be open already.
  return (
    <div key={source} class="markdown">
      {draw(nodes, view)}
    </div>
  );
}

function draw(content: MarkdownNode["content"], view: View): ComponentChildren {
  return typeof content === "string" ? content : content?.map((node) => drawNode(node, view));
}

function drawNode(node: MarkdownNode, view: View): ComponentChildren {
  const inside = draw(node.content, view);
  switch (node.type) {
    case "br":
    case "newline":
      return "\n";
    case "strong":
      return <strong>{inside}</strong>;
    case "em":
      return <em>{inside}</em>;
    case "underline":
      return <u>{inside}</u>;
    case "strikethrough":
      return <s>{inside}</s>;
    case "inlineCode":
      return <code>{inside}</code>;
    case "codeBlock":
      return <pre>{inside}</pre>;
    case "blockQuote":
      return <blockquote>{inside}</blockquote>;
    case "heading":
      return <h4 data-level={node.level}>{inside}</h4>;
    case "subtext":
      return <small>{inside}</small>;
    case "listItem":
      return (
        <div class="list-item" data-marker={node.marker?.replace(/[-*]/, "•")}>
          {inside}
        </div>
      );
    case "spoiler":
      return <Spoiler>{inside}</Spoiler>;
    case "emoji":
      return `:${node.name}:`;
    case "timestamp":
      return <Timestamp at={Number(node.timestamp) * 1000} format={node.format} />;
    case "channel":
      return <ChannelLink id={node.id} />;
    case "link":
    case "url":
    case "autolink":
      if (linkedChannel(node.target)) return <ChannelLink id={linkedChannel(node.target)} />;
      return /^https?:\/\//i.test(node.target ?? "") ? (
        <a href={node.target} target="_blank" rel="noreferrer">
          {inside}
        </a>
      ) : (
        inside
      );
    default: {
      const mention = mentionText(node, view);
      return mention ? <span class="mention">{mention}</span> : (inside ?? node.name);
    }
  }
}

function mentionText({ type, id, fullName }: MarkdownNode, view: View): string | undefined {
  const nameIn = (named: { id: string; name: string }[]) => named.find((it) => it.id === id)?.name;
  if (type === "user") return `@${nameIn([...view.seats, view.bot]) ?? "unknown-user"}`;
  if (type === "role") return "@unknown-role";
  if (type === "everyone" || type === "here") return `@${type}`;
  return type === "slashCommand" ? `/${fullName}` : undefined;
}

function ChannelLink({ id }: { id: string | undefined }) {
  const { view, go } = useSession();
  const channel = view.channels.find((it) => it.id === id);
  if (!channel) return <span class="mention">#unknown</span>;
  return (
    <button type="button" class="mention" onClick={() => go({ channel: channel.id })}>
      #{channel.name}
    </button>
  );
}
