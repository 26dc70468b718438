// Writes dist/help.html: the users' pages of docs/, joined into one page that needs no script.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { Marked, Renderer } from "marked";
import { getHeadingList, gfmHeadingId } from "marked-gfm-heading-id";

const PAGES = [
  "page",
  "rules",
  "formats",
  "teaching",
  "checking",
  "challenges",
  "puzzles",
  "homework",
  "links",
  "embedding",
  "cli",
  "javascript",
];

/**
 * Where a link on `page` leads in the joined page, or undefined if its target is left out.
 * @param {string} href
 * @param {string} page
 */
function retarget(href, page) {
  if (URL.canParse(href)) return href;
  const [file, heading] = href.split("#");
  const target = file ? file.replace(/\.md$/, "") : page;
  if (!PAGES.includes(target)) return undefined;
  return heading ? `#${target}-${heading}` : `#${target}`;
}

/**
 * One page as a section, and its entry in the contents.
 * @param {string} page
 */
async function convert(page) {
  const marked = new Marked(gfmHeadingId({ prefix: `${page}-` }), {
    walkTokens(token) {
      if (token.type === "heading") token.depth++;
    },
    renderer: {
      link(token) {
        const href = retarget(token.href, page);
        if (!href) return this.parser.parseInline(token.tokens);
        return Renderer.prototype.link.call(this, { ...token, href });
      },
      // What scrolls sideways takes the focus, so that a keyboard can scroll it.
      table(token) {
        return `<div class="table" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
      },
      code(token) {
        return Renderer.prototype.code.call(this, token).replace("<pre>", '<pre tabindex="0">');
      },
    },
  });
  const html = await marked.parse(await readFile(`docs/${page}.md`, "utf8"));
  return {
    section: `<section id="${page}">\n${html}</section>`,
    entry: `<li><a href="#${page}">${getHeadingList()[0].text}</a></li>`,
  };
}

const pages = [];
// One at a time, as the list of headings is shared.
for (const page of PAGES) pages.push(await convert(page));

const contents = pages.map(({ entry }) => entry).join("\n");
const sections = pages.map(({ section }) => section).join("\n");
const template = await readFile("scripts/help-template.html", "utf8");
await mkdir("dist", { recursive: true });
await writeFile(
  "dist/help.html",
  template
    .replace("<!-- contents -->", () => contents)
    .replace("<!-- sections -->", () => sections),
);
