import { Declined, Refused } from "../../common/http.js";
import { translator } from "../../common/language.js";
import { fieldName } from "./messages.js";

/** @type {Record<string, [string, string]>} */
const REFUSALS = {
  UNAUTHENTICATED: ["Please sign in again. What you typed is kept.", "다시 로그인해 주세요. 입력한 내용은 보관됩니다."],
  FORBIDDEN: ["Your key may not do that.", "이 키로는 할 수 없는 작업입니다."],
  REWARD_NOT_FOUND: ["There is no such reward. It may have been deleted.", "없거나 삭제된 리워드입니다."],
  OPTION_NOT_FOUND: ["That option has been deleted.", "삭제된 옵션입니다."],
  POOL_NOT_FOUND: ["That pool has been deleted.", "삭제된 공유 재고입니다."],
  PROJECT_NOT_FOUND: ["There is no such project.", "없는 프로젝트입니다."],
  SEAT_NOT_FOUND: ["That seat is not in the plan.", "배치도에 없는 좌석입니다."],
  RESERVATION_NOT_FOUND: ["There is no such reservation.", "없는 예약입니다."],
  WAITING_ROOM_NOT_FOUND: ["The room is closed already.", "이미 닫힌 대기열입니다."],
  STOCK_IN_USE: [
    "That would take away units or seats that are held or paid, or a pool that is drawn on.",
    "선점·결제된 수량이나 좌석, 또는 사용 중인 공유 재고가 있어 할 수 없습니다.",
  ],
  REWARD_CHANGED: [
    "Someone has changed this meanwhile. Check it, and try again.",
    "그사이 다른 사람이 내용을 바꿨습니다. 확인 후 다시 시도해 주세요.",
  ],
  PROJECT_ENDED: ["The project has ended, so that is no longer possible.", "종료된 프로젝트라서 할 수 없습니다."],
  REWARD_ENDED: ["That reward was cancelled.", "취소된 리워드입니다."],
  ALREADY_REDEEMED: [
    "Some of that has been shipped or used. Undo the redemption first.",
    "이미 사용·발송된 항목이 있습니다. 먼저 되돌려 주세요.",
  ],
  NOT_IN_RESERVATION: [
    "The reservation does not have that. Check its items.",
    "예약에 없는 항목입니다. 내용을 확인해 주세요.",
  ],
  RESERVATION_CHANGED: [
    "The reservation or its price has changed meanwhile, so nothing was done. Check it, and try again.",
    "그사이 예약이나 가격이 바뀌어 처리하지 않았습니다. 확인 후 다시 시도해 주세요.",
  ],
  KEY_EXISTS: [
    "A key has that name already. If its token was never shown, revoke it and make it again.",
    "같은 이름의 키가 있습니다. 토큰을 받지 못했다면 폐기한 뒤 다시 만들어 주세요.",
  ],
  KEY_NOT_FOUND: ["That key has been revoked already.", "이미 폐기된 키입니다."],
  WEBHOOK_NOT_FOUND: ["There is no such webhook.", "없는 웹훅입니다."],
  PURCHASE_LIMIT: ["That is more than one person may have.", "1인 구매 한도를 넘습니다."],
  SALE_NOT_OPEN: ["The sale has not opened yet.", "아직 오픈 전입니다."],
  WAITING_ROOM_REQUIRED: ["That reward is sold through its waiting room.", "대기열로만 판매하는 리워드입니다."],
  OUT_OF_STOCK: ["There are not that many left.", "남은 수량이 부족합니다."],
  SEAT_TAKEN: ["One of those seats is held or paid.", "이미 선점되었거나 결제된 좌석이 있습니다."],
  SALE_CLOSED: ["The sale has closed.", "판매가 마감되었습니다."],
  OPTION_REQUIRED: ["An option or a ticket type is needed.", "옵션이나 권종을 선택해야 합니다."],
  WRONG_CATEGORY: ["That ticket type is not for those seats.", "이 좌석에 쓸 수 없는 권종입니다."],
  MAIN_REWARD_REQUIRED: [
    "An add-on cannot be left without its main reward.",
    "추가 상품은 기본 리워드와 함께 있어야 합니다.",
  ],
  RESERVATION_NOT_HELD: ["That reservation is not on hold any more.", "더 이상 선점 중인 예약이 아닙니다."],
  RESERVATION_CLOSED: ["That reservation has ended.", "이미 끝난 예약입니다."],
  RESERVATION_EXPIRED: ["That hold has expired.", "만료된 선점입니다."],
  TOO_LARGE: [
    "That is too large. A plan may be 5 MiB, with 100,000 seats and 8 MiB of their names.",
    "너무 큽니다. 좌석 배치는 5 MiB, 100,000석, 좌석 이름 합계 8 MiB까지입니다.",
  ],
  INVALID_SEAT_PLAN: ["The plan cannot be read as it is.", "좌석 배치 파일을 읽을 수 없습니다."],
  undecided: [
    "The service did not answer. Nothing that you typed is lost, and trying again is safe.",
    "서비스가 응답하지 않습니다. 입력한 내용은 그대로이며, 다시 시도해도 안전합니다.",
  ],
  other: ["That is not possible.", "처리할 수 없는 요청입니다."],
  nameTaken: ["{0}: another option has it already.", "{0}: 다른 옵션이 이미 쓰고 있습니다."],
  afterOpening: ["{0}: it must be after the opening.", "{0}: 오픈 이후여야 합니다."],
  soon: ["{0}: it must be in the future, and within 90 days.", "{0}: 지금부터 90일 이내여야 합니다."],
  future: ["{0}: it must be in the future.", "{0}: 지금 이후여야 합니다."],
  keyName: [
    "{0}: use letters and digits, with spaces or . _ @ : - between them.",
    "{0}: 글자와 숫자, 그 사이의 공백과 . _ @ : - 만 쓸 수 있습니다.",
  ],
  allOrNone: ["{0}: all options must have one, or none.", "{0}: 모든 옵션에 있거나 모두 없어야 합니다."],
  notInPlan: ["{0}: the plan has no seat of it.", "{0}: 배치도에 없는 등급입니다."],
  notAnId: ["{0}: that is not a whole id.", "{0}: 올바른 ID가 아닙니다."],
  blank: ["{0}: it cannot be empty.", "{0}: 비워 둘 수 없습니다."],
  roomOrAddOn: ["An add-on cannot have a waiting room.", "추가 상품에는 대기열을 둘 수 없습니다."],
  limitedPool: [
    "Options cannot draw on a pool that has a limit a person.",
    "1인 한도가 있는 공유 재고는 옵션에서 쓸 수 없습니다.",
  ],
  invalid: ["{0}: this value cannot be used.", "{0}: 사용할 수 없는 값입니다."],
};
const t = translator(REFUSALS);

/** @type {[RegExp, string][]} The faults that a form's own checks cannot foresee, by the service's words for them. */
const FAULTS = [
  [/already the name/, "nameTaken"],
  [/after opensAt/, "afterOpening"],
  [/within 90 days/, "soon"],
  [/in the future/, "future"],
  [/letters and digits/, "keyName"],
  [/or on none/, "allOrNone"],
  [/no seat of that category/, "notInPlan"],
  [/a UUID/, "notAnId"],
  [/not be (blank|null)/, "blank"],
  [/add-on.*room|room.*add-on/, "roomOrAddOn"],
  [/option.*limit|limit.*option/, "limitedPool"],
];

/** @param {unknown} failure */
export function explain(failure) {
  if (failure instanceof Declined) return failure.message;
  if (!(failure instanceof Refused)) throw failure;
  if (failure.errors.length === 0)
    return t(failure.undecided ? "undecided" : failure.code in REFUSALS ? failure.code : "other");
  return failure.errors
    .map(({ field, message }) =>
      t(FAULTS.find(([words]) => words.test(message))?.[1] ?? "invalid", fieldName(field.replace(/[.[].*/, ""))),
    )
    .join(" ");
}
