import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { count, decodeLink, encodeLink, init, parse } from "../../dist/mazeways.js";
import { allPaths } from "./brute-force.js";
import { PHONE, useSite } from "./site.js";

await init();
const open = useSite();
const MAZE = { grid: ["S...#", ".#...", "...#.", "#....", "..#.G"] };
const NAMES = ["Ada Lovelace", "José <img src=x>", "=Zoë & co"];
const LIST = `Week 3\nName;Email\n\n${NAMES.map((name, at) => `${name};s${at}@example.org`).join("\n")}`;
const TITLE = "</title><b>A & B</b> ]]> 1/2";

const fill = (maze, name, text) => maze.element.getByLabel(name, { exact: true }).fill(text);

async function setHomework(t, { list = LIST, ...options } = {}) {
  const { page, maze } = await open(t, { puzzle: MAZE, ...options });
  await maze.command("Share");
  await maze.press("A maze for each student");
  await fill(maze, "Title", TITLE);
  await fill(maze, "Class list", list);
  const saved = async (name) => {
    const [file] = await Promise.all([page.waitForEvent("download"), maze.press(name)]);
    return readFileSync(await file.path(), "utf8");
  };
  return { page, maze, saved };
}

const rowsOf = (csv) =>
  csv
    .trim()
    .split("\r\n")
    .slice(1)
    .map((row) => row.split(","));

/** Each question of a bank, as an XML reader and then a browser understand it. */
const questionsIn = (page, xml) =>
  page.evaluate((xml) => {
    const read = (text, type) => new DOMParser().parseFromString(text, type);
    return [...read(xml, "text/xml").querySelectorAll("quiz > question")].map((question) => {
      const text = (within) => question.querySelector(`${within} > text`)?.textContent;
      return {
        type: question.getAttribute("type"),
        name: text("name") ?? text("category"),
        maze: read(text("questiontext"), "text/html").querySelector("pre")?.textContent,
        picture: atob(question.querySelector("file")?.textContent ?? "").slice(1, 4),
        answers: [...question.querySelectorAll("answer > text")].map((it) => it.textContent),
      };
    });
  }, xml);

test("homework is set, done and marked on a phone, and no name survives the tab or is in a link", async (t) => {
  const { page, maze, saved } = await setHomework(t, PHONE);
  await fill(maze, "Where to hand in", "https://school.example/week3");
  await fill(maze, "Least answer", "9000");
  await maze.shows(".refusal", /two whole numbers/);
  await fill(maze, "Greatest answer", "9999");
  await maze.press("Use that range");
  await fill(maze, "Least answer", "20");
  await fill(maze, "Greatest answer", "30");
  await maze.shows(".message", /3 mazes,\s+with answers within 20 to 30/);
  const [key, links] = [await saved("Key (CSV)"), await saved("Links (CSV)")];
  const rows = rowsOf(key);
  assert.deepEqual(
    rowsOf(links),
    rows.map((row) => [row[0], row[4]]),
  );
  assert.equal(rows[2][1], "'=Zoë & co");
  const kept = await page.evaluate(() => JSON.stringify([localStorage, history.state]));
  assert.doesNotMatch(kept, /Lovelace/);

  const answers = [];
  for (const [variant, , , answer, link] of rows) {
    const { puzzle, ...rest } = decodeLink(link);
    assert.deepEqual(rest, {
      title: `${TITLE}, variant ${variant}`,
      note: "Where to hand in: https://school.example/week3",
      challenge: { kind: "hand-in", asks: "count" },
    });
    await page.goto(link);
    await maze.shows(".caption", new RegExp(`variant ${variant}`));
    await maze.shows(".challenge .remark", /does not check/);
    await maze.shows(".challenge a", "https://school.example/week3");
    assert.equal(await maze.element.locator(".count, .driver, .challenge input").count(), 0);
    answers.push(allPaths(await maze.grid()).length);
    assert.equal(String(answers.at(-1)), answer);
  }

  await maze.command("Share");
  assert.equal(await maze.button("A maze for each student").count(), 0);
  await maze.press("Mark answers");
  await fill(maze, "Key", "");
  await fill(maze, "Answers", `lovelace ada, ${answers[0]}\n${NAMES[1]}, 1000\nCy, 4`);
  await maze.shows(".message", /open the key/);
  const file = { name: "key.csv", mimeType: "text/csv", buffer: Buffer.from(key, "utf16le") };
  await maze.dialog.locator("input[type=file]").first().setInputFiles(file);
  await maze.shows("[role=status]", "1 right, 1 wrong, 1 missing and 1 unmatched");
  const shown = await maze.dialog.locator(".marks td:first-child").allTextContents();
  assert.deepEqual(
    shown.map((cell) => cell.split("\n")[0]),
    ["Cy", ...NAMES],
  );
  assert.equal(rowsOf(await saved("Marks (CSV)")).length, 4);
});

