// The box office: blocking seats, finding who has one, and booking house seats.
import { call, Declined } from "../../common/http.js";
import { translator } from "../../common/language.js";
import { badge, button, h, labelled, row, select } from "../../common/view.js";
import { Hall, lookOf } from "../../hall/hall.js";
import { hallMap } from "../../hall/map.js";
import { field } from "../form/fields.js";
import { Form } from "../form/form.js";
import { awaited, card, panel } from "../support/components.js";
import { readAgain, use } from "../support/data.js";
import { words } from "../support/messages.js";
import { api } from "../support/session.js";
import { act, may, redraw } from "../support/state.js";
import { houseSeatsForm } from "./house.js";

const t = translator({
  noPlan: ["This reward has no seat plan.", "좌석 배치가 없는 리워드입니다."],
  aClick: ["A click selects", "누를 때 선택"],
  seat: ["One seat", "좌석 하나"],
  row: ["Its row", "열 전체"],
  section: ["Its section", "구역 전체"],
  category: ["Its category", "등급 전체"],
  addAll: ["Select a whole section or category", "구역 또는 등급 전체 선택"],
  selected: ["Selected: {0}, of which blocked: {1}, held or paid: {2}", "선택 {0}석 (차단 {1}석, 선점·결제 {2}석)"],
  block: ["Block", "차단"],
  unblock: ["Unblock", "차단 해제"],
  clear: ["Clear", "선택 해제"],
  blocked: ["Blocked: {0}.", "{0}석을 차단했습니다."],
  unblocked: ["Unblocked: {0}.", "{0}석의 차단을 해제했습니다."],
  find: ["Find", "찾기"],
  whoHas: ["Who has a seat", "좌석 조회"],
  unknown: ["The plan has no seat {0}.", "배치도에 {0} 좌석이 없습니다."],
  several: ["That could be any of {0}.", "다음 중 어느 좌석인지 알 수 없습니다: {0}"],
  select: ["Select", "선택"],
  nobody: ["Nobody has {0}.", "{0} 좌석은 비어 있습니다."],
  open: ["Open its reservation", "예약 보기"],
  selectIt: ["Select this seat", "이 좌석 선택"],
});

/** Well within the size of a JSON body. */
const BYTES_A_CALL = 200_000;
const REACHES = /** @type {const} */ (["seat", "row", "section", "category"]);

/** @type {Map<string, Hall>} The last one that was laid out, by its plan. */
const halls = new Map();
let office = {
  planId: "",
  chosen: new Set([""]),
  reach: "seat",
  group: "",
  asked: "",
  goTo: /** @type {string[]} */ ([]),
};

/**
 * @param {Reward} reward
 * @param {number} every
 * @returns {Hall | undefined}
 */
export function useHall({ rewardId, seatPlanId }, every) {
  const path = `/internal/rewards/${rewardId}/seats`;
  return use(`${path}#${seatPlanId} ${every}`, every, async () => {
    const { seats } = await call("GET", path, undefined, {}, 60_000);
    const hall = halls.get(String(seatPlanId)) ?? (await Hall.of(seats));
    hall.update(seats);
    halls.clear();
    halls.set(String(seatPlanId), hall);
    return hall;
  });
}

/**
 * The seat's own label, if what was typed can mean only one.
 * @type {(hall: Hall | undefined, typed: string) => string}
 */
export function labelOf(hall, typed) {
  const found = hall?.find(typed) ?? [];
  return found.length === 1 ? found[0].seat : typed;
}

/** @param {Reward} reward */
export function seatsScreen(reward) {
  if (!reward.seatPlanId) return h("p.card", {}, t("noPlan"));
  const every = Math.min(5000, 1500 + Number(reward.totalQuantity) / 10);
  const hall = useHall(reward, every);
  if (!hall) return awaited(`/internal/rewards/${reward.rewardId}/seats#${reward.seatPlanId} ${every}`);
  if (office.planId !== reward.seatPlanId)
    office = { planId: reward.seatPlanId, chosen: new Set(), reach: "seat", group: "", asked: "", goTo: [] };
  const { chosen } = office;
  const seats = hall.seats.filter(({ seat }) => chosen.has(seat));
  const pick = (/** @type {Seat} */ seat) => {
    office.asked =
      !may("manage") || (office.reach === "seat" && isTaken(seat) && !chosen.has(seat.seat)) ? seat.seat : "";
    if (!office.asked)
      choose(
        hall.seats.filter((other) => reaches(seat, other)),
        !chosen.has(seat.seat),
      );
    redraw();
  };
  const clear = () => choose(seats, false);
  const block = (/** @type {"block" | "unblock"} */ verb) => () =>
    act(async () => {
      for (const labels of inCalls([...chosen]))
        await api("POST", `/internal/rewards/${reward.rewardId}/seats/${verb}`, { seats: labels });
      await readAgain();
      clear();
      return t(`${verb}ed`, seats.length);
    });
  const idle = { "aria-disabled": seats.length === 0 };
  return h(
    "div.office",
    {},
    h(
      "section.card",
      {},
      hallMap(office.planId, {
        hall,
        look: (seat) => (chosen.has(seat.seat) ? "chosen" : lookOf(seat)),
        looks: ["chosen", "held", "sold", "blocked"],
        pick,
        goTo: office.goTo,
      }),
    ),
    h(
      "div.stack",
      {},
      card(
        t("whoHas"),
        finder(reward, hall),
        h("div", { id: "owner", role: "status" }, office.asked && owner(reward, hall)),
      ),
      may("manage") &&
        panel(
          "selection",
          selectors(hall),
          h(
            "p",
            { role: "status" },
            t("selected", seats.length, seats.filter((seat) => seat.blocked).length, seats.filter(isTaken).length),
          ),
          row(
            button(t("block"), block("block"), ".primary", idle),
            button(t("unblock"), block("unblock"), "", idle),
            button(t("clear"), clear, "", idle),
          ),
        ),
      may("manage") && houseSeatsForm(reward, seats, clear),
    ),
  );
}

