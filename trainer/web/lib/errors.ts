// Routes the errors that no code has caught, from event handlers, timers and promises alike, to a
// handler that can show a message and offer to try again. The errors still reach the browser's
// console.

import { assetUrl } from "./site.ts";

type ErrorHandler = (error: unknown) => void;

const handlers: ErrorHandler[] = [];
/** Errors that have already been handled, and must not be routed to a handler again. */
const logged = new WeakSet<Error>();

/** Only the handler that was added last is called. It is removed when the signal aborts. */
export function onUncaughtError(handler: ErrorHandler, signal?: AbortSignal) {
  handlers.push(handler);
  signal?.addEventListener("abort", () => handlers.splice(handlers.indexOf(handler), 1));
  addEventListener("error", onError);
  addEventListener("unhandledrejection", onRejection);
}

/** Send a caught error to the browser's console as if it were uncaught, so that no bug is lost. */
export function logError(cause: unknown) {
  const error = cause instanceof Error ? cause : new Error(String(cause));
  if (logged.has(error)) return;
  logged.add(error);
  reportError(error);
}

const onError = (event: ErrorEvent) => route(event.error);
const onRejection = (event: PromiseRejectionEvent) => route(event.reason);

function route(error: unknown) {
  if (!(error instanceof Error) || logged.has(error) || isForeign(error)) return;
  logged.add(error);
  handlers.at(-1)?.(error);
}

/** Extensions and in-app browsers run scripts too. Their errors must not stop a round. */
function isForeign({ stack = "" }: Error) {
  const namesAScript = stack.includes("://");
  return namesAScript && !stack.includes(assetUrl(""));
}