test("wherever loops are to be counted, it is said that two directions are one loop", async (t) => {
  const puzzle = { size: [4, 4], shape: "loop" };
  const { page, maze, saved } = await setHomework(t, { puzzle, list: "2" });
  const said = /two directions count as one/;
  await fill(maze, "Where to hand in", "my desk");
  const bank = await saved("Moodle XML");
  assert.match(bank, said);
  assert.doesNotMatch(bank, /my desk/);
  const [sheets] = await Promise.all([
    page.waitForEvent("popup"),
    maze.press("Worksheets to print"),
  ]);
  const sheet = await sheets.locator(".sheet").first().textContent();
  assert.match(sheet, said);
  assert.match(sheet, /Where to hand in: my desk/);
  for (const kind of ["hand-in", "guess"]) {
    await page.goto(`${open.url}#${encodeLink(puzzle, { title: kind, challenge: { kind } })}`);
    await maze.shows(".caption b", kind);
    await maze.shows(".remark", said);
  }
});

test("only a plain web address in a note is a link, and it shows where it leads", async (t) => {
  const text =
    "javascript:alert(1) ftp://a.example <a href=x>here</a> https://school.example@other.example http://[";
  const note = `See (https://a.example/b_(c)), HTTP://b.example/?q=1. Or https://аpple.example! ${text}`;
  const { maze } = await open(t, { url: `${open.url}#${encodeLink(MAZE, { note })}` });
  await maze.shows(".caption", /^\s*See \(https/);
  assert.ok((await maze.element.locator(".caption").textContent()).endsWith(`! ${text}`));
  const links = await maze.element
    .locator(".caption a")
    .evaluateAll((all) => all.map((a) => [a.textContent, a.href, a.target, a.rel]));
  const addresses = [
    "https://a.example/b_(c)",
    "http://b.example/?q=1",
    "https://xn--pple-43d.example/",
  ];
  assert.deepEqual(
    links,
    addresses.map((address) => [address, address, "_blank", "noopener noreferrer"]),
  );
});

test("each worksheet is one page of A4 and of Letter, and the key is apart", async (t) => {
  const { page, maze, saved } = await setHomework(t, { colorScheme: "dark" });
  const shown = async (name) =>
    (await Promise.all([page.waitForEvent("popup"), maze.press(name)]))[0];
  const sheets = await shown("Worksheets to print");
  await sheets.waitForLoadState();
  assert.deepEqual(await sheets.locator("h1").allTextContents(), Array(3).fill(TITLE));
  assert.equal(await sheets.title(), `${TITLE}: worksheets`);
  assert.match(
    await sheets.locator(".sheet").nth(1).innerText(),
    /José <img src=x>.*How many paths/s,
  );
  const widths = await sheets
    .locator("img")
    .evaluateAll((all) => all.map((it) => it.naturalWidth > 0));
  assert.deepEqual(widths, [true, true, true]);
  for (const format of ["A4", "Letter"])
    assert.equal(String(await sheets.pdf({ format })).match(/\/Type \/Page\b/g).length, 3, format);

  const key = await shown("Answer key to print");
  await key.waitForLoadState();
  const answers = rowsOf(await saved("Key (CSV)")).map((row) => row[3]);
  assert.deepEqual(await key.locator("td:last-child").allTextContents(), answers);
});

test("a Moodle bank has each maze as a picture and as text, and long answers as text", async (t) => {
  for (const [puzzle, type] of [
    [MAZE, "numerical"],
    [{ size: [45, 45], moves: "right-down" }, "shortanswer"],
  ]) {
    const { page, saved } = await setHomework(t, { puzzle });
    const xml = await saved("Moodle XML");
    assert.doesNotMatch(xml, /Lovelace|example\.org|lit\$/);
    const [category, ...questions] = await questionsIn(page, xml);
    assert.equal(category.name, `Mazeways/${TITLE.replaceAll("/", "//")}`);
    assert.equal(questions.length, 3);
    for (const [at, question] of questions.entries()) {
      const answer = count(parse(question.maze)[0]);
      const { name, picture, answers } = question;
      const wanted = [type, `Variant ${at + 1}: ${TITLE}`, "PNG", String(answer)];
      assert.deepEqual([question.type, name, picture, answers[0]], wanted);
      assert.equal(
        answers.includes(answer.toLocaleString("en")),
        type === "shortanswer" || answer < 1000n,
      );
    }
  }
});

test("answers are marked against what was handed out, though the form has changed since", async (t) => {
  const { maze, saved } = await setHomework(t);
  const rows = rowsOf(await saved("Key (CSV)"));
  await fill(maze, "Seed", "2");
  await maze.press("Mark answers");
  await fill(maze, "Answers", rows.map(([, , id, answer]) => `${id},${answer}`).join("\n"));
  await maze.shows("[role=status]", "3 right");
});

test("the columns and rows of a class list are shown, and chosen by keyboard", async (t) => {
  const list = "Name,Town\nAda,London\nBo,Oslo\nCy,Rome";
  const { page, maze, saved } = await setHomework(t, { list });
  await maze.shows(".refusal", /Which columns hold the students' names/);
  await maze.dialog.getByLabel("Column 1: Name").press("Home");
  await maze.shows("[role=status]", "3 students.");
  await maze.keys("Tab", "Tab", "Tab", "Tab", "Space");
  await maze.shows("[role=status]", "2 students.");
  const focused = await page.locator(":focus").last().getAttribute("aria-label");
  assert.equal(focused, "Use line 3: Bo Oslo");
  const names = rowsOf(await saved("Key (CSV)")).map((row) => row[1]);
  assert.deepEqual(names, ["Ada", "Cy"]);
});

test("a form's export is marked on a phone, with a tap for each thing that it leaves open", async (t) => {
  const list = "ID,Name\n1,Ada King\n2,Bo Li\n3,Cy Ng";
  const { maze, saved } = await setHomework(t, { list, ...PHONE });
  const [ada, bo, cy] = rowsOf(await saved("Key (CSV)")).map((row) => row[3]);
  await maze.press("Mark answers");
  const answers = `ID,Completion time,Email,Name,Who are you?,How many?,Right answer
1,1/2/26 9:00,anonymous,,Cy Ng,${cy},${cy}
2,1/2/26 9:30,anonymous,,Ada Kong,${ada},${ada}
3,1/2/26 9:40,anonymous,,Bo Li,0,${bo}
4,2/1/26 9:00,anonymous,,Bo Li,${bo},${bo}`;
  await fill(maze, "Answers", answers);
  await maze.shows(".refusal", /Which column holds the answers/);
  await maze.pick("Column 6: How many?", "Answer");
  await maze.press("Oldest first");
  await maze.shows("[role=status]", "2 right, 1 missing and 1 unmatched");
  await maze.press("Yes, it is Ada King");
  await maze.shows("[role=status]", "3 right");
  await maze.dialog.locator("button:focus", { hasText: "Undo" }).waitFor();
  await maze.dialog.getByLabel("Use line 5").uncheck();
  await maze.shows("[role=status]", "2 right and 1 wrong");
  await maze.press("Undo taking Ada Kong for Ada King");
  await maze.shows("[role=status]", "1 right, 1 wrong, 1 missing and 1 unmatched");
  await maze.dialog.locator(".marks:focus").waitFor();
  assert.ok(await maze.dialog.evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth));
});

test("a doubtful row and column are asked about, and an assumed order can be turned", async (t) => {
  const list = "Oppilas,Pisteet\nAda King,1200\nBo Li,1300";
  const { maze, saved } = await setHomework(t, { list, ...PHONE });
  await maze.shows(".refusal", /Is line 1, .*a student/);
  await maze.press("No, leave it out");
  await maze.shows(".refusal", /the students' IDs/);
  await maze.pick("Column 2: Pisteet", "Not used");
  await maze.shows("[role=status]", "2 students.");
  const [[, name, id, answer]] = rowsOf(await saved("Key (CSV)"));
  assert.deepEqual([name, id], ["Ada King", ""]);

  await maze.press("Mark answers");
  await fill(maze, "Answers", `Ada King, 0\nAda King, ${answer}`);
  await maze.shows(".message", /furthest down counts/);
  await maze.shows("[role=status]", "1 right and 1 missing");
  await maze.press("Newest first");
  await maze.shows("[role=status]", "1 wrong and 1 missing");
});

test("a namesake is picked on a phone, where long addresses fit", async (t) => {
  const list = "Sam Lee,slee@example.org\nSam Lee,slee2@example.org";
  const { maze, saved } = await setHomework(t, { list, ...PHONE });
  const [first, second] = rowsOf(await saved("Key (CSV)")).map((row) => row[3]);
  await maze.press("Mark answers");
  const answers = `Sam Lee,slee2@example.org,${second}\nSam Lee,samuel.lee.home@example.com,${first}`;
  await fill(maze, "Answers", answers);
  await maze.shows("[role=status]", "1 right, 1 missing and 1 unmatched");
  const marks = maze.dialog.locator(".marks");
  assert.ok(await marks.evaluate((it) => it.scrollWidth <= it.clientWidth));
  await maze.press("Yes, it is slee@example.org");
  await maze.shows("[role=status]", "2 right");
});

test("an example's note does not go to the students", async (t) => {
  const { maze } = await open(t);
  await maze.openExample("Right and down");
  await maze.command("Share");
  await maze.press("A maze for each student");
  await fill(maze, "Title", "Week 1");
  await fill(maze, "Class list", "2");
  const link = await maze.dialog.getByLabel("Open variant 1").getAttribute("href");
  const { title, note } = decodeLink(link);
  assert.deepEqual([title, note], ["Week 1, variant 1", undefined]);
});
