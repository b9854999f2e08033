// Playwright cannot drive Debian's Firefox, so a page does, and reports by asking for a file.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { findProgram, scratch, serve, until } from "./support.mjs";

async function visit() {
  const until = async (check) => {
    while (!check()) await new Promise((resolve) => setTimeout(resolve, 50));
  };
  const passed = [];
  const report = (text) => fetch(`report/${encodeURIComponent(text)}`);
  setTimeout(() => report(`only ${passed}`), 90_000);
  const inner = document.querySelector("iframe").contentWindow;
  const find = (selector) => inner.document.querySelector(selector);
  const button = (name) =>
    [...inner.document.querySelectorAll("button")].find((each) => each.textContent === name);

  await until(() => find("#view[data-shown]"));
  const first = find("#pond").toDataURL();
  await until(() => find("#pond").toDataURL() !== first);
  passed.push("water");
  button("Photo").click();
  await until(() => button("Open a photo"));
  const given = new inner.DataTransfer();
  given.items.add(new inner.File([await (await fetch("lake.jpg")).blob()], "lake.jpg"));
  inner.dispatchEvent(new inner.DragEvent("drop", { dataTransfer: given }));
  await until(() => button("Bring its water to life"));
  button("Bring its water to life").click();
  await until(() => button("This is water"));
  passed.push("photo");
  await import("./ripple-water.js");
  const tag = Object.assign(document.createElement("ripple-water"), { src: "lake.jpg" });
  tag.style.width = "200px";
  document.body.prepend(tag);
  const canvas = tag.shadowRoot.querySelector("canvas");
  await until(() => !canvas.hidden);
  const calm = canvas.toDataURL();
  await until(() => canvas.toDataURL() !== calm);
  passed.push("tag");
  await report(`all of ${passed}`);
}

test("the app and the tag run in Firefox", async (t) => {
  const site = await serve(t, {
    "lake.jpg": readFileSync(new URL("../../assets/beds/50-lake.jpg", import.meta.url)),
    "visit.html": `<iframe src="./" width="640" height="400"></iframe>
      <script>onload = ${visit}</script>`,
  });
  // Its own services are sent to a proxy, which is this test's host, and so go nowhere.
  const profile = join(scratch, "firefox");
  const preferences = { type: 1, http: "127.0.0.1", ssl: "127.0.0.1" };
  preferences.http_port = preferences.ssl_port = Number(new URL(site.url).port);
  mkdirSync(profile);
  writeFileSync(
    join(profile, "user.js"),
    Object.entries(preferences)
      .map(([name, value]) => `user_pref("network.proxy.${name}", ${JSON.stringify(value)});\n`)
      .join(""),
  );
  const firefox = spawn(
    findProgram("firefox-esr"),
    ["--headless", "--no-remote", "--profile", profile, `${site.url}visit.html`],
    { stdio: "ignore", env: { ...process.env, HOME: scratch } },
  );
  const ended = once(firefox, "exit");
  t.after(() => firefox.kill() && ended);
  const isReport = (name) => name.startsWith("report/");
  const report = await until("a report", () => site.requests.find(isReport), 150);
  assert.equal(decodeURIComponent(report), "report/all of water,photo,tag");
});
