// Holds what is chosen, and redraws when that or the job changes.

import { showBoard } from "./board.js";
import { shareColours } from "./colours.js";
import { byId, say } from "./dom.js";
import { Feed } from "./feed.js";
import { GroupPicker } from "./groups.js";
import { showHealth } from "./health.js";
import { showRanks } from "./ranks.js";
import { showState } from "./state.js";
import { showRevisions, showSteps } from "./timeline.js";
import * as words from "./words.js";

// The group, and while paused the window's end. They are in the address, so a reload keeps them.
const choice = new URLSearchParams(location.hash.slice(1));
let revisionChosen;
let health;
let connected = false;
let view = { steps: [] };

const picker = new GroupPicker((group) => choose({ group, until: choice.get("until") }));
const feed = new Feed({
  health(newest) {
    health = newest;
    connected = true;
    words.showTimesIn(health.zone);
    showStatus();
  },
  boards(newest) {
    view = newest;
    // Left to itself, the server shows whichever group is newest.
    if (view.group && !choice.has("group")) choose({ group: view.group, until: choice.get("until") });
    showBoards();
    showStatus();
  },
  lost() {
    connected = false;
    showStatus();
  },
});

function choose(changes) {
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) choice.delete(name);
    else choice.set(name, value);
  }
  revisionChosen = undefined;
  history.replaceState(null, "", `#${choice}`);
  feed.follow(choice.toString());
}

const isPaused = () => choice.has("until");
const pauseAt = (step) => step && choose({ until: step.end });
const resume = () => choose({ until: null });
const togglePause = () => (isPaused() ? resume() : pauseAt(view.steps[view.chosen]));
const toOldest = () => pauseAt({ end: view.oldest });

/** Counts from the window last asked for, as keys may come faster than answers. */
function step(by) {
  const asked = view.steps.findIndex((each) => String(each.end) === choice.get("until"));
  pauseAt(view.steps[(asked < 0 ? view.chosen : asked) + by]);
}

function chooseRevision(revision) {
  if (!isPaused()) togglePause();
  revisionChosen = revision === view.revisions.at(-1) ? undefined : revision.revision;
  showBoards();
}

function showStatus() {
  showState(health, connected, "chosen" in view);
  if (!health) return;
  showHealth(health);
  const moving = health.status === "running";
  say("pause", isPaused() ? (moving ? "Resume" : "Newest") : "Pause");
  byId("pause").classList.toggle("paused", isPaused());
}

function showBoards() {
  const { steps, chosen, revisions, previous, group } = view;
  picker.show(group);
  byId("boards").hidden = chosen === undefined;
  if (chosen === undefined) return;
  const revision = revisions.find((each) => each.revision === revisionChosen) ?? revisions.at(-1);
  const entries = [...(revision?.entries ?? []), ...steps.toReversed().flatMap((each) => each.leaders)];
  shareColours(entries.map((entry) => entry.key));
  showBoard(steps[chosen], revision, previous, group);
  showRanks(steps, steps[chosen], pauseAt);
  showSteps(steps, steps[chosen], pauseAt);
  showRevisions(revisions, revision, chooseRevision);
  byId("oldest").ariaDisabled = byId("earlier").ariaDisabled = chosen === 0;
  byId("later").ariaDisabled = chosen === steps.length - 1;
  const limit = Math.max(1, steps.filter((each) => each.timing !== "empty").length);
  byId("download").href = `api/boards.csv?${new URLSearchParams({ group, limit, until: steps.at(-1).end })}`;
}

function switchTheme() {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = localStorage.theme = dark ? "light" : "dark";
}

const KEYS = {
  ArrowLeft: () => step(-1),
  ArrowRight: () => step(1),
  Home: toOldest,
  End: resume,
  " ": togglePause,
  "/": () => byId("group").focus(),
};

document.onkeydown = (event) => {
  const taken = event.target.matches(event.key === " " ? "input, button" : "input");
  if (event.key in KEYS && "chosen" in view && !taken && !(event.altKey || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    KEYS[event.key]();
  }
};
byId("oldest").onclick = toOldest;
byId("earlier").onclick = () => step(-1);
byId("later").onclick = () => step(1);
byId("pause").onclick = togglePause;
byId("theme").onclick = switchTheme;
window.onresize = () => {
  showBoards();
  showStatus();
};
window.onhashchange = () => location.reload();

if (localStorage.theme) document.documentElement.dataset.theme = localStorage.theme;
feed.follow(choice.toString());
