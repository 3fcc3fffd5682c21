import type { Upload } from "../messages.ts";

export interface ApiRequest {
  method: string;
  /** Decoded, without `/api/v10` or the query. */
  path: string;
  query: URLSearchParams;
  authorization: string | undefined;
  body: unknown;
  uploads: Upload[];
}

export interface ApiResponse {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

export interface Route {
  method: string;
  pattern: RegExp;
  /** Returns the response's body, or nothing for a 204. */
  handle(request: ApiRequest, ...parameters: string[]): unknown;
}

/** In the template, each `*` stands for one path segment, which is handed to `handle`. */
export function route(method: string, template: string, handle: Route["handle"]): Route {
  return { method, pattern: new RegExp(`^${template.replaceAll("*", "([^/]+)")}$`), handle };
}
