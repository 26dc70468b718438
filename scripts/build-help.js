// Joins the pages of docs/ that are meant for users into dist/help.html, which needs no script, and
// copies their pictures beside it.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { imageSize } from "image-size";
import { Marked, Renderer } from "marked";
import { getHeadingList, gfmHeadingId } from "marked-gfm-heading-id";

const GUIDES = ["for-students", "for-teachers", "for-developers"];
const REFERENCE = [
  "page",
  "rules",
  "formats",
  "pictures",
  "teaching",
  "checking",
  "problems",
  "challenges",
  "puzzles",
  "homework",
  "links",
  "embedding",
  "cli",
  "javascript",
  "rust",
];
const PAGES = [...GUIDES, ...REFERENCE];

/**
 * Where a link on `page` leads in help.html, or undefined if its target is not one of the `PAGES`.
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
 * A picture that loads only when it is scrolled to, and opens at full size when pressed. Its size is
 * given in advance, so that the text does not move when it arrives.
 * @param {string} href
 * @param {string} tag The plain `<img>` tag.
 */
function lazyPicture(href, tag) {
  const { width, height } = imageSize(readFileSync(`docs/${href}`));
  // Pictures are taken with two pixels for each CSS pixel.
  const attributes = `loading="lazy" width="${Math.round(width / 2)}" height="${Math.round(height / 2)}"`;
  return `<a href="${href}">${tag.replace("<img", `<img ${attributes}`)}</a>`;
}

/**
 * Gives each cell its column's heading as `data-label`. A phone shows a wide table one row under
 * another, with these labels in place of the header.
 * @param {string} table
 */
function withLabelledCells(table) {
  const labels = [...table.matchAll(/<th>(.*?)<\/th>/g)].map(([, th]) => th.replace(/<.*?>/g, ""));
  let cell = 0;
  return table.replaceAll("<td>", () => `<td data-label="${labels[cell++ % labels.length]}">`);
}

/**
 * Converts one page into a section of help.html, and its entry in the contents.
 * @param {string} page
 */
function convert(page) {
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
      image(token) {
        return lazyPicture(token.href, Renderer.prototype.image.call(this, token));
      },
      // Tables and code may scroll sideways. They take the focus so that a keyboard can scroll them.
      table(token) {
        const table = withLabelledCells(Renderer.prototype.table.call(this, token));
        return `<div class="table${token.header.length > 2 ? " wide" : ""}" tabindex="0">${table}</div>`;
      },
      code(token) {
        return Renderer.prototype.code.call(this, token).replace("<pre>", '<pre tabindex="0">');
      },
    },
  });
  const html = marked.parse(readFileSync(`docs/${page}.md`, "utf8"));
  return {
    section: `<section id="${page}">\n${html}</section>`,
    entry: `<li><a href="#${page}">${getHeadingList()[0].text}</a></li>`,
  };
}

const pages = PAGES.map(convert);
const entries = pages.map(({ entry }) => entry);
const template = readFileSync("scripts/help-template.html", "utf8");
cpSync("docs/pictures", "dist/pictures", { recursive: true });
writeFileSync(
  "dist/help.html",
  template
    .replace("<!-- guides -->", () => entries.slice(0, GUIDES.length).join("\n"))
    .replace("<!-- reference -->", () => entries.slice(GUIDES.length).join("\n"))
    .replace("<!-- sections -->", () => pages.map(({ section }) => section).join("\n")),
);
