import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { View } from "../protocol.ts";
import { type MarkdownNode, parseMarkdown } from "./markdown-tree.ts";
import { useSession } from "./session.ts";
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
    case "link":
    case "url":
    case "autolink":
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
  if (type === "channel") return `#${nameIn(view.channels) ?? "unknown"}`;
  if (type === "role") return "@unknown-role";
  if (type === "everyone" || type === "here") return `@${type}`;
  return type === "slashCommand" ? `/${fullName}` : undefined;
}

export function Spoiler({ children }: { children: ComponentChildren }) {
  const [shown, setShown] = useState(false);
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    setShown(true);
  }
  // Not a button element, which cannot wrap with the text around it. It stays focusable once open, to keep the focus.
  const hidden = {
    role: "button",
    "aria-label": "Spoiler",
    tabIndex: 0,
    onKeyDown,
    onClick: () => setShown(true),
  } as const;
  return (
    <span class="spoiler" {...(shown ? { tabIndex: -1 } : hidden)}>
      <span>{children}</span>
    </span>
  );
}
