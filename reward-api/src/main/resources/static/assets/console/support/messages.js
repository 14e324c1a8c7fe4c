// The words that several screens share. Each screen has its own beside its code.
import { translator } from "../../common/language.js";

/** By the API's names, so that refusals and histories can name a field too. */
export const FIELDS = /** @satisfies {Record<string, [string, string]>} */ ({
  name: ["Name", "이름"],
  description: ["Description", "설명"],
  price: ["Price", "가격"],
  additionalPrice: ["Extra price", "추가 금액"],
  totalQuantity: ["Total", "총수량"],
  purchaseLimitPerPerson: ["Limit a person", "1인 구매 한도"],
  holdSeconds: ["Hold in seconds", "선점 시간(초)"],
  opensAt: ["Opens", "오픈"],
  closesAt: ["Closes", "마감"],
  optionRequired: ["An option must be chosen", "옵션 필수"],
  onSale: ["On sale", "판매 중"],
  category: ["Seat category", "좌석 등급"],
  draws: ["Draws on pools", "공유 재고 사용"],
  addOnTo: ["An add-on to", "추가 상품으로 붙는 리워드"],
  metadata: ["Metadata", "메타데이터"],
  maxActive: ["Holds at once", "동시 선점 수"],
  graceSeconds: ["Grace in seconds", "유예 시간(초)"],
  seatPlanId: ["Seat plan", "좌석 배치"],
  blockedSeats: ["Blocked seats", "차단한 좌석"],
  seatCategories: ["Categories of taken seats", "예약된 좌석의 등급"],
  currency: ["Currency", "통화"],
  payBy: ["Charge cards by", "결제 기한"],
  expiresAt: ["Deadline", "기한"],
  reason: ["Reason", "사유"],
  reference: ["Order number or guest", "주문 번호 또는 손님 이름"],
  userId: ["User id", "사용자 ID"],
  toUserId: ["Recipient's user id", "받는 사용자 ID"],
  items: ["Items", "항목"],
  outcome: ["Ending", "종료"],
  confirmed: ["Only what was paid at some time", "결제된 적 있는 것만"],
  guest: ["Guest's name, or a user id", "손님 이름 또는 사용자 ID"],
  unredeemed: ["Only what is left to ship or admit", "발송·입장 전인 것만"],
  projectId: ["Project", "프로젝트"],
  rewardId: ["Reward", "리워드"],
  seat: ["Seat", "좌석"],
  status: ["Status", "상태"],
  periodFrom: ["From", "시작 시각"],
  periodBefore: ["Before", "종료 시각"],
  createdFrom: ["Made from", "시작 시각"],
  createdBefore: ["Made before", "종료 시각"],
  scopes: ["It may", "권한"],
  projectIds: ["Its projects", "대상 프로젝트"],
  from: ["Send again from", "다시 보낼 시작 시각"],
  id: ["Funding id, user id, order number or guest", "펀딩 ID, 사용자 ID, 주문 번호 또는 손님 이름"],
  settled: ["Settled", "정산 여부"],
  moneyMoved: ["The money has already gone back, or been collected", "이미 환불 또는 수금된 금액"],
  payer: ["Payer", "결제자"],
  refundRedeemed: ["Also refund what was used", "사용·발송된 항목도 환불"],
});

export const words = translator({
  ...FIELDS,
  console: ["Console", "운영 콘솔"],
  projects: ["Projects", "프로젝트"],
  reservations: ["Reservations", "예약"],
  platform: ["Webhooks and Kafka", "웹훅과 Kafka"],
  keys: ["Keys", "키"],
  overview: ["Overview", "개요"],
  pools: ["Pools", "공유 재고"],
  settings: ["Settings", "설정"],
  unnamed: ["Project {0}", "프로젝트 {0}"],
  loading: ["Loading…", "불러오는 중…"],
  none: ["There is nothing here.", "아무것도 없습니다."],
  narrow: ["to narrow the list", "목록 검색"],
  more: ["{0} more. Narrow the list to find them.", "{0}개가 더 있습니다. 검색해서 찾아 주세요."],
  saved: ["Saved.", "저장했습니다."],
  unchanged: ["Nothing has been changed.", "바뀐 내용이 없습니다."],
  discard: ["Discard", "되돌리기"],
  any: ["Any", "전체"],
  deleted: ["Someone has deleted this.", "다른 사람이 삭제했습니다."],
  backwards: ["The start is after the end.", "시작 시각이 종료 시각보다 늦습니다."],
  save: ["Save", "저장"],
  create: ["Create", "만들기"],
  delete: ["Delete", "삭제"],
  sureToDelete: ["Delete {0}?", "{0}을(를) 삭제할까요?"],
  final: ["This cannot be undone.", "되돌릴 수 없습니다."],
  typeName: ["To go on, type: {0}", "계속하려면 입력하세요: {0}"],
  cancelled: ["Cancelled", "취소됨"],
  available: ["Available", "남음"],
  held: ["Held", "선점 중"],
  sold: ["Paid", "결제 완료"],
  money: ["Money", "정산"],
  charged: ["Charged", "결제액"],
  refunded: ["Refunded", "환불액"],
  amount: ["Amount", "금액"],
  payment: ["Payment", "결제 건"],
  waiting: ["Waiting", "대기"],
  yes: ["Yes", "예"],
  no: ["No", "아니요"],
  unlimited: ["empty for unlimited", "비우면 무제한"],
  optional: ["optional", "선택"],
  when: ["When", "시각"],
  who: ["Who", "처리자"],
  service: ["Service token", "서비스 토큰"],
  backer: ["The backer", "후원자"],
  system: ["The service itself", "시스템"],
  kafka: ["A Kafka message", "Kafka 메시지"],
  key: ["Key {0}", "키 {0}"],
});

/** @param {string} field */
export function fieldName(field) {
  return Object.hasOwn(FIELDS, field) ? words(/** @type {keyof typeof FIELDS} */ (field)) : field;
}

/** @param {string | null} actor */
export function actorName(actor) {
  const builtIn = /** @type {const} */ (["service", "backer", "system", "kafka"]).find((each) => each === actor);
  return builtIn ? words(builtIn) : actor ? words("key", actor) : "–";
}

/** @param {Project} project */
export function projectName({ name, projectId }) {
  return name ?? words("unnamed", projectId.slice(0, 8));
}
