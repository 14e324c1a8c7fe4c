// What a platform's checkout does, less the money: read the amount, and confirm with that amount.
import { call } from "../common/http.js";
import { price, translator } from "../common/language.js";
import { button, h, show, topBar } from "../common/view.js";

const t = translator({
  title: ["Pretend payment", "모의 결제"],
  warning: [
    "This is a demo. No money moves, and no card is asked for.",
    "데모입니다. 실제 결제는 이루어지지 않습니다.",
  ],
  pay: ["Pretend to pay {0}", "{0} 모의 결제하기"],
  refused: [
    "This can no longer be paid for. A real platform would refund you now.",
    "더 이상 결제할 수 없습니다. 실제 플랫폼이라면 지금 환불합니다.",
  ],
  back: ["Back to the rewards", "리워드로 돌아가기"],
});

/** @param {View} content */
function draw(content) {
  show([
    topBar(),
    h(
      "main.card.stack.alone",
      {},
      h("h1", {}, t("title")),
      h("p.note.warn", {}, t("warning")),
      content,
      h("a.button", { href: "/" }, t("back")),
    ),
  ]);
}

function fail() {
  draw(h("p.note.bad", { role: "alert" }, t("refused")));
}

const fundingId = encodeURIComponent(new URLSearchParams(location.search).get("fundingId") ?? "");
Promise.all([
  call("GET", `/internal/reservations/${fundingId}`),
  call("GET", "/internal/projects/00000000-0000-4000-8000-000000000000"),
  call("GET", "/console/settings"),
]).then(([{ totalAmount, userId }, { currency }, { digits }]) => {
  const money = { currency, currencyDigits: digits[currency] };
  const pay = () =>
    call("POST", `/internal/rewards/confirm-reservations/${fundingId}?expectedAmount=${totalAmount}`, undefined, {
      "X-User-Id": userId,
    }).then(() => location.assign("/"), fail);
  draw(button(t("pay", price(totalAmount, money)), pay, ".primary"));
}, fail);
