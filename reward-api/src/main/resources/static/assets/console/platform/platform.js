import { ask } from "../../common/dialog.js";
import { Declined } from "../../common/http.js";
import { count, localTime, translator } from "../../common/language.js";
import { h } from "../../common/view.js";
import { choiceField, field } from "../form/fields.js";
import { Form } from "../form/form.js";
import { awaited, card, heading, table } from "../support/components.js";
import { use, useAll } from "../support/data.js";
import { words } from "../support/messages.js";
import { api } from "../support/session.js";
import { may, state } from "../support/state.js";
import { auditCard } from "./audit.js";

const t = translator({
  webhooks: ["Webhooks", "웹훅"],
  off: [
    "Not set up. It is turned on in the service's settings.",
    "설정되어 있지 않습니다. 서비스 설정에서 켤 수 있습니다.",
  ],
  behind: ["Behind", "밀린 수"],
  delivered: ["Last delivery", "마지막 전달"],
  error: ["Last error", "마지막 오류"],
  rewind: ["Send again", "다시 보내기"],
  sure: ["Send events to {0} again?", "{0} 웹훅에 이벤트를 다시 보낼까요?"],
  again: [
    "Events since {0}: {1}. It gets those of its types again, under new delivery ids, and newer ones wait behind them.",
    "{0} 이후의 이벤트 {1}건 중 받는 유형을 새 전달 ID로 다시 보냅니다. 새 이벤트는 그 뒤에 전달됩니다.",
  ],
  nothing: ["It has been sent nothing since then.", "그 시각 이후에 보낸 이벤트가 없습니다."],
  rewound: ["They are being sent again.", "다시 보내는 중입니다."],
  topic: ["Topic that is read", "읽는 토픽"],
  events: ["Events topic", "이벤트 토픽"],
  fine: ["The broker answers, and messages are being acted on.", "브로커가 응답하며 메시지를 처리하고 있습니다."],
  trouble: [
    "Messages are waiting. The counts below may be old.",
    "메시지가 처리되지 않고 있습니다. 아래 수치는 최신이 아닐 수 있습니다.",
  ],
  MISSING: ["The broker has no such topic.", "브로커에 없는 토픽입니다."],
  DENIED: ["The service's user may not read it.", "서비스 계정에 읽기 권한이 없습니다."],
  unreadable: ["Some topics cannot be read.", "읽을 수 없는 토픽이 있습니다."],
  strangers: [
    "Others are in this consumer group, and take some of its messages: {0}",
    "다른 소비자가 같은 그룹에 있어 메시지 일부를 가져갑니다: {0}",
  ],
  deadLetter: ["This node's last dead letter:", "이 노드의 마지막 처리 불가 메시지:"],
});

/** @typedef {{behind: number, lastDeliveredAt: string | null, lastError: string | null}} Progress */

/** @type {(title: string, relays: (Progress & {name: string, url?: string})[]) => View} */
function relayTable(title, relays) {
  return table(
    [title, t("behind"), t("delivered"), t("error")],
    relays.map(({ name, url, behind, lastDeliveredAt, lastError }) => [
      [name, url && h("p.soft", {}, url)],
      count(behind),
      lastDeliveredAt ? localTime(lastDeliveredAt) : "–",
      lastError ? h("p.note.bad", { lang: "en" }, lastError) : "–",
    ]),
  );
}

export function platformScreen() {
  const webhooks = useAll("/internal/webhooks?");
  return [
    heading(words("platform")),
    card(
      t("webhooks"),
      !webhooks
        ? awaited("/internal/webhooks?")
        : webhooks.length > 0
          ? [relayTable(words("name"), webhooks), may("administer") && rewindForm(webhooks.map(({ name }) => name))]
          : h("p.soft", {}, t("off")),
    ),
    card("Kafka", state.settings.kafka ? kafka() : h("p.soft", {}, t("off"))),
    auditCard(),
  ];
}

/** @param {string[]} names */
function rewindForm(names) {
  const form = new Form("rewind", { name: names[0] });
  const rewind = form.request("rewind", {
    build: async () => {
      const [name, from] = [form.value("name"), form.value("from")];
      const path = `/webhooks/${encodeURIComponent(name)}/rewind`;
      const { events } = await api("GET", `/console${path}?from=${from}`);
      if (events === 0) throw new Declined(t("nothing"));
      return (
        (await ask(t("sure", name), t("rewind"), h("p", {}, t("again", localTime(from), events)))) && [
          ["POST", `/internal${path}`, { from }],
        ]
      );
    },
    done: () => t("rewound"),
  });
  return form.view(
    ".row",
    "rewind",
    rewind,
    choiceField(
      form,
      "name",
      names.map((name) => [name, name]),
    ),
    field(form, "from", "time", { required: true }),
    h("button", {}, t("rewind")),
  );
}

function kafka() {
  const now = use("/console/kafka");
  if (!now) return awaited("/console/kafka");
  return [
    now.lastError
      ? h("p.note.bad", {}, t("trouble"), h("br"), h("span", { lang: "en" }, now.lastError))
      : Object.values(now.access).every((access) => access === "OK")
        ? h("p.note.good", {}, t("fine"))
        : h("p.note.bad", {}, t("unreadable")),
    now.strangers.length > 0 && h("p.note.warn", {}, t("strangers", now.strangers.join(", "))),
    now.lastDeadLetter && h("p.note.warn", {}, t("deadLetter"), h("br"), h("span", { lang: "en" }, now.lastDeadLetter)),
    table(
      [t("topic"), t("behind")],
      Object.entries(now.behind).map(([topic, behind]) => [
        topic,
        (now.access[topic] ?? "OK") === "OK" ? count(behind) : h("p.note.bad", {}, t(now.access[topic])),
      ]),
    ),
    now.events && relayTable(t("events"), [{ name: now.eventsTopic, ...now.events }]),
  ];
}
