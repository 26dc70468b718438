// Builds the playground inside an element, and decides when it works and when the rest is fetched.

/** @import { Notice } from "./notice.js" */
import firstStyles from "inline:styles/first.css";
import layoutStyles from "inline:styles/layout.css";
import { nothing, render } from "lit-html";
import { Store } from "../core/store.js";
import {
  awaitsLateFeatures,
  createPlayground,
  hasLateRules,
  needsLateFeatures,
} from "../playground.js";
import { loadingNotice } from "../ui/notices.js";
import { isFramed, isStandalone } from "../ui/page.js";
import { watchTheme } from "../ui/theme.js";
import { loader } from "./loader.js";
import { noticeOf } from "./notice.js";

/** @type {CSSStyleSheet[] | undefined} All the playgrounds of a page share these. */
let sheets;

function createSheets() {
  const [first, late, layout] = [new CSSStyleSheet(), new CSSStyleSheet(), new CSSStyleSheet()];
  const present = new CSSStyleSheet({ media: "screen" });
  first.replaceSync(firstStyles);
  layout.replaceSync(layoutStyles);
  loader.withRest(({ lateStyles, presentStyles }) => {
    late.replaceSync(lateStyles);
    present.replaceSync(presentStyles);
  });
  return [first, late, layout, present];
}

/** @type {(parent: Node, className: string) => HTMLElement} */
const addBox = (parent, className) =>
  parent.appendChild(Object.assign(document.createElement("div"), { className }));

/**
 * A playground works only while it is `ready`, in view, and has no notice in its place.
 * @param {ShadowRoot} root
 * @param {State} state
 * @param {AbortSignal} signal Aborted when the element leaves the page.
 */
export function mount(root, state, signal) {
  sheets ??= createSheets();
  root.adoptedStyleSheets = sheets;
  root.replaceChildren();
  const outer = addBox(root, "outer");
  const frame = addBox(outer, "frame");
  const [content, noticeBox] = [addBox(frame, "content"), addBox(frame, "notices")];

  /** @param {boolean} [printing] */
  function retheme(printing) {
    page.theme = readTheme(printing);
    page.showNow();
  }
  const readTheme = watchTheme(outer, frame, () => retheme());
  addEventListener("beforeprint", () => retheme(true), { signal });
  addEventListener("afterprint", () => retheme(), { signal });

  const host = /** @type {HTMLElement} */ (root.host);
  /** @type {Page} */
  const page = Object.assign(new Store(state, loader.pool, show), {
    host,
    theme: readTheme(),
    display: {},
  });
  const showPlayground = createPlayground(page, content, loader, signal);
  loader.stores.add(page);
  frame.classList.toggle("site", isStandalone(page));
  frame.classList.toggle("framed", isFramed(page));
  if (isFramed(page)) document.documentElement.classList.add("framed");

  let inView = isStandalone(page) && !isFramed(page);
  const mounted = {
    page,
    frame,
    ready: false,
    /** Whether the state is only a stand-in, until the solver can read the element's own. */
    blank: false,
    /** @type {Notice | undefined} */
    notice: undefined,
    /** @type {(() => void)[]} Each hears of every change while the playground works. */
    followers: [],
  };

  function show() {
    const { blank, notice, followers } = mounted;
    const isHeldUp = !loader.rest && needsLateFeatures(page.state);
    const ready = mounted.ready && !isHeldUp;
    const busy = inView || Boolean(page.state.moment.dialog || page.state.moment.presenting);
    const awake = ready && busy && !notice && !signal.aborted;
    if (page.awake && !awake) page.pool.retireWorkers();
    page.awake = awake;
    if (signal.aborted) return;
    Object.assign(content, { hidden: Boolean(notice), inert: !ready });
    frame.classList.toggle("blank", blank || (isHeldUp && hasLateRules(page.state)));
    frame.classList.toggle("presenting", Boolean(page.state.moment.presenting));
    const isAwaited = isHeldUp || awaitsLateFeatures(page.state);
    const loading = page.state.moment.dialog ? nothing : loadingNotice(page, loader, isAwaited);
    render(notice ? noticeOf(notice) : loading, noticeBox);
    showPlayground();
    if (awake) for (const follow of followers) follow();
    // The first answers have the connection and the processor to themselves.
    if (loader.status === "unasked" && mounted.ready && busy && !page.expectsAnswer) loader.fetch();
  }

  const watcher = new IntersectionObserver((entries) => {
    inView = entries[entries.length - 1].isIntersecting;
    page.refresh();
  });
  if (!inView) watcher.observe(host);
  signal.addEventListener("abort", () => {
    watcher.disconnect();
    loader.stores.delete(page);
    page.showNow();
  });
  return mounted;
}