/** @param {Seat} seat */
function isTaken({ status }) {
  return status === "HELD" || status === "SOLD";
}

/** @type {(seat: Seat, other: Seat) => boolean} */
function reaches(seat, other) {
  if (office.reach === "category") return seat.category === other.category;
  return office.reach === "seat"
    ? seat === other
    : seat.section === other.section && (office.reach === "section" || seat.row === other.row);
}

/** @type {(seats: Seat[], selected: boolean) => void} */
function choose(seats, selected) {
  seats.forEach(({ seat }) => office.chosen[selected ? "add" : "delete"](seat));
  redraw();
}

/** @param {string[]} labels */
function inCalls(labels) {
  const longest = labels.reduce((most, label) => Math.max(most, label.length), 1);
  const size = Math.floor(BYTES_A_CALL / (3 * longest + 3));
  return Array.from({ length: Math.ceil(labels.length / size) }, (_, i) => labels.slice(i * size, (i + 1) * size));
}

/** @param {Hall} hall */
function selectors(hall) {
  const groups = [
    ...hall.sections.filter(({ name }) => name).map(({ name, seats }) => ({ name, seats: () => seats })),
    ...hall.categories.map((category) => ({
      name: `${words("category")}: ${category}`,
      seats: () => hall.seats.filter((seat) => seat.category === category),
    })),
  ];
  return [
    labelled(
      t("aClick"),
      select(
        office.reach,
        REACHES.map((reach) => [reach, t(reach)]),
        (reach) => (office.reach = reach),
        { name: "reach" },
      ),
    ),
    groups.length > 0 &&
      h(
        "div.row",
        {},
        h(
          "label.field",
          {},
          t("addAll"),
          select(
            office.group,
            [["", "…"], ...groups.map(({ name }, i) => /** @type {[string, string]} */ ([`${i}`, name]))],
            (i) => (office.group = i),
            { name: "group" },
          ),
        ),
        button(t("select"), () => office.group && choose(groups[Number(office.group)].seats(), true), "", {
          id: "select-group",
        }),
      ),
  ];
}

/** @type {(reward: Reward, hall: Hall) => View} */
function finder({ rewardId }, hall) {
  const form = new Form(`seat search ${rewardId}`, {});
  const find = async () => {
    const wanted = form.value("seat").trim();
    const found = hall.find(wanted).map(({ seat }) => seat);
    office.asked = "";
    if (found.length !== 1)
      throw new Declined(found.length === 0 ? t("unknown", wanted) : t("several", found.slice(0, 5).join(", ")));
    Object.assign(office, { asked: found[0], goTo: found });
  };
  return form.view(
    ".row",
    undefined,
    () => act(find),
    field(form, "seat", "text", { required: true, placeholder: hall.seats[0].seat }),
    h("button", {}, t("find")),
  );
}

/** @type {(reward: Reward, hall: Hall) => View} */
function owner({ rewardId }, hall) {
  const { asked } = office;
  const path = `/internal/reservations?${new URLSearchParams({ rewardId, seat: asked })}`;
  /** @type {Reservation[] | undefined} */
  const found = use(path)?.items;
  /** @type {string | undefined} A house seat's guest. A seat that was booked with no reference may name them as its reason. */
  const guest =
    found?.[0] &&
    (found[0].reference ?? use(`/internal/reservations/${found[0].fundingId}`, 60_000)?.history?.[0]?.reason);
  const it = hall.seats.filter(({ seat }) => seat === asked);
  return h(
    "div.note.stack",
    {},
    !found
      ? awaited(path)
      : found.length === 0
        ? t("nobody", asked)
        : [
            h(
              "p",
              {},
              h("strong", {}, asked),
              " ",
              badge(found[0].status),
              h("br"),
              guest && [guest, h("br")],
              `${words("userId")} `,
              h("code", {}, found[0].userId),
            ),
            h("a.button", { href: `#/reservations/${found[0].fundingId}` }, t("open")),
          ],
    may("manage") && button(t("selectIt"), () => choose(it, true)),
  );
}
