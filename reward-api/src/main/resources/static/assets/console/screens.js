import { may, state } from "./state.js";
import { deletionCard } from "./removal.js";
import { keysScreen } from "./keys.js";
// Which screen each address shows.
import { auditCard } from "./audit.js";
import { use } from "./data.js";
import { endingCard } from "./ending.js";
import { historyScreen } from "./history.js";
import { words } from "./messages.js";
import { moneyScreen } from "./money.js";
import { overview } from "./overview.js";
import { awaited, heading } from "./components.js";
import { planScreen } from "./plan.js";
import { platformScreen } from "./platform.js";
import { poolsScreen } from "./pools.js";
import { projectHeading, projectList, projectSettings, useProject } from "./projects.js";
import { reservationScreen } from "./reservation.js";
import { reservationsScreen } from "./reservations.js";
import { offered, rewardHeading, saleScreen } from "./reward.js";
import { roomScreen } from "./room.js";
import { seatsScreen } from "./seats.js";
import { newRewardScreen, termsScreen } from "./terms.js";

/** @typedef {import("../common/view.js").View} View */

/** @type {Map<string, (project: Project) => View>} */
const OF_A_PROJECT = new Map(
  Object.entries({
    pools: poolsScreen,
    settings: (/** @type {Project} */ project) => [
      projectSettings(project),
      endingCard(project),
      auditCard(project.projectId),
      may("administer") && deletionCard(project),
    ],
  }),
);

/** @type {Map<string, (reward: Reward, project: Project) => View>} */
const OF_A_REWARD = new Map(
  Object.entries({
    settings: termsScreen,
    seats: seatsScreen,
    plan: planScreen,
    room: roomScreen,
    history: historyScreen,
  }),
);

/** @returns {View} */
export function screen() {
  const [path, query] = location.hash.split("?");
  const [, kind, id, part] = path.split("/").map((each) => each.replace(/[^\w-]/g, ""));
  if (kind === "platform" && !state.settings.projectIds) return platformScreen();
  if (kind === "keys" && may("administer")) return keysScreen();
  if (kind === "reservations") return id ? reservationScreen(id) : reservationsScreen(new URLSearchParams(query));
  if (kind === "projects" && id) return ofProject(id, part, new URLSearchParams(query));
  return kind === "rewards" && id ? ofReward(id, part) : projectList();
}

/** @param {string} path */
function unread(path) {
  return [heading(words("console"), [["#/", words("projects")]]), awaited(path)];
}

/** @type {(projectId: string, part: string, address: URLSearchParams) => View} */
function ofProject(projectId, part, address) {
  const project = useProject(projectId);
  if (!project) return unread(`/internal/projects/${projectId}`);
  if (part === "money") return [projectHeading(project), moneyScreen(project, address)];
  if (!may("manage")) return [projectHeading(project), overview(project), auditCard(projectId)];
  return part === "new-reward"
    ? newRewardScreen(project)
    : [projectHeading(project), (OF_A_PROJECT.get(part) ?? overview)(project)];
}

/** @type {(rewardId: string, part: string) => View} */
function ofReward(rewardId, part) {
  const reward = use(`/internal/rewards/${rewardId}`, 1000);
  const project = reward && useProject(reward.projectId);
  if (!project) return unread(`/internal/rewards/${rewardId}`);
  return [rewardHeading(reward, project), ((offered(part) && OF_A_REWARD.get(part)) || saleScreen)(reward, project)];
}
