// Which screen each address shows.
import { moneyScreen } from "./money/money.js";
import { auditCard } from "./platform/audit.js";
import { keysScreen } from "./platform/keys.js";
import { platformScreen } from "./platform/platform.js";
import { endingCard } from "./projects/ending.js";
import { overview } from "./projects/overview.js";
import { poolsScreen } from "./projects/pools.js";
import { projectHeading, projectList, projectSettings, useProject } from "./projects/projects.js";
import { deletionCard } from "./projects/removal.js";
import { reservationScreen } from "./reservations/reservation.js";
import { reservationsScreen } from "./reservations/reservations.js";
import { historyScreen } from "./rewards/history.js";
import { offered, rewardHeading, saleScreen } from "./rewards/reward.js";
import { roomScreen } from "./rewards/room.js";
import { newRewardScreen, termsScreen } from "./rewards/terms.js";
import { planScreen } from "./seats/plan.js";
import { seatsScreen } from "./seats/seats.js";
import { awaited, heading } from "./support/components.js";
import { use } from "./support/data.js";
import { words } from "./support/messages.js";
import { may, state } from "./support/state.js";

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
