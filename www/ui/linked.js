// Turns the web addresses in a user's note into links.

import { html } from "lit-html";
import { orNothing } from "../core/errors.js";

/** Matches an address, leaving out the punctuation after it and any unpaired bracket. */
const ADDRESS =
  /\b(https?:\/\/(?:[^\s<>"“”()]|\([^\s()]*\))*(?:[\p{L}\p{N}/=#_~-]|\([^\s()]*\)))/iu;

/** @type {(address: string) => Markup} */
function link(address) {
  const url = orNothing(() => new URL(address));
  // https://school.example@other.example leads to the other.
  if (!url || url.username || url.password) return address;
  // `href` spells out look-alike letters and invisible ones, so what shows is where it leads.
  return html`<a href=${url.href} target="_blank" rel="noopener noreferrer" dir="ltr">${url.href}</a>`;
}

/** @type {(text: string) => Markup} A user's text, with its http and https addresses as links. */
export const withLinks = (text) =>
  text.split(ADDRESS).map((part, at) => (at % 2 ? link(part) : part));
